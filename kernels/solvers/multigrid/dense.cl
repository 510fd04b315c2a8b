// The inverse factors of direct_solver.hpp. A front has `size` rows, a multiple of PANEL, and is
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

// Copies the last `count` rows and columns of the front before, which follow its pivots.
KERNEL carry_front(long count, long size_before, long pivots_before,
                   __global const double *restrict before, long size,
                   __global double *restrict dense) {
  FOR_EACH(item, count * count) {
    dense[item / count * size + item % count] =
        before[(pivots_before + item / count) * size_before + pivots_before + item % count];
  }
}

// Sets the entries that lie beyond the `carried` rows and columns. Of a symmetric matrix, the lower
// triangle is taken for both.
KERNEL expand_to_front(long first, long count, long carried, __global const int *restrict order,
                       __global const int *restrict places, int block, MATRIX(matrix),
                       int is_symmetric, long size, __global double *restrict dense) {
  FOR_EACH(row, count) {
    const long unknown = order[first + row];
    const long start = matrix_starts[unknown / block];
    const long width = (matrix_starts[unknown / block + 1] - start) * block;
    for (long entry = 0; entry < width; ++entry) {
      const long column =
          places[matrix_columns[start + entry / block] * block + entry % block] - first;
      const double value = matrix_values[start * block * block + unknown % block * width + entry];
      if (column >= 0 && column < (is_symmetric ? row + 1 : count) && max(row, column) >= carried) {
        dense[row * size + column] = value;
        if (is_symmetric) {
          dense[column * size + row] = value;
        }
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
                     int is_definite, long first, __global double *restrict inverses) {
  USES_GROUP_SUM;
  const int row = get_group_id(0);
  double square = 0.0;
  FOR_EACH_IN_GROUP(column, row) {
    square += dense[row * size + column] * dense[row * size + column];
  }
  square = 1.0 + GROUP_SUM(square);
  const double pivot = dense[row * size + row];
  if (get_local_id(0) == 0) {
    inverses[first + row] =
        fabs(pivot) > null_energy * square ? 1.0 / (is_definite ? fabs(pivot) : pivot) : 0.0;
  }
}

// Applies a front's factor of inverse(D) inverse(L), or of inverse(U) if `is_upper`. `halfway` has
// the vector between the two, by places. The first takes the right-hand side as `vector`, and
// updates it beyond the pivots. The second takes the solution, and sets it on the pivots. One group
// takes each row.
KERNEL multiply_triangle(long first, int pivot_count, int count, __global const int *restrict order,
                         long size, __global const double *restrict dense,
                         __global const double *restrict inverses, int is_upper,
                         __global double *halfway, __global double *vector) {
  USES_GROUP_SUM;
  const int row = get_group_id(0);
  order += first;
  halfway += first;
  dense += row * size;
  const int start = is_upper ? pivot_count : 0;
  double sum = 0.0;
  FOR_EACH_IN_GROUP(column, is_upper ? count - pivot_count : min(row, pivot_count)) {
    sum += dense[start + column] * vector[order[start + column]];
  }
  FOR_EACH_IN_GROUP(column, is_upper ? pivot_count - row - 1 : 0) {
    sum += dense[row + 1 + column] * halfway[row + 1 + column];
  }
  sum = GROUP_SUM(sum);
  if (get_local_id(0) == 0) {
    sum += is_upper ? halfway[row] : vector[order[row]];
    if (is_upper || row >= pivot_count) {
      vector[order[row]] = sum;
    } else {
      halfway[row] = sum * inverses[first + row];
    }
  }
}
