// The patterns of products and transposes; see symbolic.hpp. Atomics place the entries of a row in
// any order, and each row is sorted afterwards, so the results are the same on every run.
// Needs CHUNK: the counts that one work-item of a prefix sum takes.

#include "solvers/multigrid/blocks.cl"

KERNEL sum_chunks(long count, __global const int *restrict counts, __global long *restrict sums) {
  FOR_EACH(chunk, (count + CHUNK - 1) / CHUNK) {
    long sum = 0;
    for (long item = chunk * CHUNK; item < min(count, (chunk + 1) * CHUNK); ++item) {
      sum += counts[item];
    }
    sums[chunk] = sum;
  }
}

// `starts` gets count + 1 values.
KERNEL scan_chunks(long count, __global const int *restrict counts,
                   __global const long *restrict chunk_starts, __global long *restrict starts) {
  FOR_EACH(chunk, count / CHUNK + 1) {
    long sum = chunk_starts[chunk];
    for (long item = chunk * CHUNK; item < min(count + 1, (chunk + 1) * CHUNK); ++item) {
      starts[item] = sum;
      sum += item < count ? counts[item] : 0;
    }
  }
}

// Shell's sort, which needs no memory and is quick on the short rows that are usual.
static inline void sort_row(__global int *row, long length) {
  long gap = 1;
  while (gap < length / 4) {
    gap = gap * 9 / 4 + 2;
  }
  for (;; gap = max((gap - 1) * 4 / 9, (long)1)) {
    for (long next = gap; next < length; ++next) {
      const int value = row[next];
      long place = next;
      for (; place >= gap && row[place - gap] > value; place -= gap) {
        row[place] = row[place - gap];
      }
      row[place] = value;
    }
    if (gap == 1) {
      return;
    }
  }
}

// `terms` gets the number of blocks that are summed into each row of left right + addend, and
// `capacities` the size of that row's hash table. Most of the terms usually share their columns.
KERNEL count_terms(long row_count, PATTERN(left), PATTERN(right), int has_addend, PATTERN(addend),
                   long growth, __global int *restrict terms, __global int *restrict capacities) {
  FOR_EACH(row, row_count) {
    long sum = has_addend ? addend_starts[row + 1] - addend_starts[row] : 0;
    for (long at = left_starts[row]; at < left_starts[row + 1]; ++at) {
      sum += right_starts[left_columns[at] + 1] - right_starts[left_columns[at]];
    }
    sum = min(sum, (long)(INT_MAX / 2));
    terms[row] = (int)sum;
    capacities[row] = (int)min(2 * sum, clamp(sum / 2, (long)16, (long)512) * growth);
  }
}

// Linear probing in a table that holds columns plus 1, and 0 where it is empty. It gives 1 if the
// column is new, 0 if it is not, and -1 if it finds no room.
static inline int insert_column(__global int *table, long capacity, long max_probes, int column) {
  long place = (long)((ulong)((uint)column * 2654435761u) * (ulong)capacity >> 32);
  for (long probe = min(capacity, max_probes); probe > 0; --probe) {
#if GROUP_SIZE == 1
    const int found = table[place];
    table[place] = found == 0 ? column + 1 : found;
#else
    const int found = atomic_cmpxchg(table + place, 0, column + 1);
#endif
    if (found == 0 || found == column + 1) {
      return found == 0;
    }
    place = place + 1 == capacity ? 0 : place + 1;
  }
  return -1;
}

KERNEL insert_columns(long row_count, int lane_bits, PATTERN(left), PATTERN(right), int has_addend,
                      PATTERN(addend), long max_probes, __global const long *restrict table_starts,
                      __global int *tables, __global int *counts, __global int *overflow) {
  FOR_EACH_LANE(item, row_count) {
    const long row = ROW_OF(item);
    __global int *table = tables + table_starts[row];
    const long capacity = table_starts[row + 1] - table_starts[row];
    int count = 0;
    int added = 0;
    for (long at = left_starts[row] + LANE_OF(item); at < left_starts[row + 1] && added >= 0;
         at += TEAM_SIZE) {
      const long end = right_starts[left_columns[at] + 1];
      for (long term = right_starts[left_columns[at]]; term < end && added >= 0; ++term) {
        added = insert_column(table, capacity, max_probes, right_columns[term]);
        count += added;
      }
    }
    const long end = has_addend ? addend_starts[row + 1] : 0;
    for (long at = has_addend ? addend_starts[row] + LANE_OF(item) : 0; at < end && added >= 0;
         at += TEAM_SIZE) {
      added = insert_column(table, capacity, max_probes, addend_columns[at]);
      count += added;
    }
    if (added < 0) {
      atomic_max(overflow, 1);
    }
    atomic_add(counts + row, count);
  }
}

KERNEL list_columns(long row_count, __global const long *restrict table_starts,
                    __global const int *restrict tables, __global const long *restrict starts,
                    __global int *restrict columns) {
  FOR_EACH(row, row_count) {
    long end = starts[row];
    for (long place = table_starts[row]; place < table_starts[row + 1]; ++place) {
      if (tables[place] != 0) {
        columns[end++] = tables[place] - 1;
      }
    }
    sort_row(columns + starts[row], end - starts[row]);
  }
}

// Counts the blocks of each column. If `is_placing`, it also lists their rows.
KERNEL scatter_rows(long row_count, PATTERN(matrix), int first_column, int is_placing,
                    __global const long *restrict starts, __global int *counts,
                    __global int *restrict rows) {
  FOR_EACH(row, row_count) {
    for (long at = matrix_starts[row]; at < matrix_starts[row + 1]; ++at) {
      const int column = matrix_columns[at] - first_column;
      const int place = atomic_inc(counts + column);
      if (is_placing) {
        rows[starts[column] + place] = (int)row;
      }
    }
  }
}

KERNEL sort_transposed(long column_count, PATTERN(matrix), int first_column,
                       __global const long *restrict starts, __global int *restrict rows,
                       __global int *restrict slots) {
  FOR_EACH(column, column_count) {
    sort_row(rows + starts[column], starts[column + 1] - starts[column]);
    for (long at = starts[column]; at < starts[column + 1]; ++at) {
      slots[at] = (int)find_slot(matrix_columns, matrix_starts[rows[at]],
                                 matrix_starts[rows[at] + 1], first_column + (int)column);
    }
  }
}
