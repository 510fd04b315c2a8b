// A whole job, from host arrays to host displacements: the footing of ParaFEM's program p121. A
// cube of side 10 and of 20-node bricks is fixed at the bottom, is on rollers at the sides, and
// bears a pressure on a square of side 2 at one corner of its top.
#include "harness/case.hpp"

#include <array>
#include <cmath>

namespace bench::footing {
namespace {

/// A size with ParaFEM's published results.
struct Published {
  int cells;
  int64_t equations;
  double settlement;
};
constexpr Published full{40, 777520, -0.8571};
constexpr Published small{5, 1640, -0.8212};
/// One unit of the last published digit, which ParaFEM's stopping rule leaves uncertain.
constexpr double settlement_tolerance = 1e-4;

constexpr double side = 10;
constexpr double pressure = 25;
constexpr std::array material{100.0, 0.3};

/// A point of the lattice of half cells. Nodes are the points with at most one odd step.
using Steps = std::array<int, 3>;

constexpr std::array<Steps, 20> brick_nodes{
    {{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}, {0, 0, 2}, {2, 0, 2}, {2, 2, 2},
     {0, 2, 2}, {1, 0, 0}, {2, 1, 0}, {1, 2, 0}, {0, 1, 0}, {1, 0, 2}, {2, 1, 2},
     {1, 2, 2}, {0, 1, 2}, {0, 0, 1}, {2, 0, 1}, {2, 2, 1}, {0, 2, 1}}};

/// The arrays of a Fortran code: numbers count from 1, and equation 0 is a fixed unknown.
class Footing {
public:
  explicit Footing(int cells) : cells_(cells), top_(2 * cells) {
    const int points = top_ + 1;
    for (int point = 0; point < points * points * points; ++point) {
      add_point({point % points, point / points % points, point / points / points});
    }
    for (int cell = 0; cell < cells * cells * cells; ++cell) {
      add_brick({2 * (cell % cells), 2 * (cell / cells % cells), 2 * (cell / cells / cells)});
    }
  }

  /// The position of the vertical displacement under the corner of the load.
  int settlement_row() const { return vertical_row(node_at({0, 0, top_})); }

  std::vector<double> coordinates;
  std::vector<int32_t> connectivity;
  std::vector<int32_t> equations;
  std::vector<double> loads;

private:
  int32_t node_at(const Steps &at) const {
    return nodes_[at[0] + (top_ + 1) * (at[1] + (top_ + 1) * at[2])];
  }
  int vertical_row(int32_t node) const { return equations[3 * node - 1] - 1; }

  void add_point(const Steps &at) {
    if (at[0] % 2 + at[1] % 2 + at[2] % 2 > 1) {
      nodes_.push_back(0);
      return;
    }
    for (int axis = 0; axis < 3; ++axis) {
      coordinates.push_back(side * at[axis] / top_ - (axis == 2 ? side : 0));
      const bool fixed = at[2] == 0 || (axis < 2 && (at[axis] == 0 || at[axis] == top_));
      if (!fixed) {
        loads.push_back(0);
      }
      equations.push_back(fixed ? 0 : static_cast<int32_t>(loads.size()));
    }
    nodes_.push_back(static_cast<int32_t>(equations.size() / 3));
  }

  void add_brick(const Steps &first) {
    const bool loaded = first[0] < top_ / 5 && first[1] < top_ / 5;
    const double force = -pressure * std::pow(side / cells_, 2);
    for (const auto &[x, y, z] : brick_nodes) {
      const int32_t node = node_at({first[0] + x, first[1] + y, first[2] + z});
      connectivity.push_back(node);
      if (loaded && first[2] + z == top_) {
        // The shape functions of an 8-node face integrate to these shares of its area.
        loads[vertical_row(node)] += force * (x == 1 || y == 1 ? 1.0 / 3 : -1.0 / 12);
      }
    }
  }

  int cells_;
  int top_;
  std::vector<int32_t> nodes_;
};

std::vector<double> solve(ferry_queue queue, const Footing &footing) {
  const Fem fem(ferry_fem_create, queue, FERRY_ELASTICITY, std::ssize(footing.coordinates) / 3, 1);
  check(ferry_fem_add_elements(fem, FERRY_HEX20, 8, FERRY_INT32, footing.connectivity.data(),
                               std::ssize(footing.connectivity)));
  check(ferry_fem_set_equations(fem, FERRY_INT32, footing.equations.data(),
                                std::ssize(footing.equations)));
  check(ferry_fem_set_materials(fem, material.data(), std::ssize(material)));
  check(ferry_fem_set_coordinates_host(fem, footing.coordinates.data(),
                                       std::ssize(footing.coordinates)));
  const Matrix matrix(ferry_fem_create_matrix, fem);
  check(ferry_fem_assemble(fem, matrix));
  const Solver solver(ferry_solver_create, matrix, FERRY_CG);
  check(ferry_solver_set_tolerance(solver, 1e-6));
  // Several times what it needs, so that a faulty solve fails soon.
  check(ferry_solver_set_max_iterations(solver, 5000));
  std::vector<double> displacements(ask<int64_t>(ferry_matrix_get_row_count, matrix));
  check(ferry_solver_solve_host(solver, footing.loads.data(), std::ssize(footing.loads),
                                displacements.data(), std::ssize(displacements)));
  return displacements;
}

std::vector<Timing> run(Bench &bench) {
  const Published published = bench.size(full, small);
  const Footing footing(published.cells);
  return {time_on_host(bench, 3, [&] {
    const std::vector<double> displacements = solve(bench.queue(), footing);
    expect(std::ssize(displacements) == published.equations,
           "the count of equations is wrong: ", displacements.size(), ", not ",
           published.equations);
    const double settlement = displacements[footing.settlement_row()];
    expect(std::abs(settlement - published.settlement) <= settlement_tolerance,
           "the settlement is wrong: ", settlement, ", not ", published.settlement);
  })};
}

} // namespace

void add_cases(Cases &cases) {
  cases.push_back({{{.name = "footing.40", .target_ms = 200}}, run});
}

} // namespace bench::footing
