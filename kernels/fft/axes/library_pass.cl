// What comes before and after an FFT library's transform of lines of any kind.
// Needs RUN: a line of m values has a work-item for every RUN of them.

#include "fft/axes/kinds.cl"
#include "fft/lines/batch.cl"

// Declares the line `l`, its `values` in the batch, and which of the line's `runs` this is.
// Neighbouring work-items touch neighbours in the caller's array.
#define FIND_SHARE                                                                                 \
  const long item = get_global_id(0);                                                              \
  const int runs = (length + RUN - 1) / RUN;                                                       \
  if (item >= lines * runs) {                                                                      \
    return;                                                                                        \
  }                                                                                                \
  const long slot = is_contiguous ? item / runs : item % lines;                                    \
  const int run = (int)(is_contiguous ? item % runs : item / lines);                               \
  __global COMPLEX *values = batch + slot * length;                                                \
  DESCRIBE_LINE(first_line + slot)

#define IN_BATCH(j) values[j]

__kernel void fft_axis_load(BATCH_PARAMETERS, LINE_PARAMETERS, int is_contiguous) {
  FIND_SHARE;
  for (int step = run; step < load_count(l); step += runs) {
    LOAD_STEP(step, IN_BATCH);
  }
}

__kernel void fft_axis_store(BATCH_PARAMETERS, LINE_PARAMETERS, int is_contiguous) {
  FIND_SHARE;
  for (int step = run; step < step_count(l); step += runs) {
    const int own = own_frequency(l, step);
    store_step(l, step, values[own], values[opposite_frequency(l, own)]);
  }
}
