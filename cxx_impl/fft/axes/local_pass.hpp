// A pass whose lines fit a GPU's local memory; see kernels/fft/axes/local_pass.cl.
#pragma once

#include "fft/axes/pass.hpp"
#include "fft/lines/local_lines.hpp"

namespace ferry::fft {

/// How a pass uses local memory.
struct LocalMethod {
  /// None if the lines do not fit.
  static std::optional<LocalMethod> choose(const device::Properties &device, ValueType real_type,
                                           const LineForm &form, const LinePlaces &places);

  LocalLines local;
  bool convolves; ///< Whether it takes Bluestein's method.
  /// Whether the program serves this form alone. Small arrays share one for all forms, since they
  /// would never repay the compiler's time.
  bool is_special;

  Source source(const LineForm &form, const LinePlaces &places) const;
};

class LocalPass final : public LinePass {
public:
  LocalPass(Queue &queue, const LineForm &form, LinePlaces places, const LocalMethod &method);
  void run(Queue &queue, const ArrayStart &in, const ArrayStart &out, double scale) override;

private:
  LocalLines local_;
  Kernel kernel_;
  Buffer twiddles_;
  Buffer chirp_;
};

} // namespace ferry::fft
