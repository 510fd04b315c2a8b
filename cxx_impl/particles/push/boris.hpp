// The Boris pusher, with the species and the uniform fields; kernels/particles/boris.cl has the
// method.
#pragma once

#include "particles/constants.hpp"
#include "particles/storage/arrays.hpp"
#include "runtime/tuning/problem.hpp"

#include <optional>

namespace ferry::particles {

Source boris_source(ValueType type, bool for_cpu, int64_t gpu_group_size = particles_per_gpu_group);
/// The sizes of group that a push on a GPU may try.
tuning::Problem push_tuning_problem(const std::string &size, const device::Properties &device);

class BorisPusher {
public:
  struct Settings {
    double charge = 1;
    double rest_energy = proton_rest_energy;
    Vector3 electric{}, magnetic{};
  };

  explicit BorisPusher(const Arrays &arrays) : arrays_(arrays) {}

  const Settings &settings() const { return settings_; }
  void set_settings(const Settings &settings) { settings_ = settings; }
  void set_species(double charge, double rest_energy);
  void set_uniform_field(const Vector3 &electric, const Vector3 &magnetic);

  /// The change of beta gamma in a field of 1 V/m, to be multiplied by any charge over mass that a
  /// particle has of its own.
  double impulse_factor(double dt) const;
  /// The arguments of a kernel's FIELD_PARAMETERS.
  ArgumentList field_arguments(double dt) const;

  void push(double dt);
  void drift(double dt);
  void kick(double dt);

private:
  struct Kernels {
    Kernel push, push_rows, drift, kick;
  };

  struct TunedPush {
    Kernel kernel;
    int64_t group_size;
  };

  const Kernels &kernels();
  TunedPush tune_push(bool by_rows, const ArgumentList &arguments) const;

  const Arrays &arrays_;
  Settings settings_;
  std::optional<Kernels> kernels_;
  std::array<std::optional<TunedPush>, 2>
      tuned_pushes_; ///< For separate arrays, and for a (6, n) array.
};

} // namespace ferry::particles
