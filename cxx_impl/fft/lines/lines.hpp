// Ferry's own Fourier transforms of many lines of an array, as parts for a kernel. An operation
// writes the kernel's entry, which loads and stores the values, and so can do its own work on them
// in the same pass over memory. There are three methods, each with its file in kernels/fft/lines:
//
//   VectorLines    on a CPU, with one line in each lane of its vector registers;
//   LocalLines     on a GPU, with the lines in local memory;
//   LibraryLines   for longer lines, by an FFT plan.
//
// All compute the forward transform X(k) = sum x(j) exp(-2 pi i j k / n). The backward transform of
// X is the conjugate of the forward transform of X's conjugate.
//
// Whole transforms on a CPU use the same vectors and butterflies; see fft/cpu/cpu_engine.hpp.
#pragma once

#include "runtime/programs/kernel.hpp"

namespace ferry::fft {

/// Lines along the middle axis of an array with three axes, whose first has `stride` values.
struct Lines {
  ValueType real_type;
  int64_t length; ///< Of the complex transform. Every method takes a fast_length().
  int64_t stride;
};

/// Defines REAL and COMPLEX.
Source lines_source(ValueType real_type);

/// exp(-2 pi i power / length) for each power, as complex values of the lines' precision.
Buffer upload_roots(Queue &queue, const Lines &lines, std::span<const double> powers);
/// The same for the powers 0, `step`, 2 `step` and so on, one for each value of a line.
Buffer upload_roots(Queue &queue, const Lines &lines, double step);

} // namespace ferry::fft
