// The arrays of a rectangular matrix in block CSR form; block_matrix.hpp gives their layout.

#include "common/sums.cl"

#define PATTERN(name)                                                                              \
  __global const long *restrict name##_starts, __global const int *restrict name##_columns
#define MATRIX(name) PATTERN(name), __global const double *restrict name##_values

// A team of 2^lane_bits work-items shares each row. On a CPU a team is one work-item.
#define FOR_EACH_LANE(item, row_count) FOR_EACH(item, (row_count) << lane_bits)
#define ROW_OF(item) ((item) >> lane_bits)
#define LANE_OF(item) ((item) & ((1 << lane_bits) - 1))
#define TEAM_SIZE (1 << lane_bits)

// The first place from `low` on, and before `high`, whose value is not below `wanted`; or `high`.
static inline long lower_bound_of(__global const int *restrict sorted, long low, long high,
                                  long wanted) {
  __global const int *first = sorted + low;
  int passed = 0;
  for (int count = (int)(high - low); count > 0;) {
    const int step = count / 2;
    const bool is_below = first[passed + step] < wanted;
    passed += is_below ? step + 1 : 0;
    count = is_below ? count - step - 1 : step;
  }
  return low + passed;
}

// The slot of a column in the row that lies from `start` to `end`, or -1.
static inline long find_slot(__global const int *restrict columns, long start, long end,
                             int column) {
  const long place = lower_bound_of(columns, start, end, column);
  return place < end && columns[place] == column ? place - start : -1;
}
