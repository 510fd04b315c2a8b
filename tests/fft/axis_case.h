// One transform by axis for tests, checked against its defining sum.
#ifndef FERRY_TEST_AXIS_CASE_H
#define FERRY_TEST_AXIS_CASE_H

#include "fft/axis_sums.h"

typedef struct {
  ferry_type type;
  int32_t ndim;
  int64_t shape[SUM_AXES];
  ferry_axis_kind kinds[SUM_AXES];
  int64_t batch;  // 0 stands for 1.
  int64_t margin; // The most ghost cells on each side of each axis.
  ferry_scaling scaling;
  int in_place, overwrite, on_host;
  int moves;  // In place, the spectrum has another offset than the signal.
  int sparse; // Most of the input is zero, which keeps a long sum quick.
} AxisCase;

/// Runs both directions on random values. Checks the result, the values around it and the input.
/// Returns the larger error: its root mean square over that of the answer, in units of the type's
/// machine epsilon.
double check_axis_case(AxisCase job);

#endif
