// The arguments of one run of a plan, after they have been checked.
#pragma once

#include "fft/plans/geometry.hpp"
#include "runtime/memory/buffer.hpp"

namespace ferry::fft {

struct Execution {
  const Buffer &in;
  const Buffer &out; ///< In place, the very object that `in` is.
  Operands operands;
  bool backward;
  bool may_overwrite;
  double scale;

  bool in_place() const { return &in == &out; }
};

} // namespace ferry::fft
