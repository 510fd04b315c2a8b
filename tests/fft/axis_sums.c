#include "fft/axis_sums.h"

#include <math.h>

int halved_axis_of(const ferry_axis_kind *kinds, int ndim) {
  int found = -1;
  for (int axis = 0; axis < ndim; ++axis) {
    if (kinds[axis] == FERRY_AXIS_HALVED || (kinds[axis] == FERRY_AXIS_FOURIER && found < 0)) {
      found = axis;
    }
  }
  return found;
}

int64_t round_trip_of(ferry_axis_kind kind, int64_t length) {
  if (kind == FERRY_AXIS_NONE) {
    return 1;
  }
  if (kind <= FERRY_AXIS_HALFCOMPLEX) {
    return length;
  }
  return 2 * (length + (kind == FERRY_AXIS_DST1) - (kind == FERRY_AXIS_DCT1));
}

/// The lines along one axis. `turns` holds exp(2 pi i t / period) for each t.
typedef struct {
  ferry_axis_kind kind;
  int backward;
  int64_t n, period;
  Exact *turns;
} Matrix;

static Exact turn(const Matrix *matrix, int64_t t) {
  return matrix->turns[t % matrix->period];
}

/// The factor of input j in output k of the Fourier kinds.
static Exact fourier_term(const Matrix *matrix, int64_t k, int64_t j) {
  const int64_t n = matrix->n;
  const Exact root = turn(matrix, 4 * j * k);
  const int twice = j == 0 || 2 * j == n ? 1 : 2;
  if (matrix->kind != FERRY_AXIS_HALFCOMPLEX) {
    return matrix->backward ? root * (matrix->kind == FERRY_AXIS_HALVED ? twice : 1) : conjl(root);
  }
  if (matrix->backward) {
    return twice * (2 * j <= n ? creall(root) : cimagl(root));
  }
  return 2 * k <= n ? creall(root) : cimagl(root);
}

/// The same for the cosine and sine kinds. A turn of t is an angle of pi t / 4n, with n - 1 or
/// n + 1 in place of n for type I.
static long double term(const Matrix *matrix, int64_t k, int64_t j) {
  const int64_t last = matrix->n - 1;
  const int is_sine = matrix->kind >= FERRY_AXIS_DST1;
  int type = 1 + matrix->kind - (is_sine ? FERRY_AXIS_DST1 : FERRY_AXIS_DCT1);
  if (matrix->backward && (type == 2 || type == 3)) {
    type = 5 - type;
  }
  const int64_t twice_j = 2 * j + (type % 2 == 0 ? 1 : 2 * is_sine);
  const int64_t twice_k = 2 * k + (type >= 3 ? 1 : 2 * is_sine);
  const Exact root = turn(matrix, twice_j * twice_k);
  if (is_sine) {
    return (type == 3 && j == last ? 1 : 2) * cimagl(root);
  }
  return ((type % 2 == 1 && j == 0) || (type == 1 && j == last) ? 1 : 2) * creall(root);
}

/// Replaces the array by its transform along one axis, and updates `shape`.
static Exact *sum_along(Exact *in, int64_t *shape, int axis, Matrix matrix) {
  const int is_halved = matrix.kind == FERRY_AXIS_HALVED;
  const int64_t from = shape[axis];
  const int64_t to = is_halved && !matrix.backward ? matrix.n / 2 + 1 : matrix.n;
  int64_t stride = 1;
  int64_t layers = 1;
  for (int other = 0; other < SUM_AXES; ++other) {
    stride *= other < axis ? shape[other] : 1;
    layers *= other > axis ? shape[other] : 1;
  }
  matrix.period = 4 * round_trip_of(matrix.kind, matrix.n);
  matrix.turns = allocate(matrix.period, sizeof(Exact));
  for (int64_t t = 0; t < matrix.period; ++t) {
    matrix.turns[t] = cexpl(2 * acosl(-1) * t / matrix.period * I);
  }
  Exact *out = allocate(stride * to * layers, sizeof(Exact));
  for (int64_t at = 0; at < stride * from * layers; ++at) {
    const int64_t j = at / stride % from;
    Exact *line = out + at % stride + at / stride / from * stride * to;
    for (int64_t k = 0; k < to && in[at] != 0; ++k) {
      const Exact part = matrix.kind <= FERRY_AXIS_HALFCOMPLEX
                             ? in[at] * fourier_term(&matrix, k, j)
                             : in[at] * term(&matrix, k, j);
      line[k * stride] += is_halved && matrix.backward ? creall(part) : part;
    }
  }
  shape[axis] = to;
  free(matrix.turns);
  free(in);
  return out;
}

Exact *sum_by_axis(const int64_t shape[SUM_AXES], const ferry_axis_kind kinds[SUM_AXES],
                   int halved_axis, int backward, const Exact *in) {
  int64_t now[SUM_AXES];
  int64_t count = 1;
  for (int axis = 0; axis < SUM_AXES; ++axis) {
    now[axis] = axis == halved_axis && backward ? shape[axis] / 2 + 1 : shape[axis];
    count *= now[axis];
  }
  Exact *values = memcpy(allocate(count, sizeof(Exact)), in, count * sizeof(Exact));
  // The halved axis comes first on the way forward, and last on the way back.
  for (int step = -1; step <= SUM_AXES; ++step) {
    const int is_halved = step == (backward ? SUM_AXES : -1) && halved_axis >= 0;
    const int axis = is_halved ? halved_axis : step;
    if (is_halved ||
        (step >= 0 && step < SUM_AXES && step != halved_axis && kinds[step] != FERRY_AXIS_NONE)) {
      const ferry_axis_kind kind = is_halved ? FERRY_AXIS_HALVED : kinds[axis];
      values = sum_along(values, now, axis, (Matrix){kind, backward, shape[axis], 0, NULL});
    }
  }
  return values;
}
