#include "particles/push/boris.hpp"

#include "core/real_arguments.hpp"
#include "runtime/tuning/tuning.hpp"

namespace ferry::particles {

Source boris_source(ValueType type, bool for_cpu, int64_t gpu_group_size) {
  return particle_macros(type, for_cpu, gpu_group_size).include("particles/push.cl");
}

tuning::Problem push_tuning_problem(const std::string &size, const device::Properties &device) {
  tuning::Problem problem{"particles.push", size, {{{"group", particles_per_gpu_group}}}};
  problem.vary("group", tuning::group_sizes_within({64, 128, 512}, device.max_group_size));
  return problem;
}

void BorisPusher::set_species(double charge, double rest_energy) {
  require_finite(charge, "charge");
  require_positive(rest_energy, "rest_energy");
  settings_.charge = charge;
  settings_.rest_energy = rest_energy;
}

void BorisPusher::set_uniform_field(const Vector3 &electric, const Vector3 &magnetic) {
  for (size_t axis = 0; axis < 3; ++axis) {
    require_finite(electric.at(axis), "a value of electric");
    require_finite(magnetic.at(axis), "a value of magnetic");
  }
  settings_.electric = electric;
  settings_.magnetic = magnetic;
}

double BorisPusher::impulse_factor(double dt) const {
  return arrays_.has(Quantity::charge_over_mass)
             ? dt * speed_of_light
             : dt * settings_.charge * speed_of_light / settings_.rest_energy;
}

ArgumentList BorisPusher::field_arguments(double dt) const {
  const double per_e = impulse_factor(dt / 2);
  return {arrays_.vector_or_default(Quantity::ex),
          arrays_.vector_or_default(Quantity::bx),
          arrays_.column_or_default(Quantity::charge_over_mass),
          settings_.electric,
          settings_.magnetic,
          per_e,
          per_e * speed_of_light};
}

BorisPusher::TunedPush BorisPusher::tune_push(bool by_rows, const ArgumentList &arguments) const {
  const auto compile = [&](const tuning::Choice &choice) {
    const int64_t size = choice.at("group");
    return TunedPush{{arrays_.device(), boris_source(arrays_.type(), false, size),
                      by_rows ? "push_rows" : "push"},
                     size};
  };
  const auto set_up = [&](tuning::Scratch &scratch) {
    const ArgumentList copies =
        arguments.with_buffers([&](const Buffer &buffer) { return scratch.copy_of(buffer); });
    return [=, this](const tuning::Choice &choice) {
      return [=, this, push = compile(choice)] {
        arrays_.launch(push.kernel, Groups::covering(arrays_.count(), push.group_size), copies);
      };
    };
  };
  const std::string size =
      concat(tuning::size_class({arrays_.count()}), " of ", traits(arrays_.type()).kernel_name,
             by_rows ? " in rows" : " in columns");
  return compile(tuning::choose(arrays_.queue(),
                                push_tuning_problem(size, arrays_.device().properties()), set_up));
}

void BorisPusher::push(double dt) {
  require_finite(dt, "dt");
  const bool by_rows = arrays_.count() > 0 && arrays_.are_adjacent(Quantity::x, Quantity::pz);
  const ArgumentList arguments{arrays_.vector(Quantity::x), arrays_.vector(Quantity::px),
                               speed_of_light * dt, field_arguments(dt)};
  std::optional<TunedPush> &tuned = tuned_pushes_.at(by_rows ? 1 : 0);
  if (!tuned && !arrays_.for_cpu() && arrays_.count() > 0 && tuning::is_active()) {
    tuned = tune_push(by_rows, arguments);
  }
  if (tuned) {
    arrays_.launch(tuned->kernel, Groups::covering(arrays_.count(), tuned->group_size), arguments);
  } else {
    arrays_.launch(by_rows ? kernels().push_rows : kernels().push, arrays_.groups(arrays_.count()),
                   arguments);
  }
}

void BorisPusher::drift(double dt) {
  require_finite(dt, "dt");
  arrays_.launch(kernels().drift, arrays_.groups(arrays_.count()),
                 {arrays_.vector(Quantity::x), arrays_.vector(Quantity::px), speed_of_light * dt});
}

void BorisPusher::kick(double dt) {
  require_finite(dt, "dt");
  arrays_.launch(kernels().kick, arrays_.groups(arrays_.count()),
                 {arrays_.vector(Quantity::px), field_arguments(dt)});
}

const BorisPusher::Kernels &BorisPusher::kernels() {
  if (!kernels_) {
    Device &device = arrays_.device();
    const Source source = boris_source(arrays_.type(), arrays_.for_cpu());
    kernels_.emplace(Kernels{{device, source, "push"},
                             {device, source, arrays_.for_cpu() ? "push" : "push_rows"},
                             {device, source, "drift"},
                             {device, source, "kick"}});
  }
  return *kernels_;
}

} // namespace ferry::particles
