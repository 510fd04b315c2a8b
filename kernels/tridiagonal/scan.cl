// Solves tridiagonal systems on a GPU, reading and writing each value once. A group takes `width`
// lines, and each work-item keeps one segment of one line in its registers.
//
// A sweep is a linear recurrence, so what leaves a segment is an affine function of what enters it.
// Each work-item finds that function, composes those of the segments before its own, and then
// sweeps with the true inflow. See Blelloch, "Prefix sums and their applications", 1990, section 4.
//
// Needs VALUE, ZERO: the type of the unknowns, which may be complex, and its 0.
// Needs REAL, SEGMENT, GROUP_SIZE: as in lines.cl, with one lane.
// Needs CYCLIC: 1 if the systems are cyclic, and otherwise 0.
// Needs CONTIGUOUS: 1 if a line's values are consecutive, and otherwise 0. Such lines pass through
// local memory, so that neighbouring work-items touch neighbouring values.
#include "tridiagonal/lines.cl"

LINE_KERNEL tridiagonal_scan(__global const VALUE *in, __global VALUE *out, LINE_PARAMETERS,
                             FACTOR_PARAMETERS, REAL scale, int width) {
  __local VALUE outflows[GROUP_SIZE];
  __local REAL gains[GROUP_SIZE];
  const int item = get_local_id(0);
  const int lane = item % width;
  const int segments = ((int)n + SEGMENT - 1) / SEGMENT;
  const long wanted_line = (long)get_group_id(0) * width + lane;
  const bool is_idle = item / width >= segments || wanted_line >= lines;
  const long line = min(wanted_line, lines - 1);
  const int segment = min(item / width, segments - 1);
  const int length = is_idle ? 0 : min(SEGMENT, (int)n - segment * SEGMENT);
  const long start = LINE_START(line) + segment * SEGMENT * stride;

  VALUE x[SEGMENT];
  Factors f;
#if CONTIGUOUS
  __local VALUE tile[GROUP_SIZE][SEGMENT + 1];
  __local long starts[GROUP_SIZE];
  __local int lengths[GROUP_SIZE];
  starts[item] = start;
  lengths[item] = length;
  barrier(CLK_LOCAL_MEM_FENCE);
  const int place = item % SEGMENT;
#define OWNER(i) ((i) * (GROUP_SIZE / SEGMENT) + item / SEGMENT)
  FOR_ROWS(i) {
    x[i] = place < lengths[OWNER(i)] ? in[starts[OWNER(i)] + place] : ZERO;
  }
  FOR_ROWS(i) {
    tile[OWNER(i)][place] = x[i];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_ROWS(i) {
    x[i] = tile[item][i];
  }
#else
  FOR_ROWS(i) {
    x[i] = i < length ? in[start + i * stride] : ZERO;
  }
#endif
  find_factors(&f, FACTOR_ARGUMENTS, n, line, segment);

  VALUE flow = ZERO;
  REAL gain = 1;
  FOR_ROWS(i) {
    x[i] *= f.m[i][0] * scale;
    flow = x[i] + flow * f.l[i][0];
    gain *= f.l[i][0];
  }
  outflows[item] = flow;
  gains[item] = gain;
  barrier(CLK_LOCAL_MEM_FENCE);
  flow = ZERO;
  for (int other = 0; other < segment; ++other) {
    flow = outflows[other * width + lane] + flow * gains[other * width + lane];
  }
  FOR_ROWS(i) {
    flow = x[i] + flow * f.l[i][0];
    x[i] = flow;
  }

  flow = ZERO;
  gain = 1;
  FOR_ROWS_BACKWARDS(i) {
    flow = x[i] + flow * f.u[i][0];
    gain *= f.u[i][0];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  outflows[item] = flow;
  gains[item] = gain;
  barrier(CLK_LOCAL_MEM_FENCE);
  flow = ZERO;
  for (int other = segments - 1; other > segment; --other) {
    flow = outflows[other * width + lane] + flow * gains[other * width + lane];
  }
  FOR_ROWS_BACKWARDS(i) {
    flow = x[i] + flow * f.u[i][0];
    x[i] = flow;
  }

#if CYCLIC
  // The first segment hands x(0) to the last, which hands the last unknown to all.
  const int last_row = (int)n - 1 - segment * SEGMENT;
  barrier(CLK_LOCAL_MEM_FENCE);
  outflows[item] = x[0];
  barrier(CLK_LOCAL_MEM_FENCE);
  const VALUE first_value = outflows[lane];
  VALUE last = ZERO;
  // A choice by index would make a compiler move the arrays out of the registers.
  FOR_ROWS(i) {
    last += (x[i] + first_value * f.u[i][0]) * (REAL)(i == last_row);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  outflows[item] = last;
  barrier(CLK_LOCAL_MEM_FENCE);
  last = outflows[(segments - 1) * width + lane];
  FOR_ROWS(i) {
    x[i] = x[i] * (REAL)(i != last_row) + last * (i == last_row ? 1 : f.q[i][0]);
  }
#endif

#if CONTIGUOUS
  FOR_ROWS(i) {
    tile[item][i] = x[i];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_ROWS(i) {
    if (place < lengths[OWNER(i)]) {
      out[starts[OWNER(i)] + place] = tile[OWNER(i)][place];
    }
  }
#else
  FOR_ROWS(i) {
    if (i < length) {
      out[start + i * stride] = x[i];
    }
  }
#endif
}
