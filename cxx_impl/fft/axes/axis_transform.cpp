#include "fft/axes/axis_transform.hpp"

#include "fft/axes/pass_by_pass.hpp"
#include "fft/axes/strided_copy.hpp"
#include "fft/cpu/cpu_engine.hpp"

#include <algorithm>
#include <numbers>

namespace ferry::fft {
namespace {

/// What a transform of one value multiplies it by.
double factor_of_one_value(AxisKind kind, bool backward) {
  switch (kind) {
  case AxisKind::dst1:
    return 2;
  case AxisKind::dct2:
  case AxisKind::dst2:
    return backward ? 1 : 2;
  case AxisKind::dct3:
  case AxisKind::dst3:
    return backward ? 2 : 1;
  case AxisKind::dct4:
  case AxisKind::dst4:
    return std::numbers::sqrt2;
  default:
    return 1;
  }
}

std::unique_ptr<AxisEngine> make_engine(const std::shared_ptr<Queue> &queue,
                                        const device::FftProblem &problem) {
  if (problem.transformed_lengths().empty()) {
    return std::make_unique<StridedCopy>(queue->device(), problem);
  }
  if (queue->device().properties().takes_cpu_paths) {
    return make_cpu_engine(*queue, problem);
  }
  return plan_pass_by_pass(queue, problem);
}

/// A real signal whose halved axis has one value is a complex signal without imaginary parts.
class ThroughComplex final : public AxisEngine {
public:
  /// `problem` has the other axes.
  ThroughComplex(const std::shared_ptr<Queue> &queue, const device::FftProblem &problem)
      : backward_(problem.backward) {
    device::FftProblem copy = problem;
    device::FftProblem rest{
        problem.is_double() ? ValueType::complex128 : ValueType::complex64, {}, backward_, true};
    for (device::FftAxis &axis : copy.axes) {
      rest.axes.push_back({axis.length, axis.kind, axis.spectrum_stride, axis.spectrum_stride});
      axis.kind = AxisKind::none;
    }
    copy.axes.push_back({1, AxisKind::halved});
    copy_ = std::make_unique<StridedCopy>(queue->device(), copy);
    rest_ = std::make_unique<AxisTransform>(queue, rest);
  }

  void run(Queue &queue, const ArrayStart &in, const ArrayStart &out, double scale) override {
    if (backward_) {
      rest_->run(in, in);
    }
    copy_->run(queue, in, out, scale);
    if (!backward_) {
      rest_->run(out, out);
    }
  }

private:
  bool backward_;
  std::unique_ptr<StridedCopy> copy_;
  std::unique_ptr<AxisTransform> rest_;
};

} // namespace

int64_t logical_length(AxisKind kind, int64_t length) {
  switch (kind) {
  case AxisKind::none:
    return 1;
  case AxisKind::fourier:
  case AxisKind::halved:
  case AxisKind::halfcomplex:
    return length;
  case AxisKind::dct1:
    return 2 * (length - 1);
  case AxisKind::dst1:
    return 2 * (length + 1);
  default:
    return 2 * length;
  }
}

AxisTransform::AxisTransform(std::shared_ptr<Queue> queue, const device::FftProblem &problem)
    : queue_(std::move(queue)) {
  if (problem.signal_count() == 0) {
    return;
  }
  device::FftProblem simple{problem.type, {}, problem.backward, problem.in_place};
  for (const device::FftAxis &axis : problem.axes) {
    device::FftAxis *last = simple.axes.empty() ? nullptr : &simple.axes.back();
    if (axis.length == 1) {
      factor_ *= factor_of_one_value(axis.kind, problem.backward);
    } else if (last != nullptr && !last->is_transformed() && !axis.is_transformed() &&
               axis.signal_stride == last->length * last->signal_stride &&
               axis.spectrum_stride == last->length * last->spectrum_stride) {
      last->length *= axis.length;
    } else {
      simple.axes.push_back(axis);
    }
  }
  if (problem.is_halved() && !simple.is_halved()) {
    engine_ = std::make_unique<ThroughComplex>(queue_, simple);
    return;
  }
  only_scales_ = simple.in_place && simple.transformed_lengths().empty();
  engine_ = make_engine(queue_, simple);
}

void AxisTransform::run(const ArrayStart &in, const ArrayStart &out, double scale) {
  if (engine_ && !(only_scales_ && scale * factor_ == 1)) {
    engine_->run(*queue_, in, out, scale * factor_);
  }
}

} // namespace ferry::fft
