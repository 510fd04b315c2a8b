// The seven-point form of (shift - laplacian) p = f in a box with walls.
//
// Each axis is a row of cells. A value belongs to a control volume, which is its cell if it lies at
// the centre, and reaches to the neighbouring centres if it lies on a face. The Laplacian is the
// net flux into that volume, divided by its width. On even cells this is the usual stencil, with
// a mirrored ghost value beyond a wall. Its eigenvectors are then the sines and cosines of Schumann
// and Sweet, "Fast Fourier transforms for direct solution of Poisson's equation with staggered
// boundary conditions", Journal of Computational Physics 75, 1988.
#pragma once

#include "core/layout.hpp"
#include "device/fft_engine.hpp"

#include <array>

namespace ferry::poisson::walls {

using Triple = std::array<int64_t, 3>;

// The enumerators are in the order of the ferry_wall and ferry_centring constants.
enum class Wall : int32_t { periodic, dirichlet, neumann };
enum class Centring : int32_t { cells, faces, nodes };

/// Walls are numbered 2 axis + side, where side 0 is the low end.
inline constexpr size_t wall_count = 6;
/// Such as "the low wall of y".
std::string wall_name(size_t wall);

/// The grid along one axis. Values that lie on a Dirichlet wall are stored, but are not unknowns.
struct Axis {
  /// The couplings of an unknown to its two neighbours, either of which may be a Dirichlet wall.
  struct Stencil {
    std::array<double, 2> couplings;
    double volume;
  };

  bool is_periodic() const { return walls[0] == Wall::periodic; }
  bool has_dirichlet_wall() const;
  int64_t cells() const;
  bool stores_wall_value(size_t side) const;
  int64_t first_unknown() const { return stores_wall_value(0) ? 1 : 0; }
  int64_t unknowns() const;

  Stencil stencil(int64_t unknown) const;
  /// What a wall's value is multiplied by, to be added to f at the nearest unknown.
  double wall_factor(size_t side) const;

  /// The transform that makes the stencil diagonal, if the cells are even.
  device::AxisKind kind() const;
  /// That of minus the stencil, at an index of the transform's result.
  double eigenvalue(int64_t mode) const;

  int64_t length = 0;
  double spacing = 1;
  std::array<Wall, 2> walls{};
  Centring centring = Centring::cells;
  std::vector<double> faces{}; ///< The coordinates of the cells' faces; empty if they are even.

private:
  /// Beyond a wall there is no cell, and the width is 0.
  double width(int64_t cell) const;
};

struct Equation {
  /// Refuses settings that do not fit together, or that are out of the type's range.
  void check() const;
  void check_shift(double shift) const;

  Triple shape() const { return {axes[0].length, axes[1].length, axes[2].length}; }
  /// Without a shift, the constants then solve the homogeneous equation.
  bool has_no_dirichlet_wall() const;
  /// The two lengths of a wall's array of values.
  Shape wall_shape(size_t wall) const;

  ValueType type;
  std::array<Axis, 3> axes;
};

/// The part of the grid that an array holds: the box of `layout`, which starts at the grid's point
/// `offset`.
struct Part {
  /// The section of this part from the grid's point `low` up to, but without, `high`.
  Part within(const Triple &low, const Triple &high) const;
  Part unknowns(const Equation &equation) const;

  Layout layout;
  Triple offset{};
};

} // namespace ferry::poisson::walls
