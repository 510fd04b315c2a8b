// Transforms lines of any kind in local memory, in one pass over global memory.
//
// A length m that local.cl cannot take becomes a convolution of length LENGTH >= 2m - 2:
//   Z(k) = c(k) sum z(j) c(j) conj c(k - j),  c(j) = exp(-i pi j^2 / m)
// (Bluestein, IEEE Trans. Audio Electroacoust. 18, 1970).
//
// Needs CONVOLVES: whether that is so. `chirp` is the spectrum of conj c / LENGTH, and then c.

#include "fft/axes/kinds.cl"
#include "fft/lines/local.cl"

// A program for one form is unrolled, and loads straight into registers if it can. The program for
// all forms is kept short, since compiling it takes longer than all its runs.
#ifdef FORM
#define UNROLLED _Pragma("unroll")
#define LOADS_THROUGH_LOCAL loads_pairs(l)
#else
#define UNROLLED
#define LOADS_THROUGH_LOCAL 1
#endif

// Distributes `count` steps among the work-items of a line. The compiler can see that only the last
// turn needs the test, and so has the loads of all turns in flight together.
#define FOR_EACH_STEP(count)                                                                       \
  if (is_present)                                                                                  \
  UNROLLED for (int first = 0, step = (uint)worker % WORKERS; first < (count);                     \
                first += WORKERS,                                                                  \
                step += WORKERS) if (first + WORKERS <= (count) || step < (count))

// POSITION(j) is a work-item's own place in block j.
#define IN_ORDER(j) SHARED((uint)(j) / WORKERS, (uint)(j) % WORKERS)

#if CONVOLVES
#define IS_IN_LINE(j) (2 * WORKERS * (j) <= LENGTH && POSITION(j) < l.m)
#define SPECTRUM(k) IN_ORDER(k)
#else
#define IS_IN_LINE(j) 1
#define SPECTRUM(k) SHARED((k) % OUTER, (k) / OUTER % MIDDLE * INNER + (k) / (OUTER * MIDDLE))
#endif

__kernel __attribute__((GROUP_ATTRIBUTE)) void
fft_axis_local(LINE_PARAMETERS, long lines, __global const COMPLEX *restrict twiddles,
               __global const COMPLEX *restrict chirp) {
  FIND_LINE(lines);
  DESCRIBE_LINE(line);
  if (LOADS_THROUGH_LOCAL) {
    FOR_EACH_STEP(load_count(l)) {
      LOAD_STEP(step, IN_ORDER);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  COMPLEX v[MAX_RADIX];
  FOR_EACH(j, OUTER) {
    v[j] = complex_of(0, 0);
  }
  if (is_present) {
    FOR_EACH(j, OUTER) {
      if (IS_IN_LINE(j)) {
        v[j] = LOADS_THROUGH_LOCAL ? SHARED(j, worker) : load_input(l, POSITION(j));
        v[j] = CONVOLVES ? times(v[j], chirp[LENGTH + POSITION(j)]) : v[j];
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
    if (IS_IN_LINE(j)) {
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
  FOR_EACH_STEP(step_count(l)) {
    const uint own = own_frequency(l, step);
    const uint opposite = opposite_frequency(l, own);
    store_step(l, step, SPECTRUM(own), SPECTRUM(opposite));
  }
}
