// The models of the cases of whole solves: steel parts that are clamped at x = 0, and loaded along
// z at the far end.
#pragma once

#include "harness/solid.hpp"

#include <array>

namespace bench {

struct Cantilever {
  using Cells = std::array<int32_t, 3>;

  /// A block of equal bricks, FERRY_HEX8 or FERRY_HEX20, with 8 Gauss points each.
  static Cantilever block(ferry_element element, Cells cells, std::array<double, 3> lengths);
  /// An angle bracket of FERRY_TET10 with a bore, 8 long and 1 thick. Its cells are cut into
  /// tetrahedra in random directions, its corners are jittered, and its nodes and elements are
  /// numbered at random.
  static Cantilever bracket(int32_t cells_across);

  /// A plan with everything set.
  Fem plan(const Bench &bench) const;
  /// One value for each unknown.
  std::vector<double> loads() const;

  Solid solid;
};

} // namespace bench
