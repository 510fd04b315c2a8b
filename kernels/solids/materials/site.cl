// The Gauss point at which a work-item runs a material, with its records and what a routine may ask
// about it. The compiler drops whatever a routine does not use.
//
// Needs VOLUME_AT: the slot in a point's geometry.
// Needs LARGE_STATE_AT, SMALL_STATE_AT: the first slot of the state variables.
// Needs NOT_FINITE_FAULT, CUTBACK_FAULT: the first points at which these happened.
// Needs RATIO_FAULT, RATIO_UNIT: the least ratio of increments that was asked for, and its unit.
// May have FIXED_LARGE, FIXED_PLANE_STRESS, FIXED_TANGENT_WIDTH: set for a large group.
#include "solids/records.cl"

typedef struct {
  int is_large, is_plane_stress, tangent_width;
  int dimensions, is_axisymmetric, nodes, points, point, geometry_width;
  int material;
  int label;  // The caller's, of the element.
  int order;  // The point's place in the element, as the caller counts from 0.
  int number; // The same in the whole mesh.
  long place; // The same among the points of this launch.
  __global const int *connectivity;
  __global const double *shapes;
  __global const double *coordinates;
  __global const double *displacement;
  __global const double *geometry;
  __global const double *properties;
  int property_count;
  __global const double *committed;
  __global double *trial;
  __global double *tangent;
  __global int *faults;
} Site;

#define SITE_PARAMETERS                                                                            \
  long count, int is_large, int is_plane_stress, int tangent_width, int dimensions,                \
      int is_axisymmetric, int base, int nodes, int points, int history_points, int history_width, \
      int geometry_width, __global const int *restrict elements,                                   \
      __global const int *restrict materials, __global const int *restrict labels,                 \
      __global const int *restrict first_points, __global const int *restrict point_order,         \
      __global const int *restrict connectivity, __global const double *restrict shapes,           \
      __global const double *restrict coordinates, __global const double *restrict displacement,   \
      __global const double *restrict geometry, __global const int *restrict property_starts,      \
      __global const double *restrict properties, __global const double *restrict committed,       \
      __global double *restrict trial, __global double *restrict tangents, __global int *faults,   \
      double time, double step_time, double dt, int step, int increment

#ifdef FIXED_LARGE
#define SITE_OPTIONS FIXED_LARGE, FIXED_PLANE_STRESS, FIXED_TANGENT_WIDTH
#else
#define SITE_OPTIONS is_large, is_plane_stress, tangent_width
#endif

// Declares `site`. Consecutive work-items take the same point of TILE elements in the list.
#define OPEN_SITE                                                                                  \
  const uint run = get_global_id(0) / TILE;                                                        \
  const long listed = (long)(run / (uint)points) * TILE + get_global_id(0) % TILE;                 \
  if (listed >= count) {                                                                           \
    return;                                                                                        \
  }                                                                                                \
  const int point = run % (uint)points, element = elements[listed];                                \
  const int material = materials[element];                                                         \
  const long record = record_start(element, point, history_points, history_width);                 \
  const Site opened = {SITE_OPTIONS,                                                               \
                       dimensions,                                                                 \
                       is_axisymmetric,                                                            \
                       nodes,                                                                      \
                       points,                                                                     \
                       point,                                                                      \
                       geometry_width,                                                             \
                       material,                                                                   \
                       labels[element],                                                            \
                       point_order[point],                                                         \
                       first_points[element] + point_order[point],                                 \
                       listed * points + point_order[point],                                       \
                       connectivity + (long)element * nodes,                                       \
                       shapes,                                                                     \
                       coordinates,                                                                \
                       displacement,                                                               \
                       geometry + record_start(element, 0, points, geometry_width),                \
                       properties + property_starts[material],                                     \
                       property_starts[material + 1] - property_starts[material],                  \
                       committed + record,                                                         \
                       trial + record,                                                             \
                       tangents + record_start(element, point, points, tangent_width),             \
                       faults};                                                                    \
  const Site *site = &opened

typedef struct {
  double at[6][6];
} Moduli;

static inline int state_slot(const Site *site, int index) {
  return (site->is_large ? LARGE_STATE_AT : SMALL_STATE_AT) + index;
}

static inline double interpolate_at(const Site *site, __global const double *by_node, int width) {
  const int terms = site->dimensions + 1;
  double sum = 0.0;
#pragma unroll 1
  for (int node = 0; node < site->nodes; ++node) {
    sum += site->shapes[(node * terms + terms - 1) * site->points + site->point] *
           by_node[(long)site->connectivity[node] * width];
  }
  return sum;
}

// In the deformed body at large strain.
static inline double position_along(const Site *site, int axis) {
  if (axis >= site->dimensions) {
    return 0.0;
  }
  return interpolate_at(site, site->coordinates + axis, site->dimensions) +
         (site->is_large ? interpolate_at(site, site->displacement + axis, site->dimensions) : 0.0);
}

// The side of the cube or square that is as large as the undeformed element.
static inline double element_length(const Site *site) {
  double size = 0.0;
#pragma unroll 1
  for (int point = 0; point < site->points; ++point) {
    size += SLOT(site->geometry, point * site->geometry_width + VOLUME_AT);
  }
  if (site->is_axisymmetric) {
    size /= 2 * M_PI * interpolate_at(site, site->coordinates, 2);
  }
  return site->dimensions == 3 ? cbrt(size) : sqrt(size);
}

static inline void ask_for_cutback(const Site *site, double ratio) {
  if (!(ratio >= 1)) {
    atomic_min(site->faults + CUTBACK_FAULT, site->number);
    atomic_min(site->faults + RATIO_FAULT, (int)fmax(ratio * RATIO_UNIT, 1.0));
  }
}

// Stores the Kirchhoff stress and its tangent, or the symmetric part of that.
static inline void store_response(const Site *site, Voigt stress, const Moduli *tangent) {
  write_voigt(site->trial, STRESS_AT, stress);
  double sum = 0.0;
  UNROLLED(row, 6) {
    sum += stress.at[row];
  }
  UNROLLED(row, 6) UNROLLED(column, 6) {
    if (site->tangent_width == 36) {
      sum += SLOT(site->tangent, tangent_slot(row, column, 0)) = tangent->at[row][column];
    } else if (site->tangent_width > 0 && column <= row) {
      sum += SLOT(site->tangent, tangent_slot(row, column, 1)) =
          (tangent->at[row][column] + tangent->at[column][row]) / 2;
    }
  }
  if (!isfinite(sum)) {
    atomic_min(site->faults + NOT_FINITE_FAULT, site->number);
  }
}

static inline Tensor unit_strain(int column) {
  Voigt strain;
  UNROLLED(row, 6) {
    strain.at[row] = row == column;
  }
  return strain_tensor(strain);
}
