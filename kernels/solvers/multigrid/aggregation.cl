// What aggregation.hpp needs to know of a level's matrix. `size` is the number of rows in a block,
// and `scales` has 1 / sqrt(|d|) for each diagonal entry d.

#include "solvers/multigrid/blocks.cl"
#include "solvers/pseudorandom.cl"

// `diagonal` has a vector for each column of the diagonal blocks. An unknown that is not owned, or
// whose diagonal entry is not above `least`, gets the scale 0.
KERNEL find_inverse_roots(long count, int size, __global const double *restrict diagonal,
                          double least, __global const int *restrict owned,
                          __global double *restrict scales, __global int *restrict usable) {
  FOR_EACH(unknown, count) {
    const double entry = fabs(diagonal[unknown % size * count + unknown]);
    const bool is_usable = owned[unknown] >= 0 && entry > least;
    scales[unknown] = is_usable ? 1.0 / sqrt(entry) : 0.0;
    usable[unknown] = is_usable ? 0 : -1;
  }
}

KERNEL extract_diagonal_column(long count, int size, MATRIX(matrix), int column,
                               __global double *restrict entries) {
  FOR_EACH(unknown, count) {
    const long node = unknown / size;
    const long start = matrix_starts[node];
    const long end = matrix_starts[node + 1];
    const long slot = find_slot(matrix_columns, start, end, (int)node);
    const long place = (start * size + unknown % size * (end - start) + slot) * size + column;
    entries[unknown] = slot < 0 ? 0.0 : matrix_values[place];
  }
}

// A residual in which every row has about the same weight.
KERNEL start_lanczos(long count, __global const double *restrict scales,
                     __global const int *restrict owned, __global double *restrict residual) {
  FOR_EACH(unknown, count) {
    const bool is_used = owned[unknown] >= 0 && scales[unknown] > 0.0;
    residual[unknown] = is_used ? pseudorandom(unknown) / scales[unknown] : 0.0;
  }
}

// Adds to `couplings` the scaled entries of each row that lie in other nodes, but stops once that
// is `enough`.
KERNEL sum_scaled_couplings(long count, int size, MATRIX(matrix),
                            __global const double *restrict scales, double enough,
                            __global double *restrict couplings) {
  FOR_EACH(unknown, count) {
    const long node = unknown / size;
    const long start = matrix_starts[node];
    const long length = scales[unknown] > 0.0 ? matrix_starts[node + 1] - start : 0;
    __global const double *row = matrix_values + (start * size + unknown % size * length) * size;
    double sum = couplings[unknown];
    for (long slot = 0; slot < length && sum < enough; ++slot) {
      const long other = matrix_columns[start + slot];
      for (int column = 0; column < (other == node ? 0 : size); ++column) {
        sum += fabs(row[slot * size + column]) * scales[unknown] * scales[other * size + column];
      }
    }
    couplings[unknown] = sum;
  }
}

// `weights` gets the root of each unknown's weight, which is 0 if the smoother alone must serve it.
// `is_active` marks the nodes that have any weight.
KERNEL find_weights(long node_count, int size, __global const double *restrict scales,
                    __global const double *restrict couplings, double enough, int is_finest,
                    __global double *restrict weights, __global int *restrict is_active) {
  FOR_EACH(node, node_count) {
    int has_weight = 0;
    for (long unknown = node * size; unknown < (node + 1) * size; ++unknown) {
      const bool is_coupled = scales[unknown] > 0.0 && couplings[unknown] >= enough;
      weights[unknown] = !is_coupled ? 0.0 : is_finest ? 1.0 / scales[unknown] : 1.0;
      has_weight |= is_coupled;
    }
    is_active[node] = has_weight;
  }
}

// `strong` gets the columns of the strong connections, and -1 in place of the others. `partials`
// gets each group's count of them.
KERNEL find_strong(long node_count, int lane_bits, int size, MATRIX(matrix),
                   __global const double *restrict scales, __global const int *restrict is_active,
                   double threshold, __global int *restrict strong,
                   __global double *restrict partials) {
  USES_GROUP_SUM;
  double count = 0.0;
  FOR_EACH_LANE(item, node_count) {
    const long node = ROW_OF(item);
    const long start = matrix_starts[node];
    const long length = matrix_starts[node + 1] - start;
    for (long slot = LANE_OF(item); slot < length; slot += TEAM_SIZE) {
      const long other = matrix_columns[start + slot];
      const bool may_be_strong = other != node && is_active[node] && is_active[other];
      double square = 0.0;
      for (int row = 0; row < (may_be_strong ? size : 0); ++row) {
        __global const double *entries =
            matrix_values + (start * size + row * length + slot) * size;
        for (int column = 0; column < size; ++column) {
          const double entry =
              entries[column] * scales[node * size + row] * scales[other * size + column];
          square += entry * entry;
        }
      }
      const bool is_strong = square > threshold * threshold * size;
      strong[start + slot] = is_strong ? (int)other : -1;
      count += is_strong ? 1.0 : 0.0;
    }
  }
  count = GROUP_SUM(count);
  if (get_local_id(0) == 0) {
    partials[get_group_id(0)] = count;
  }
}

// A node that is in no aggregate joins the one to which it has the most strong connections.
// Only the first VOTERS of them are counted, so that a long row takes no quadratic time.
#define VOTERS 32
KERNEL join_aggregates(long node_count, PATTERN(strong), __global const int *restrict seeds,
                       __global int *restrict aggregates, __global int *restrict has_aggregate) {
  FOR_EACH(node, node_count) {
    int best = seeds[node];
    int votes[VOTERS];
    int count = 0;
    const long end = best < 0 ? strong_starts[node + 1] : 0;
    for (long at = strong_starts[node]; at < end && count < VOTERS; ++at) {
      if (strong_columns[at] >= 0 && seeds[strong_columns[at]] >= 0) {
        votes[count++] = seeds[strong_columns[at]];
      }
    }
    for (int first = 0, most = 0; first + most < count; ++first) {
      int alike = 0;
      for (int other = first; other < count; ++other) {
        alike += votes[other] == votes[first];
      }
      best = alike > most ? votes[first] : best;
      most = max(most, alike);
    }
    aggregates[node] = best;
    has_aggregate[node] = best >= 0;
  }
}

KERNEL list_aggregates(long node_count, __global const int *restrict aggregates, int first_column,
                       __global const long *restrict starts, __global int *restrict columns) {
  FOR_EACH(node, node_count) {
    if (aggregates[node] >= 0) {
      columns[starts[node]] = first_column + aggregates[node];
    }
  }
}
