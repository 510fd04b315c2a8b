// The sums that define the transforms by axis, in extended precision, on dense arrays.
#ifndef FERRY_TEST_AXIS_SUMS_H
#define FERRY_TEST_AXIS_SUMS_H

#include "support.h"

#include <complex.h>

typedef long double complex Exact;

/// Axes past the plan's have length 1. The last one is the batch.
enum { SUM_AXES = 5 };

/// The halved axis of a real signal with these kinds, or -1.
int halved_axis_of(const ferry_axis_kind *kinds, int ndim);

/// The unscaled transform of `in`, for free(). `shape` is the signal's. It passes over zeros, so a
/// long line is quick if it is sparse.
Exact *sum_by_axis(const int64_t shape[SUM_AXES], const ferry_axis_kind kinds[SUM_AXES],
                   int halved_axis, int backward, const Exact *in);

/// What a forward and a backward transform along one axis multiply by.
int64_t round_trip_of(ferry_axis_kind kind, int64_t length);

#endif
