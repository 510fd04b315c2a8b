#include "poisson/poisson.hpp"

#include "grids/poisson_arguments.hpp"
#include "handles.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

template <class Change>
ferry_status change_equation(const char *call, ferry_poisson poisson, const Change &change) {
  return guarded(call, [&] {
    const auto plan = find(poisson, "poisson");
    poisson::Equation equation = plan->equation();
    change(equation);
    plan->set_equation(equation);
  });
}

} // namespace

ferry_status ferry_poisson_create(ferry_queue queue, ferry_type type, const int64_t shape[3],
                                  const double spacing[3], ferry_poisson *poisson) {
  return guarded(__func__, [&] {
    create(poisson, "poisson", [&] {
      const poisson::Equation equation{to_value_type(type), to_triple(shape, "shape"),
                                       to_triple(spacing, "spacing")};
      return std::make_shared<poisson::Poisson>(find(queue, "queue"), equation);
    });
  });
}

ferry_status ferry_poisson_destroy(ferry_poisson *poisson) {
  return guarded(__func__, [&] { release(poisson, "poisson"); });
}

ferry_status ferry_poisson_set_spacing(ferry_poisson poisson, const double spacing[3]) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.spacing = to_triple(spacing, "spacing");
  });
}

ferry_status ferry_poisson_set_lorentz_factor(ferry_poisson poisson, double gamma) {
  return change_equation(__func__, poisson,
                         [&](poisson::Equation &equation) { equation.lorentz_factor = gamma; });
}

ferry_status ferry_poisson_set_image(ferry_poisson poisson, double factor, double plane) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.image_factor = factor;
    equation.image_plane = plane;
  });
}

ferry_status ferry_poisson_set_image_only(ferry_poisson poisson, int32_t enabled) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.is_image_only = to_switch(enabled);
  });
}

ferry_status ferry_poisson_set_pipe(ferry_poisson poisson, const double low[2],
                                    const double high[2]) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.pipe_low = to_pair(low, "low");
    equation.pipe_high = to_pair(high, "high");
  });
}

ferry_status ferry_poisson_set_boundary(ferry_poisson poisson, ferry_poisson_boundary boundary) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.boundary = to_boundary(boundary);
  });
}

ferry_status ferry_poisson_set_self_term(ferry_poisson poisson, ferry_poisson_self_term self_term) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.self_term = to_self_term(self_term);
  });
}

ferry_status ferry_poisson_get_type(ferry_poisson poisson, ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(poisson, "poisson")->equation().type);
  });
}

ferry_status ferry_poisson_get_spectrum_type(ferry_poisson poisson, ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(poisson, "poisson")->spectrum_type());
  });
}

ferry_status ferry_poisson_solve(ferry_poisson poisson, ferry_buffer rho, ferry_buffer phi) {
  return guarded(__func__,
                 [&] { find(poisson, "poisson")->solve(*find(rho, "rho"), *find(phi, "phi")); });
}

ferry_status ferry_poisson_solve_host(ferry_poisson poisson, const void *rho, int64_t rho_count,
                                      void *phi, int64_t phi_count) {
  return guarded(__func__, [&] {
    const auto plan = find(poisson, "poisson");
    require_extents("rho", [&] { return grid_extents(plan->equation().shape); });
    require_extents("phi", [&] { return grid_extents(plan->equation().shape); });
    plan->solve_host(rho, rho_count, phi, phi_count);
  });
}

ferry_status ferry_poisson_solve_fields(ferry_poisson poisson, ferry_buffer rho,
                                        ferry_buffer electric, ferry_buffer magnetic) {
  return guarded(__func__, [&] {
    find(poisson, "poisson")
        ->solve_fields(*find(rho, "rho"), *find(electric, "electric"), *find(magnetic, "magnetic"));
  });
}

ferry_status ferry_poisson_solve_fields_host(ferry_poisson poisson, const void *rho,
                                             int64_t rho_count, void *electric,
                                             int64_t electric_count, void *magnetic,
                                             int64_t magnetic_count) {
  return guarded(__func__, [&] {
    const auto plan = find(poisson, "poisson");
    require_extents("rho", [&] { return grid_extents(plan->equation().shape); });
    require_extents("electric", [&] { return field_extents(plan->equation().shape); });
    require_extents("magnetic", [&] { return field_extents(plan->equation().shape); });
    plan->solve_fields_host(rho, rho_count, electric, electric_count, magnetic, magnetic_count);
  });
}

ferry_status ferry_poisson_field(ferry_poisson poisson, ferry_buffer phi, ferry_buffer field) {
  return guarded(
      __func__, [&] { find(poisson, "poisson")->field(*find(phi, "phi"), *find(field, "field")); });
}

ferry_status ferry_poisson_field_host(ferry_poisson poisson, const void *phi, int64_t phi_count,
                                      void *field, int64_t field_count) {
  return guarded(__func__, [&] {
    const auto plan = find(poisson, "poisson");
    require_extents("phi", [&] { return grid_extents(plan->equation().shape); });
    require_extents("field", [&] { return field_extents(plan->equation().shape); });
    plan->field_host(phi, phi_count, field, field_count);
  });
}

ferry_status ferry_poisson_green(ferry_poisson poisson, double shift, ferry_buffer green) {
  return guarded(__func__, [&] { find(poisson, "poisson")->green(shift, *find(green, "green")); });
}

ferry_status ferry_poisson_green_host(ferry_poisson poisson, double shift, void *green,
                                      int64_t green_count) {
  return guarded(__func__, [&] {
    const auto plan = find(poisson, "poisson");
    require_extents("green", [&] {
      const auto [nx, ny, nz] = plan->equation().shape;
      return Extents{{2 * nx, 2 * ny, 2 * nz}};
    });
    plan->green_host(shift, green, green_count);
  });
}

ferry_status ferry_poisson_multiply(ferry_poisson poisson, ferry_buffer spectrum,
                                    ferry_buffer factor, int64_t count, double scale) {
  return guarded(__func__, [&] {
    find(poisson, "poisson")
        ->multiply(*find(spectrum, "spectrum"), *find(factor, "factor"), count, scale);
  });
}

ferry_status ferry_poisson_multiply_host(ferry_poisson poisson, void *spectrum,
                                         int64_t spectrum_count, const void *factor,
                                         int64_t factor_count, double scale) {
  return guarded(__func__, [&] {
    if (const auto shape = given_extents("spectrum"); shape.size() > 1) {
      require_extents("factor", [&] {
        return Extents{{shape.begin(), shape.end()}, "that is the shape of spectrum"};
      });
    }
    require_array(spectrum, spectrum_count, "spectrum");
    find(poisson, "poisson")->multiply_host(spectrum, spectrum_count, factor, factor_count, scale);
  });
}
