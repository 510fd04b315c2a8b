// Builds the prolongator of smoothed aggregation, and moves vectors with it and its transpose.
// Needs FINE, COARSE: the unknowns of a node on the two levels.

#include "solvers/block_inverses.cl"
#include "solvers/multigrid/matrix_products.cl"

// Loops over the rows of an aggregate's part of the tentative prolongator.
#define FOR_EACH_MEMBER(row)                                                                       \
  for (long at = members_starts[aggregate]; at < members_starts[aggregate + 1]; ++at)              \
  _Pragma("unroll") for (int row = 0; row < FINE; ++row)
#define MEMBER_UNKNOWN(row) ((long)members_columns[at] * FINE + (row))
#define MEMBER_ROW(row) (values + (tentative_starts[members_columns[at]] * FINE + (row)) * COARSE)

// Factors each aggregate's weighted modes as QR, by classical Gram-Schmidt done twice. Q without
// the weights is the tentative prolongator, and R holds the coarse level's modes. A mode that
// depends on the earlier ones, as on a line of nodes, gets a column of zeros.
KERNEL orthonormalise_modes(long aggregate_count, PATTERN(members), PATTERN(tentative),
                            __global const double *restrict weights,
                            __global const double *restrict modes, __global double *restrict values,
                            __global double *restrict coarse_modes) {
  FOR_EACH(aggregate, aggregate_count) {
    __global double *factor = coarse_modes + aggregate * (COARSE * COARSE);
    FOR_EACH_MEMBER(row) {
      const bool is_used = weights[MEMBER_UNKNOWN(row)] > 0.0;
      FOR_MODES(j) {
        MEMBER_ROW(row)[j] = is_used ? modes[MEMBER_UNKNOWN(row) * COARSE + j] : 0.0;
      }
    }
    // Column j of Q is inverse_norms[j] times what is stored, until the last pass.
    double inverse_norms[COARSE] = {0.0};
    for (int mode = 0; mode < COARSE; ++mode) {
      double parts[COARSE] = {0.0};
      double totals[COARSE] = {0.0};
      double first_square = 0.0;
      double square = 0.0;
      for (int pass = 0; pass < 3; ++pass) {
        double dots[COARSE] = {0.0};
        square = 0.0;
        FOR_EACH_MEMBER(row) {
          __global double *entries = MEMBER_ROW(row);
          const double weight = weights[MEMBER_UNKNOWN(row)];
          double value = entries[mode];
          FOR_MODES(j) {
            value -= parts[j] * inverse_norms[j] * entries[j];
          }
          FOR_MODES(j) {
            dots[j] += weight * value * (weight * entries[j]);
          }
          square += weight * value * (weight * value);
          entries[mode] = value;
        }
        first_square = pass == 0 ? square : first_square;
        FOR_MODES(j) {
          totals[j] += parts[j];
          parts[j] = dots[j] * inverse_norms[j];
        }
      }
      const double norm = square > 1e-22 * first_square ? sqrt(square) : 0.0;
      FOR_MODES(j) {
        factor[j * COARSE + mode] = j == mode ? norm : totals[j];
        inverse_norms[j] = j == mode && norm > 0.0 ? 1.0 / norm : inverse_norms[j];
      }
    }
    FOR_EACH_MEMBER(row) {
      FOR_MODES(j) {
        MEMBER_ROW(row)[j] *= inverse_norms[j];
      }
    }
  }
}

// Turns the product A T into T - damping inverse(D) A T. The nodes that are `unsmoothed` keep T.
KERNEL smooth_prolongator(long node_count, int lane_bits, __global const double *restrict inverses,
                          double damping, MATRIX(tentative), PATTERN(unsmoothed),
                          int has_unsmoothed, PATTERN(out), __global double *restrict out) {
  FOR_EACH_LANE(item, node_count) {
    const long node = ROW_OF(item);
    const long start = out_starts[node];
    const long length = out_starts[node + 1] - start;
    const long own = tentative_starts[node];
    const int own_column = own < tentative_starts[node + 1] ? tentative_columns[own] : -1;
    const bool is_smoothed =
        !has_unsmoothed || unsmoothed_starts[node] == unsmoothed_starts[node + 1];
    for (long slot = LANE_OF(item); slot < length; slot += TEAM_SIZE) {
      __global double *block = out + (start * FINE + slot) * COARSE;
      const bool is_own = out_columns[start + slot] == own_column;
      for (int j = 0; j < COARSE; ++j) {
        double column[FINE];
        double result[FINE];
#pragma unroll
        for (int i = 0; i < FINE; ++i) {
          const bool is_owned = inverses[STORED_INDEX(i, i) * node_count + node] != 0.0;
          column[i] = is_smoothed && is_owned ? block[i * length * COARSE + j] : 0.0;
        }
        precondition(inverses, node_count, node, column, result);
#pragma unroll
        for (int i = 0; i < FINE; ++i) {
          block[i * length * COARSE + j] =
              (is_own ? tentative_values[(own * FINE + i) * COARSE + j] : 0.0) -
              damping * result[i];
        }
      }
    }
  }
}

// fine += P coarse
KERNEL prolong_vector(long count, MATRIX(prolongator), __global const double *restrict coarse,
                      __global double *restrict fine) {
  FOR_EACH(unknown, count) {
    const long start = prolongator_starts[unknown / FINE];
    const long length = prolongator_starts[unknown / FINE + 1] - start;
    __global const double *row =
        prolongator_values + (start * FINE + unknown % FINE * length) * COARSE;
    double sum = 0.0;
    for (long slot = 0; slot < length; ++slot) {
      FOR_MODES(j) {
        sum +=
            row[slot * COARSE + j] * coarse[(long)prolongator_columns[start + slot] * COARSE + j];
      }
    }
    fine[unknown] += sum;
  }
}

// coarse = P' (rhs - product)
KERNEL restrict_residual(long node_count, int lane_bits, MATRIX(prolongator), PATTERN(transposed),
                         __global const int *restrict transposed_slots,
                         __global const double *restrict rhs,
                         __global const double *restrict product,
                         __global double *restrict coarse) {
#if GROUP_SIZE > 1
  __local double lane_sums[COARSE][GROUP_SIZE + 1];
#endif
  // All work-items of a group make the same number of rounds, since they meet at barriers.
  FOR_EACH(item, ((node_count << lane_bits) + GROUP_SIZE - 1) / GROUP_SIZE * GROUP_SIZE) {
    const long node = ROW_OF(item);
    const long end = node < node_count ? transposed_starts[node + 1] : 0;
    double sums[COARSE] = {0.0};
    for (long at = node < node_count ? transposed_starts[node] + LANE_OF(item) : 0; at < end;
         at += TEAM_SIZE) {
      const long fine = transposed_columns[at];
      const long start = prolongator_starts[fine];
      const long width = (prolongator_starts[fine + 1] - start) * COARSE;
      __global const double *block =
          prolongator_values + (start * FINE + transposed_slots[at]) * COARSE;
      FOR_ENTRIES(i, FINE, j) {
        sums[j] += block[i * width + j] * (rhs[fine * FINE + i] - product[fine * FINE + i]);
      }
    }
#if GROUP_SIZE == 1
    FOR_MODES(j) {
      coarse[node * COARSE + j] = sums[j];
    }
#else
    FOR_MODES(j) {
      lane_sums[j][get_local_id(0)] = sums[j];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (long j = LANE_OF(item); j < (node < node_count ? COARSE : 0); j += TEAM_SIZE) {
      double sum = 0.0;
      for (int lane = 0; lane < TEAM_SIZE; ++lane) {
        sum += lane_sums[j][get_local_id(0) - LANE_OF(item) + lane];
      }
      coarse[node * COARSE + j] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
  }
}
