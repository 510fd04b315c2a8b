// Transforms lines of any kind in local memory, in one pass over global memory.
//
// A length m that local.cl cannot take becomes a convolution of length LENGTH >= 2m - 2:
//   Z(k) = c(k) sum z(j) c(j) conj c(k - j),  c(j) = exp(-i pi j^2 / m)
// (Bluestein, IEEE Trans. Audio Electroacoust. 18, 1970).
//
// Needs CONVOLVES: whether that is so. `chirp` then holds the spectrum of conj c over LENGTH, and c.

#include "fft/axes/kinds.cl"
#include "fft/lines/local.cl"

#if CONVOLVES
#define SPECTRUM(k) SHARED((k) / WORKERS, (k) % WORKERS)
#else
#define SPECTRUM(k)                                                                                \
  SHARED((k) % OUTER, (k) / OUTER % MIDDLE * INNER + (k) / (OUTER * MIDDLE))
#endif

__kernel __attribute__((GROUP_ATTRIBUTE)) void
fft_axis_local(LINE_PARAMETERS, long lines, __global const COMPLEX *restrict twiddles,
               __global const COMPLEX *restrict chirp) {
  FIND_LINE(lines);
  DESCRIBE_LINE(line);
  COMPLEX v[MAX_RADIX];
  FOR_EACH(j, OUTER) {
    v[j] = complex_of(0, 0);
  }
  if (is_present) {
    FOR_EACH(j, OUTER) {
      if (!CONVOLVES) {
        v[j] = load_input(l, POSITION(j));
      } else if (2 * WORKERS * j <= LENGTH && POSITION(j) < l.m) {
        v[j] = times(load_input(l, POSITION(j)), chirp[LENGTH + POSITION(j)]);
      }
    }
  }
  start_forward(WORKER, v, twiddles);

#if CONVOLVES
  FOR_EACH_BUTTERFLY {
    finish_forward(WORKER, index, v);
    FOR_EACH(k, INNER) {
      v[k] = conjugate(times(v[k], chirp[FREQUENCY(k)]));
    }
    start_backward(WORKER, index, v);
  }
  finish_backward(WORKER, v, twiddles);
  FOR_EACH(j, OUTER) {
    if (2 * WORKERS * j <= LENGTH && POSITION(j) < l.m) {
      SHARED(j, worker) = times(conjugate(v[j]), chirp[LENGTH + POSITION(j)]);
    }
  }
#elif defined(FORM) && FORM == COMPLEX_LINE
  FOR_EACH_BUTTERFLY {
    finish_forward(WORKER, index, v);
    FOR_EACH(k, INNER) {
      if (is_present) {
        store_step(l, FREQUENCY(k), v[k], v[k]);
      }
    }
  }
  return;
#else
  FOR_EACH_BUTTERFLY {
    finish_forward(WORKER, index, v);
    FOR_EACH(k, INNER) {
      INNER_VALUE(k) = v[k];
    }
  }
#endif

  barrier(CLK_LOCAL_MEM_FENCE);
  if (is_present) {
#ifdef FORM
#pragma unroll
#endif
    for (int first = 0; first < step_count(l); first += WORKERS) {
      if (first + worker < step_count(l)) {
        const uint own = own_frequency(l, first + worker);
        const uint opposite = opposite_frequency(l, own);
        store_step(l, first + worker, SPECTRUM(own), SPECTRUM(opposite));
      }
    }
  }
}
