#include "tridiagonal/tridiagonal.hpp"

#include "handles.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

using HostCoefficients = std::array<tridiagonal::Tridiagonal::HostCoefficient, 3>;

ferry_status factor_buffers(const char *call, ferry_tridiagonal tridiagonal, ferry_buffer lower,
                            ferry_buffer diagonal, ferry_buffer upper, bool is_shared) {
  return guarded(call, [&] {
    find(tridiagonal, "tridiagonal")
        ->factor({*find(lower, "lower"), *find(diagonal, "diagonal"), *find(upper, "upper")},
                 is_shared);
  });
}

ferry_status factor_arrays(const char *call, ferry_tridiagonal tridiagonal,
                           const HostCoefficients &coefficients, bool is_shared) {
  return guarded(call, [&] {
    const auto plan = find(tridiagonal, "tridiagonal");
    for (const char *name : {"lower", "diagonal", "upper"}) {
      require_extents(name, [&] {
        return Extents{plan->coefficient_shape(is_shared), "coefficients have no ghost cells"};
      });
    }
    plan->factor_host(coefficients, is_shared);
  });
}

void require_lines(std::string_view name, const Layout &layout) {
  require_extents(name, [&] {
    return Extents{layout.shape(), "describe a larger array with ferry_tridiagonal_set_layout"};
  });
}

} // namespace

ferry_status ferry_tridiagonal_create(ferry_queue queue, ferry_type type, int32_t ndim,
                                      const int64_t *shape, int32_t axis,
                                      ferry_tridiagonal *tridiagonal) {
  return guarded(__func__, [&] {
    create(tridiagonal, "tridiagonal", [&] {
      const Shape box = to_shape(ndim, tridiagonal::max_axes, shape, "shape");
      return std::make_shared<tridiagonal::Tridiagonal>(find(queue, "queue"), to_value_type(type),
                                                        box, axis);
    });
  });
}

ferry_status ferry_tridiagonal_destroy(ferry_tridiagonal *tridiagonal) {
  return guarded(__func__, [&] { release(tridiagonal, "tridiagonal"); });
}

ferry_status ferry_tridiagonal_set_cyclic(ferry_tridiagonal tridiagonal, int32_t enabled) {
  return guarded(__func__,
                 [&] { find(tridiagonal, "tridiagonal")->set_cyclic(to_switch(enabled)); });
}

ferry_status ferry_tridiagonal_set_layout(ferry_tridiagonal tridiagonal, int32_t ndim,
                                          const int64_t *shape, const int64_t *offset) {
  return guarded(__func__, [&] {
    const Shape array = to_shape(ndim, tridiagonal::max_axes, shape, "shape");
    find(tridiagonal, "tridiagonal")->set_layout(array, to_optional_shape(ndim, offset));
  });
}

ferry_status ferry_tridiagonal_get_type(ferry_tridiagonal tridiagonal, ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(tridiagonal, "tridiagonal")->type());
  });
}

ferry_status ferry_tridiagonal_get_coefficient_type(ferry_tridiagonal tridiagonal,
                                                    ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(tridiagonal, "tridiagonal")->coefficient_type());
  });
}

ferry_status ferry_tridiagonal_factor(ferry_tridiagonal tridiagonal, ferry_buffer lower,
                                      ferry_buffer diagonal, ferry_buffer upper) {
  return factor_buffers(__func__, tridiagonal, lower, diagonal, upper, false);
}

ferry_status ferry_tridiagonal_factor_host(ferry_tridiagonal tridiagonal, const void *lower,
                                           int64_t lower_count, const void *diagonal,
                                           int64_t diagonal_count, const void *upper,
                                           int64_t upper_count) {
  return factor_arrays(__func__, tridiagonal,
                       {{{lower, lower_count}, {diagonal, diagonal_count}, {upper, upper_count}}},
                       false);
}

ferry_status ferry_tridiagonal_factor_shared(ferry_tridiagonal tridiagonal, ferry_buffer lower,
                                             ferry_buffer diagonal, ferry_buffer upper) {
  return factor_buffers(__func__, tridiagonal, lower, diagonal, upper, true);
}

ferry_status ferry_tridiagonal_factor_shared_host(ferry_tridiagonal tridiagonal, const void *lower,
                                                  int64_t lower_count, const void *diagonal,
                                                  int64_t diagonal_count, const void *upper,
                                                  int64_t upper_count) {
  return factor_arrays(__func__, tridiagonal,
                       {{{lower, lower_count}, {diagonal, diagonal_count}, {upper, upper_count}}},
                       true);
}

ferry_status ferry_tridiagonal_solve(ferry_tridiagonal tridiagonal, ferry_buffer rhs,
                                     ferry_buffer solution) {
  return guarded(__func__, [&] {
    find(tridiagonal, "tridiagonal")->solve(*find(rhs, "rhs"), *find(solution, "solution"));
  });
}

ferry_status ferry_tridiagonal_solve_host(ferry_tridiagonal tridiagonal, const void *rhs,
                                          int64_t rhs_count, void *solution,
                                          int64_t solution_count) {
  return guarded(__func__, [&] {
    const auto plan = find(tridiagonal, "tridiagonal");
    require_lines("rhs", plan->layout());
    require_lines("solution", plan->layout());
    plan->solve_host(rhs, rhs_count, solution, solution_count);
  });
}

ferry_status ferry_tridiagonal_solve_in_place(ferry_tridiagonal tridiagonal, ferry_buffer values) {
  return guarded(
      __func__, [&] { find(tridiagonal, "tridiagonal")->solve_in_place(*find(values, "values")); });
}

ferry_status ferry_tridiagonal_solve_in_place_host(ferry_tridiagonal tridiagonal, void *values,
                                                   int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(tridiagonal, "tridiagonal");
    require_lines("values", plan->layout());
    plan->solve_in_place_host(values, count);
  });
}
