#include "harness/cantilever.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace bench {
namespace {

using Place = std::array<int64_t, 3>;

constexpr std::array steel{210e9, 0.3};

/// A mesh whose corners are points of a lattice.
struct Lattice {
  explicit Lattice(Cantilever::Cells cell_counts) : cells(cell_counts) {}

  int64_t count() const { return int64_t{cells[0]} * cells[1] * cells[2]; }
  Place cell(int64_t index) const {
    return {index % cells[0], index / cells[0] % cells[1], index / cells[0] / cells[1]};
  }
  Solid::Lattice sides() const { return {cells[0] + 1, cells[1] + 1, cells[2] + 1}; }
  int32_t node(const Place &at) const {
    return static_cast<int32_t>(at[0] + sides()[0] * (at[1] + sides()[1] * at[2]));
  }
  /// `position` gives a coordinate from a point's place and the axis.
  template <class Position>
  std::vector<double> coordinates(const Position &position) const {
    const Lattice points({cells[0] + 1, cells[1] + 1, cells[2] + 1});
    std::vector<double> values(3 * points.count());
    for (int64_t index = 0; index < std::ssize(values); ++index) {
      values[index] = position(points.cell(index / 3), index % 3);
    }
    return values;
  }

  Cantilever::Cells cells;
};

/// The six tetrahedra along the paths from one corner of a cell to the opposite one. Mirroring
/// whole layers of cells keeps the mesh conforming.
void add_tetrahedra(std::vector<int32_t> &nodes, const Lattice &lattice, const Place &cell,
                    const std::array<bool, 3> &is_mirrored) {
  std::array axes{0, 1, 2};
  do {
    Place at = cell;
    bool is_inverted = (axes[1] - axes[0] + 3) % 3 == 2;
    for (const int axis : axes) {
      at[axis] += is_mirrored[axis] ? 1 : 0;
      is_inverted = is_inverted != is_mirrored[axis];
    }
    nodes.push_back(lattice.node(at));
    for (const int axis : axes) {
      at[axis] += is_mirrored[axis] ? -1 : 1;
      nodes.push_back(lattice.node(at));
    }
    if (is_inverted) {
      std::swap(nodes.back(), nodes[nodes.size() - 2]);
    }
  } while (std::ranges::next_permutation(axes).found);
}

} // namespace

Cantilever Cantilever::block(ferry_element element, Cells cells, std::array<double, 3> lengths) {
  const Lattice lattice(cells);
  std::vector<int32_t> nodes;
  for (int64_t index = 0; index < lattice.count(); ++index) {
    const auto [x, y, z] = lattice.cell(index);
    for (int corner = 0; corner < 8; ++corner) {
      nodes.push_back(lattice.node({x + (corner + 1) / 2 % 2, y + corner / 2 % 2, z + corner / 4}));
    }
  }
  return {{element, 8, std::move(nodes), lattice.coordinates([&](const Place &at, int64_t axis) {
             return lengths[axis] * static_cast<double>(at[axis]) / cells[axis];
           }),
           lattice.sides()}};
}

Cantilever Cantilever::bracket(int32_t cells_across) {
  const Lattice lattice({8 * cells_across, 5 * cells_across, 7 * cells_across});
  std::mt19937_64 generator(cells_across);
  std::vector<uint64_t> mirrors(lattice.cells[0]);
  std::ranges::generate(mirrors, std::ref(generator));
  std::vector<int32_t> nodes;
  for (int64_t index = 0; index < lattice.count(); ++index) {
    const Place cell = lattice.cell(index);
    const auto centre = [&](int axis) {
      return (static_cast<double>(cell[axis]) + 0.5) / cells_across;
    };
    const bool is_in_bore = std::hypot(centre(1) - 2.5, centre(2) - 4.5) < 1.25;
    if (centre(2) < 1 || (centre(0) > 7 && !is_in_bore)) {
      add_tetrahedra(
          nodes, lattice, cell,
          {(mirrors[cell[0]] & 1) != 0, (mirrors[cell[1]] & 2) != 0, (mirrors[cell[2]] & 4) != 0});
    }
  }
  const auto jittered = [&](const Place &at, int64_t axis) {
    const bool is_on_face = at[axis] % cells_across == 0;
    const double shift = 0.36 * (static_cast<double>(generator() >> 11) * 0x1p-53 - 0.5);
    return (static_cast<double>(at[axis]) + (is_on_face ? 0 : shift)) / cells_across;
  };
  Cantilever part{
      {FERRY_TET10, 4, std::move(nodes), lattice.coordinates(jittered), lattice.sides()}};
  part.solid.shuffle();
  return part;
}

Fem Cantilever::plan(const Bench &bench) const {
  Fem fem = solid.plan(bench, FERRY_ELASTICITY);
  check(ferry_fem_set_materials(fem, steel.data(), std::ssize(steel)));
  check(
      ferry_fem_set_coordinates_host(fem, solid.coordinates.data(), std::ssize(solid.coordinates)));
  std::vector<int32_t> nodes;
  std::vector<int32_t> components;
  for (int32_t unknown = 0; unknown < std::ssize(solid.coordinates); ++unknown) {
    if (solid.coordinates[unknown - unknown % 3] == 0) {
      nodes.push_back(unknown / 3);
      components.push_back(unknown % 3);
    }
  }
  const std::vector<double> zeros(nodes.size());
  check(ferry_fem_set_prescribed(fem, FERRY_INT32, nodes.data(), components.data(), zeros.data(),
                                 std::ssize(nodes)));
  return fem;
}

std::vector<double> Cantilever::loads() const {
  const std::vector<double> &x = solid.coordinates;
  double end = 0;
  for (size_t unknown = 0; unknown < x.size(); unknown += 3) {
    end = std::max(end, x[unknown]);
  }
  std::vector<double> forces(x.size());
  for (size_t unknown = 0; unknown < x.size(); unknown += 3) {
    forces[unknown + 2] = x[unknown] == end ? 1 : 0;
  }
  return forces;
}

} // namespace bench
