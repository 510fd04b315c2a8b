// What runs a transform by axis with Ferry's own kernels, on arrays with any strides.
#pragma once

#include "device/fft_engine.hpp"
#include "runtime/programs/kernel.hpp"

namespace ferry::fft {

using device::AxisKind;

/// Where the first value of a signal or a spectrum lies.
struct ArrayStart {
  const Buffer &buffer; ///< Real or complex, whatever the array's own type is.
  int64_t first = 0;    ///< Counts real numbers, and is even for a complex array.
};

/// Runs one device::FftProblem that AxisTransform has simplified: it has up to five axes, each
/// longer than 1, of which at least one is transformed.
///
/// In place, signal and spectrum start together, and each axis has the same stride in bytes in
/// both. The exception is a halved axis, which then has the stride 1 in both.
class AxisEngine {
public:
  virtual ~AxisEngine() = default;
  /// Multiplies the result by `scale`, and writes nothing between its values. Out of place it
  /// keeps `in`, except in a backward transform with a halved axis and another transformed one.
  /// Backward, it ignores the imaginary parts that the spectrum of a real signal cannot have.
  virtual void run(Queue &queue, const ArrayStart &in, const ArrayStart &out, double scale) = 0;
};

} // namespace ferry::fft
