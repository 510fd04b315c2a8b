// Moves a tile of lines between an array with any strides and a work-item's scratch memory. There a
// row is a vector with one real number from each of WIDTH lines. A complex line has two rows for
// each value.

#include "fft/lines/shuffles_cpu.cl"

// Strides count real numbers.
typedef struct {
  __global REAL *first;
  long pair_step; // From row r to row r + 2.
  long part_step; // From an even row to the next.
  long lane_step; // From line to line.
  long lanes;
  long rows;
  __global const int *places; // Of each row in the scratch memory of its WIDTH lines.
  long pitch;                 // From those lines to the next WIDTH.
} Rows;

#define VECTOR_AT(address) (*(__global UnalignedVector *)(address))

INLINE __global REAL *start_of_row(const Rows *tile, long row) {
  return tile->first + (row >> 1) * tile->pair_step + (row & 1) * tile->part_step;
}

// Covers `count` things, at least WIDTH, with runs of WIDTH. The last run may overlap the one
// before it, and then both do the same to the things that they share.
#define FOR_EACH_RUN(start, run, count)                                                            \
  for (long run = 0, start = 0; run * WIDTH < (count);                                             \
       ++run, start = min(run * WIDTH, (count)-WIDTH))

INLINE int has_dense_lines(const Rows *tile) {
  return tile->pair_step == 2 && tile->part_step == 1 && tile->rows >= WIDTH;
}

INLINE int has_dense_rows(const Rows *tile) {
  return tile->lane_step == 1 && tile->lanes >= WIDTH;
}

INLINE int has_dense_pairs(const Rows *tile) {
  return tile->lane_step == 2 && tile->part_step == 1 && tile->rows % 2 == 0 &&
         tile->lanes >= WIDTH;
}

// The processor does not foresee the strides between rows, so each access asks for the same place
// in the next tile.
INLINE void prefetch_next(const Rows *tile, __global const REAL *values) {
  __builtin_prefetch((const void *)((size_t)values + tile->lanes * tile->lane_step * sizeof(REAL)),
                     0, 2);
}

// With fewer than WIDTH lines, the idle lanes repeat the last line or hold zeros.
static __attribute__((noinline)) void load_rows(const Rows *given, Vector *restrict scratch) {
  const Rows copy = *given, *const tile = &copy;
  if (has_dense_lines(tile)) {
    FOR_EACH_RUN(lane, pack, tile->lanes) {
      FOR_EACH_RUN(row, block, tile->rows) {
        __global const REAL *from = tile->first + lane * tile->lane_step + row;
        Vector square[WIDTH];
        FOR_EACH(i, WIDTH) {
          square[i] = VECTOR_AT(from);
          prefetch_next(tile, from);
          from += i + 1 < tile->lanes ? tile->lane_step : 0;
        }
        transpose(square);
        FOR_EACH(i, WIDTH) {
          scratch[pack * tile->pitch + tile->places[row + i]] = square[i];
        }
      }
    }
  } else if (has_dense_pairs(tile)) {
    for (long row = 0; row < tile->rows; row += 2) {
      FOR_EACH_RUN(lane, pack, tile->lanes) {
        __global const REAL *from = start_of_row(tile, row) + 2 * lane;
        prefetch_next(tile, from);
        prefetch_next(tile, from + WIDTH);
        const Pack value = separate(VECTOR_AT(from), VECTOR_AT(from + WIDTH));
        scratch[pack * tile->pitch + tile->places[row]] = value.x;
        scratch[pack * tile->pitch + tile->places[row + 1]] = value.y;
      }
    }
  } else {
    const long width = min(tile->lanes, (long)WIDTH);
    for (long row = 0; row < tile->rows; ++row) {
      FOR_EACH_RUN(lane, pack, tile->lanes) {
        __global const REAL *from = start_of_row(tile, row) + lane * tile->lane_step;
        Vector *const to = scratch + pack * tile->pitch + tile->places[row];
        if (has_dense_rows(tile)) {
          prefetch_next(tile, from);
          *to = VECTOR_AT(from);
        } else {
          *to = zeros();
          for (long i = 0; i < width; ++i) {
            ((REAL *)to)[i] = from[i * tile->lane_step];
          }
        }
      }
    }
  }
}

static __attribute__((noinline)) void store_rows(const Vector *restrict scratch, const Rows *given,
                                                 REAL scale) {
  const Rows copy = *given, *const tile = &copy;
  if (has_dense_lines(tile)) {
    FOR_EACH_RUN(lane, pack, tile->lanes) {
      FOR_EACH_RUN(row, block, tile->rows) {
        Vector square[WIDTH];
        FOR_EACH(i, WIDTH) {
          square[i] = scratch[pack * tile->pitch + tile->places[row + i]] * scale;
        }
        transpose(square);
        // Backwards, so that the last line is written after the idle lanes that share its place.
        __global REAL *to =
            tile->first + (lane + min(tile->lanes, (long)WIDTH) - 1) * tile->lane_step + row;
        FOR_EACH(i, WIDTH) {
          prefetch_next(tile, to);
          VECTOR_AT(to) = square[WIDTH - 1 - i];
          to -= WIDTH - i <= tile->lanes && i + 1 < WIDTH ? tile->lane_step : 0;
        }
      }
    }
  } else if (has_dense_pairs(tile)) {
    for (long row = 0; row < tile->rows; row += 2) {
      FOR_EACH_RUN(lane, pack, tile->lanes) {
        __global REAL *to = start_of_row(tile, row) + 2 * lane;
        const Pack halves = interleave(scratch[pack * tile->pitch + tile->places[row]] * scale,
                                       scratch[pack * tile->pitch + tile->places[row + 1]] * scale);
        VECTOR_AT(to) = halves.x;
        VECTOR_AT(to + WIDTH) = halves.y;
      }
    }
  } else {
    const long width = min(tile->lanes, (long)WIDTH);
    for (long row = 0; row < tile->rows; ++row) {
      FOR_EACH_RUN(lane, pack, tile->lanes) {
        __global REAL *to = start_of_row(tile, row) + lane * tile->lane_step;
        const Vector *const from = scratch + pack * tile->pitch + tile->places[row];
        if (has_dense_rows(tile)) {
          VECTOR_AT(to) = *from * scale;
        } else {
          for (long i = 0; i < width; ++i) {
            to[i * tile->lane_step] = ((const REAL *)from)[i] * scale;
          }
        }
      }
    }
  }
}
