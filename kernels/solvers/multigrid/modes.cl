// The near null space, and the prolongators that need no aggregation. `modes` has `mode_count`
// values for each unknown, and `size` is the number of unknowns of a node.

#include "solvers/multigrid/blocks.cl"

// First a constant for each of the first components, and then the rotations: about z in two
// dimensions, and about z, x and y in three. A node with more components than `dimensions` has its
// rotations about x, y and z after its displacements.
KERNEL fill_rigid_body_modes(long count, int size, int dimensions,
                             __global const double *restrict coordinates, int mode_count,
                             __global double *restrict modes) {
  const int constants = dimensions == 0 ? size : dimensions;
  FOR_EACH(unknown, count) {
    const int component = (int)(unknown % size);
    __global const double *position = coordinates + unknown / size * dimensions;
    for (int mode = 0; mode < mode_count; ++mode) {
      double value = mode == component ? 1.0 : 0.0;
      if (mode >= constants) {
        const int from = mode - constants;
        const int to = (from + 1) % 3;
        const int rotation = dimensions == 2 ? 2 : 3 + (from + 2) % 3;
        value = component == rotation ? 1.0 : 0.0;
        value = component == from ? -position[to] : component == to ? position[from] : value;
      }
      modes[unknown * mode_count + mode] = value;
    }
  }
}

// `given` has one vector after another, each with a value for each equation.
KERNEL copy_given_modes(long count, __global const int *restrict equations, long equation_count,
                        __global const double *restrict given, int mode_count,
                        __global double *restrict modes) {
  FOR_EACH(unknown, count) {
    for (int mode = 0; mode < mode_count; ++mode) {
      modes[unknown * mode_count + mode] =
          equations[unknown] < 0 ? 0.0 : given[mode * equation_count + equations[unknown]];
    }
  }
}

// The prolongator that keeps single nodes, each scaled by its weights.
KERNEL keep_nodes(long count, int size, PATTERN(kept), int first_column,
                  __global const double *restrict weights, int mode_count,
                  __global const double *restrict modes, __global double *restrict values,
                  __global double *restrict coarse_modes) {
  FOR_EACH(unknown, count) {
    const long start = kept_starts[unknown / size];
    const long row = unknown % size;
    if (start < kept_starts[unknown / size + 1]) {
      const double weight = weights[unknown];
      for (int column = 0; column < size; ++column) {
        values[(start * size + row) * size + column] =
            column == row && weight > 0.0 ? 1.0 / weight : 0.0;
      }
      const long coarse = (long)(kept_columns[start] - first_column) * size + row;
      for (int mode = 0; mode < mode_count; ++mode) {
        coarse_modes[coarse * mode_count + mode] = weight * modes[unknown * mode_count + mode];
      }
    }
  }
}

// The matrix that gives each node the mean of the two ends of its edge.
KERNEL average_edge_ends(long count, int size, __global const double *restrict weights,
                         __global long *restrict starts, __global double *restrict values) {
  FOR_EACH(unknown, count + 1) {
    if (unknown % size == 0) {
      starts[unknown / size] = unknown / size * 2;
    }
    for (int entry = 0; entry < (unknown < count ? 2 * size : 0); ++entry) {
      const bool is_diagonal = entry % size == unknown % size;
      values[unknown * 2 * size + entry] = is_diagonal && weights[unknown] > 0.0 ? 0.5 : 0.0;
    }
  }
}
