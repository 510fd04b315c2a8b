// The ten lowest modes of a steel cube of 20-node bricks that is clamped at x = 0, under default
// settings. The time runs from assembled matrices to eigenvalues, and includes all set-up.
#include "harness/case.hpp"
#include "harness/solid.hpp"

#include <array>
#include <cmath>
#include <numeric>

namespace bench::eigen {
namespace {

using Eigensolver = Owned<ferry_eigensolver, ferry_eigensolver_destroy>;
using Vector = std::vector<double>;

constexpr int mode_count = 10;
constexpr double density = 7.85e-6;
/// omega^2 density / E of a unit cube, from CalculiX 2.20 on 8^3 bricks of the type C3D20.
constexpr std::array<double, mode_count> coarse_values{0.4481, 0.4481, 0.8257, 2.553, 3.125,
                                                       3.125,  4.748,  6.660,  7.229, 7.546};

/// The cube is regular, so that its symmetry repeats some eigenvalues.
Fem plan_cube(const Bench &bench, int32_t cells) {
  Solid cube(FERRY_HEX20, 8, cells);
  std::vector<int32_t> nodes;
  std::vector<int32_t> components;
  for (double &coordinate : cube.coordinates) {
    coordinate = std::round(2 * cells * coordinate) / (2 * cells);
  }
  for (int32_t node = 0; node < cube.node_count(); ++node) {
    if (cube.coordinates[3L * node] == 0) {
      nodes.insert(nodes.end(), 3, node);
      components.insert(components.end(), {0, 1, 2});
    }
  }
  Fem fem = cube.plan(bench, FERRY_ELASTICITY);
  check(ferry_fem_set_prescribed(fem, FERRY_INT32, nodes.data(), components.data(),
                                 Vector(nodes.size()).data(), std::ssize(nodes)));
  check(ferry_fem_set_coordinates_host(fem, cube.coordinates.data(), std::ssize(cube.coordinates)));
  check(ferry_fem_set_field_host(fem, FERRY_FIELD_DENSITY, FERRY_UNIFORM, &density, 1));
  return fem;
}

double dot(std::span<const double> a, std::span<const double> b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

Vector multiply(ferry_matrix matrix, std::span<const double> x) {
  Vector product(x.size());
  check(ferry_matrix_multiply_host(matrix, x.data(), std::ssize(x), product.data(), std::ssize(x)));
  return product;
}

void check_modes(ferry_matrix stiffness, ferry_matrix mass, const Vector &values,
                 std::span<const double> vectors) {
  const size_t rows = vectors.size() / mode_count;
  for (int mode = 0; mode < mode_count; ++mode) {
    const double scaled = values[mode] * density / youngs_modulus;
    expect(std::abs(scaled / coarse_values.at(mode) - 1) < 0.02, "eigenvalue ", mode + 1,
           " is wrong: ", scaled, ", not about ", coarse_values.at(mode));
    const std::span<const double> x = vectors.subspan(mode * rows, rows);
    const Vector inertia = multiply(mass, x);
    Vector residual = multiply(stiffness, x);
    for (size_t row = 0; row < rows; ++row) {
      residual[row] = residual[row] / values[mode] - inertia[row];
    }
    // The eigensolver weights the rows, so this plain norm may be a little above its tolerance.
    const double relative = std::sqrt(dot(residual, residual) / dot(inertia, inertia));
    expect(relative < 2e-6, "mode ", mode + 1, " is wrong: its residual is ", relative);
    for (int other = 0; other <= mode; ++other) {
      const double product = dot(inertia, vectors.subspan(other * rows, rows));
      expect(std::abs(product - (other == mode ? 1 : 0)) < 1e-9, "mode ", mode + 1,
             " is wrong: its product with mode ", other + 1, " is ", product);
    }
  }
}

std::vector<Timing> run(Bench &bench) {
  const Fem fem = plan_cube(bench, bench.size(40, 5));
  const Matrix stiffness(ferry_fem_create_matrix, fem);
  const Matrix mass(ferry_fem_create_matrix, fem);
  check(ferry_fem_assemble(fem, stiffness));
  check(ferry_fem_assemble_mass(fem, mass));
  Vector values(mode_count);
  const auto solve = [&] {
    Eigensolver solver(ferry_eigensolver_create, stiffness, mass);
    check(ferry_eigensolver_solve(solver, values.data(), mode_count));
    return solver;
  };

  Vector vectors(mode_count * ask<int64_t>(ferry_matrix_get_row_count, stiffness));
  check(ferry_eigensolver_get_vectors_host(solve(), vectors.data(), std::ssize(vectors)));
  check_modes(stiffness, mass, values, vectors);
  return {time_on_host(bench, 3, solve)};
}

} // namespace

void add_cases(Cases &cases) {
  cases.push_back({{{.name = "eigen.cube20", .target_ms = 3000}}, run});
}

} // namespace bench::eigen
