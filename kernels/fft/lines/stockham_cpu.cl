// Forward Fourier transforms of LANES lines at once on a CPU, by Stockham's autosort algorithm with
// the radices 4, 2, 3 and 5 (Van Loan, Computational Frameworks for the Fast Fourier Transform,
// 1992). Each stage copies from one array to another, and leaves no bit reversal to be done.
// Needs MAX_LENGTH: of a line.

#include "fft/lines/butterflies_cpu.cl"

// Declares the two arrays that transform_lanes() needs.
#define DECLARE_LINES(values, spare, length)                                                       \
  Pack values[2 * MAX_LENGTH * PACKS];                                                             \
  Pack *const spare = values + (length)*PACKS

// One stage: `done` interleaved transforms of radix x `rest` values become radix times as
// many, of `rest` values.
INLINE void stage(const Pack *restrict from, Pack *restrict to, int radix, int done, int rest,
                  __global const COMPLEX *restrict twiddles) {
  const int run = done * PACKS;
  for (int j = 0; j < rest; ++j, from += run, to += radix * run) {
    for (int at = 0; at < run; ++at) {
      Pack v[5];
      FOR_EACH(k, radix) {
        v[k] = from[at + k * rest * run];
      }
      pack_butterfly(v, radix);
      FOR_EACH(k, radix) {
        to[at + k * run] = k == 0 || j == 0 ? v[k] : rotated(v[k], twiddles[done * j * k]);
      }
    }
  }
}

// Gives whichever of the two arrays holds the result. The length has no prime factor above 5, and
// twiddles[k] is exp(-2 pi i k / length).
static Pack *transform_lanes(Pack *values, Pack *spare, int length,
                             __global const COMPLEX *restrict twiddles) {
  for (int done = 1, rest = length; rest > 1;) {
    if (rest % 4 == 0) {
      stage(values, spare, 4, done, rest /= 4, twiddles);
      done *= 4;
    } else if (rest % 2 == 0) {
      stage(values, spare, 2, done, rest /= 2, twiddles);
      done *= 2;
    } else if (rest % 3 == 0) {
      stage(values, spare, 3, done, rest /= 3, twiddles);
      done *= 3;
    } else {
      stage(values, spare, 5, done, rest /= 5, twiddles);
      done *= 5;
    }
    Pack *const result = spare;
    spare = values;
    values = result;
  }
  return values;
}
