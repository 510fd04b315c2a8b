// Adds the parts of the ranks that share a device into merged arrays, and takes them out again; see
// merge_plan.hpp. No two items of one rank have the same place, and the ranks are added one after
// another, so the order of each sum is fixed. A rank's values are those of `parts` from `first` on.

#include "common/sums.cl"

// `lanes` work-items share the rows of a node.
KERNEL
add_part_values(long node_count, int components, int lanes,
                __global const long *restrict row_starts, __global const int *restrict block_places,
                __global const int *restrict node_places, __global const int *restrict row_counts,
                __global const double *restrict parts, long first,
                __global const long *restrict merged_starts, __global double *restrict merged) {
  FOR_EACH(item, node_count * lanes) {
    const long node = item / lanes;
    const long start = row_starts[node];
    const long merged_start = merged_starts[node_places[node]];
    const long length = (row_starts[node + 1] - start) * components;
    const long merged_length = (merged_starts[node_places[node] + 1] - merged_start) * components;
    for (int entry = (int)(item % lanes); entry < length; entry += lanes) {
      const int place = block_places[start + entry / components] * components + entry % components;
      for (int row = 0; row < components; ++row) {
        if (row_counts[node * components + row]) {
          merged[merged_start * components * components + row * merged_length + place] +=
              parts[first + start * components * components + row * length + entry];
        }
      }
    }
  }
}

// Adds the items that have the role `added`. An item has `width` consecutive values, in each of
// `vector_count` vectors. `finding` gets the lowest place of an item that has the role `refused`,
// and is finite but not zero.
KERNEL add_part_items(long count, int width, long vector_count, __global const int *restrict places,
                      __global const int *restrict roles, int added, int refused,
                      __global const double *restrict parts, long first, long merged_count,
                      __global double *restrict merged, __global int *finding) {
  FOR_EACH(index, count * width * vector_count) {
    const long item = index / width % count;
    const long vector = index / width / count;
    const double value = parts[first + index];
    if (roles[item] & added) {
      merged[(vector * merged_count + places[item]) * width + index % width] += value;
    }
    if ((roles[item] & refused) && value != 0.0 && isfinite(value)) {
      atomic_min(finding, places[item]);
    }
  }
}

KERNEL take_part_items(long count, long vector_count, __global const int *restrict places,
                       long merged_count, __global const double *restrict merged,
                       __global double *restrict parts, long first) {
  FOR_EACH(index, count * vector_count) {
    parts[first + index] = merged[index / count * merged_count + places[index % count]];
  }
}
