#include "mpi/particles/distributed_particles.hpp"
#include "mpi_handles.hpp"
#include "particles/particles_arguments.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

/// Like to_quantity(), but a refusal is raised by the call's next agreement, on all ranks.
particles::Quantity to_quantity_together(ferry_quantity first) {
  particles::Quantity quantity{};
  mpi::refusing_later([&] { quantity = to_quantity(first, "first"); });
  return quantity;
}

} // namespace

ferry_status ferry_mpi_particles_create(ferry_mpi_decomposition decomposition, ferry_particles own,
                                        ferry_mpi_particles *particles) {
  return guarded(__func__, [&] {
    const auto boxes = find_first(decomposition, "decomposition");
    const auto found = boxes->communicator().agree([&] {
      not_null(particles, "particles");
      return find(own, "own");
    });
    create(particles, "particles", [&] {
      return mpi::following(std::make_shared<mpi::DistributedParticles>(*boxes, found),
                            {boxes.get()});
    });
  });
}

ferry_status ferry_mpi_particles_destroy(ferry_mpi_particles *particles) {
  return guarded(__func__, [&] { release(particles, "particles"); });
}

ferry_status ferry_mpi_particles_get_type(ferry_mpi_particles particles, ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(particles, "particles")->own().arrays.type());
  });
}

ferry_status ferry_mpi_particles_migrate(ferry_mpi_particles particles, int64_t *count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    mpi::refusing_later([&] { not_null(count, "count"); });
    plan->migrate();
    output(count, "count") = plan->own().arrays.count();
  });
}

ferry_status ferry_mpi_particles_get_needed_capacity(ferry_mpi_particles particles,
                                                     int64_t *capacity) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    mpi::refusing_later([&] { not_null(capacity, "capacity"); });
    const int64_t needed = plan->needed_capacity();
    output(capacity, "capacity") = needed;
  });
}

ferry_status ferry_mpi_particles_deposit(ferry_mpi_particles particles, double charge,
                                         ferry_buffer rho) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    plan->deposit(charge, find_together(rho, "rho"));
  });
}

ferry_status ferry_mpi_particles_deposit_host(ferry_mpi_particles particles, double charge,
                                              void *rho, int64_t rho_count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    mpi::refusing_later([&] {
      if (const auto given = given_extents("rho"); !given.empty()) {
        plan->require_own_shape(given, "rho");
        require_extents("rho", given, grid_extents(plan->boxes().layout().shape()));
      }
    });
    plan->deposit_host(charge, rho, rho_count);
  });
}

ferry_status ferry_mpi_particles_deposit_line(ferry_mpi_particles particles, double charge,
                                              ferry_buffer density) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    plan->deposit_line(charge, find_together(density, "density"));
  });
}

ferry_status ferry_mpi_particles_deposit_line_host(ferry_mpi_particles particles, double charge,
                                                   void *density, int64_t density_count) {
  return guarded(__func__, [&] {
    find_to_run(particles, "particles")->deposit_line_host(charge, density, density_count);
  });
}

ferry_status ferry_mpi_particles_gather(ferry_mpi_particles particles, ferry_buffer field,
                                        ferry_quantity first) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    const Buffer found = find_together(field, "field");
    plan->gather(found, to_quantity_together(first));
  });
}

ferry_status ferry_mpi_particles_gather_host(ferry_mpi_particles particles, const void *field,
                                             int64_t field_count, ferry_quantity first) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    require_field("field", plan->boxes());
    plan->gather_host(field, field_count, to_quantity_together(first));
  });
}

ferry_status ferry_mpi_particles_advance(ferry_mpi_particles particles, ferry_buffer electric,
                                         ferry_buffer magnetic, double kick_time,
                                         double drift_time) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    const auto [e, b] = find_together(electric, "electric", magnetic, "magnetic");
    plan->advance(e, b, kick_time, drift_time);
  });
}

ferry_status ferry_mpi_particles_advance_host(ferry_mpi_particles particles, const void *electric,
                                              int64_t electric_count, const void *magnetic,
                                              int64_t magnetic_count, double kick_time,
                                              double drift_time) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    require_field("electric", plan->boxes());
    require_field("magnetic", plan->boxes());
    plan->advance_host(electric, electric_count, magnetic, magnetic_count, kick_time, drift_time);
  });
}

ferry_status ferry_mpi_particles_get_count(ferry_mpi_particles particles, int64_t *count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    mpi::refusing_later([&] { not_null(count, "count"); });
    const int64_t total = plan->total_count();
    output(count, "count") = total;
  });
}

ferry_status ferry_mpi_particles_get_bounds(ferry_mpi_particles particles, double low[3],
                                            double high[3]) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    plan->communicator().agree([&] { return BoundsOutput(low, high); }).set(plan->bounds());
  });
}

ferry_status ferry_mpi_particles_get_moments(ferry_mpi_particles particles, double *weight,
                                             double mean[6], double covariance[36]) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(particles, "particles");
    plan->communicator()
        .agree([&] { return MomentsOutput(weight, mean, covariance); })
        .set(plan->moments());
  });
}
