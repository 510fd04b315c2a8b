// Writes the records of whole elements for assembly by tiles; see incidence_records.hpp.
//
// Needs NO_RECORD: see incidence_records.hpp.
#include "fem/items.cl"
#include "fem/mesh/slots.cl"

// From Abaqus's order of a brick's nodes to that along the axes, and back.
#define BRICK_CORNER(node) ((node) ^ ((node) >> 1 & 1))

// Each work-item writes those of one node, and pads them to the end of its tile.
__kernel void write_records(long count, int nodes_each, int mirrors, int packed_bits,
                            int tile_count, __global const int *restrict tile_nodes,
                            __global const long *restrict tile_starts,
                            __global const int *restrict connectivity,
                            __global const int *restrict incidence_starts,
                            __global const int *restrict entries,
                            __global const long *restrict row_starts,
                            __global const int *restrict columns, __global uint *restrict words) {
  FOR_ITEM(node);
  const int tile = find_slot(tile_nodes, tile_count, (int)node);
  const int stride = tile_nodes[tile + 1] - tile_nodes[tile];
  const int length = (int)(row_starts[node + 1] - row_starts[node]);
  columns += row_starts[node];
  long at = tile_starts[tile] + (node - tile_nodes[tile]);
  for (int incidence = incidence_starts[node]; incidence < incidence_starts[node + 1];
       ++incidence) {
    const int entry = entries[incidence];
    const int own = entry % nodes_each;
    words[at] = entry;
    at += stride;
    for (int index = 0; index < nodes_each; at += stride) {
      uint word = 0;
      for (int bit = 0; bit < 32 && index < nodes_each; bit += packed_bits, ++index) {
        const int place = mirrors ? BRICK_CORNER(index ^ BRICK_CORNER(own)) : index;
        word |= (uint)find_slot(columns, length, connectivity[entry - own + place]) << bit;
      }
      words[at] = word;
    }
  }
  for (; at < tile_starts[tile + 1]; at += stride) {
    words[at] = NO_RECORD;
  }
}
