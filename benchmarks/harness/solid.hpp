// Meshes for the assembly cases, made from the jittered box.
#pragma once

#include "harness/box.hpp"

#include <array>

namespace bench {

/// Numbers count from 0.
struct Solid {
  /// The number of corners along each axis.
  using Lattice = std::array<int64_t, 3>;

  /// A cell of the box is one brick or six tetrahedra. Quadratic elements have straight edges.
  Solid(ferry_element element, int32_t gauss_points, int32_t cells_per_side);
  /// From the corners of elements that lie within the cells of a lattice, numbered along x, then y,
  /// then z.
  Solid(ferry_element element, int32_t gauss_points, std::vector<int32_t> corners,
        std::vector<double> corner_coordinates, const Lattice &sides);

  int64_t node_count() const { return std::ssize(coordinates) / 3; }
  int32_t nodes_per_element() const;
  /// Renumbers the nodes and the elements at random.
  void shuffle();
  /// A plan with the elements and the material set. FERRY_INTEGRAND gets the integrand of
  /// diffusion.
  Fem plan(const Bench &bench, ferry_physics physics) const;
  /// For each Gauss point, the weight and then each node's gradient on the reference element.
  std::vector<double> tabulate() const;

  ferry_element element;
  int32_t gauss_points;
  std::vector<int32_t> connectivity;
  std::vector<double> coordinates;
};

} // namespace bench
