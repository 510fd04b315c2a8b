// Sums the rows of element matrices into the rows of the global matrix; see row_plan.hpp. The
// values of one incidence are stored as (column, component of the row).
//
// Needs COMPONENTS: the unknowns at a node.
// Needs LANES: the work-items that share a node's rows.
// Needs CAPACITY: the most blocks of a row that is summed in local memory.
// Needs IN_FLIGHT: the incidences that are loaded at once.
// May have FIXED_NODES: the element's number of nodes, if the program is for one element only.
#include "fem/loops.cl"
#include "fem/mesh/slots.cl"

#define BLOCK (COMPONENTS * COMPONENTS)

// Copies the rows of a chunk from the caller's element matrices, one value for each work-item.
__kernel void copy_rows(long value_count, int nodes_each, int first_incidence,
                        __global const int *restrict entries,
                        __global const long *restrict first_pairs,
                        __global const int *restrict order,
                        __global const double *restrict matrices,
                        __global double *restrict element_rows) {
  const long item = get_global_id(0);
  if (item >= value_count) {
    return;
  }
  const int width = nodes_each * COMPONENTS;
  const int entry = entries[first_incidence + item / (width * COMPONENTS)];
  const int within = item % (width * COMPONENTS);
  const int row = order[entry % nodes_each] * COMPONENTS + within / width;
  const int column = order[within % width / COMPONENTS] * COMPONENTS + within % COMPONENTS;
  element_rows[item] = matrices[first_pairs[entry / nodes_each] * BLOCK + column * width + row];
}

// With `adds`, the sums are added to the matrix's values. `repeats` is the most times that one
// element has the same node.
#define SUM_PARAMETERS                                                                             \
  int first_row, int row_count, int nodes_each, int repeats, int adds,                             \
      __global const int *restrict row_nodes, __global const int *restrict incidence_starts,       \
      __global const int *restrict entries, __global const int *restrict connectivity,             \
      __global const long *restrict row_starts, __global const int *restrict columns,              \
      __global const double *restrict element_rows, __global double *values

#if LANES == 1

// Each work-item sums the rows of one node.
__kernel void sum_rows(SUM_PARAMETERS) {
  if (get_global_id(0) >= row_count) {
    return;
  }
  const int row = first_row + get_global_id(0);
  const long start = row_starts[row_nodes[row]];
  const int length = row_starts[row_nodes[row] + 1] - start;
  const int width = nodes_each * COMPONENTS;
  columns += start;
  values += start * BLOCK;
  for (long index = 0; index < (adds ? 0 : (long)length * BLOCK); ++index) {
    values[index] = 0.0;
  }
  for (int incidence = incidence_starts[row]; incidence < incidence_starts[row + 1]; ++incidence) {
    __global const int *nodes = connectivity + entries[incidence] / nodes_each * nodes_each;
    __global const double *rows =
        element_rows + (long)(incidence - incidence_starts[first_row]) * COMPONENTS * width;
    for (int node = 0; node < nodes_each; ++node) {
      const int slot = find_slot(columns, length, nodes[node]);
      UNROLLED(c, COMPONENTS) {
        UNROLLED(other, COMPONENTS) {
          values[((long)c * length + slot) * COMPONENTS + other] +=
              rows[c * width + node * COMPONENTS + other];
        }
      }
    }
  }
}

#else

// Each group sums the rows of one node, with one work-item for each column of an element. A row of
// up to CAPACITY blocks is summed in local memory. A longer one, or one with repeated nodes, is
// summed in the matrix itself.
__kernel __attribute__((reqd_work_group_size(LANES, 1, 1))) void sum_rows(SUM_PARAMETERS) {
  __local double sums[CAPACITY * BLOCK];
  __local int near_columns[CAPACITY];
#ifdef FIXED_NODES
  nodes_each = FIXED_NODES;
#endif
  const int lane = get_local_id(0);
  const int width = nodes_each * COMPONENTS;
  const int own = lane / COMPONENTS;
  const int row = first_row + get_group_id(0);
  const int first_incidence = incidence_starts[row];
  const int incidence_count = incidence_starts[row + 1] - first_incidence;
  const long start = row_starts[row_nodes[row]];
  const int length = row_starts[row_nodes[row] + 1] - start;
  const bool fits = length <= CAPACITY && repeats == 1;
  const int near_length = fits ? length : 0;
  entries += first_incidence;
  element_rows += (long)(first_incidence - incidence_starts[first_row]) * COMPONENTS * width + lane;
  columns += start;
  values += start * BLOCK;

#pragma unroll 1
  for (int index = lane; index < near_length; index += LANES) {
    near_columns[index] = columns[index];
  }
#pragma unroll 2
  for (int index = lane; index < near_length * BLOCK; index += LANES) {
    sums[index] = adds ? values[index] : 0.0;
  }

  for (int first = 0; first < (fits ? incidence_count : 0); first += IN_FLIGHT) {
    // Loading several incidences at once hides the latency of memory.
    double terms[IN_FLIGHT][COMPONENTS];
    int nodes[IN_FLIGHT];
    __global const double *rows = element_rows + (long)first * COMPONENTS * width;
    const int due = lane < width ? incidence_count - first : 0;
    UNROLLED(step, IN_FLIGHT) {
      nodes[step] =
          step < due ? connectivity[entries[first + step] / nodes_each * nodes_each + own] : 0;
      UNROLLED(c, COMPONENTS) {
        terms[step][c] = step < due ? rows[(step * COMPONENTS + c) * width] : 0.0;
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    int slots[IN_FLIGHT] = {0};
#pragma unroll 1
    for (int left = length; left > 1; left -= left / 2) {
      UNROLLED(step, IN_FLIGHT) {
        slots[step] += near_columns[slots[step] + left / 2] <= nodes[step] ? left / 2 : 0;
      }
    }
    UNROLLED(step, IN_FLIGHT) {
      if (step < due) {
        FERRY_LOCAL_POINTER double *sum = sums + slots[step] * COMPONENTS + lane % COMPONENTS;
        // The loads come first, since the compiler cannot know that the stores leave them alone.
        UNROLLED(c, COMPONENTS) {
          terms[step][c] += sum[c * length * COMPONENTS];
        }
        UNROLLED(c, COMPONENTS) {
          sum[c * length * COMPONENTS] = terms[step][c];
        }
      }
      barrier(CLK_LOCAL_MEM_FENCE);
    }
  }
#pragma unroll 2
  for (int index = lane; index < near_length * BLOCK; index += LANES) {
    values[index] = sums[index];
  }

#pragma unroll 1
  for (long index = lane; index < (fits || adds ? 0 : (long)length * BLOCK); index += LANES) {
    values[index] = 0.0;
  }
  // The lanes of a repeated node take turns.
#pragma unroll 1
  for (long step = 0; step < (fits ? 0 : (long)incidence_count * repeats); ++step) {
    barrier(CLK_GLOBAL_MEM_FENCE);
    const int incidence = step % incidence_count;
    if (lane < width) {
      __global const int *nodes = connectivity + entries[incidence] / nodes_each * nodes_each;
      int earlier = 0;
#pragma unroll 1
      for (int node = 0; node < (repeats > 1 ? own : 0); ++node) {
        earlier += nodes[node] == nodes[own];
      }
      const long slot = find_slot(columns, length, nodes[own]);
      UNROLLED(c, COMPONENTS) {
        if (earlier == step / incidence_count) {
          values[((long)c * length + slot) * COMPONENTS + lane % COMPONENTS] +=
              element_rows[((long)incidence * COMPONENTS + c) * width];
        }
      }
    }
  }
}

#endif
