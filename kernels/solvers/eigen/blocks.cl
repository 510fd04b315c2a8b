// Products of blocks of vectors; see blocks.hpp. Each column has `length` values.
// Needs TILE_ROWS, TILE_COLUMNS: the entries of a small matrix that a work-item handles at once.

#include "common/sums.cl"

// The groups share `tasks` tasks, each of which is cut into slices of the rows. Neighbouring groups
// take the same slice, so that they find it in the cache.
#define FOR_EACH_IN_SLICE(row, length, tasks)                                                      \
  const long slice = get_group_id(0) / (tasks);                                                    \
  const long slices = get_num_groups(0) / (tasks);                                                 \
  const long slice_end = (length) * (slice + 1) / slices;                                          \
  for (long row = slice * (length) / slices + get_local_id(0); row < slice_end; row += GROUP_SIZE)

// Each slice's part of left' right. A task is a tile of that matrix.
KERNEL multiply_transposed(long length, __global const double *left, long left_first,
                           long left_count, __global const double *right, long right_first,
                           long right_count, __global double *restrict partials) {
  USES_GROUP_SUM;
  const long tiles_down = (left_count + TILE_ROWS - 1) / TILE_ROWS;
  const long tiles = tiles_down * ((right_count + TILE_COLUMNS - 1) / TILE_COLUMNS);
  const long first_i = get_group_id(0) % tiles % tiles_down * TILE_ROWS;
  const long first_j = get_group_id(0) % tiles / tiles_down * TILE_COLUMNS;
  // Past the edge of the matrix, a tile repeats the last column of a block.
  const int last_i = left_count - 1 - first_i;
  const int last_j = right_count - 1 - first_j;
  left += (left_first + first_i) * length;
  right += (right_first + first_j) * length;
  double sums[TILE_ROWS][TILE_COLUMNS] = {{0.0}};
  FOR_EACH_IN_SLICE(row, length, tiles) {
    double factors[TILE_COLUMNS];
#pragma unroll
    for (int j = 0; j < TILE_COLUMNS; ++j) {
      factors[j] = right[min(j, last_j) * length + row];
    }
#pragma unroll
    for (int i = 0; i < TILE_ROWS; ++i) {
      const double factor = left[min(i, last_i) * length + row];
#pragma unroll
      for (int j = 0; j < TILE_COLUMNS; ++j) {
        sums[i][j] += factor * factors[j];
      }
    }
  }
  // The loop with barriers indexes a copy, so that `sums` can stay in registers.
  double shares[TILE_ROWS * TILE_COLUMNS];
#pragma unroll
  for (int entry = 0; entry < TILE_ROWS * TILE_COLUMNS; ++entry) {
    shares[entry] = sums[entry % TILE_ROWS][entry / TILE_ROWS];
  }
#pragma unroll 1
  for (int entry = 0; entry < TILE_ROWS * TILE_COLUMNS; ++entry) {
    const double sum = GROUP_SUM(shares[entry]);
    const int i = entry % TILE_ROWS;
    const int j = entry / TILE_ROWS;
    if (get_local_id(0) == 0 && i <= last_i && j <= last_j) {
      partials[(slice * right_count + first_j + j) * left_count + first_i + i] = sum;
    }
  }
}

// out = in * coefficients, which are stored by rows, each padded to a multiple of TILE_COLUMNS.
KERNEL combine_columns(long length, __global const double *restrict in, long in_count,
                       __global const double *restrict coefficients, long out_count,
                       __global double *restrict out) {
  const long width = (out_count + TILE_COLUMNS - 1) / TILE_COLUMNS * TILE_COLUMNS;
  FOR_EACH(row, length) {
    for (long first = 0; first < out_count; first += TILE_COLUMNS) {
      double sums[TILE_COLUMNS] = {0.0};
      for (long column = 0; column < in_count; ++column) {
        const double value = in[column * length + row];
#pragma unroll
        for (int j = 0; j < TILE_COLUMNS; ++j) {
          sums[j] += value * coefficients[column * width + first + j];
        }
      }
#pragma unroll
      for (int j = 0; j < TILE_COLUMNS; ++j) {
        if (first + j < out_count) {
          out[(first + j) * length + row] = sums[j];
        }
      }
    }
  }
}

// A task is one of the `count` vectors.
KERNEL form_residuals(long length, long count, __global const double *restrict factors,
                      __global double *restrict products, __global double *restrict partials) {
  USES_GROUP_SUM;
  const long column = get_group_id(0) % count;
  const double eigenvalue = factors[2 * column];
  const double scale = factors[2 * column + 1];
  double residual_square = 0.0;
  double inertia_square = 0.0;
  FOR_EACH_IN_SLICE(row, length, count) {
    const double inertia = products[(count + column) * length + row];
    const double residual = products[column * length + row] - eigenvalue * inertia;
    products[column * length + row] = residual;
    residual_square += residual * residual;
    inertia_square += (scale * inertia) * (scale * inertia);
  }
  residual_square = GROUP_SUM(residual_square);
  inertia_square = GROUP_SUM(inertia_square);
  if (get_local_id(0) == 0) {
    partials[2 * get_group_id(0)] = residual_square;
    partials[2 * get_group_id(0) + 1] = inertia_square;
  }
}

KERNEL sum_slices(long count, long slices, __global const double *restrict partials,
                  __global double *restrict sums) {
  FOR_EACH(entry, count) {
    double sum = 0.0;
    for (long slice = 0; slice < slices; ++slice) {
      sum += partials[slice * count + entry];
    }
    sums[entry] = sum;
  }
}
