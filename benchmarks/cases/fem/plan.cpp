// Making a plan for a clamped cube: from the host's connectivity and coordinates to a matrix that
// is ready to assemble.
#include "harness/case.hpp"
#include "harness/solid.hpp"

#include <cmath>

namespace bench::plan {
namespace {

struct Held {
  std::vector<int32_t> nodes;
  std::vector<int32_t> components;
  std::vector<double> values;
};

/// All unknowns at x = 0.
Held clamp(const Solid &solid) {
  Held held;
  for (int32_t node = 0; node < solid.node_count(); ++node) {
    if (solid.coordinates[int64_t{3} * node] == 0) {
      held.nodes.insert(held.nodes.end(), 3, node);
      held.components.insert(held.components.end(), {0, 1, 2});
    }
  }
  held.values.resize(held.nodes.size());
  return held;
}

struct Plan {
  Plan(const Bench &bench, const Solid &solid, const Held &held = {})
      : fem(with_inputs(bench, solid, held)), matrix(ferry_fem_create_matrix, fem) {}

  static Fem with_inputs(const Bench &bench, const Solid &solid, const Held &held) {
    Fem made = solid.plan(bench, FERRY_ELASTICITY);
    check(ferry_fem_set_coordinates_host(made, solid.coordinates.data(),
                                         std::ssize(solid.coordinates)));
    check(ferry_fem_set_prescribed(made, FERRY_INT32, held.nodes.data(), held.components.data(),
                                   held.values.data(), std::ssize(held.nodes)));
    return made;
  }

  Fem fem;
  Matrix matrix;
};

/// Under the displacement u = x the stress is 3 lambda + 2 mu along each axis, so u'Ku is three
/// times that in the unit cube. An element that is lost or misplaced changes it.
void check_energy(const Plan &plan, const Solid &solid) {
  const std::vector<double> &u = solid.coordinates;
  std::vector<double> forces(u.size());
  check(ferry_fem_assemble(plan.fem, plan.matrix));
  check(ferry_matrix_multiply_host(plan.matrix, u.data(), std::ssize(u), forces.data(),
                                   std::ssize(forces)));
  double energy = 0;
  for (size_t unknown = 0; unknown < u.size(); ++unknown) {
    energy += u[unknown] * forces[unknown];
  }
  const double expected = 3 * (3 * lame_lambda + 2 * lame_mu);
  expect(std::abs(energy / expected - 1) < 1e-9, "the energy is ", energy, ", not ", expected);
}

std::vector<Timing> run(const Bench &bench, ferry_element element, int32_t gauss_points,
                        int32_t cells) {
  Solid solid(element, gauss_points, cells);
  // Without its jitter, the box has the volume 1.
  for (double &x : solid.coordinates) {
    x = std::round(2 * cells * x) / (2 * cells);
  }
  check_energy({bench, solid}, solid);
  const Held held = clamp(solid);
  return {time_on_host(bench, 5, [&] { const Plan plan(bench, solid, held); })};
}

} // namespace

void add_cases(Cases &cases) {
  const auto add = [&](const Row &row, ferry_element element, int32_t gauss_points, int32_t cells) {
    cases.push_back({{row}, [=](Bench &bench) {
                       return run(bench, element, gauss_points, bench.size(cells, 3));
                     }});
  };
  add({.name = "plan.hex8", .target_ms = 100}, FERRY_HEX8, 8, 96);
  add({"plan.hex20"}, FERRY_HEX20, 8, 48);
  add({"plan.tet4"}, FERRY_TET4, 1, 96);
  add({"plan.tet10"}, FERRY_TET10, 4, 48);
}

} // namespace bench::plan
