#include "fft/axes/axis_executor.hpp"

#include <algorithm>

namespace ferry::fft {
namespace {

/// The batch becomes the last axis.
device::FftProblem strided_problem(const Geometry &geometry, const Execution &call) {
  device::FftProblem problem{geometry.type, {}, call.backward, call.in_place()};
  for (size_t axis = 0; axis <= geometry.shape.size(); ++axis) {
    const bool is_batch = axis == geometry.shape.size();
    problem.axes.push_back({is_batch ? geometry.batch : geometry.shape[axis],
                            is_batch ? AxisKind::none : geometry.kinds[axis],
                            call.operands.signal.strides[axis],
                            call.operands.spectrum.strides[axis]});
  }
  return problem;
}

bool needs_scratch(const device::FftProblem &problem, const Execution &call) {
  if (problem.in_place) {
    return call.operands.signal.placement.first != call.operands.spectrum.placement.first ||
           (problem.is_halved() && problem.axes[0].kind != AxisKind::halved);
  }
  return problem.backward && problem.is_halved() && !call.may_overwrite &&
         problem.transformed_lengths().size() > 1;
}

/// The axis that is transformed on the way to the scratch array, which has the spectrum's shape.
/// Backward it is the slowest that is not halved. If there is none, it is past the last axis.
size_t axis_into_scratch(const device::FftProblem &problem) {
  size_t found = problem.axes.size();
  for (size_t index = 0; index < problem.axes.size(); ++index) {
    const device::FftAxis &axis = problem.axes[index];
    const bool changes_type = problem.is_halved() && !problem.backward;
    if (axis.is_transformed() && (axis.kind == AxisKind::halved) == changes_type) {
      found = index;
    }
  }
  return found;
}

} // namespace

void AxisExecutor::run(const std::shared_ptr<Queue> &queue, const Geometry &geometry,
                       const Execution &call) {
  const device::FftProblem problem = strided_problem(geometry, call);
  const bool uses_scratch = needs_scratch(problem, call);
  const std::tuple key(problem.backward, problem.in_place, uses_scratch);
  auto found = plans_.find(key);
  if (found == plans_.end() || found->second.axes != problem.axes) {
    found = plans_.insert_or_assign(key, make_plan(queue, problem, uses_scratch)).first;
  }
  Plan &plan = found->second;
  const ArrayStart in{call.in, call.operands.in(call.backward).placement.first};
  const ArrayStart out{call.out, call.operands.out(call.backward).placement.first};
  if (plan.second) {
    plan.first.run(in, {scratch_});
    plan.second->run({scratch_}, out, call.scale);
  } else {
    plan.first.run(in, out, call.scale);
  }
}

AxisExecutor::Plan AxisExecutor::make_plan(const std::shared_ptr<Queue> &queue,
                                           const device::FftProblem &problem, bool needs_scratch) {
  if (!needs_scratch) {
    return {problem.axes, AxisTransform(queue, problem), std::nullopt};
  }
  // One part lies between the signal and the scratch array, and one between that and the spectrum.
  device::FftProblem near_signal{problem.type, {}, problem.backward, false};
  device::FftProblem near_spectrum{problem.spectrum_type(), {}, problem.backward, false};
  const size_t first_axis = axis_into_scratch(problem);
  int64_t count = 1;
  for (size_t index = 0; index < problem.axes.size(); ++index) {
    const device::FftAxis &axis = problem.axes[index];
    const bool is_near_signal = (index == first_axis) != problem.backward;
    near_signal.axes.push_back(
        {axis.length, is_near_signal ? axis.kind : AxisKind::none, axis.signal_stride, count});
    near_spectrum.axes.push_back({axis.spectrum_length(),
                                  is_near_signal ? AxisKind::none : axis.kind, count,
                                  axis.spectrum_stride});
    count *= axis.spectrum_length();
  }
  if (!scratch_ || scratch_.count() < count) {
    scratch_ = Buffer(queue->device(), problem.spectrum_type(), count);
  }
  return {problem.axes, AxisTransform(queue, problem.backward ? near_spectrum : near_signal),
          AxisTransform(queue, problem.backward ? near_signal : near_spectrum)};
}

} // namespace ferry::fft
