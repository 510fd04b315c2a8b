// Products with some rows of a sparse matrix, and the sums over rows of T'(K + E)T that a solver's
// set-up needs; see sparse_rows.hpp and constrained_rows.hpp.

#include "common/sums.cl"

// Sums every `step`-th term of a row as if in twice the precision, like multiply_accurately in
// matrix_rows.cl: the two terms of a stiff spring nearly cancel.
static inline double sum_terms(__global const int *restrict columns,
                               __global const double *restrict values, __global const double *in,
                               long first, long end, int step) {
  double sum = 0.0;
  double errors = 0.0;
  for (long entry = first; entry < end; entry += step) {
    const double factor = in[columns[entry]];
    const double product = fma(values[entry], factor, 0.0);
    const double next = sum + product;
    const double added = next - sum;
    errors += (sum - (next - added)) + (product - added) + fma(values[entry], factor, -product);
    sum = next;
  }
  return sum + errors;
}

// A work-item takes each of the first `short_count` rows in `order`, and a group each of the rest.
KERNEL multiply_rows(long count, long short_count, __global const int *restrict order,
                     __global const int *restrict rows, __global const long *restrict starts,
                     __global const int *restrict columns, __global const double *restrict values,
                     __global const double *in, int has_constants, __global const double *constants,
                     int adds, __global double *out, int has_dots, __global double *partial_dots) {
  USES_GROUP_SUM;
  double dot_product = 0.0;
  FOR_EACH(item, short_count) {
    const int place = order[item];
    const int row = rows[place];
    const double sum = sum_terms(columns, values, in, starts[place], starts[place + 1], 1);
    dot_product += has_dots ? sum * in[row] : 0.0;
    out[row] = (adds ? out[row] : has_constants ? constants[place] : 0.0) + sum;
  }
  for (long item = short_count + get_group_id(0); item < count; item += get_num_groups(0)) {
    const int place = order[item];
    const double sum = GROUP_SUM(sum_terms(columns, values, in, starts[place] + get_local_id(0),
                                           starts[place + 1], GROUP_SIZE));
    if (get_local_id(0) == 0) {
      const int row = rows[place];
      dot_product += has_dots ? sum * in[row] : 0.0;
      out[row] = (adds ? out[row] : has_constants ? constants[place] : 0.0) + sum;
    }
  }
  dot_product = GROUP_SUM(dot_product);
  if (has_dots && get_local_id(0) == 0) {
    partial_dots[get_group_id(0)] += dot_product;
  }
}

// The arrays of Eliminations. `places` has each unknown's place in them, or -1.
#define ELIMINATION_PARAMETERS                                                                     \
  __global const int *restrict equations, __global const int *restrict places,                     \
      __global const long *restrict starts, __global const int *restrict independents,             \
      __global const double *restrict coefficients, __global const double *restrict row_sizes

// The entry of T in that row and column. With `sums_others`, it is instead the sum of the absolute
// values of the row's other entries.
static inline double weight_of(ELIMINATION_PARAMETERS, int row, int column, bool sums_others) {
  const int place = places[row];
  if (place < 0) {
    return equations[row] >= 0 && (row == column) != sums_others ? 1.0 : 0.0;
  }
  long low = starts[place];
  const long end = starts[place + 1];
  for (long high = end; low < high;) {
    const long middle = (low + high) / 2;
    if (independents[middle] < column) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  const double entry = low < end && independents[low] == column ? coefficients[low] : 0.0;
  return sums_others ? row_sizes[place] - fabs(entry) : entry;
}

// Term k is the entry `factors[k]` of T, in the row `sources[k]` and the column `targets[k]`. Its
// part is that entry times one entry of the same row of (K + E)T: the one in the given column of
// the target's diagonal block. If `block` is 0, it is instead the bound on the target's couplings.
// The source's entries of E are those from `extra_ranges[2 k]` up to `extra_ranges[2 k + 1]`.
KERNEL find_row_parts(long count, int block, int column, __global const int *restrict sources,
                      __global const int *restrict targets, __global const double *restrict factors,
                      int components, __global const long *restrict row_starts,
                      __global const int *restrict columns, __global const double *restrict values,
                      __global const long *restrict extra_ranges,
                      __global const int *restrict extra_columns,
                      __global const double *restrict extra_values,
                      __global const int *restrict unknown_starts, ELIMINATION_PARAMETERS,
                      __global double *restrict parts) {
  const bool is_bound = block == 0;
  FOR_EACH(term, count) {
    const int target = targets[term];
    const int partner = is_bound ? target : target - target % block + column;
    const int own = equations[target];
    const int other = equations[partner];
    // As in diagonal_blocks.cl, a tied equation keeps only its diagonal entry.
    const bool is_wanted =
        partner == target || (other >= 0 && unknown_starts[own + 1] - unknown_starts[own] == 1 &&
                              unknown_starts[other + 1] - unknown_starts[other] == 1);
    const long start = row_starts[sources[term] / components];
    const long width = (row_starts[sources[term] / components + 1] - start) * components;
    const long first_value = start * components * components + sources[term] % components * width;
    const long first_extra = extra_ranges[2 * term];
    const int length = is_wanted ? (int)(width + extra_ranges[2 * term + 1] - first_extra) : 0;
    double sum = 0.0;
    for (int entry = 0; entry < length; ++entry) {
      const bool is_extra = entry >= width;
      const int unknown =
          is_extra ? extra_columns[first_extra + entry - width]
                   : columns[start + entry / components] * components + entry % components;
      const double weight = weight_of(equations, places, starts, independents, coefficients,
                                      row_sizes, unknown, partner, is_bound);
      if (weight != 0.0) {
        const double value =
            is_extra ? extra_values[first_extra + entry - width] : values[first_value + entry];
        sum += weight * (is_bound ? fabs(value) : value);
      }
    }
    parts[term] = sum * (is_bound ? fabs(factors[term]) : factors[term]);
  }
}
