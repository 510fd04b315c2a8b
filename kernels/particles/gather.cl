// The interpolation of fields from the grid to the particles, alone and fused with a Boris step.

#include "particles/boris.cl"
#include "particles/grid.cl"

// One vector field or two. Component c of a node is at node * node_step + c * pitch in its field.
#define FIELDS                                                                                     \
  __global const REAL *restrict first_field, __global const REAL *restrict second_field,           \
      long second_start, int components, long node_step, long pitch
#define COMPONENT(c)                                                                               \
  ((c) < 3 ? first_field + (c)*pitch : second_field + second_start + ((c)-3) * pitch)

// Where the corners of a particle's cell are in a component. `low` is negative if it has no cell.
typedef struct {
  long low, x_step, y_step, z_step;
  double x_weight, y_weight, z_weight;
} Cell;

static inline Cell cell_of(Stencil x, Stencil y, Stencil z, int nx, int ny, long node_step) {
  const Cell cell = {IS_INSIDE && IS_OWNED ? (ROW(y.low, z.low) + x.low) * node_step : -1,
                     (x.high - x.low) * node_step,
                     ROW(y.high - y.low, 0) * node_step,
                     ROW(0, z.high - z.low) * node_step,
                     x.high_weight,
                     y.high_weight,
                     z.high_weight};
  return cell;
}

static inline double across_face(__global const REAL *low, Cell cell) {
  __global const REAL *high = low + cell.y_step;
  return mix(mix((double)low[0], (double)low[cell.x_step], cell.x_weight),
             mix((double)high[0], (double)high[cell.x_step], cell.x_weight), cell.y_weight);
}

// The result is rounded as if it had been stored, so that fusing changes no bit. It has no branch,
// which lets the loads of several calls overlap.
static inline REAL interpolate(__global const REAL *component, Cell cell) {
  const bool has_cell = cell.low >= 0;
  component += has_cell ? cell.low : 0;
  if (!has_cell) {
    cell.x_step = cell.y_step = cell.z_step = 0;
  }
  const double value =
      mix(across_face(component, cell), across_face(component + cell.z_step, cell), cell.z_weight);
  return has_cell ? value : 0;
}

// After INTERPOLATE(), GATHERED(c) is a component at the work-item's particle.
#if GROUP_SIZE == 1

#define USES_INTERPOLATION
#define INTERPOLATE() const Cell cell = cell_of(x, y, z, nx, ny, node_step)
#define GATHERED(c) interpolate(COMPONENT(c), cell)

#else

// A GPU's time goes by the cache lines that its loads touch. So neighbouring work-items take the
// components of one particle, which lie side by side in an interleaved field.
#define USES_INTERPOLATION                                                                         \
  __local Cell cells[GROUP_SIZE];                                                                  \
  __local REAL gathered[6][GROUP_SIZE + 3]
#define INTERPOLATE()                                                                              \
  cells[get_local_id(0)] = cell_of(x, y, z, nx, ny, node_step);                                    \
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);                                             \
  for (int field = 0; field < components; field += 3) {                                            \
    REAL values[3];                                                                                \
    _Pragma("unroll") for (int turn = 0; turn < 3; ++turn) {                                       \
      values[turn] = interpolate(COMPONENT(TURN_COMPONENT), cells[TURN_PARTICLE]);                 \
    }                                                                                              \
    _Pragma("unroll") for (int turn = 0; turn < 3; ++turn) {                                       \
      gathered[TURN_COMPONENT][TURN_PARTICLE] = values[turn];                                      \
    }                                                                                              \
  }                                                                                                \
  barrier(CLK_LOCAL_MEM_FENCE)
#define TURN ((field + turn) * GROUP_SIZE + (int)get_local_id(0))
// Intel's compiler for CPUs miscompiles a choice between TURN / 3 and TURN / 6.
#define TURN_PARTICLE (TURN / 3 >> (components == 6))
#define TURN_COMPONENT (TURN - TURN_PARTICLE * components)
#define GATHERED(c) gathered[c][get_local_id(0)]

#endif

#define GATHERED_VECTOR(c) vector(GATHERED(c), GATHERED((c) + 1), GATHERED((c) + 2))

// Copies the owned nodes of the fields into an array of the window that has the components first.
// Each group takes whole rows.
KERNEL interleave(int nx, int ny, int x_owned, int y_owned, int z_owned, FIELDS, long first,
                  long y_step, long z_step, __global REAL *restrict interleaved) {
  for (long row = get_group_id(0); row < (long)y_owned * z_owned; row += get_num_groups(0)) {
    const long k = row / y_owned, j = row - k * y_owned;
    const long start = first + j * y_step + k * z_step;
    __global REAL *restrict result = interleaved + ROW(j, k) * components;
    for (long at = get_local_id(0); at < (long)x_owned * components; at += 3 * GROUP_SIZE) {
      REAL values[3];
#pragma unroll
      for (int turn = 0; turn < 3; ++turn) {
        const ulong place = min(at + turn * GROUP_SIZE, (long)x_owned * components - 1);
        const long i = components == 3 ? place / 3 : place / 6;
        const int c = place - i * components;
        values[turn] = COMPONENT(c)[start + i * node_step];
      }
#pragma unroll
      for (int turn = 0; turn < 3; ++turn) {
        if (at + turn * GROUP_SIZE < (long)x_owned * components) {
          result[at + turn * GROUP_SIZE] = values[turn];
        }
      }
    }
  }
}

KERNEL count_strays(long count, COLUMNS(r), GRID_PARAMETERS, __global long *tallies) {
  USES_TALLIES;
  FOR_EACH_IN_STEP(particle, count) {
    const Vector position = LOAD(r, particle);
    LOCATE(position);
    TALLY();
  }
  WRITE_TALLIES();
}

KERNEL gather(long count, COLUMNS(r), COLUMNS(f), GRID_PARAMETERS, FIELDS, __global long *tallies) {
  USES_TALLIES;
  USES_INTERPOLATION;
  FOR_EACH_IN_STEP(particle, count) {
    const Vector position = LOAD(r, particle);
    LOCATE(position);
    TALLY();
    INTERPOLATE();
    if (IS_PRESENT) {
      const Vector value = GATHERED_VECTOR(0);
      STORE(f, particle, value);
    }
  }
  WRITE_TALLIES();
}

// Gathers, kicks and drifts. With `is_packed`, the six coordinates are adjacent rows of one array.
KERNEL advance(long count, COLUMNS(r), COLUMNS(p), int is_packed, FIELD_PARAMETERS, GRID_PARAMETERS,
               FIELDS, double c_dt, __global long *tallies) {
  USES_TALLIES;
  USES_INTERPOLATION;
  FOR_EACH_IN_STEP(particle, count) {
    const Vector start = LOAD(r, particle);
    LOCATE(start);
    TALLY();
    INTERPOLATE();
    const Vector before = IS_PRESENT ? LOAD(p, particle) : start;
    const Vector electric = plus_scaled(LOAD(e, particle), 1, GATHERED_VECTOR(0));
    const Vector magnetic =
        components == 3 ? LOAD(b, particle) : plus_scaled(LOAD(b, particle), 1, GATHERED_VECTOR(3));
    const Vector exact = kicked(before, ELECTRIC(particle, electric), MAGNETIC(particle, magnetic));
    const Vector after = vector((REAL)exact.x, (REAL)exact.y, (REAL)exact.z);
    const Vector position = c_dt == 0 ? start : drifted(start, after, c_dt);
    if (IS_PRESENT && (GROUP_SIZE == 1 || !is_packed)) {
      STORE(p, particle, after);
      if (c_dt != 0) {
        STORE(r, particle, position);
      }
    }
#if GROUP_SIZE > 1
    // A GPU would write such an array in small pieces, so the results pass through local memory.
    const long top =
        min(min(min(rx_first, ry_first), rz_first), min(min(px_first, py_first), pz_first));
    if (is_packed) {
      GATHERED(rx_first - top) = position.x;
      GATHERED(ry_first - top) = position.y;
      GATHERED(rz_first - top) = position.z;
      GATHERED(px_first - top) = after.x;
      GATHERED(py_first - top) = after.y;
      GATHERED(pz_first - top) = after.z;
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    for (int at = get_local_id(0); is_packed && at < 6 * GROUP_SIZE; at += GROUP_SIZE) {
      if (group_first + at / 6 < count) {
        rx[top + (group_first + at / 6) * rx_stride + at % 6] = gathered[at % 6][at / 6];
      }
    }
#endif
  }
  WRITE_TALLIES();
}
