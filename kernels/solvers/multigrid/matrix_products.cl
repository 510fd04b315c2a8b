// The values of products of sparse matrices, on patterns that are known. Each block sums its terms
// in the order of the left factor's row. On a GPU, a work-item takes a block of the result and
// searches for its terms. On a CPU, it takes a row and adds each term in its place, as in
// Gustavson, ACM Trans. Math. Software 4, 1978.
// Needs FINE, COARSE: the unknowns of a node on the two levels.

#include "solvers/multigrid/blocks.cl"

#define FOR_ENTRIES(i, rows, j) _Pragma("unroll") for (int i = 0; i < (rows); ++i) FOR_MODES(j)
#define FOR_MODES(j) _Pragma("unroll") for (int j = 0; j < COARSE; ++j)

// On a very long row, searching for the terms of each block would take quadratic time.
#define GOES_BY_TERMS(length) (GROUP_SIZE == 1 || (length) > 16 * TEAM_SIZE)
#define IS_OWN_SLOT(slot, item) (GROUP_SIZE == 1 || LANE_OF(slot) == LANE_OF(item))

// The slot of a column that is in the row, and not before the slot `from`.
static inline long advance_to(__global const int *restrict row, long from, long length,
                              int column) {
  if (length > 64) {
    return lower_bound_of(row, from, length, column);
  }
  while (row[from] < column) {
    ++from;
  }
  return from;
}

// The rows from `first_row` on of left right + factor addend. `out` starts with the first of them.
// The blocks of `left` are FINE by FINE, and all others FINE by COARSE.
KERNEL multiply_matrices(long first_row, long row_count, int lane_bits, MATRIX(left), MATRIX(right),
                         double factor, MATRIX(addend), PATTERN(out),
                         __global double *restrict out) {
  FOR_EACH_LANE(item, row_count) {
    const long row = first_row + ROW_OF(item);
    const long start = out_starts[row];
    const long length = out_starts[row + 1] - start;
    __global double *restrict result = out + (start - out_starts[first_row]) * (FINE * COARSE);
    const long left_start = left_starts[row];
    const long left_length = left_starts[row + 1] - left_start;
    __global const double *left = left_values + left_start * (FINE * FINE);
    const long addend_start = factor != 0.0 ? addend_starts[row] : 0;
    const long addend_length = factor != 0.0 ? addend_starts[row + 1] - addend_start : 0;
    __global const double *addend = addend_values + addend_start * (FINE * COARSE);

    for (long slot = LANE_OF(item); slot < length; slot += TEAM_SIZE) {
      const int column = out_columns[start + slot];
      const long own =
          find_slot(addend_columns, addend_start, addend_start + addend_length, column);
      double sums[FINE][COARSE];
      FOR_ENTRIES(i, FINE, j) {
        sums[i][j] = own < 0 ? 0.0 : factor * addend[(i * addend_length + own) * COARSE + j];
      }
      for (long term = 0; term < (GOES_BY_TERMS(length) ? 0 : left_length); ++term) {
        const long begin = right_starts[left_columns[left_start + term]];
        const long end = right_starts[left_columns[left_start + term] + 1];
        const long found = find_slot(right_columns, begin, end, column);
        if (found >= 0) {
          __global const double *right = right_values + (begin * FINE + found) * COARSE;
#pragma unroll
          for (int k = 0; k < FINE; ++k) {
            FOR_ENTRIES(i, FINE, j) {
              sums[i][j] +=
                  left[(i * left_length + term) * FINE + k] * right[k * (end - begin) * COARSE + j];
            }
          }
        }
      }
      FOR_ENTRIES(i, FINE, j) {
        result[(i * length + slot) * COARSE + j] = sums[i][j];
      }
    }
    for (long term = 0; term < (GOES_BY_TERMS(length) ? left_length : 0); ++term) {
      const long begin = right_starts[left_columns[left_start + term]];
      const long count = right_starts[left_columns[left_start + term] + 1] - begin;
      __global const double *right = right_values + begin * (FINE * COARSE);
      for (long at = 0, slot = 0; at < count; ++at) {
        slot = advance_to(out_columns + start, slot, length, right_columns[begin + at]);
        if (!IS_OWN_SLOT(slot, item)) {
          continue;
        }
        FOR_ENTRIES(i, FINE, j) {
          double sum = result[(i * length + slot) * COARSE + j];
          for (int k = 0; k < FINE; ++k) {
            sum += left[(i * left_length + term) * FINE + k] * right[(k * count + at) * COARSE + j];
          }
          result[(i * length + slot) * COARSE + j] = sum;
        }
      }
    }
  }
}

// Adds left' right to `out`, over the rows of both from `first_row` to `end_row`. `right_values`
// starts with the first of those. The factors have blocks of FINE by COARSE.
KERNEL add_transposed_product(long row_count, int lane_bits, long first_row, long end_row,
                              MATRIX(left), PATTERN(transposed),
                              __global const int *restrict transposed_slots, MATRIX(right),
                              PATTERN(out), __global double *restrict out) {
  FOR_EACH_LANE(item, row_count) {
    const long row = ROW_OF(item);
    const long row_end = transposed_starts[row + 1];
    const long first =
        lower_bound_of(transposed_columns, transposed_starts[row], row_end, first_row);
    const long last = lower_bound_of(transposed_columns, first, row_end, end_row);
    const long start = out_starts[row];
    const long length = first < last ? out_starts[row + 1] - start : 0;
    const long skipped = right_starts[first_row];
    __global double *restrict result = out + start * (COARSE * COARSE);
    for (long term = first; term < (GOES_BY_TERMS(length) ? last : 0); ++term) {
      const long fine = transposed_columns[term];
      const long width = (left_starts[fine + 1] - left_starts[fine]) * COARSE;
      __global const double *left =
          left_values + (left_starts[fine] * FINE + transposed_slots[term]) * COARSE;
      const long begin = right_starts[fine];
      const long count = right_starts[fine + 1] - begin;
      __global const double *right = right_values + (begin - skipped) * (FINE * COARSE);
      for (long at = 0, slot = 0; at < count; ++at) {
        slot = advance_to(out_columns + start, slot, length, right_columns[begin + at]);
        if (!IS_OWN_SLOT(slot, item)) {
          continue;
        }
        FOR_ENTRIES(i, COARSE, j) {
          double sum = result[(i * length + slot) * COARSE + j];
          for (int k = 0; k < FINE; ++k) {
            sum += left[k * width + i] * right[(k * count + at) * COARSE + j];
          }
          result[(i * length + slot) * COARSE + j] = sum;
        }
      }
    }
    for (long slot = LANE_OF(item); slot < (GOES_BY_TERMS(length) ? 0 : length);
         slot += TEAM_SIZE) {
      const int column = out_columns[start + slot];
      double sums[COARSE][COARSE];
      FOR_ENTRIES(i, COARSE, j) {
        sums[i][j] = result[(i * length + slot) * COARSE + j];
      }
      for (long term = first; term < last; ++term) {
        const long fine = transposed_columns[term];
        const long begin = right_starts[fine];
        const long end = right_starts[fine + 1];
        const long found = find_slot(right_columns, begin, end, column);
        if (found >= 0) {
          const long width = (left_starts[fine + 1] - left_starts[fine]) * COARSE;
          __global const double *left =
              left_values + (left_starts[fine] * FINE + transposed_slots[term]) * COARSE;
          __global const double *right = right_values + ((begin - skipped) * FINE + found) * COARSE;
#pragma unroll
          for (int k = 0; k < FINE; ++k) {
            FOR_ENTRIES(i, COARSE, j) {
              sums[i][j] += left[k * width + i] * right[k * (end - begin) * COARSE + j];
            }
          }
        }
      }
      FOR_ENTRIES(i, COARSE, j) {
        result[(i * length + slot) * COARSE + j] = sums[i][j];
      }
    }
  }
}
