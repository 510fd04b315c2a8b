// Moves a tile of LANES neighbouring lines between an array of real values and a CPU's vectors.
// Each work-item has one tile.

#include "fft/lines/vectors_cpu.cl"

// Where a tile lies in an array. Lanes without a line repeat the work of the last one.
typedef struct {
  __global REAL *first;
  long step;      // Along a line.
  long lane_step; // From line to line.
  int lanes;
} Tile;

// This work-item's tile, among `lines` lines of `length` values that are `stride` apart. A tile
// stays within a run of evenly spaced lines.
INLINE Tile find_tile(__global REAL *array, long lines, long stride, long length) {
  const long run = stride == 1 ? lines : stride;
  const long tiles = (run + LANES - 1) / LANES;
  const long layer = (long)get_global_id(0) / tiles;
  const long line = ((long)get_global_id(0) - layer * tiles) * LANES;
  const long lane_step = stride == 1 ? length : 1;
  const Tile tile = {array + layer * stride * length + line * lane_step, stride, lane_step,
                     run - line < LANES ? (int)(run - line) : LANES};
  return tile;
}

// The processor does not foresee these strides, so each access asks for a later tile's values.
INLINE void prefetch_tile(__global const REAL *values, long ahead) {
  __builtin_prefetch((const void *)((size_t)values + ahead * LANES * sizeof(REAL)), 0, 2);
}

INLINE int is_whole(Tile tile) {
  return tile.lane_step == 1 && tile.lanes == LANES;
}

INLINE long lane_offset(Tile tile, int lane) {
  return (lane < tile.lanes ? lane : tile.lanes - 1) * tile.lane_step;
}

INLINE Vector load_lanes(Tile tile, int at, int pack) {
  __global const REAL *values = tile.first + at * tile.step;
  if (is_whole(tile)) {
    prefetch_tile(values, 2);
    return ((__global const UnalignedVector *)values)[pack];
  }
  prefetch_tile(tile.first, tile.lane_step + at);
  Vector vector = zeros();
  FOR_EACH(i, WIDTH) {
    vector[i] = values[lane_offset(tile, pack * WIDTH + i)];
  }
  return vector;
}

INLINE void store_lanes(Tile tile, int at, int pack, Vector vector) {
  __global REAL *values = tile.first + at * tile.step;
  if (is_whole(tile)) {
    prefetch_tile(values, 2);
    ((__global UnalignedVector *)values)[pack] = vector;
    return;
  }
  prefetch_tile(tile.first, tile.lane_step + at);
  FOR_EACH(i, WIDTH) {
    values[lane_offset(tile, pack * WIDTH + i)] = vector[i];
  }
}
