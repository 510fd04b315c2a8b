// A transform with a kind for each axis, on arrays with any strides, for other operations to use.
//
//   // DCT-II along y of real values, in place, with x padded to `pitch`.
//   AxisTransform along_y(queue, {.type = ValueType::float64,
//                                 .axes = {{nx, AxisKind::none, 1, 1},
//                                          {ny, AxisKind::dct2, pitch, pitch}},
//                                 .backward = false,
//                                 .in_place = true});
//   along_y.run({values, first}, {values, first});
#pragma once

#include "fft/axes/axis_engine.hpp"

namespace ferry::fft {

/// What a forward and then a backward transform along an axis multiply by.
int64_t logical_length(AxisKind kind, int64_t length);

class AxisTransform {
public:
  /// Compiles and allocates. The problem has up to five axes. Unlike an engine's, they may have
  /// the length 0 or 1, and none of them need be transformed. A DCT-I needs two values.
  AxisTransform(std::shared_ptr<Queue> queue, const device::FftProblem &problem);

  /// As AxisEngine::run, whose rule for transforms in place holds too. It checks nothing.
  void run(const ArrayStart &in, const ArrayStart &out, double scale = 1);

private:
  std::shared_ptr<Queue> queue_;
  std::unique_ptr<AxisEngine> engine_; ///< Null if the arrays are empty.
  double factor_ = 1;                  ///< From the axes of length 1.
  bool only_scales_ = false;
};

} // namespace ferry::fft
