// Inverts the connectivity, and finds the nodes that share an element; see pattern.hpp. Atomics
// decide only the order of lists that are sorted afterwards, so the results never vary.
//
// Needs NODES_PER_ITEM: the consecutive nodes whose neighbours a work-item finds.
#include "fem/items.cl"

// Shell's sort, which is in place and fast on lists that are short or nearly sorted.
static inline void sort(__global int *values, long count) {
  long gap = 1;
  while (gap < count / 9) {
    gap = 3 * gap + 1;
  }
  for (; gap > 0; gap /= 3) {
    for (long next = gap; next < count; ++next) {
      const int value = values[next];
      long at = next;
      for (; at >= gap && values[at - gap] > value; at -= gap) {
        values[at] = values[at - gap];
      }
      values[at] = value;
    }
  }
}

// `counts` comes in as zeros, and a node's count goes to the place after its own.
__kernel void count_incidences(long count, __global const int *restrict connectivity,
                               __global int *counts) {
  FOR_ITEM(entry);
  atomic_inc(counts + connectivity[entry] + 1);
}

// `ends` comes in as the start of each node's list.
__kernel void list_incidences(long count, __global const int *restrict connectivity,
                              __global int *ends, __global int *restrict entries) {
  FOR_ITEM(entry);
  entries[atomic_inc(ends + connectivity[entry])] = (int)entry;
}

__kernel void sort_incidences(long count, __global const int *restrict starts,
                              __global int *restrict entries) {
  FOR_ITEM(node);
  sort(entries + starts[node], starts[node + 1] - starts[node]);
}

#define VACANT (-1)

// Adds a node to a hash table with linear probing, unless it is there already.
static inline bool is_new(__global int *table, uint size, int node) {
  uint at = (uint)((ulong)((uint)node * 2654435769u) * size >> 32);
  int found = table[at];
  while (found != node && found != VACANT) {
    at = at + 1 == size ? 0 : at + 1;
    found = table[at];
  }
  if (found == VACANT) {
    table[at] = node;
  }
  return found == VACANT;
}

// The connectivity has the groups of elements in turn. `groups` has each one's first entry and its
// nodes per element, and then the end. Each work-item has its own part of `tables`, with
// `most_nodes` places for each incidence of any of its nodes, or twice as many as there are nodes.
//
// Without `writes`, the length of a node's row goes to the place after its own in `row_starts`.
__kernel void
find_neighbours(long count, long node_count, int writes, int most_nodes,
                __global const int *restrict groups, __global const int *restrict connectivity,
                __global const int *restrict incidence_starts, __global const int *restrict entries,
                __global const long *restrict table_starts, __global int *restrict tables,
                __global long *restrict row_starts, __global int *restrict columns) {
  FOR_ITEM(item);
  __global int *table = tables + table_starts[item];
  const long end_node = min((item + 1) * NODES_PER_ITEM, node_count);
  for (long node = item * NODES_PER_ITEM; node < end_node; ++node) {
    const int first = incidence_starts[node];
    const int end = incidence_starts[node + 1];
    const uint size = (uint)min((long)(end - first) * most_nodes, 2 * node_count);
    for (uint at = 0; at < size; ++at) {
      table[at] = VACANT;
    }
    __global int *row = columns + (writes ? row_starts[node] : 0);
    __global const int *group = groups;
    int length = 0;
    for (int incidence = first; incidence < end; ++incidence) {
      const int entry = entries[incidence];
      while (entry >= group[2]) {
        group += 2;
      }
      const int nodes_each = group[1];
      __global const int *nodes = connectivity + (entry - (entry - group[0]) % nodes_each);
      for (int place = 0; place < nodes_each; ++place) {
        const int other = nodes[place];
        if (is_new(table, size, other)) {
          if (writes) {
            row[length] = other;
          }
          ++length;
        }
      }
    }
    if (writes) {
      sort(row, length);
    } else {
      row_starts[node + 1] = length;
    }
  }
}
