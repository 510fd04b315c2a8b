#include "mpi/poisson/poisson.hpp"

#include "grids/poisson_arguments.hpp"
#include "mpi_handles.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

template <class Change>
ferry_status change_equation(const char *call, ferry_mpi_poisson poisson, const Change &change) {
  return guarded(call, [&] {
    const auto plan = find_first(poisson, "poisson");
    poisson::Equation equation = plan->equation();
    plan->communicator().agree([&] { change(equation); });
    plan->set_equation(equation);
  });
}

} // namespace

ferry_status ferry_mpi_poisson_create(ferry_mpi_decomposition decomposition, ferry_type type,
                                      const double spacing[3], ferry_mpi_poisson *poisson) {
  return guarded(__func__, [&] {
    const auto grid = find_first(decomposition, "decomposition");
    const poisson::Equation equation = grid->communicator().agree([&] {
      not_null(poisson, "poisson");
      return poisson::Equation{to_value_type(type), grid->shape(), to_triple(spacing, "spacing")};
    });
    create(poisson, "poisson", [&] {
      return mpi::following(std::make_shared<mpi::Poisson>(*grid, equation), {grid.get()});
    });
  });
}

ferry_status ferry_mpi_poisson_destroy(ferry_mpi_poisson *poisson) {
  return guarded(__func__, [&] { release(poisson, "poisson"); });
}

ferry_status ferry_mpi_poisson_set_spacing(ferry_mpi_poisson poisson, const double spacing[3]) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.spacing = to_triple(spacing, "spacing");
  });
}

ferry_status ferry_mpi_poisson_set_lorentz_factor(ferry_mpi_poisson poisson, double gamma) {
  return change_equation(__func__, poisson,
                         [&](poisson::Equation &equation) { equation.lorentz_factor = gamma; });
}

ferry_status ferry_mpi_poisson_set_image(ferry_mpi_poisson poisson, double factor, double plane) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.image_factor = factor;
    equation.image_plane = plane;
  });
}

ferry_status ferry_mpi_poisson_set_image_only(ferry_mpi_poisson poisson, int32_t enabled) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.is_image_only = to_switch(enabled);
  });
}

ferry_status ferry_mpi_poisson_set_pipe(ferry_mpi_poisson poisson, const double low[2],
                                        const double high[2]) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.pipe_low = to_pair(low, "low");
    equation.pipe_high = to_pair(high, "high");
  });
}

ferry_status ferry_mpi_poisson_set_boundary(ferry_mpi_poisson poisson,
                                            ferry_poisson_boundary boundary) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.boundary = to_boundary(boundary);
  });
}

ferry_status ferry_mpi_poisson_set_self_term(ferry_mpi_poisson poisson,
                                             ferry_poisson_self_term self_term) {
  return change_equation(__func__, poisson, [&](poisson::Equation &equation) {
    equation.self_term = to_self_term(self_term);
  });
}

ferry_status ferry_mpi_poisson_get_type(ferry_mpi_poisson poisson, ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(poisson, "poisson")->equation().type);
  });
}

ferry_status ferry_mpi_poisson_solve(ferry_mpi_poisson poisson, ferry_buffer rho,
                                     ferry_buffer phi) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(poisson, "poisson");
    const auto [charge, potential] = find_together(rho, "rho", phi, "phi");
    plan->solve(charge, potential);
  });
}

ferry_status ferry_mpi_poisson_solve_host(ferry_mpi_poisson poisson, const void *rho,
                                          int64_t rho_count, void *phi, int64_t phi_count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(poisson, "poisson");
    require_part("rho", plan->grid());
    require_part("phi", plan->grid());
    plan->solve_host(rho, rho_count, phi, phi_count);
  });
}

ferry_status ferry_mpi_poisson_solve_fields(ferry_mpi_poisson poisson, ferry_buffer rho,
                                            ferry_buffer electric, ferry_buffer magnetic) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(poisson, "poisson");
    const std::array buffers{find_together(rho, "rho"), find_together(electric, "electric"),
                             find_together(magnetic, "magnetic")};
    plan->solve_fields(buffers[0], buffers[1], buffers[2]);
  });
}

ferry_status ferry_mpi_poisson_solve_fields_host(ferry_mpi_poisson poisson, const void *rho,
                                                 int64_t rho_count, void *electric,
                                                 int64_t electric_count, void *magnetic,
                                                 int64_t magnetic_count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(poisson, "poisson");
    require_part("rho", plan->grid());
    require_field("electric", plan->grid());
    require_field("magnetic", plan->grid());
    plan->solve_fields_host(rho, rho_count, electric, electric_count, magnetic, magnetic_count);
  });
}

ferry_status ferry_mpi_poisson_field(ferry_mpi_poisson poisson, ferry_buffer phi,
                                     ferry_buffer field) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(poisson, "poisson");
    const auto [potential, result] = find_together(phi, "phi", field, "field");
    plan->field(potential, result);
  });
}

ferry_status ferry_mpi_poisson_field_host(ferry_mpi_poisson poisson, const void *phi,
                                          int64_t phi_count, void *field, int64_t field_count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(poisson, "poisson");
    require_part("phi", plan->grid());
    require_field("field", plan->grid());
    plan->field_host(phi, phi_count, field, field_count);
  });
}
