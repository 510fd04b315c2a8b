// Ferry's FFT on CPUs. Its two kernels know no length, stride or kind of transform: they follow the
// tables that cxx_impl/fft/cpu/tables.hpp describes, whose structs those here mirror.
// Needs MAX_AXES: of a pass.
// Needs MAX_ROWS: the scratch memory of a work-item, in rows of LANES lines.
// Needs MIX_BLOCK: the entries of a mix that one work-item takes.
// Needs STAGE_STEP, MIX_STEP: kinds of step.

#include "fft/lines/rows_cpu.cl"
#include "fft/lines/stages_cpu.cl"

typedef struct {
  long array, first, pair_step, part_step, rows, places;
} Side;

typedef struct {
  long length, strides[3];
} Axis;

typedef struct {
  Side sides[3];
  Axis axes[MAX_AXES];
  long lanes, lane_tiles, tiles_per_item, pitch, is_scaled, first_step, step_count;
} Pass;

typedef struct {
  long kind, radix, span, count, places, numbers;
} Step;

typedef struct {
  long begin, end, terms, numbers, starts[6], strides[6];
} Run;

#define PASS_PARAMETERS                                                                            \
  __global REAL *in, long in_first, __global REAL *out, long out_first, __global REAL *work,       \
      __global const long *restrict words, __global const int *restrict places,                    \
      __global REAL *numbers, long first_pass, long pass_count, REAL scale
#define ARRAYS                                                                                     \
  { in + in_first, out + out_first, work, numbers }

// Finds a tile's lines on each side of a pass.
static __attribute__((noinline)) void locate(__global const Pass *pass, long tile,
                                             __global REAL *const *arrays,
                                             __global const int *places, Rows *sides) {
  const long along = tile % pass->lane_tiles;
  const long lane = along * pass->lanes;
  for (int at = 0; at < 3; ++at) {
    const Side side = pass->sides[at];
    long first = side.first + lane * pass->axes[0].strides[at];
    for (long axis = 1, rest = tile / pass->lane_tiles; rest > 0 && side.rows > 0; ++axis) {
      first += rest % pass->axes[axis].length * pass->axes[axis].strides[at];
      rest /= pass->axes[axis].length;
    }
    const Rows rows = {arrays[side.array] + first,
                       side.pair_step,
                       side.part_step,
                       pass->axes[0].strides[at],
                       along + 1 < pass->lane_tiles ? pass->lanes : pass->axes[0].length - lane,
                       side.rows,
                       places + side.places,
                       pass->pitch};
    sides[at] = rows;
  }
}

// The imaginary part is written first, since an entry drops it by giving both parts one row.
INLINE void mix_rows(Vector *rows, long terms, long count, __global const int *at,
                     __global const COMPLEX *factors) {
  for (; count > 0; --count, at += 6, factors += terms) {
    Pack sum = rotated(pack_of(rows[at[0]], rows[at[1]]), factors[0]);
    if (terms == 2) {
      sum = plus(sum, rotated(pack_of(rows[at[2]], rows[at[3]]), factors[1]));
    }
    rows[at[5]] = sum.y;
    rows[at[4]] = sum.x;
  }
}

// Multiplies value k by fine[k % span] and by coarse[k / span], which follows `fine`.
INLINE void twiddle_rows(Vector *rows, const Pack *fine, long span, long count,
                         __global const int *at) {
  const Pack *coarse = fine + span;
  for (long k = 0; count > 0; --count, at += 2) {
    const Pack factor = multiplied(fine[k], *coarse);
    const Pack value = multiplied(pack_of(rows[at[0]], rows[at[1]]), factor);
    rows[at[0]] = value.x;
    rows[at[1]] = value.y;
    if (++k == span) {
      k = 0;
      ++coarse;
    }
  }
}

static __attribute__((noinline)) void run_step(__global const Step *step, Vector *rows,
                                               __global const int *places,
                                               __global const REAL *numbers) {
  __global const COMPLEX *const factors = (__global const COMPLEX *)(numbers + step->numbers);
  if (step->kind == STAGE_STEP) {
    run_stage((Pack *)(rows + step->places), (int)step->radix, step->span, step->count, factors);
  } else if (step->kind == MIX_STEP) {
    mix_rows(rows, step->radix, step->count, places + step->places, factors);
  } else {
    twiddle_rows(rows, (const Pack *)(rows + step->radix), step->span, step->count,
                 places + step->places);
  }
}

// A work-item takes its tiles of each pass in turn, and a tile stays in the cache for all steps.
__kernel void transform_tiles(PASS_PARAMETERS) {
  Vector scratch[MAX_ROWS * PACKS];
  __global REAL *const arrays[4] = ARRAYS;
  __global const Pass *pass = (__global const Pass *)(words + first_pass);
  for (; pass_count > 0; --pass_count, ++pass) {
    __global const Step *const steps = (__global const Step *)(words + pass->first_step);
    for (long tile = 0; tile < pass->tiles_per_item; ++tile) {
      Rows sides[3];
      locate(pass, (long)get_global_id(0) * pass->tiles_per_item + tile, arrays, places, sides);
      load_rows(sides, scratch);
      if (sides[2].rows > 0) {
        load_rows(sides + 2, scratch);
      }
      for (long pack = 0; pack * WIDTH < sides[0].lanes; ++pack) {
        for (long step = 0; step < pass->step_count; ++step) {
          run_step(steps + step, scratch + pack * pass->pitch, places, numbers);
        }
      }
      store_rows(scratch, sides + 1, pass->is_scaled ? scale : 1);
    }
  }
}

// A mix of lines that are too long for a tile. A work-item takes one block of entries.
__kernel void mix_lines(PASS_PARAMETERS) {
  __global REAL *const arrays[4] = ARRAYS;
  __global const Pass *const pass = (__global const Pass *)(words + first_pass);
  __global const Run *run = (__global const Run *)(words + pass->first_step);
  const long blocks = (run[pass->step_count - 1].end + MIX_BLOCK - 1) / MIX_BLOCK;
  const long begin = (long)get_global_id(0) % blocks * MIX_BLOCK;
  const REAL factor = pass->is_scaled ? scale : 1;
  Rows sides[3];
  locate(pass, (long)get_global_id(0) / blocks, arrays, places, sides);
  for (long count = pass->step_count; count > 0; --count, ++run) {
    const Run r = *run;
    __global const COMPLEX *const factors = (__global const COMPLEX *)(numbers + r.numbers);
    const long end = min(begin + MIX_BLOCK, r.end) - r.begin;
    for (long lane = 0; lane < sides[0].lanes; ++lane) {
      __global const REAL *const from = sides[0].first + lane * sides[0].lane_step;
      __global REAL *const to = sides[1].first + lane * sides[1].lane_step;
#define PART(i) (r.starts[i] + k * r.strides[i])
      for (long k = max(begin, r.begin) - r.begin; k < end; ++k) {
        COMPLEX sum = times(complex_of(from[PART(0)], from[PART(1)]), factors[k * r.terms]);
        if (r.terms == 2) {
          sum += times(complex_of(from[PART(2)], from[PART(3)]), factors[2 * k + 1]);
        }
        to[PART(5)] = sum.y * factor;
        to[PART(4)] = sum.x * factor;
      }
    }
  }
}
