#include "handles.hpp"
#include "particles/particles.hpp"
#include "particles/particles_arguments.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_particles_deposit_line(ferry_particles particles, double charge,
                                          ferry_buffer density) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    const auto line = find(density, "density");
    plan->cloud.deposit(plan->cloud.grid().line(), charge, *line, "density");
  });
}

ferry_status ferry_particles_deposit_line_host(ferry_particles particles, double charge,
                                               void *density, int64_t density_count) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    plan->cloud.deposit_host(plan->cloud.grid().line(), charge, density, density_count, "density");
  });
}

ferry_status ferry_particles_convolve_wake(ferry_particles particles, ferry_buffer density,
                                           ferry_buffer wake, ferry_buffer field) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    plan->wake.convolve(plan->cloud.grid().line(), *find(density, "density"), *find(wake, "wake"),
                        *find(field, "field"));
  });
}

ferry_status ferry_particles_convolve_wake_host(ferry_particles particles, const void *density,
                                                int64_t density_count, const void *wake,
                                                int64_t wake_count, void *field,
                                                int64_t field_count) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    plan->wake.convolve_host(plan->cloud.grid().line(), density, density_count, wake, wake_count,
                             field, field_count);
  });
}

ferry_status ferry_particles_kick_along_z(ferry_particles particles, ferry_buffer field,
                                          double dt) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    plan->tables.kick_along_z(plan->cloud.grid().line(), *find(field, "field"), dt);
  });
}

ferry_status ferry_particles_kick_along_z_host(ferry_particles particles, const void *field,
                                               int64_t field_count, double dt) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    plan->tables.kick_along_z_host(plan->cloud.grid().line(), field, field_count, dt);
  });
}

ferry_status ferry_particles_add_line_field(ferry_particles particles, ferry_buffer table,
                                            int64_t count, double origin, double spacing,
                                            double factor, ferry_quantity quantity) {
  return guarded(__func__, [&] {
    find(particles, "particles")
        ->tables.add_line_field(particles::line_table(count, origin, spacing),
                                *find(table, "table"), factor, to_quantity(quantity, "quantity"));
  });
}

ferry_status ferry_particles_add_line_field_host(ferry_particles particles, const void *table,
                                                 int64_t count, double origin, double spacing,
                                                 double factor, ferry_quantity quantity) {
  return guarded(__func__, [&] {
    // An array of several columns would be taken for one long table.
    require_extents("table", [&] { return Extents{{count}}; });
    find(particles, "particles")
        ->tables.add_line_field_host(particles::line_table(count, origin, spacing), table, factor,
                                     to_quantity(quantity, "quantity"));
  });
}

ferry_status ferry_particles_add_rz_field(ferry_particles particles, ferry_buffer table,
                                          const int64_t shape[2], double origin,
                                          const double spacing[2], double factor,
                                          ferry_quantity first) {
  return guarded(__func__, [&] {
    const particles::Grid nodes =
        particles::rz_table(to_pair(shape, "shape"), origin, to_pair(spacing, "spacing"));
    find(particles, "particles")
        ->tables.add_rz_field(nodes, *find(table, "table"), factor, to_quantity(first, "first"));
  });
}

ferry_status ferry_particles_add_rz_field_host(ferry_particles particles, const void *table,
                                               int64_t table_count, const int64_t shape[2],
                                               double origin, const double spacing[2],
                                               double factor, ferry_quantity first) {
  return guarded(__func__, [&] {
    const particles::Grid nodes =
        particles::rz_table(to_pair(shape, "shape"), origin, to_pair(spacing, "spacing"));
    require_extents("table", [&] { return field_extents({shape, 2}); });
    find(particles, "particles")
        ->tables.add_rz_field_host(nodes, table, table_count, factor, to_quantity(first, "first"));
  });
}
