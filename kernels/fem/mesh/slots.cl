// A node's slot in a row of the matrix is its position among the row's ascending columns.

// The row holds the node.
static inline int find_slot(__global const int *columns, int length, int node) {
  int slot = 0;
  for (int left = length; left > 1; left -= left / 2) {
    slot += columns[slot + left / 2] <= node ? left / 2 : 0;
  }
  return slot;
}
