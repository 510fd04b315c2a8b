// Writes where each incidence's blocks go in assembly by teams; see team_division.hpp.
//
// Needs PLACE_BITS, FIRST_TURN: see team_division.hpp.
#include "fem/items.cl"
#include "fem/mesh/slots.cl"

// Each work-item takes the incidences of one node, in the order in which the teams will. For each,
// it writes the places and then the length of the row. `last_turn` gets the highest turn.
__kernel void
write_places(long count, int nodes_each, int components, int tile_count,
             __global const int *restrict tile_nodes, __global const long *restrict tiles,
             __global const int *restrict connectivity,
             __global const int *restrict incidence_starts, __global const int *restrict entries,
             __global const long *restrict row_starts, __global const int *restrict columns,
             __global ushort *restrict places, __global int *last_turn) {
  FOR_ITEM(node);
  const int first = incidence_starts[node];
  const int own_count = incidence_starts[node + 1] - first;
  if (own_count == 0) {
    return;
  }
  tiles += 3 * (long)find_slot(tile_nodes, tile_count, (int)node);
  const int start = (int)(row_starts[node] - tiles[0]);
  const int length = (int)(row_starts[node + 1] - row_starts[node]);
  columns += row_starts[node];
  // If two teams share the row, the second one's part comes first.
  const long first_part = min(tiles[2] - (first - tiles[1]) % tiles[2], (long)own_count);
  uint is_reached[(1 << PLACE_BITS) / 32];
  for (int word = 0; word * 32 < length; ++word) {
    is_reached[word] = 0;
  }
  for (int index = 0; index < own_count; ++index) {
    const long incidence = first + (first_part + index) % own_count;
    __global const int *nodes = connectivity + entries[incidence] / nodes_each * nodes_each;
    __global ushort *record = places + incidence * (nodes_each + 1);
    for (int b = 0; b < nodes_each; ++b) {
      const int other = nodes[b];
      const int slot = find_slot(columns, length, other);
      int turn = FIRST_TURN;
      if (is_reached[slot / 32] >> slot % 32 & 1) {
        turn = 0;
        for (int earlier = 0; earlier < b; ++earlier) {
          turn += nodes[earlier] == other;
        }
        if (turn > 0) {
          atomic_max(last_turn, turn);
        }
      }
      is_reached[slot / 32] |= 1u << slot % 32;
      record[b] = (ushort)(turn << PLACE_BITS | (start * components + slot));
    }
    record[nodes_each] = (ushort)length;
  }
}
