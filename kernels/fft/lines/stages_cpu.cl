// The stages of a forward Fourier transform by decimation in time, in place, with one line in each
// lane (Cooley and Tukey, Math. Comp. 19, 1965). The values start in digit-reversed order. Lengths
// and radices are known only at run time, so that one program serves them all.
// Needs MAX_PRIME: the largest radix.

#include "fft/lines/butterflies_cpu.cl"

// A stage joins `radix` transforms of `span` values into one, `blocks` times. For each j from 1 to
// span - 1, `twiddles` holds exp(-2 pi i j k / (radix span)) for k from 1 to radix - 1.
#define STAGE_PARAMETERS                                                                           \
  Pack *values, int radix, long span, long blocks, __global const COMPLEX *restrict twiddles

INLINE void small_stage(STAGE_PARAMETERS) {
  for (; blocks > 0; --blocks, values += (radix - 1) * span) {
    __global const COMPLEX *next = twiddles;
    for (const Pack *const end = values + span, *const start = values; values < end; ++values) {
      Pack v[8];
      FOR_EACH(k, radix) {
        v[k] = pack_of(values[k * span].x, values[k * span].y);
      }
      if (values != start) {
        FOR_EACH(k, radix - 1) {
          v[k + 1] = rotated(v[k + 1], next[k]);
        }
        next += radix - 1;
      }
      if (radix == 8) {
        butterfly_of_eight(v);
      } else {
        pack_butterfly(v, radix);
      }
      FOR_EACH(k, radix) {
        values[k * span].x = v[k].x;
        values[k * span].y = v[k].y;
      }
    }
  }
}

// Any odd radix, by the defining sum, in which the terms k and radix - k share their products. The
// twiddles come after exp(-2 pi i k / radix) for each k below the radix.
INLINE void odd_stage(STAGE_PARAMETERS) {
  const int pairs = radix / 2;
  Pack sums[MAX_PRIME / 2 + 1], differences[MAX_PRIME / 2 + 1];
  for (; blocks > 0; --blocks, values += (radix - 1) * span) {
    for (long j = 0; j < span; ++j, ++values) {
      const Pack first = values[0];
      Pack total = first;
      for (int k = 1; k <= pairs; ++k) {
        Pack low = values[k * span], high = values[(radix - k) * span];
        if (j > 0) {
          low = rotated(low, twiddles[j * (radix - 1) + k]);
          high = rotated(high, twiddles[j * (radix - 1) + radix - k]);
        }
        sums[k] = plus(low, high);
        differences[k] = minus(high, low);
        total = plus(total, sums[k]);
      }
      values[0] = total;
      for (int out = 1; out <= pairs; ++out) {
        Pack even = first, odd = pack_of(zeros(), zeros());
        for (int k = 1, power = out; k <= pairs; ++k) {
          even = plus(even, scaled(sums[k], twiddles[power].x));
          odd = plus(odd, scaled(differences[k], twiddles[power].y));
          power += power + out < radix ? out : out - radix;
        }
        join(even, odd, values + out * span, values + (radix - out) * span);
      }
    }
  }
}

INLINE void run_stage(STAGE_PARAMETERS) {
  if (radix == 8) {
    small_stage(values, 8, span, blocks, twiddles);
  } else if (radix == 4) {
    small_stage(values, 4, span, blocks, twiddles);
  } else if (radix == 2) {
    small_stage(values, 2, span, blocks, twiddles);
  } else if (radix == 3) {
    small_stage(values, 3, span, blocks, twiddles);
  } else if (radix == 5) {
    small_stage(values, 5, span, blocks, twiddles);
  } else {
    odd_stage(values, radix, span, blocks, twiddles);
  }
}
