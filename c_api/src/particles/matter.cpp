#include "handles.hpp"
#include "particles/particles.hpp"

#include <algorithm>

using namespace ferry;
using namespace ferry::api;

namespace {

void report_statuses(
    particles::StatusCounts (particles::SlabTransport::*operation)(const particles::Slab &),
    ferry_slab slab, ferry_particles particles, int64_t *inside, int64_t *out, int64_t *stopped) {
  not_null(inside, "inside");
  not_null(out, "out");
  not_null(stopped, "stopped");
  const particles::StatusCounts counts =
      (find(particles, "particles")->transport.*operation)(*find(slab, "slab"));
  *inside = counts.inside;
  *out = counts.out;
  *stopped = counts.stopped;
}

} // namespace

ferry_status ferry_slab_create(ferry_material material, double z_low, double z_high,
                               ferry_slab *slab) {
  return guarded(__func__, [&] {
    create(slab, "slab", [&] {
      const int32_t number = place_in_family(material, "material", "ferry_material");
      return std::make_shared<particles::Slab>(particles::built_in_material(number), z_low, z_high);
    });
  });
}

ferry_status ferry_slab_create_custom(double atomic_number, double atomic_mass, double density,
                                      double radiation_length, double excitation_energy,
                                      const double coefficients[4], double z_low, double z_high,
                                      ferry_slab *slab) {
  return guarded(__func__, [&] {
    particles::Material material{atomic_number,    atomic_mass,       density,
                                 radiation_length, excitation_energy, {}};
    std::copy_n(not_null(coefficients, "coefficients"), 4, material.coefficients.begin());
    create(slab, "slab",
           [&] { return std::make_shared<particles::Slab>(material, z_low, z_high); });
  });
}

ferry_status ferry_slab_destroy(ferry_slab *slab) {
  return guarded(__func__, [&] { release(slab, "slab"); });
}

ferry_status ferry_slab_set_effect(ferry_slab slab, ferry_effect effect, int32_t enabled) {
  return guarded(__func__, [&] {
    find(slab, "slab")
        ->set_effect(to_enum(effect, particles::Effect::straggling, particles::Effect::large_angles,
                             "effect", "ferry_effect"),
                     to_switch(enabled));
  });
}

ferry_status ferry_slab_set_threshold(ferry_slab slab, double energy) {
  return guarded(__func__, [&] { find(slab, "slab")->set_threshold(energy); });
}

ferry_status ferry_slab_set_seed(ferry_slab slab, int64_t seed) {
  return guarded(__func__, [&] { find(slab, "slab")->set_seed(seed); });
}

ferry_status ferry_slab_step(ferry_slab slab, ferry_particles particles, double dt,
                             int64_t first_step, int64_t step_count) {
  return guarded(__func__, [&] {
    find(particles, "particles")->transport.step(*find(slab, "slab"), dt, first_step, step_count);
  });
}

ferry_status ferry_slab_count_fates(ferry_slab slab, ferry_particles particles, int64_t *inside,
                                    int64_t *out, int64_t *stopped) {
  return guarded(__func__, [&] {
    report_statuses(&particles::SlabTransport::count_statuses, slab, particles, inside, out,
                    stopped);
  });
}

ferry_status ferry_slab_partition(ferry_slab slab, ferry_particles particles, int64_t *inside,
                                  int64_t *out, int64_t *stopped) {
  return guarded(__func__, [&] {
    report_statuses(&particles::SlabTransport::partition, slab, particles, inside, out, stopped);
  });
}
