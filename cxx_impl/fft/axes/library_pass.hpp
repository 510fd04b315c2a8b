// A pass whose lines are too long for local memory. A batch of lines at a time goes through the
// device's FFT library; see kernels/fft/axes/library_pass.cl.
#pragma once

#include "fft/axes/pass.hpp"
#include "fft/lines/library_lines.hpp"

namespace ferry::fft {

class LibraryPass final : public LinePass {
public:
  static Source source(ValueType real_type);

  LibraryPass(const std::shared_ptr<Queue> &queue, ValueType real_type, const LineForm &form,
              LinePlaces places);
  void run(Queue &queue, const ArrayStart &in, const ArrayStart &out, double scale) override;

private:
  Kernel load_, store_;
  LibraryLines lines_;
};

} // namespace ferry::fft
