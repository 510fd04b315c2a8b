#include "mpi/helmholtz/helmholtz.hpp"

#include "grids/helmholtz_arguments.hpp"
#include "mpi_handles.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_mpi_helmholtz_create(ferry_mpi_decomposition decomposition, ferry_type type,
                                        const double spacing[3], const ferry_wall walls[6],
                                        ferry_mpi_helmholtz *helmholtz) {
  return guarded(__func__, [&] {
    const auto grid = find_first(decomposition, "decomposition");
    const poisson::walls::Equation equation = grid->communicator().agree([&] {
      not_null(helmholtz, "helmholtz");
      return to_helmholtz_equation(type, grid->shape(), spacing, walls);
    });
    create(helmholtz, "helmholtz", [&] {
      return mpi::following(std::make_shared<mpi::Helmholtz>(*grid, equation), {grid.get()});
    });
  });
}

ferry_status ferry_mpi_helmholtz_destroy(ferry_mpi_helmholtz *helmholtz) {
  return guarded(__func__, [&] { release(helmholtz, "helmholtz"); });
}

ferry_status ferry_mpi_helmholtz_set_shift(ferry_mpi_helmholtz helmholtz, double shift) {
  return guarded(__func__, [&] { find_first(helmholtz, "helmholtz")->set_shift(shift); });
}

ferry_status ferry_mpi_helmholtz_set_centring(ferry_mpi_helmholtz helmholtz,
                                              const ferry_centring centring[3]) {
  return guarded(__func__, [&] {
    const auto plan = find_first(helmholtz, "helmholtz");
    plan->set_equation(
        plan->communicator().agree([&] { return with_centring(plan->equation(), centring); }));
  });
}

ferry_status ferry_mpi_helmholtz_set_stretching(ferry_mpi_helmholtz helmholtz, const double *faces,
                                                int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find_first(helmholtz, "helmholtz");
    plan->set_equation(plan->communicator().agree(
        [&] { return with_stretching(plan->equation(), faces, count); }));
  });
}

ferry_status ferry_mpi_helmholtz_set_wall_values(ferry_mpi_helmholtz helmholtz,
                                                 const double values[6]) {
  return guarded(__func__, [&] {
    const auto plan = find_first(helmholtz, "helmholtz");
    plan->set_wall_values(plan->communicator().agree([&] { return to_wall_values(values); }));
  });
}

ferry_status ferry_mpi_helmholtz_set_wall_profile(ferry_mpi_helmholtz helmholtz, int32_t wall,
                                                  ferry_buffer values) {
  return guarded(__func__, [&] {
    const auto plan = find_first(helmholtz, "helmholtz");
    plan->set_wall_profile(wall, find_together(values, "values"));
  });
}

ferry_status ferry_mpi_helmholtz_set_wall_profile_host(ferry_mpi_helmholtz helmholtz, int32_t wall,
                                                       const void *values, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find_first(helmholtz, "helmholtz");
    require_extents_together("values", [&] { return profile_extents(plan->equation(), wall); });
    plan->set_wall_profile_host(wall, values, count);
  });
}

ferry_status ferry_mpi_helmholtz_get_type(ferry_mpi_helmholtz helmholtz, ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(helmholtz, "helmholtz")->equation().type);
  });
}

ferry_status ferry_mpi_helmholtz_solve(ferry_mpi_helmholtz helmholtz, ferry_buffer f,
                                       ferry_buffer p) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(helmholtz, "helmholtz");
    const auto [in, out] = find_together(f, "f", p, "p");
    plan->solve(in, out);
  });
}

ferry_status ferry_mpi_helmholtz_solve_host(ferry_mpi_helmholtz helmholtz, const void *f,
                                            int64_t f_count, void *p, int64_t p_count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(helmholtz, "helmholtz");
    require_part("f", plan->grid());
    require_part("p", plan->grid());
    plan->solve_host(f, f_count, p, p_count);
  });
}

ferry_status ferry_mpi_helmholtz_solve_in_place(ferry_mpi_helmholtz helmholtz,
                                                ferry_buffer values) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(helmholtz, "helmholtz");
    plan->solve_in_place(find_together(values, "values"));
  });
}

ferry_status ferry_mpi_helmholtz_solve_in_place_host(ferry_mpi_helmholtz helmholtz, void *values,
                                                     int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(helmholtz, "helmholtz");
    require_part("values", plan->grid());
    plan->solve_in_place_host(values, count);
  });
}
