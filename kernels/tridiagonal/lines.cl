// What the kernels of tridiagonal systems share. Each line of an array is one system, and is solved
// with its factors m, l and u in two sweeps:
//
//   y(k) = m(k) f(k) + l(k) y(k - 1)        x(k) = y(k) + u(k) x(k + 1)
//
// A cyclic system is bordered: its last unknown is eliminated last. Then u(n - 2) is 0, and after
// the sweeps the last unknown is z = x(n - 1) + u(n - 1) x(0), and the others are x(k) + q(k) z.
// The column q is called the spike.
//
// Another file defines find_factors(), which gives the factors of one segment of LANES lines.
//
// Needs REAL: the type of the factors.
// Needs SEGMENT: the rows in a segment.
// Needs LANES: the consecutive lines that a work-item takes; more than 1 lets a CPU vectorise.
// Needs UNROLLS: 1 to keep a segment in registers, or 0 to compile quickly.
// Needs GROUP_SIZE: the work-items of a group.

#define LINE_KERNEL __kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void

// Line number i + count_i (j + count_j k) starts at first + i stride_i + j stride_j + k stride_k.
#define LINE_PARAMETERS                                                                            \
  long n, long stride, long lines, long first, long count_i, long stride_i, long count_j,          \
      long stride_j, long stride_k
#define LINE_START(line)                                                                           \
  (first + (line) % count_i * stride_i + (line) / count_i % count_j * stride_j +                   \
   (line) / count_i / count_j * stride_k)

// `rows` is common to all lines. Each row of `table` has an entry for each line, `pitch` in all.
#define FACTOR_PARAMETERS                                                                          \
  __global const REAL *restrict rows, __global const REAL *restrict table, long pitch
#define FACTOR_ARGUMENTS rows, table, pitch

#if UNROLLS
#define FOR_ROWS(i) _Pragma("unroll") for (int i = 0; i < SEGMENT; ++i)
#define FOR_ROWS_BACKWARDS(i) _Pragma("unroll") for (int i = SEGMENT - 1; i >= 0; --i)
#else
#define FOR_ROWS(i) for (int i = 0; i < SEGMENT; ++i)
#define FOR_ROWS_BACKWARDS(i) for (int i = SEGMENT - 1; i >= 0; --i)
#endif
#define FOR_LANES(lane) for (int lane = 0; lane < LANES; ++lane)

// Rows past the end of a line have finite factors, with l = u = 0.
typedef struct {
  REAL m[SEGMENT][LANES];
  REAL l[SEGMENT][LANES];
  REAL u[SEGMENT][LANES];
  REAL q[SEGMENT][LANES];
} Factors;
