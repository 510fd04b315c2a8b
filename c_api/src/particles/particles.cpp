#include "particles/particles.hpp"

#include "handles.hpp"
#include "particles/particles_arguments.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_particles_create(ferry_queue queue, ferry_type type, int64_t count,
                                    ferry_particles *particles) {
  return guarded(__func__, [&] {
    create(particles, "particles", [&] {
      return std::make_shared<particles::Particles>(find(queue, "queue"), to_value_type(type),
                                                    count);
    });
  });
}

ferry_status ferry_particles_destroy(ferry_particles *particles) {
  return guarded(__func__, [&] { release(particles, "particles"); });
}

ferry_status ferry_particles_get_type(ferry_particles particles, ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(particles, "particles")->arrays.type());
  });
}

ferry_status ferry_particles_set_quantity(ferry_particles particles, ferry_quantity quantity,
                                          ferry_buffer buffer, int64_t offset, int64_t stride) {
  return guarded(__func__, [&] {
    const particles::Quantity which = to_quantity(quantity, "quantity");
    find(particles, "particles")
        ->arrays.set_location(which, which, find_unless_null(buffer, "buffer"), offset, stride);
  });
}

ferry_status ferry_particles_set_quantities(ferry_particles particles, ferry_quantity first,
                                            ferry_quantity last, ferry_buffer buffer,
                                            int64_t leading_dimension) {
  return guarded(__func__, [&] {
    find(particles, "particles")
        ->arrays.set_location(to_quantity(first, "first"), to_quantity(last, "last"),
                              find_unless_null(buffer, "buffer"), 0, leading_dimension);
  });
}

ferry_status ferry_particles_set_range(ferry_particles particles, int64_t offset, int64_t count) {
  return guarded(__func__, [&] { find(particles, "particles")->arrays.set_range(offset, count); });
}

ferry_status ferry_particles_get_range(ferry_particles particles, int64_t *offset, int64_t *count) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    not_null(count, "count");
    output(offset, "offset") = plan->arrays.offset();
    *count = plan->arrays.count();
  });
}

ferry_status ferry_particles_set_species(ferry_particles particles, double charge,
                                         double rest_energy) {
  return guarded(__func__,
                 [&] { find(particles, "particles")->pusher.set_species(charge, rest_energy); });
}

ferry_status ferry_particles_set_uniform_field(ferry_particles particles, const double electric[3],
                                               const double magnetic[3]) {
  return guarded(__func__, [&] {
    find(particles, "particles")
        ->pusher.set_uniform_field(to_triple(electric, "electric"),
                                   to_triple(magnetic, "magnetic"));
  });
}

ferry_status ferry_particles_push(ferry_particles particles, double dt) {
  return guarded(__func__, [&] { find(particles, "particles")->pusher.push(dt); });
}

ferry_status ferry_particles_drift(ferry_particles particles, double dt) {
  return guarded(__func__, [&] { find(particles, "particles")->pusher.drift(dt); });
}

ferry_status ferry_particles_kick(ferry_particles particles, double dt) {
  return guarded(__func__, [&] { find(particles, "particles")->pusher.kick(dt); });
}

ferry_status ferry_particles_set_grid(ferry_particles particles, const int64_t shape[3],
                                      const double origin[3], const double spacing[3]) {
  return guarded(__func__, [&] {
    find(particles, "particles")
        ->cloud.set_grid(to_shape(3, 3, shape, "shape"), to_triple(origin, "origin"),
                         to_triple(spacing, "spacing"));
  });
}

ferry_status ferry_particles_set_periodic(ferry_particles particles, int32_t enabled) {
  return guarded(__func__, [&] {
    const bool is_on = to_switch(enabled);
    find(particles, "particles")->cloud.set_periodic({is_on, is_on, is_on});
  });
}

ferry_status ferry_particles_set_periodic_axes(ferry_particles particles,
                                               const int64_t periodic[3]) {
  return guarded(__func__, [&] {
    const auto [x, y, z] = to_triple(periodic, "periodic");
    for (const int64_t value : {x, y, z}) {
      require(value == 0 || value == 1, "a value of periodic is ", value, "; it must be 1 or 0");
    }
    find(particles, "particles")->cloud.set_periodic({x == 1, y == 1, z == 1});
  });
}

ferry_status ferry_particles_deposit(ferry_particles particles, double charge, ferry_buffer rho) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    const auto density = find(rho, "rho");
    plan->cloud.deposit(plan->cloud.grid(), charge, *density, "rho");
  });
}

ferry_status ferry_particles_deposit_host(ferry_particles particles, double charge, void *rho,
                                          int64_t rho_count) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    require_extents("rho", [&] { return grid_extents(plan->cloud.shape()); });
    plan->cloud.deposit_host(plan->cloud.grid(), charge, rho, rho_count, "rho");
  });
}

ferry_status ferry_particles_gather(ferry_particles particles, ferry_buffer field,
                                    ferry_quantity first) {
  return guarded(__func__, [&] {
    find(particles, "particles")->cloud.gather(*find(field, "field"), to_quantity(first, "first"));
  });
}

ferry_status ferry_particles_gather_host(ferry_particles particles, const void *field,
                                         int64_t field_count, ferry_quantity first) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    require_extents("field", [&] { return field_extents(plan->cloud.shape()); });
    plan->cloud.gather_host(field, field_count, to_quantity(first, "first"));
  });
}

ferry_status ferry_particles_advance(ferry_particles particles, ferry_buffer electric,
                                     ferry_buffer magnetic, double kick_time, double drift_time) {
  return guarded(__func__, [&] {
    const auto given = find_unless_null(magnetic, "magnetic");
    find(particles, "particles")
        ->cloud.advance(*find(electric, "electric"), given ? *given : Buffer(), kick_time,
                        drift_time);
  });
}

ferry_status ferry_particles_advance_host(ferry_particles particles, const void *electric,
                                          int64_t electric_count, const void *magnetic,
                                          int64_t magnetic_count, double kick_time,
                                          double drift_time) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    for (const std::string_view name : {"electric", "magnetic"}) {
      require_extents(name, [&] { return field_extents(plan->cloud.shape()); });
    }
    plan->cloud.advance_host(electric, electric_count, magnetic, magnetic_count, kick_time,
                             drift_time);
  });
}

ferry_status ferry_particles_get_outside_count(ferry_particles particles, int64_t *count) {
  return guarded(__func__, [&] {
    output(count, "count") = find(particles, "particles")->cloud.tallies.read().outside;
  });
}

ferry_status ferry_particles_get_bounds(ferry_particles particles, double low[3], double high[3]) {
  return guarded(__func__, [&] {
    BoundsOutput(low, high).set(find(particles, "particles")->statistics.bounds());
  });
}

ferry_status ferry_particles_get_moments(ferry_particles particles, double *weight, double mean[6],
                                         double covariance[36]) {
  return guarded(__func__, [&] {
    MomentsOutput(weight, mean, covariance).set(find(particles, "particles")->statistics.moments());
  });
}
