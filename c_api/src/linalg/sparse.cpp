#include "handles.hpp"
#include "linalg/sparse/csr_input.hpp"
#include "linalg/sparse/matrix.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_matrix_create_csr(ferry_queue queue, ferry_matrix_part part, int32_t components,
                                     int32_t base, ferry_type type, const void *row_starts,
                                     int64_t row_starts_count, const void *columns,
                                     int64_t columns_count, ferry_matrix *matrix) {
  return guarded(__func__, [&] {
    create(matrix, "matrix", [&] {
      const ValueType integers = to_value_type(type);
      return linalg::matrix_from_csr(
          find(queue, "queue"),
          to_enum(part, linalg::MatrixPart::whole, linalg::MatrixPart::diagonal, "part",
                  "ferry_matrix_part"),
          components, base, {integers, row_starts, row_starts_count, "row_starts"},
          {integers, columns, columns_count, "columns"});
    });
  });
}

ferry_status ferry_matrix_destroy(ferry_matrix *matrix) {
  return guarded(__func__, [&] { release(matrix, "matrix"); });
}

ferry_status ferry_matrix_get_row_count(ferry_matrix matrix, int64_t *count) {
  return guarded(__func__, [&] {
    output(count, "count") = find(matrix, "matrix")->structure().equation_count();
  });
}

ferry_status ferry_matrix_get_entry_count(ferry_matrix matrix, int64_t *count) {
  return guarded(__func__,
                 [&] { output(count, "count") = find(matrix, "matrix")->csr().entry_count(); });
}

ferry_status ferry_matrix_get_csr_pattern(ferry_matrix matrix, ferry_type type, void *row_starts,
                                          int64_t row_starts_count, void *columns,
                                          int64_t columns_count) {
  return guarded(__func__, [&] {
    find(matrix, "matrix")
        ->csr()
        .get_pattern(to_value_type(type), row_starts, row_starts_count, columns, columns_count);
  });
}

ferry_status ferry_matrix_get_csr_values(ferry_matrix matrix, ferry_buffer values) {
  return guarded(__func__,
                 [&] { find(matrix, "matrix")->get_csr_values(*find(values, "values")); });
}

ferry_status ferry_matrix_get_csr_values_host(ferry_matrix matrix, double *values, int64_t count) {
  return guarded(__func__, [&] { find(matrix, "matrix")->get_csr_values_host(values, count); });
}

ferry_status ferry_matrix_set_values(ferry_matrix matrix, ferry_buffer values) {
  return guarded(__func__, [&] { find(matrix, "matrix")->set_values(*find(values, "values")); });
}

ferry_status ferry_matrix_set_values_host(ferry_matrix matrix, const double *values,
                                          int64_t count) {
  return guarded(__func__, [&] { find(matrix, "matrix")->set_values_host(values, count); });
}

ferry_status ferry_matrix_add_entries(ferry_matrix matrix, ferry_type type, const void *rows,
                                      const void *columns, const double *values, int64_t count) {
  return guarded(__func__, [&] {
    const ValueType integers = to_value_type(type);
    require_array(values, count, "values");
    find(matrix, "matrix")
        ->add_entries({integers, rows, count, "rows"}, {integers, columns, count, "columns"},
                      values);
  });
}

ferry_status ferry_matrix_multiply(ferry_matrix matrix, ferry_buffer in, ferry_buffer out) {
  return guarded(__func__,
                 [&] { find(matrix, "matrix")->multiply(*find(in, "in"), *find(out, "out")); });
}

ferry_status ferry_matrix_multiply_host(ferry_matrix matrix, const double *in, int64_t in_count,
                                        double *out, int64_t out_count) {
  return guarded(__func__, [&] {
    const auto plan = find(matrix, "matrix");
    for (const char *name : {"in", "out"}) {
      require_extents(name, [&] { return plan->structure().vector_extents; });
    }
    plan->multiply_host(in, in_count, out, out_count);
  });
}
