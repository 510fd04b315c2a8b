#include "poisson/walls/helmholtz.hpp"

#include "grids/helmholtz_arguments.hpp"
#include "handles.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

void require_grid(std::string_view name, const Layout &layout) {
  require_extents(name, [&] {
    return Extents{layout.shape(), "describe a larger array with ferry_helmholtz_set_layout"};
  });
}

} // namespace

ferry_status ferry_helmholtz_create(ferry_queue queue, ferry_type type, const int64_t shape[3],
                                    const double spacing[3], const ferry_wall walls[6],
                                    ferry_helmholtz *helmholtz) {
  return guarded(__func__, [&] {
    create(helmholtz, "helmholtz", [&] {
      return std::make_shared<poisson::walls::Helmholtz>(
          find(queue, "queue"),
          to_helmholtz_equation(type, to_triple(shape, "shape"), spacing, walls));
    });
  });
}

ferry_status ferry_helmholtz_destroy(ferry_helmholtz *helmholtz) {
  return guarded(__func__, [&] { release(helmholtz, "helmholtz"); });
}

ferry_status ferry_helmholtz_set_shift(ferry_helmholtz helmholtz, double shift) {
  return guarded(__func__, [&] { find(helmholtz, "helmholtz")->set_shift(shift); });
}

ferry_status ferry_helmholtz_set_centring(ferry_helmholtz helmholtz,
                                          const ferry_centring centring[3]) {
  return guarded(__func__, [&] {
    const auto plan = find(helmholtz, "helmholtz");
    plan->set_equation(with_centring(plan->equation(), centring));
  });
}

ferry_status ferry_helmholtz_set_stretching(ferry_helmholtz helmholtz, const double *faces,
                                            int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(helmholtz, "helmholtz");
    plan->set_equation(with_stretching(plan->equation(), faces, count));
  });
}

ferry_status ferry_helmholtz_set_wall_values(ferry_helmholtz helmholtz, const double values[6]) {
  return guarded(__func__,
                 [&] { find(helmholtz, "helmholtz")->set_wall_values(to_wall_values(values)); });
}

ferry_status ferry_helmholtz_set_wall_profile(ferry_helmholtz helmholtz, int32_t wall,
                                              ferry_buffer values) {
  return guarded(__func__, [&] {
    find(helmholtz, "helmholtz")->set_wall_profile(wall, *find(values, "values"));
  });
}

ferry_status ferry_helmholtz_set_wall_profile_host(ferry_helmholtz helmholtz, int32_t wall,
                                                   const void *values, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(helmholtz, "helmholtz");
    require_extents("values", [&] { return profile_extents(plan->equation(), wall); });
    plan->set_wall_profile_host(wall, values, count);
  });
}

ferry_status ferry_helmholtz_set_layout(ferry_helmholtz helmholtz, const int64_t shape[3],
                                        const int64_t offset[3]) {
  return guarded(__func__, [&] {
    find(helmholtz, "helmholtz")
        ->set_layout(to_shape(3, 3, shape, "shape"), to_optional_shape(3, offset));
  });
}

ferry_status ferry_helmholtz_get_type(ferry_helmholtz helmholtz, ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(helmholtz, "helmholtz")->equation().type);
  });
}

ferry_status ferry_helmholtz_solve(ferry_helmholtz helmholtz, ferry_buffer f, ferry_buffer p) {
  return guarded(__func__,
                 [&] { find(helmholtz, "helmholtz")->solve(*find(f, "f"), *find(p, "p")); });
}

ferry_status ferry_helmholtz_solve_host(ferry_helmholtz helmholtz, const void *f, int64_t f_count,
                                        void *p, int64_t p_count) {
  return guarded(__func__, [&] {
    const auto plan = find(helmholtz, "helmholtz");
    require_grid("f", plan->layout());
    require_grid("p", plan->layout());
    plan->solve_host(f, f_count, p, p_count);
  });
}

ferry_status ferry_helmholtz_solve_in_place(ferry_helmholtz helmholtz, ferry_buffer values) {
  return guarded(__func__,
                 [&] { find(helmholtz, "helmholtz")->solve_in_place(*find(values, "values")); });
}

ferry_status ferry_helmholtz_solve_in_place_host(ferry_helmholtz helmholtz, void *values,
                                                 int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(helmholtz, "helmholtz");
    require_grid("values", plan->layout());
    plan->solve_in_place_host(values, count);
  });
}
