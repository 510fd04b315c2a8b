// Assembly by teams of an isotropic physics; see team_division.hpp. With the inverse Jacobian of
// each point scaled to S = sqrt(|volume|) inverse(J), the block of nodes a and b follows from
//
//   products[k][l] = sum over the points of sign(volume) (dN_a/dr S)[k] (dN_b/dr S)[l],
//
// to which the moduli are applied once, since the material is the same at all points. Accesses to
// local memory limit the speed, so points go in pairs, which take half as many.
//
// Needs NODES, POINTS: the numbers of the element's nodes and Gauss points.
// Needs NEGATIVE_POINTS: has a bit set for each point with a negative weight.
// Needs GEOMETRY_SIZE: an element's values: S as (point, axis, row), and then its material.
// Needs GROUP_SIZE, CAPACITY: the work-items of a group, and the blocks that local memory holds.
// Needs NODES_PER_LANE: the nodes b that each work-item of a team takes, 1 or 2.
// Needs PAIRS_PER_PHASE: the pairs of points that it takes between two barriers.
// Needs KEEPS_GRADIENTS: whether the nodes' gradients at all points fit its registers.
// Needs PLACE_BITS, FIRST_TURN: see team_division.hpp.
// Needs TURNS: the most times that an element has the same node.
#include "fem/forms/moduli.cl"

#define LANES (NODES / NODES_PER_LANE)
#define TEAMS (GROUP_SIZE / LANES)
#define LINE_VALUES 16
#define PAIRS ((POINTS + 1) / 2)
#define GEOMETRY_PAIRS (GEOMETRY_SIZE / 2)
// A team loads its element's geometry in rounds, with a pair of values for each lane.
#define ROUNDS ((GEOMETRY_PAIRS + LANES - 1) / LANES)

// One work-item for each point. An odd rule is padded with a point of no volume.
__kernel void find_geometry(INPUT_PARAMETERS, long element_count,
                            __global double *restrict geometry) {
  nodes_each = NODES;
  points_each = POINTS;
  const Inputs in = INPUTS;
  const long element = get_global_id(0) / (2 * PAIRS);
  const int number = get_global_id(0) % (2 * PAIRS);
  if (element >= element_count) {
    return;
  }
  Point point;
  find_point(&in, element, min(number, POINTS - 1), &point);
  const double scale = number < POINTS ? sqrt(fabs(point.volume)) : 0.0;
  geometry += element * GEOMETRY_SIZE;
  UNROLLED(k, 3) {
    UNROLLED(axis, 3) {
      geometry[(3 * k + axis) * 2 * PAIRS + number] = scale * point.inverse[k][axis];
    }
  }
  for (int p = number; p < GEOMETRY_SIZE - 18 * PAIRS; p += 2 * PAIRS) {
    geometry[18 * PAIRS + p] =
        p < COEFFICIENTS ? record_of(&in, in.coefficients, COEFFICIENTS, &point)[p] : 0.0;
  }
}

// What a team shares about its incidence. An odd length puts the teams in different banks.
typedef struct {
  double2 geometry[GEOMETRY_PAIRS];
  double2 tests[3 * PAIRS + (GEOMETRY_PAIRS + 3 * PAIRS + 1) % 2]; // The gradients of node a.
} Shared;

static inline void load_geometry(__global const double2 *geometry, int entry, int lane,
                                 double2 *loaded) {
  geometry += (long)(entry / NODES) * GEOMETRY_PAIRS + lane;
  UNROLLED(round, ROUNDS) {
    if (round * LANES + lane < GEOMETRY_PAIRS) {
      loaded[round] = geometry[round * LANES];
    }
  }
}

// The gradients of a lane's nodes at two points, on the reference element or in space.
typedef struct {
  double2 of[NODES_PER_LANE][3];
} Gradients;

// `shapes` is the table by_node of device_group.hpp, whose rows have `padded` values.
static inline Gradients load_gradients(__global const double *shapes, int padded, int lane,
                                       int pair) {
  __global const double *even = shapes + 2 * pair * TERMS * padded + lane;
  __global const double *odd = even + (2 * pair + 1 < POINTS ? TERMS * padded : 0);
  Gradients gradients;
  UNROLLED(b, NODES_PER_LANE) {
    UNROLLED(k, 3) {
      gradients.of[b][k] = make_double2(even[k * padded + b * LANES], odd[k * padded + b * LANES]);
    }
  }
  return gradients;
}

static inline Gradients map_gradients(FERRY_LOCAL_POINTER const Shared *shared, int pair,
                                      const Gradients *reference) {
  Gradients mapped;
  UNROLLED(axis, 3) {
    UNROLLED(k, 3) {
      const double2 factor = shared->geometry[(3 * k + axis) * PAIRS + pair];
      UNROLLED(b, NODES_PER_LANE) {
        const double2 term = reference->of[b][k] * factor;
        mapped.of[b][axis] = k == 0 ? term : mapped.of[b][axis] + term;
      }
    }
  }
  return mapped;
}

// The lane that has node `own` passes its gradients on to the team.
static inline void share_tests(FERRY_LOCAL_POINTER Shared *shared, int pair, int own,
                               Gradients trials) {
  const bool is_first = NODES_PER_LANE == 1 || own < LANES;
  const double2 signs = make_double2(NEGATIVE_POINTS >> 2 * pair & 1 ? -1.0 : 1.0,
                                     NEGATIVE_POINTS >> 2 * pair & 2 ? -1.0 : 1.0);
  UNROLLED(axis, 3) {
    // Choosing among copies keeps them in registers.
    const double first_x = trials.of[0][axis].x, last_x = trials.of[NODES_PER_LANE - 1][axis].x;
    const double first_y = trials.of[0][axis].y, last_y = trials.of[NODES_PER_LANE - 1][axis].y;
    const double2 test = make_double2(is_first ? first_x : last_x, is_first ? first_y : last_y);
    shared->tests[3 * pair + axis] = NEGATIVE_POINTS == 0 ? test : signs * test;
  }
}

static inline void add_products(FERRY_LOCAL_POINTER const Shared *shared, int pair,
                                const Gradients *trials, double (*products)[3][3]) {
  UNROLLED(k, 3) {
    const double2 test = shared->tests[3 * pair + k];
    UNROLLED(b, NODES_PER_LANE) {
      UNROLLED(l, 3) {
        products[b][k][l] += test.x * trials->of[b][l].x;
        products[b][k][l] += test.y * trials->of[b][l].y;
      }
    }
  }
}

// The rows of the block are `pitch` apart. Without `adds`, it has no values yet.
ALWAYS_INLINE void add_block(const ModulusFactors *factors, const double *material,
                             double (*products)[3], bool adds, FERRY_LOCAL_POINTER double *block,
                             int pitch) {
  double sums[COMPONENTS][COMPONENTS];
  // The loads come first, since the compiler cannot know that the stores leave them alone.
  UNROLLED(i, COMPONENTS) {
    UNROLLED(j, COMPONENTS) {
      sums[i][j] = adds ? block[i * pitch + j] : 0.0;
    }
  }
  UNROLLED(i, COMPONENTS) {
    UNROLLED(j, COMPONENTS) {
      UNROLLED(p, COEFFICIENTS) {
        double sum = -0.0;
        UNROLLED(k, 3) {
          UNROLLED(l, 3) {
            const double factor = factors->at[p][i][k][j][l];
            sum = factor == 0.0 ? sum : sum + factor * products[k][l];
          }
        }
        sums[i][j] += material[p] * sum;
      }
      block[i * pitch + j] = sums[i][j];
    }
  }
}

// `tiles` has each tile's first block, first incidence and number of steps. With `adds`, the sums
// are added to the matrix's values; without it, the elements must reach every block.
__kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
assemble(__global const long *restrict tiles, __global const int *restrict entries,
         __global const ushort *restrict places, __global const double2 *restrict geometry,
         __global const double *restrict shapes, int padded, int adds,
         __global double *restrict values) {
  __local double sums[CAPACITY * COMPONENTS * COMPONENTS];
  __local Shared of_teams[TEAMS];
  const int item = get_local_id(0);
  const int team = item / LANES;
  const int lane = item % LANES;
  const bool is_in_team = team < TEAMS;
  FERRY_LOCAL_POINTER Shared *shared = of_teams + min(team, TEAMS - 1);
  tiles += 3 * (long)get_group_id(0);
  const int steps = (int)tiles[2];
  const int value_count = steps == 0 ? 0 : (int)(tiles[3] - tiles[0]) * (COMPONENTS * COMPONENTS);
  const long first = min(tiles[1] + (long)team * steps, tiles[4]);
  const int due = is_in_team ? (int)min(tiles[4] - first, (long)steps) : 0;
  values += tiles[0] * (COMPONENTS * COMPONENTS);
  entries += first;
  places += first * (NODES + 1);

  // Entries are loaded two steps ahead and the geometry one, to hide the latency of memory. A team
  // that has no incidence left integrates an earlier one again, and drops the result.
  int entry = due > 0 ? entries[0] : 0;
  int next_entry = due > 1 ? entries[1] : 0;
  double2 loaded[ROUNDS];
  load_geometry(geometry, entry, lane, loaded);
#if KEEPS_GRADIENTS
  Gradients reference[PAIRS];
  UNROLLED(pair, PAIRS) {
    reference[pair] = load_gradients(shapes, padded, lane, pair);
  }
#endif
#pragma unroll 4
  for (int index = item; index < (adds ? value_count : 0); index += GROUP_SIZE) {
    sums[index] = values[index];
  }
  ModulusFactors factors;
  find_modulus_factors(&factors);

#pragma unroll 1
  for (int step = 0; step < steps; ++step, places += NODES + 1) {
    const bool is_due = step < due;
    UNROLLED(round, ROUNDS) {
      if (is_in_team && round * LANES + lane < GEOMETRY_PAIRS) {
        shared->geometry[round * LANES + lane] = loaded[round];
      }
    }
    uint own_places[NODES_PER_LANE];
    UNROLLED(b, NODES_PER_LANE) {
      own_places[b] = is_due ? places[b * LANES + lane] : 0;
    }
    const int pitch = is_due ? places[NODES] * COMPONENTS : 0;
    const int own = entry % NODES;
    entry = next_entry;
    if (step + 1 < due) {
      load_geometry(geometry, entry, lane, loaded);
    }
    next_entry = step + 2 < due ? entries[step + 2] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    double products[NODES_PER_LANE][3][3] = {{{0.0}}};
#if KEEPS_GRADIENTS
#pragma unroll
#else
#pragma unroll 1
#endif
    for (int first_pair = 0; first_pair < PAIRS; first_pair += PAIRS_PER_PHASE) {
      Gradients trials[PAIRS_PER_PHASE];
      UNROLLED(index, PAIRS_PER_PHASE) {
#if KEEPS_GRADIENTS
        const Gradients gradients = reference[first_pair + index];
#else
        const Gradients gradients = load_gradients(shapes, padded, lane, first_pair + index);
#endif
        trials[index] = map_gradients(shared, first_pair + index, &gradients);
      }
      UNROLLED(index, PAIRS_PER_PHASE) {
        if (is_in_team && own % LANES == lane) {
          share_tests(shared, first_pair + index, own, trials[index]);
        }
      }
      barrier(CLK_LOCAL_MEM_FENCE);
      UNROLLED(index, PAIRS_PER_PHASE) {
        add_products(shared, first_pair + index, &trials[index], products);
      }
    }

    double material[COEFFICIENTS];
    UNROLLED(p, COEFFICIENTS) {
      const double2 two = shared->geometry[9 * PAIRS + p / 2];
      material[p] = p % 2 == 0 ? two.x : two.y;
    }
#pragma unroll 1
    for (int turn = 0; turn < TURNS; ++turn) {
      UNROLLED(b, NODES_PER_LANE) {
        const int own_turn = own_places[b] >> PLACE_BITS;
        if (is_due && (TURNS == 1 || own_turn % FIRST_TURN == turn)) {
          add_block(&factors, material, products[b], adds || own_turn != FIRST_TURN,
                    sums + own_places[b] % (1 << PLACE_BITS) * COMPONENTS, pitch);
        }
      }
      barrier(CLK_LOCAL_MEM_FENCE);
    }
  }

  // All work-items make the same passes, each of which starts on a line of the cache.
  const int before = (int)(tiles[0] * (COMPONENTS * COMPONENTS) % LINE_VALUES);
#pragma unroll 8
  for (int pass = -before; pass < value_count; pass += GROUP_SIZE) {
    const int index = pass + item;
    if (index >= 0 && index < value_count) {
      values[index] = sums[index];
    }
  }
}
