#include "handles.hpp"
#include "linalg/sparse/near_null_space.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_matrix_set_coordinates(ferry_matrix matrix, int32_t dimensions,
                                          ferry_buffer coordinates) {
  return guarded(__func__, [&] {
    linalg::set_coordinates(*find(matrix, "matrix"), dimensions, *find(coordinates, "coordinates"));
  });
}

ferry_status ferry_matrix_set_coordinates_host(ferry_matrix matrix, int32_t dimensions,
                                               const double *coordinates, int64_t count) {
  return guarded(__func__, [&] {
    const auto found = find(matrix, "matrix");
    require_extents("coordinates", [&] {
      return Extents{{dimensions, found->structure().node_count()}, "the node is the last index"};
    });
    linalg::set_coordinates_host(*found, dimensions, coordinates, count);
  });
}

ferry_status ferry_matrix_set_near_null_space(ferry_matrix matrix, int32_t vector_count,
                                              ferry_buffer vectors) {
  return guarded(__func__, [&] {
    linalg::set_near_null_space(*find(matrix, "matrix"), vector_count, *find(vectors, "vectors"));
  });
}

ferry_status ferry_matrix_set_near_null_space_host(ferry_matrix matrix, int32_t vector_count,
                                                   const double *vectors, int64_t count) {
  return guarded(__func__, [&] {
    const auto found = find(matrix, "matrix");
    require_extents("vectors", [&] {
      const linalg::Structure &structure = found->structure();
      return Extents{.shape = {structure.equation_count(), vector_count},
                     .advice = "the vector is the last index",
                     .length_from_zero = structure.vector_extents.length_from_zero};
    });
    linalg::set_near_null_space_host(*found, vector_count, vectors, count);
  });
}
