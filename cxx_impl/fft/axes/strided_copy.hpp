// The transform that has no transformed axis; see kernels/fft/axes/copy.cl.
#pragma once

#include "fft/axes/pass.hpp"

namespace ferry::fft {

class StridedCopy final : public AxisEngine {
public:
  static Source source(ValueType real_type);

  /// The only kind other than none that an axis may have is halved, with the length 1.
  StridedCopy(Device &device, const device::FftProblem &problem);
  void run(Queue &queue, const ArrayStart &in, const ArrayStart &out, double scale) override;

private:
  ValueType real_type_;
  int32_t makes_complex_;
  LinePlaces places_;
  Kernel kernel_;
};

} // namespace ferry::fft
