#include "device/fft_engine.hpp"

#include <algorithm>

namespace ferry::device {

FftProblem FftProblem::with_dense_strides() const {
  FftProblem dense = *this;
  int64_t signal_stride = 1;
  int64_t spectrum_stride = 1;
  for (FftAxis &axis : dense.axes) {
    axis.signal_stride = signal_stride;
    axis.spectrum_stride = spectrum_stride;
    const bool is_padded = in_place && axis.kind == AxisKind::halved;
    signal_stride *= is_padded ? 2 * axis.spectrum_length() : axis.length;
    spectrum_stride *= axis.spectrum_length();
  }
  return dense;
}

bool FftProblem::is_dense_batch() const {
  return is_dense() && std::ranges::is_partitioned(axes, &FftAxis::is_transformed) &&
         transformed_lengths().size() <= 3 && (!is_real() || axes[0].kind == AxisKind::halved);
}

bool FftProblem::is_halved() const {
  return std::ranges::count(axes, AxisKind::halved, &FftAxis::kind) > 0;
}

ValueType FftProblem::spectrum_type() const {
  if (!is_halved()) {
    return type;
  }
  return is_double() ? ValueType::complex128 : ValueType::complex64;
}

std::vector<int64_t> FftProblem::transformed_lengths() const {
  std::vector<int64_t> lengths;
  for (const FftAxis &axis : axes) {
    if (axis.is_transformed()) {
      lengths.push_back(axis.length);
    }
  }
  return lengths;
}

int64_t FftProblem::transform_count() const {
  int64_t count = 1;
  for (const FftAxis &axis : axes) {
    count *= axis.is_transformed() ? 1 : axis.length;
  }
  return count;
}

int64_t FftProblem::signal_count() const {
  int64_t count = 1;
  for (const FftAxis &axis : axes) {
    count *= axis.length;
  }
  return count;
}

int64_t FftProblem::signal_bytes() const {
  if (in_place) {
    return spectrum_bytes();
  }
  int64_t last = 0;
  for (const FftAxis &axis : axes) {
    last += (axis.length - 1) * axis.signal_stride;
  }
  return (last + 1) * traits(type).bytes;
}

int64_t FftProblem::spectrum_bytes() const {
  int64_t last = 0;
  for (const FftAxis &axis : axes) {
    last += (axis.spectrum_length() - 1) * axis.spectrum_stride;
  }
  return (last + 1) * traits(spectrum_type()).bytes;
}

} // namespace ferry::device
