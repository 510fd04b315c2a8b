// The kernels of a mass that is given by equation; see mass.hpp.

#include "common/sums.cl"

// `fault` gets the lowest equation whose mass is negative or not finite.
KERNEL check_masses(long count, __global const double *restrict masses, __global int *fault) {
  FOR_EACH(equation, count) {
    if (!(masses[equation] >= 0.0 && masses[equation] <= DBL_MAX)) {
      atomic_min(fault, (int)equation);
    }
  }
}

KERNEL multiply_by_masses(long count, __global const double *restrict masses,
                          __global const double *restrict in, __global double *restrict out) {
  FOR_EACH(equation, count) {
    out[equation] = masses[equation] * in[equation];
  }
}

// The first unknown of each equation gets its value, and the others get zero.
KERNEL to_first_unknowns(long unknown_count, __global const int *restrict equations,
                         __global const int *restrict unknown_starts,
                         __global const int *restrict unknowns,
                         __global const double *restrict by_equation,
                         __global double *restrict by_unknown) {
  FOR_EACH(unknown, unknown_count) {
    const int equation = equations[unknown];
    const bool is_first = equation >= 0 && unknowns[unknown_starts[equation]] == unknown;
    by_unknown[unknown] = is_first ? by_equation[equation] : 0.0;
  }
}
