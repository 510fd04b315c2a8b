// Factors the Helmholtz solver's tridiagonal systems along z, one for each mode of x and y:
//
//   (sigma + leak(k)) p(k) + a(k) (p(k) - p(k - 1)) + c(k) (p(k) - p(k + 1)) = f(k)
//
// where sigma is the shift plus the mode's eigenvalue. No coefficient is negative, and the pivots
// are found without a subtraction, as in Grassmann, Taksar and Heyman, Operations Research 33,
// 1985:
//
//   excess(k) = sigma + leak(k) + a(k) ratio(k - 1)
//   pivot(k) = excess(k) + c(k)             ratio(k) = excess(k) / pivot(k)
//
// A pivot is thus accurate however small sigma is, and is 0 only in the last row of a singular
// system, whose unknown is then set to 0. For the same reason a cyclic system's spike is found as
// 1 - s, where s solves the system without its last unknown for f = sigma.
//
// Storing the factors would triple the memory traffic. The table holds only the values that enter
// each segment, from which the sweeps find the segment's factors again.
//
// Needs REAL, LANES, SEGMENT: as in tridiagonal/lines.cl.
// Needs CYCLIC: 1 if the systems are cyclic, and otherwise 0.
// Needs FIRST_SEGMENT_ROW, ROWS_PER_SEGMENT: the table's rows before the segments, and for each.
#include "common/sums.cl"
#include "tridiagonal/lines.cl"

#define SIGMA(lane) table[line + (lane)]
#define LAST_M(lane) table[pitch + line + (lane)]
#define ENTERING(segment, part, lane)                                                              \
  table[(FIRST_SEGMENT_ROW + (segment)*ROWS_PER_SEGMENT + (part)) * pitch + line + (lane)]
#define RATIO(segment, lane) ENTERING(segment, 0, lane)
#define S_FORWARD(segment, lane) ENTERING(segment, 1, lane)
#define S_BACKWARD(segment, lane) ENTERING(segment, 2, lane)

// `rows` has a(k), c(k) and leak(k) for whole segments. This advances `ratio` to the next segment.
static inline void eliminate(Factors *f, __global const REAL *restrict rows, long n, long segment,
                             const REAL *sigma, const REAL *last_m, REAL *ratio) {
  FOR_ROWS(i) {
    const long k = segment * SEGMENT + i;
    const REAL a = rows[3 * k], c = rows[3 * k + 1], leak = rows[3 * k + 2];
    const bool is_border = CYCLIC && k == n - 1;
    FOR_LANES(lane) {
      const REAL excess = sigma[lane] + leak + a * ratio[lane];
      const REAL pivot = excess + c;
      const REAL inverse = 1 / (pivot > 0 ? pivot : (REAL)INFINITY);
      const REAL m = is_border ? last_m[lane] : inverse;
      ratio[lane] = excess * inverse;
      f->m[i][lane] = m;
      f->l[i][lane] = a * m;
      f->u[i][lane] = c * m;
    }
  }
}

// The sweeps for s, which is kept in f->q. Each advances `flow` to the next segment.
static inline void sweep_s_forward(Factors *f, const REAL *sigma, REAL *flow) {
  FOR_ROWS(i) {
    FOR_LANES(lane) {
      flow[lane] = f->m[i][lane] * sigma[lane] + f->l[i][lane] * flow[lane];
      f->q[i][lane] = flow[lane];
    }
  }
}

static inline void sweep_s_backward(Factors *f, REAL *flow) {
  FOR_ROWS_BACKWARDS(i) {
    FOR_LANES(lane) {
      flow[lane] = f->q[i][lane] + f->u[i][lane] * flow[lane];
      f->q[i][lane] = flow[lane];
    }
  }
}

static inline void find_factors(Factors *f, FACTOR_PARAMETERS, long n, long line, long segment) {
  REAL sigma[LANES], last_m[LANES], ratio[LANES];
  FOR_LANES(lane) {
    sigma[lane] = SIGMA(lane);
    last_m[lane] = CYCLIC ? LAST_M(lane) : 0;
    ratio[lane] = RATIO(segment, lane);
  }
  eliminate(f, rows, n, segment, sigma, last_m, ratio);
#if CYCLIC
  REAL forward[LANES], backward[LANES];
  FOR_LANES(lane) {
    forward[lane] = S_FORWARD(segment, lane);
    backward[lane] = S_BACKWARD(segment, lane);
  }
  sweep_s_forward(f, sigma, forward);
  sweep_s_backward(f, backward);
  FOR_ROWS(i) {
    FOR_LANES(lane) {
      f->q[i][lane] = 1 - f->q[i][lane];
    }
  }
#endif
}

// Fills the table. `eigenvalues` has `x_count` values for x, and then those for y.
LINE_KERNEL helmholtz_factor(__global const REAL *restrict rows, __global REAL *restrict table,
                             long pitch, long n, long lines, __global const REAL *eigenvalues,
                             long x_count, REAL shift) {
  const long line = get_global_id(0) * LANES;
  if (line >= lines) {
    return;
  }
  REAL sigma[LANES], none[LANES], ratio[LANES];
  FOR_LANES(lane) {
    const long mode = min(line + lane, lines - 1);
    sigma[lane] = shift + (eigenvalues[mode % x_count] + eigenvalues[x_count + mode / x_count]);
    SIGMA(lane) = sigma[lane];
    none[lane] = ratio[lane] = 0;
  }
#if CYCLIC
  REAL flow[LANES] = {0}, s_before_last[LANES] = {0};
#endif
  const long segments = (n + SEGMENT - 1) / SEGMENT;
  Factors f;
  for (long segment = 0; segment < segments; ++segment) {
    FOR_LANES(lane) {
      RATIO(segment, lane) = ratio[lane];
    }
    eliminate(&f, rows, n, segment, sigma, none, ratio);
#if CYCLIC
    FOR_LANES(lane) {
      S_FORWARD(segment, lane) = flow[lane];
    }
    sweep_s_forward(&f, sigma, flow);
    FOR_ROWS(i) {
      FOR_LANES(lane) {
        s_before_last[lane] = segment * SEGMENT + i == n - 2 ? f.q[i][lane] : s_before_last[lane];
      }
    }
#endif
  }
#if CYCLIC
  REAL backward[LANES];
  FOR_LANES(lane) {
    backward[lane] = 0;
  }
  for (long segment = segments - 1; segment >= 0; --segment) {
    FOR_LANES(lane) {
      S_BACKWARD(segment, lane) = backward[lane];
      ratio[lane] = RATIO(segment, lane);
      flow[lane] = S_FORWARD(segment, lane);
    }
    eliminate(&f, rows, n, segment, sigma, none, ratio);
    sweep_s_forward(&f, sigma, flow);
    sweep_s_backward(&f, backward);
  }
  FOR_LANES(lane) {
    const REAL pivot = sigma[lane] + rows[3 * (n - 1)] * s_before_last[lane] +
                       rows[3 * (n - 1) + 1] * backward[lane];
    LAST_M(lane) = pivot > 0 ? 1 / pivot : 0;
  }
#endif
}

// One group subtracts the mean from one line. The weights sum to 1.
LINE_KERNEL helmholtz_remove_mean(__global REAL *values, long first, long stride, long n,
                                  __global const double *weights) {
  USES_GROUP_SUM;
  double share = 0;
  for (long k = get_local_id(0); k < n; k += get_local_size(0)) {
    share += weights[k] * values[first + k * stride];
  }
  const double mean = GROUP_SUM(share);
  for (long k = get_local_id(0); k < n; k += get_local_size(0)) {
    values[first + k * stride] -= mean;
  }
}
