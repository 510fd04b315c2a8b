#include "fft/plans/engine_plan.hpp"

#include "core/error.hpp"

namespace ferry::fft {
namespace {

/// The batch becomes the last axis. Axes of length 1 are dropped, and neighbouring axes that are
/// not transformed are joined.
device::FftProblem dense_problem(const Geometry &geometry, bool backward, bool in_place) {
  std::vector<device::FftAxis> axes;
  const auto append = [&](int64_t length, AxisKind kind) {
    if (kind == AxisKind::none && !axes.empty() && !axes.back().is_transformed()) {
      axes.back().length *= length;
    } else if (length > 1) {
      axes.push_back({length, kind});
    }
  };
  for (size_t axis = 0; axis < geometry.shape.size(); ++axis) {
    append(geometry.shape[axis], geometry.kinds[axis]);
  }
  append(geometry.batch, AxisKind::none);
  return device::FftProblem{geometry.type, axes, backward, in_place}.with_dense_strides();
}

} // namespace

EnginePlan plan_engine(Device &device, const Geometry &geometry, bool backward, bool in_place) {
  const device::FftProblem asked = dense_problem(geometry, backward, false);
  const bool needs_engine = !asked.transformed_lengths().empty();
  const auto attempt = [&](ValueType type, bool one_array) -> EnginePlan {
    const Geometry dense = geometry.dense_as(type);
    const Operands operands = dense.operands(one_array);
    return {needs_engine ? device.driver().plan_fft(dense_problem(dense, backward, one_array))
                         : nullptr,
            operands, one_array, type != geometry.type};
  };

  // A real signal whose first axis has length 1 is left without an axis to halve.
  const bool is_direct = needs_engine && !(geometry.is_real() && geometry.shape[0] == 1);
  if (is_direct && !in_place) {
    if (EnginePlan plan = attempt(geometry.type, false); plan.engine) {
      return plan;
    }
  }
  if (is_direct && geometry.is_real()) {
    if (EnginePlan plan = attempt(geometry.type, true); plan.engine) {
      return plan;
    }
  }
  EnginePlan plan = attempt(geometry.spectrum_type(), true);
  if (!plan.engine && needs_engine) {
    fail(Status::unsupported, "the FFT library of ", device.label(), " cannot transform ",
         format_shape(asked.transformed_lengths()), " in a batch of ", asked.transform_count(),
         "; take a smaller batch, or lengths with smaller prime factors");
  }
  return plan;
}

bool transforms_any_axis(Device &device) {
  return device.properties().takes_cpu_paths;
}

} // namespace ferry::fft
