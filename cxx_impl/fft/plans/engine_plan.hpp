// Finds a form of a transform that the device's FFT library can do.
#pragma once

#include "fft/plans/geometry.hpp"
#include "runtime/devices/device.hpp"

namespace ferry::fft {

struct EnginePlan {
  std::unique_ptr<device::FftEngine> engine; ///< Null if every transformed axis has length 1.
  Operands operands;                         ///< The arrays that the engine takes.
  bool in_place;
  bool through_complex; ///< A real signal is transformed as a complex one.
};

/// Tries the transform as it is asked for, then the same in place, and then a complex transform in
/// place. The geometry is not empty. Its layouts are ignored, since the engine gets dense arrays.
EnginePlan plan_engine(Device &device, const Geometry &geometry, bool backward, bool in_place);

/// Whether the device transforms an axis as fast when it follows one that is not transformed.
bool transforms_any_axis(Device &device);

} // namespace ferry::fft
