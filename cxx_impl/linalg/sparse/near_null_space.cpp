#include "linalg/sparse/near_null_space.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::linalg {
namespace {

int64_t coordinate_count(const Structure &structure, int32_t dimensions) {
  require(dimensions == 2 || dimensions == 3, "dimensions is ", dimensions, "; it must be 2 or 3");
  const int32_t with_rotations = dimensions * (dimensions + 1) / 2;
  require(structure.components == dimensions || structure.components == with_rotations,
          "the matrix has ", structure.components, " components, but rigid-body motions in ",
          dimensions, " dimensions need ", dimensions, " or ", with_rotations,
          "; ferry_matrix_set_near_null_space takes any other vectors");
  return structure.node_count() * dimensions;
}

int64_t mode_value_count(const Structure &structure, int32_t vector_count) {
  require(vector_count >= 1 && vector_count <= NodeGeometry::max_modes, "vector_count is ",
          vector_count, "; it must be from 1 to ", NodeGeometry::max_modes);
  return structure.equation_count() * vector_count;
}

std::vector<double> read_given(const Structure &structure, const Buffer &given, int64_t count,
                               std::string_view name) {
  given.require_holds(structure.device(), ValueType::float64, count, name);
  std::vector<double> values(count);
  read(*structure.queue, given, values.data(), count);
  return values;
}

Buffer upload_finite(const Structure &structure, const HostArray &array) {
  array.check();
  const std::span values(static_cast<const double *>(array.data), array.needed);
  const auto bad = std::ranges::find_if(values, [](double value) { return !std::isfinite(value); });
  require(bad == values.end(), array.name, " is NaN or infinite at position ",
          bad - values.begin() + structure.base);
  Buffer buffer(structure.device(), ValueType::float64, array.needed);
  write(*structure.queue, array.data, buffer, array.needed);
  return buffer;
}

} // namespace

void set_coordinates(Matrix &matrix, int32_t dimensions, const Buffer &coordinates) {
  const Structure &s = matrix.structure();
  const auto values = read_given(s, coordinates, coordinate_count(s, dimensions), "coordinates");
  set_coordinates_host(matrix, dimensions, values.data(), std::ssize(values));
}

void set_coordinates_host(Matrix &matrix, int32_t dimensions, const double *coordinates,
                          int64_t count) {
  const Structure &s = matrix.structure();
  const HostArray array{"coordinates",
                        "count",
                        coordinates,
                        count,
                        coordinate_count(s, dimensions),
                        ValueType::float64,
                        HostArray::Access::read};
  matrix.set_geometry({.dimensions = dimensions,
                       .coordinates = std::make_shared<Buffer>(upload_finite(s, array)),
                       .modes = {},
                       .edge_ends = matrix.geometry().edge_ends});
}

void set_near_null_space(Matrix &matrix, int32_t vector_count, const Buffer &vectors) {
  const Structure &s = matrix.structure();
  const auto values = read_given(s, vectors, mode_value_count(s, vector_count), "vectors");
  set_near_null_space_host(matrix, vector_count, values.data(), std::ssize(values));
}

void set_near_null_space_host(Matrix &matrix, int32_t vector_count, const double *vectors,
                              int64_t count) {
  const Structure &s = matrix.structure();
  const HostArray array{"vectors",
                        "count",
                        vectors,
                        count,
                        mode_value_count(s, vector_count),
                        ValueType::float64,
                        HostArray::Access::read};
  matrix.set_geometry({.coordinates = {},
                       .modes = upload_finite(s, array),
                       .mode_count = vector_count,
                       .edge_ends = matrix.geometry().edge_ends});
}

} // namespace ferry::linalg
