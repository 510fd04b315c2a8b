// Solves tridiagonal systems with a work-item for every LANES lines, which walks along them and
// back. It needs no barrier and takes any length, but it reads and writes the array twice.
//
// Needs VALUE, ZERO: the type of the unknowns, which may be complex, and its 0.
// Needs REAL, SEGMENT, LANES: as in lines.cl.
// Needs CYCLIC: 1 if the systems are cyclic, and otherwise 0.
#include "tridiagonal/lines.cl"

typedef struct {
  long start[LANES];
  long n, stride;
  int lanes;        // The lines that exist. The other lanes repeat the last one.
  bool is_adjacent; // Whether the lanes of a row are consecutive in memory.
} Bunch;

typedef struct {
  VALUE at[SEGMENT][LANES];
} Tile;

static inline void load_tile(Tile *tile, __global const VALUE *from, const Bunch *bunch,
                             long segment) {
  FOR_ROWS(i) {
    const long k = segment * SEGMENT + i;
    if (k >= bunch->n) {
      FOR_LANES(lane) {
        tile->at[i][lane] = ZERO;
      }
    } else if (bunch->is_adjacent) {
      FOR_LANES(lane) {
        tile->at[i][lane] = from[bunch->start[0] + k * bunch->stride + lane];
      }
    } else {
      FOR_LANES(lane) {
        tile->at[i][lane] = from[bunch->start[lane] + k * bunch->stride];
      }
    }
  }
}

static inline void store_tile(const Tile *tile, __global VALUE *to, const Bunch *bunch,
                              long segment) {
  FOR_ROWS(i) {
    const long k = segment * SEGMENT + i;
    if (k < bunch->n && bunch->is_adjacent) {
      FOR_LANES(lane) {
        to[bunch->start[0] + k * bunch->stride + lane] = tile->at[i][lane];
      }
    } else if (k < bunch->n) {
      for (int lane = 0; lane < bunch->lanes; ++lane) {
        to[bunch->start[lane] + k * bunch->stride] = tile->at[i][lane];
      }
    }
  }
}

LINE_KERNEL tridiagonal_sweep(__global const VALUE *in, __global VALUE *out, LINE_PARAMETERS,
                              FACTOR_PARAMETERS, REAL scale) {
  const long line = get_global_id(0) * LANES;
  if (line >= lines) {
    return;
  }
  Bunch bunch;
  bunch.n = n;
  bunch.stride = stride;
  bunch.lanes = min((long)LANES, lines - line);
  FOR_LANES(lane) {
    bunch.start[lane] = LINE_START(min(line + lane, lines - 1));
  }
  bunch.is_adjacent = bunch.lanes == LANES && bunch.start[LANES - 1] - bunch.start[0] == LANES - 1;

  const long segments = (n + SEGMENT - 1) / SEGMENT;
  Factors f;
  Tile tile;
  VALUE carry[LANES];
  FOR_LANES(lane) {
    carry[lane] = ZERO;
  }
  for (long segment = 0; segment < segments; ++segment) {
    load_tile(&tile, in, &bunch, segment);
    find_factors(&f, FACTOR_ARGUMENTS, n, line, segment);
    FOR_ROWS(i) {
      FOR_LANES(lane) {
        carry[lane] = tile.at[i][lane] * (f.m[i][lane] * scale) + carry[lane] * f.l[i][lane];
        tile.at[i][lane] = carry[lane];
      }
    }
    store_tile(&tile, out, &bunch, segment);
  }

#if CYCLIC
  VALUE last[LANES];
  REAL wrap[LANES];
  FOR_LANES(lane) {
    last[lane] = tile.at[(n - 1) % SEGMENT][lane];
    wrap[lane] = f.u[(n - 1) % SEGMENT][lane];
  }
#endif
  FOR_LANES(lane) {
    carry[lane] = ZERO;
  }
  for (long segment = segments - 1; segment >= 0; --segment) {
    load_tile(&tile, out, &bunch, segment);
    find_factors(&f, FACTOR_ARGUMENTS, n, line, segment);
    FOR_ROWS_BACKWARDS(i) {
      FOR_LANES(lane) {
        carry[lane] = tile.at[i][lane] + carry[lane] * f.u[i][lane];
        tile.at[i][lane] = carry[lane];
      }
    }
    store_tile(&tile, out, &bunch, segment);
  }

#if CYCLIC
  FOR_LANES(lane) {
    last[lane] += carry[lane] * wrap[lane];
  }
  for (long segment = 0; segment < segments; ++segment) {
    load_tile(&tile, out, &bunch, segment);
    find_factors(&f, FACTOR_ARGUMENTS, n, line, segment);
    FOR_ROWS(i) {
      const bool is_last = segment * SEGMENT + i == n - 1;
      FOR_LANES(lane) {
        tile.at[i][lane] = is_last ? last[lane] : tile.at[i][lane] + last[lane] * f.q[i][lane];
      }
    }
    store_tile(&tile, out, &bunch, segment);
  }
#endif
}
