// The inverse factors of dense_solver.hpp. The matrix has `size` rows, a multiple of PANEL, and is
// stored row after row.
// Needs PANEL: the pivots that are eliminated together.

#include "solvers/multigrid/blocks.cl"

#if GROUP_SIZE == 1
#define SHARED_BY_GROUP
#define WAIT_FOR_GROUP
#else
#define SHARED_BY_GROUP __local
#define WAIT_FOR_GROUP barrier(CLK_LOCAL_MEM_FENCE)
#endif
#define FOR_EACH_IN_GROUP(item, count)                                                             \
  for (int item = get_local_id(0); item < (count); item += GROUP_SIZE)

// Each pivot is split between its row and its column, which keeps a symmetric matrix symmetric to
// the last bit. A pivot that is lost in rounding gives 0, and eliminates nothing.
static inline double column_factor(double pivot) {
  return fabs(pivot) > DBL_EPSILON ? 1.0 / sqrt(fabs(pivot)) : 0.0;
}
static inline double row_factor(double pivot) {
  return copysign(column_factor(pivot), pivot);
}

// `dense` starts as zeros. Of a symmetric matrix, the lower triangle is taken for both.
KERNEL expand_to_dense(long count, int block, MATRIX(matrix), int is_symmetric, long size,
                       __global double *restrict dense) {
  FOR_EACH(row, count) {
    const long start = matrix_starts[row / block];
    const long width = (matrix_starts[row / block + 1] - start) * block;
    for (long entry = 0; entry < width; ++entry) {
      const long column = matrix_columns[start + entry / block] * block + entry % block;
      const double value = matrix_values[start * block * block + row % block * width + entry];
      if (!is_symmetric || column <= row) {
        dense[row * size + column] = value;
      }
      if (is_symmetric && column < row) {
        dense[column * size + row] = value;
      }
    }
  }
}

// One group factors the panel's diagonal block.
KERNEL factor_pivots(long size, long first, __global double *restrict dense) {
  SHARED_BY_GROUP double block[PANEL][PANEL];
  SHARED_BY_GROUP double column[PANEL];
  SHARED_BY_GROUP double row[PANEL];
  dense += first * size + first;
  FOR_EACH_IN_GROUP(item, PANEL * PANEL) {
    block[item / PANEL][item % PANEL] = dense[item / PANEL * size + item % PANEL];
  }
  for (int pivot = 0; pivot < PANEL; ++pivot) {
    WAIT_FOR_GROUP;
    FOR_EACH_IN_GROUP(item, PANEL) {
      const double value = block[pivot][pivot];
      column[item] = (item == pivot ? 1.0 : block[item][pivot]) * column_factor(value);
      row[item] = (item == pivot ? 1.0 : block[pivot][item]) * row_factor(value);
    }
    WAIT_FOR_GROUP;
    FOR_EACH_IN_GROUP(item, PANEL * PANEL) {
      const int i = item / PANEL;
      const int j = item % PANEL;
      if (i > pivot || j > pivot) {
        block[i][j] = (i == pivot || j == pivot ? 0.0 : block[i][j]) - column[i] * row[j];
      }
    }
  }
  WAIT_FOR_GROUP;
  FOR_EACH_IN_GROUP(item, PANEL * PANEL) {
    dense[item / PANEL * size + item % PANEL] = block[item / PANEL][item % PANEL];
  }
}

// Applies the inverse factors of the diagonal block to the panel's rows and to its columns.
// `panels` gets the rows and then the transposed columns, both with their share of the pivots.
KERNEL eliminate_panel(long size, long first, __global double *dense,
                       __global double *restrict panels) {
  FOR_EACH(item, 2 * size) {
    const bool is_row = item < size;
    const long place = item % size;
    const long along = is_row ? size : 1;
    const long across = is_row ? 1 : size;
    const bool is_in_panel = place >= first && place < first + PANEL;
    __global const double *pivots = dense + first * size + first;
    __global double *line = dense + first * along + place * across;
    double given[PANEL];
#pragma unroll
    for (int k = 0; k < PANEL; ++k) {
      given[k] = is_in_panel ? (double)(first + k == place) : line[k * along];
    }
    for (int k = 0; k < PANEL; ++k) {
      double sum = 0.0;
#pragma unroll
      for (int earlier = 0; earlier < PANEL; ++earlier) {
        const double factor = pivots[k * along + earlier * across];
        sum += (earlier < k ? factor : (double)(earlier == k)) * given[earlier];
      }
      const double pivot = pivots[k * size + k];
      panels[((is_row ? 0 : PANEL) + k) * size + place] =
          sum * (is_row ? row_factor(pivot) : column_factor(pivot));
      if (place < first) {
        line[k * along] = sum;
      }
    }
  }
}

// Subtracts the product of the panel's columns and rows from all that lies right of it or below it.
KERNEL update_trailing(long size, long first, __global const double *restrict panels,
                       __global double *restrict dense) {
  __global const double *columns = panels + PANEL * size;
  const long end = first + PANEL;
#if GROUP_SIZE == 1
  FOR_EACH(item, size) {
    // The rows below the panel are longer, so they alternate with the others among the threads.
    const long i = item % 2 == 0 ? item / 2 : size - 1 - item / 2;
    __global double *restrict row = dense + i * size;
    for (long j = i >= end ? first : end; j < (i >= end ? end : i >= first ? size : 0); ++j) {
      row[j] = 0.0;
    }
    double factors[PANEL];
    for (int k = 0; k < PANEL; ++k) {
      factors[k] = columns[k * size + i];
    }
    for (long j = i >= end ? 0 : end; j < size; ++j) {
      double sum = row[j];
#pragma unroll
      for (int k = 0; k < PANEL; ++k) {
        sum -= factors[k] * panels[k * size + j];
      }
      row[j] = sum;
    }
  }
#else
  FOR_EACH(item, size / PANEL * size) {
    const long top = item / size * PANEL;
    const long j = item % size;
    if (top >= end || j >= end) {
      const bool is_new = top == first || (j >= first && j < end);
      double sums[PANEL];
#pragma unroll
      for (int i = 0; i < PANEL; ++i) {
        sums[i] = is_new ? 0.0 : dense[(top + i) * size + j];
      }
      for (int k = 0; k < PANEL; ++k) {
        const double factor = panels[k * size + j];
#pragma unroll
        for (int i = 0; i < PANEL; ++i) {
          sums[i] -= columns[k * size + top + i] * factor;
        }
      }
#pragma unroll
      for (int i = 0; i < PANEL; ++i) {
        dense[(top + i) * size + j] = sums[i];
      }
    }
  }
#endif
}

// A pivot is the energy of a row of inverse(L). If that is at most `null_energy` times the row's
// square, the row is a null vector and is left out. One group takes each row.
KERNEL invert_pivots(long size, __global const double *restrict dense, double null_energy,
                     int is_definite, __global double *restrict inverses) {
  USES_GROUP_SUM;
  const int row = get_group_id(0);
  double square = 0.0;
  FOR_EACH_IN_GROUP(column, row) {
    square += dense[row * size + column] * dense[row * size + column];
  }
  square = 1.0 + GROUP_SUM(square);
  const double pivot = dense[row * size + row];
  if (get_local_id(0) == 0) {
    inverses[row] =
        fabs(pivot) > null_energy * square ? 1.0 / (is_definite ? fabs(pivot) : pivot) : 0.0;
  }
}

// out = inverse(U) in if `is_upper`, and otherwise inverse(D) inverse(L) in. One group takes each
// row.
KERNEL multiply_triangle(long size, __global const double *restrict dense,
                         __global const double *restrict inverses, int is_upper,
                         __global const double *restrict in, __global double *restrict out) {
  USES_GROUP_SUM;
  const int row = get_group_id(0);
  const int first = is_upper ? row + 1 : 0;
  const int count = is_upper ? (int)get_num_groups(0) - first : row;
  double sum = 0.0;
  FOR_EACH_IN_GROUP(column, count) {
    sum += dense[row * size + first + column] * in[first + column];
  }
  sum = GROUP_SUM(sum) + in[row];
  if (get_local_id(0) == 0) {
    out[row] = is_upper ? sum : sum * inverses[row];
  }
}
