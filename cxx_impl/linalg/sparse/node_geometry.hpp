// What is known about the nodes of a matrix beyond its entries. Multigrid builds its coarse levels
// from it.
#pragma once

#include "runtime/memory/buffer.hpp"

namespace ferry::linalg {

struct NodeGeometry {
  static constexpr int32_t max_modes = 8;

  /// If it is 2 or 3, the matrix hardly resists the rigid motions of nodes at these coordinates.
  int32_t dimensions = 0;
  /// As (axis, node). A plan allocates the buffer when it first gets coordinates.
  std::shared_ptr<const Buffer> coordinates;
  /// The caller's own near null space, which takes the place of the rigid motions: one vector after
  /// another, each with a value for each equation.
  Buffer modes;
  int32_t mode_count = 0;
  /// For a mesh with quadratic elements, the two corners between which each node lies. A corner has
  /// itself twice.
  Buffer edge_ends;
};

} // namespace ferry::linalg
