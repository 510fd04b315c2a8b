#include "handles.hpp"
#include "linalg/constraints/constraint_input.hpp"
#include "linalg/sparse/matrix.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_matrix_set_constraints(ferry_matrix matrix, ferry_dependence dependence,
                                          ferry_type type, const void *starts, int64_t starts_count,
                                          const void *equations, const double *coefficients,
                                          int64_t term_count, const double *values, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(matrix, "matrix");
    const ValueType integers = to_value_type(type);
    require_array(coefficients, term_count, "coefficients");
    plan->constraints().set_constraints(
        plan->shared_structure(),
        linalg::read_constraints(plan->structure(),
                                 to_enum(dependence, linalg::Dependence::first,
                                         linalg::Dependence::any, "dependence", "ferry_dependence"),
                                 {integers, starts, starts_count, "starts"},
                                 {integers, equations, term_count, "equations"}, coefficients,
                                 to_span(values, count, "values")));
  });
}

ferry_status ferry_matrix_set_supports(ferry_matrix matrix, ferry_type type, const void *nodes,
                                       const double *values, int64_t count,
                                       const double *directions, int64_t directions_count) {
  return guarded(__func__, [&] {
    const auto plan = find(matrix, "matrix");
    require_array(values, count, "values");
    require_extents("directions", [&] {
      return Extents{{plan->structure().components, Extents::any},
                     "the component is the first index"};
    });
    plan->constraints().set_supports(
        plan->shared_structure(),
        linalg::read_supports(plan->structure(), {to_value_type(type), nodes, count, "nodes"},
                              to_span(directions, directions_count, "directions"), values));
  });
}

ferry_status ferry_matrix_set_couplings(ferry_matrix matrix, ferry_type type, const void *rows,
                                        const void *columns, const double *values, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(matrix, "matrix");
    const ValueType integers = to_value_type(type);
    require_array(values, count, "values");
    plan->set_couplings(linalg::read_couplings(plan->structure(), {integers, rows, count, "rows"},
                                               {integers, columns, count, "columns"}, values));
  });
}

ferry_status ferry_matrix_create_like(ferry_matrix model, ferry_matrix *matrix) {
  return guarded(__func__, [&] {
    create(matrix, "matrix", [&] { return find(model, "model")->create_like(); });
  });
}

ferry_status ferry_matrix_combine(ferry_matrix result, double alpha, ferry_matrix a, double beta,
                                  ferry_matrix b) {
  return guarded(__func__, [&] {
    find(result, "result")->combine(alpha, *find(a, "a"), beta, *find(b, "b"));
  });
}
