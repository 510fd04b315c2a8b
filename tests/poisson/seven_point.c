#include "seven_point.h"

#include <math.h>

enum {
  periodic = FERRY_WALL_PERIODIC,
  dirichlet = FERRY_WALL_DIRICHLET,
  neumann = FERRY_WALL_NEUMANN,
};

WalledBox walled_box(const int64_t shape[3], const int ways[3]) {
  static const ferry_wall pairs[cell_ways][2] = {{periodic, periodic},
                                                 {dirichlet, dirichlet},
                                                 {dirichlet, neumann},
                                                 {neumann, dirichlet},
                                                 {neumann, neumann}};
  static const ferry_centring centrings[] = {FERRY_CENTRED_CELLS, FERRY_CENTRED_NODES,
                                             FERRY_CENTRED_FACES};
  WalledBox box = {.spacing = {0.3, 0.7, 0.2}};
  for (int64_t axis = 0; axis < 3; ++axis) {
    box.shape[axis] = shape[axis];
    box.walls[2 * axis] = pairs[ways[axis] % cell_ways][0];
    box.walls[2 * axis + 1] = pairs[ways[axis] % cell_ways][1];
    box.centring[axis] = centrings[ways[axis] / cell_ways];
  }
  return box;
}

static int64_t cell_count(const WalledBox *box, int64_t axis) {
  return box->shape[axis] -
         (box->centring[axis] == FERRY_CENTRED_NODES && box->walls[2 * axis] != periodic);
}

void stretch_at_random(WalledBox *box) {
  box->face_count = cell_count(box, 2) + 1;
  assert_true(box->face_count <= max_faces);
  box->faces[0] = random_real();
  for (int64_t face = 1; face < box->face_count; ++face) {
    box->faces[face] = box->faces[face - 1] + 0.3 + 0.25 * random_real();
  }
}

int64_t point_count(const WalledBox *box) {
  return box->shape[0] * box->shape[1] * box->shape[2];
}

int64_t wall_point_count(const WalledBox *box, int wall) {
  return point_count(box) / box->shape[wall / 2];
}

void set_random_wall_values(WalledBox *box) {
  for (int wall = 0; wall < 6; ++wall) {
    if (box->walls[wall] != periodic) {
      box->constants[wall] = random_real();
      box->has_profile[wall] = (int)random_integer(0, 1);
      assert_true(wall_point_count(box, wall) <= max_wall_points);
      for (int64_t point = 0; point < wall_point_count(box, wall); ++point) {
        box->profiles[wall][point] = random_real();
      }
    }
  }
}

/// Beyond its ends the axis repeats, or is mirrored.
static double face_at(const WalledBox *box, int64_t axis, int64_t face) {
  const int64_t cells = cell_count(box, axis);
  if (axis < 2 || box->face_count == 0) {
    return (double)face * box->spacing[axis];
  }
  const double *z = box->faces;
  if (face >= 0 && face <= cells) {
    return z[face];
  }
  if (box->walls[4] == periodic) {
    return face < 0 ? z[face + cells] - (z[cells] - z[0]) : z[face - cells] + (z[cells] - z[0]);
  }
  return face < 0 ? 2 * z[0] - z[-face] : 2 * z[cells] - z[2 * cells - face];
}

static double position(const WalledBox *box, int64_t axis, int64_t index) {
  if (box->centring[axis] == FERRY_CENTRED_CELLS) {
    return (face_at(box, axis, index) + face_at(box, axis, index + 1)) / 2;
  }
  return face_at(box, axis, index + (box->centring[axis] == FERRY_CENTRED_FACES));
}

static double wall_value(const WalledBox *box, int64_t wall, const int64_t *point) {
  const int i = wall < 2 ? 1 : 0;
  const int j = wall < 4 ? 2 : 1;
  return box->has_profile[wall] ? box->profiles[wall][point[i] + box->shape[i] * point[j]]
                                : box->constants[wall];
}

static int lies_on(const WalledBox *box, int64_t wall, const int64_t *point) {
  const ferry_centring centring = box->centring[wall / 2];
  if (box->walls[wall] == periodic || centring == FERRY_CENTRED_CELLS) {
    return 0;
  }
  return wall % 2 == 0 ? centring == FERRY_CENTRED_NODES && point[wall / 2] == 0
                       : point[wall / 2] == box->shape[wall / 2] - 1;
}

/// The value next to `*here` on the side of that wall.
static double neighbour(const WalledBox *box, int64_t wall, const int64_t *point,
                        const double *here) {
  const int64_t axis = wall / 2;
  const int64_t strides[3] = {1, box->shape[0], box->shape[0] * box->shape[1]};
  const int64_t n = box->shape[axis];
  const int64_t step = wall % 2 == 0 ? -1 : 1;
  const int64_t next = point[axis] + step;
  if (box->walls[wall] == periodic || (next >= 0 && next < n)) {
    return here[((next + n) % n - point[axis]) * strides[axis]];
  }
  const double value = wall_value(box, wall, point);
  if (box->walls[wall] == dirichlet) {
    return box->centring[axis] == FERRY_CENTRED_CELLS ? 2 * value - *here : value;
  }
  if (box->centring[axis] == FERRY_CENTRED_CELLS) {
    return *here + value * (position(box, axis, next) - position(box, axis, point[axis]));
  }
  return neighbour(box, wall ^ 1, point, here) +
         value * (position(box, axis, next) - position(box, axis, point[axis] - step));
}

/// The last Dirichlet wall on which the point lies, or -1.
static int dirichlet_wall_of(const WalledBox *box, const int64_t *point) {
  int wall = 5;
  while (wall >= 0 && !(box->walls[wall] == dirichlet && lies_on(box, wall, point))) {
    --wall;
  }
  return wall;
}

typedef struct {
  double result, diagonal, volume;
} Applied;

static Applied apply_at(const WalledBox *box, const int64_t *point, const double *here) {
  Applied applied = {box->shift * *here, box->shift, 1};
  for (int64_t axis = 0; axis < 3; ++axis) {
    const int64_t k = point[axis];
    const double below = position(box, axis, k) - position(box, axis, k - 1);
    const double above = position(box, axis, k + 1) - position(box, axis, k);
    const double width = box->centring[axis] == FERRY_CENTRED_CELLS
                             ? face_at(box, axis, k + 1) - face_at(box, axis, k)
                             : (below + above) / 2;
    applied.result -= ((neighbour(box, 2 * axis + 1, point, here) - *here) / above -
                       (*here - neighbour(box, 2 * axis, point, here)) / below) /
                      width;
    applied.diagonal += (1 / above + 1 / below) / width;
    const int is_halved = lies_on(box, 2 * axis, point) || lies_on(box, 2 * axis + 1, point);
    applied.volume *= is_halved ? width / 2 : width;
  }
  return applied;
}

void check_seven_point(const WalledBox *box, const double *f, const double *p, double tolerance) {
  int is_singular = box->shift == 0;
  for (int wall = 0; wall < 6; ++wall) {
    is_singular &= box->walls[wall] != dirichlet;
  }
  const int64_t count = point_count(box);
  double *residuals = allocate(count, sizeof *residuals);
  double largest_p = 0, largest_diagonal = 0, volume = 0, sum_of_p = 0, sum_of_residuals = 0;
  for (int64_t at = 0; at < count; ++at) {
    const int64_t point[3] = {at % box->shape[0], at / box->shape[0] % box->shape[1],
                              at / box->shape[0] / box->shape[1]};
    const int wall = dirichlet_wall_of(box, point);
    largest_p = fmax(largest_p, fabs(p[at]));
    if (wall >= 0) {
      NEAR(p[at], wall_value(box, wall, point), tolerance);
      continue;
    }
    const Applied applied = apply_at(box, point, p + at);
    residuals[at] = applied.result - f[at];
    largest_diagonal = fmax(largest_diagonal, applied.diagonal);
    volume += applied.volume;
    sum_of_p += applied.volume * p[at];
    sum_of_residuals += applied.volume * residuals[at];
  }
  for (int64_t at = 0; at < count; ++at) {
    NEAR(residuals[at], is_singular ? sum_of_residuals / volume : 0,
         tolerance * (1 + largest_diagonal * largest_p));
  }
  if (is_singular) {
    NEAR(sum_of_p / volume, 0, tolerance * largest_p);
  }
  free(residuals);
}
