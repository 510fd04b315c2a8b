// The sparsity pattern of a matrix in block CSR form. A block couples the components of two nodes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace ferry::linalg {

/// Unknown `c` of a node is number `node * components + c`. The values lie as in a CSR matrix over
/// all unknowns: a node's rows one after another, each with `components` values for each block.
struct BlockRows {
  static constexpr int32_t max_components = 8;

  int32_t components = 1;
  std::vector<int64_t> row_starts{0};

  int64_t node_count() const { return std::ssize(row_starts) - 1; }
  int64_t row_length(int64_t node) const { return row_starts[node + 1] - row_starts[node]; }
  int64_t block_count() const { return row_starts.back(); }
  int64_t longest_row() const {
    int64_t longest = 0;
    for (int64_t node = 0; node < node_count(); ++node) {
      longest = std::max(longest, row_length(node));
    }
    return longest;
  }
  /// Where the values of an unknown's row start.
  int64_t first_value(int64_t unknown) const {
    const int64_t node = unknown / components;
    return (row_starts[node] * components + unknown % components * row_length(node)) * components;
  }
};

struct BlockPattern : BlockRows {
  std::span<const int32_t> row(int64_t node) const {
    return {columns.data() + row_starts[node], static_cast<size_t>(row_length(node))};
  }

  /// Ascending in each row. A row is empty or holds its own node.
  std::vector<int32_t> columns;
};

} // namespace ferry::linalg
