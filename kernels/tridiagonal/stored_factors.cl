// Factors the caller's coefficients by Gaussian elimination without pivoting, which is known as the
// Thomas algorithm, and reads the stored factors for the sweeps. With the coefficients a, b and c,
//
//   m(k) = 1 / (b(k) + a(k) u(k - 1))       l(k) = -a(k) m(k)       u(k) = -c(k) m(k).
//
// A pivot counts as zero if it is within its running error bound; see Higham, "Accuracy and
// Stability of Numerical Algorithms", 2nd edition, section 3.3.
//
// Needs REAL, LANES, SEGMENT: as in lines.cl.
// Needs CYCLIC: 1 if the systems are cyclic, and otherwise 0.
// Needs SHARED: 1 if all lines have the same factors, and otherwise 0.
// Needs EPSILON: that of REAL.
#include "tridiagonal/lines.cl"

#if SHARED
#define FACTORED_LANES 1
#define STORED(k, part, line) table[(3 + CYCLIC) * (k) + (part)]
#else
#define FACTORED_LANES LANES
#define STORED(k, part, line) table[((3 + CYCLIC) * (k) + (part)) * pitch + (line)]
#endif
#define FOR_FACTORED(lane) for (int lane = 0; lane < FACTORED_LANES; ++lane)

static inline void find_factors(Factors *f, FACTOR_PARAMETERS, long n, long line, long segment) {
  FOR_ROWS(i) {
    const long k = segment * SEGMENT + i;
    FOR_LANES(lane) {
      f->m[i][lane] = k < n ? STORED(k, 0, line + lane) : 0;
      f->l[i][lane] = k < n ? STORED(k, 1, line + lane) : 0;
      f->u[i][lane] = k < n ? STORED(k, 2, line + lane) : 0;
      f->q[i][lane] = CYCLIC && k < n ? STORED(k, 3, line + lane) : 0;
    }
  }
}

static inline bool is_usable(REAL pivot, REAL error, REAL l, REAL u) {
  return fabs(pivot) > error && isfinite(pivot) && isfinite(l) && isfinite(u);
}

// report[0] becomes the first line that fails, and report[1 + line] the row at which it does.
LINE_KERNEL tridiagonal_factor(__global const REAL *lower, __global const REAL *diagonal,
                               __global const REAL *upper, LINE_PARAMETERS,
                               __global REAL *restrict table, long pitch, __global int *report) {
  const long line = get_global_id(0) * FACTORED_LANES;
  if (line >= lines) {
    return;
  }
  long start[FACTORED_LANES];
  int failed_row[FACTORED_LANES];
  REAL u[FACTORED_LANES], relative_error[FACTORED_LANES];
#if CYCLIC
  REAL q[FACTORED_LANES] = {0};
#endif
  FOR_FACTORED(lane) {
    start[lane] = LINE_START(min(line + lane, lines - 1));
    failed_row[lane] = -1;
    u[lane] = relative_error[lane] = 0;
  }
  const long inner = n - CYCLIC;
  for (long k = 0; k < inner; ++k) {
    FOR_FACTORED(lane) {
      const long at = start[lane] + k * stride;
      const REAL a = k > 0 ? lower[at] : 0;
      const REAL c = k < inner - 1 ? upper[at] : 0;
      const REAL fill = a * u[lane];
      const REAL pivot = diagonal[at] + fill;
      const REAL error =
          EPSILON * (fabs(diagonal[at]) + fabs(fill)) + fabs(fill) * relative_error[lane];
      const REAL m = 1 / pivot;
      relative_error[lane] = error * fabs(m);
      u[lane] = -c * m;
      STORED(k, 0, line + lane) = m;
      STORED(k, 1, line + lane) = -a * m;
      STORED(k, 2, line + lane) = u[lane];
#if CYCLIC
      const REAL border = (k == 0 ? lower[at] : 0) + (k == inner - 1 ? upper[at] : 0);
      q[lane] = -m * (border + a * q[lane]);
      STORED(k, 3, line + lane) = q[lane];
#endif
      if (failed_row[lane] < 0 && !is_usable(pivot, error, a * m, u[lane])) {
        failed_row[lane] = k;
      }
    }
  }
#if CYCLIC
  for (long k = inner - 2; k >= 0; --k) {
    FOR_FACTORED(lane) {
      STORED(k, 3, line + lane) += STORED(k, 2, line + lane) * STORED(k + 1, 3, line + lane);
    }
  }
  FOR_FACTORED(lane) {
    // A single unknown is both of its own neighbours.
    const long at = start[lane] + inner * stride;
    const REAL before = lower[at] * (n > 1 ? q[lane] : 1);
    const REAL after = upper[at] * (n > 1 ? STORED(0, 3, line + lane) : 1);
    const REAL pivot = diagonal[at] + before + after;
    const REAL error = EPSILON * fabs(diagonal[at]) +
                       (fabs(before) + fabs(after)) * (EPSILON + relative_error[lane]);
    const REAL m = 1 / pivot;
    STORED(inner, 0, line + lane) = m;
    STORED(inner, 1, line + lane) = n > 1 ? -lower[at] * m : 0;
    STORED(inner, 2, line + lane) = n > 1 ? -upper[at] * m : 0;
    STORED(inner, 3, line + lane) = 0;
    if (failed_row[lane] < 0 && !is_usable(pivot, error, lower[at] * m, upper[at] * m)) {
      failed_row[lane] = inner;
    }
  }
#endif
  FOR_FACTORED(lane) {
    if (failed_row[lane] >= 0 && line + lane < lines) {
      report[1 + line + lane] = failed_row[lane];
      atomic_min(report, (int)(line + lane));
    }
  }
}
