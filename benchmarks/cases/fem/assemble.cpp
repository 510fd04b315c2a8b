// Assembly from coordinates to the values of a sparse matrix, against the kernel of
// atomic_assembly.cl.
#include "harness/case.hpp"
#include "harness/solid.hpp"

#include <iomanip>
#include <memory>

namespace bench::assemble {
namespace {

std::string baseline_options(const Solid &solid, int64_t components) {
  std::string options = concat("-DNODES=", solid.nodes_per_element(),
                               " -DPOINTS=", solid.gauss_points, " -DCOMPONENTS=", components);
  if (solid.element == FERRY_TET10 || solid.element == FERRY_HEX20) {
    options += " -DTABLE=";
    for (const double value : solid.tabulate()) {
      options += concat(std::setprecision(17), value, ',');
    }
  }
  return options;
}

/// Assembles into CSR values without Ferry's plan.
class PlainAssembly {
public:
  PlainAssembly(Bench &bench, const Solid &solid, ferry_physics physics, ferry_matrix matrix)
      : bench_(bench), solid_(solid), components_(physics == FERRY_ELASTICITY ? 3 : 1),
        mu_(physics == FERRY_ELASTICITY ? lame_mu : conductivity),
        connectivity_(bench.upload(solid.connectivity)), pattern_(upload_pattern(bench, matrix)),
        values_(bench.zeros(FERRY_DOUBLE, length(pattern_.columns))) {}

  /// Gives the independent answer.
  void run_reference(ferry_buffer coordinates) const {
    bench_.clear(values_);
    bench_.kernel("assemble_reference")(
        element_rows(), element_rows(), int64_t{solid_.nodes_per_element()},
        int64_t{solid_.gauss_points}, components_, bench_.upload(solid_.tabulate()), connectivity_,
        coordinates, lame_lambda, mu_, pattern_.row_starts, pattern_.columns, values_);
  }

  /// A kernel that is compiled for this element and physics.
  Work baseline(ferry_buffer coordinates) const {
    const auto kernel = std::make_shared<Kernel>(bench_.kernel_of_files(
        {"scatter.cl", "atomic_assembly.cl"}, "assemble", baseline_options(solid_, components_)));
    return [this, kernel, coordinates] {
      bench_.clear(values_);
      (*kernel)(element_rows(), element_rows(), connectivity_, coordinates, lame_lambda, mu_,
                pattern_.row_starts, pattern_.columns, values_);
    };
  }

  ferry_buffer values() const { return values_; }
  int64_t bytes(ferry_buffer coordinates) const {
    return byte_count(connectivity_) + byte_count(coordinates) + byte_count(values_);
  }

private:
  int64_t element_rows() const { return length(connectivity_) * components_; }

  Bench &bench_;
  const Solid &solid_;
  int64_t components_;
  double mu_;
  Buffer connectivity_;
  Pattern pattern_;
  Buffer values_;
};

/// A plan whose matrix is checked before and after it is timed.
class CheckedAssembly {
public:
  CheckedAssembly(Bench &bench, const Solid &solid, ferry_physics physics)
      : bench_(bench), fem_(solid.plan(bench, physics)), matrix_(ferry_fem_create_matrix, fem_),
        plain_(bench, solid, physics, matrix_) {}

  /// Unless a baseline is given, that of CUDA is the kernel with atomic sums.
  Timing measure(std::span<const double> positions, bool with_new_coordinates,
                 Baseline baseline = {}) {
    const Buffer coordinates = bench_.upload(positions);
    check(ferry_fem_set_coordinates(fem_, coordinates));
    check(ferry_fem_assemble(fem_, matrix_));
    check(ferry_matrix_get_csr_values(matrix_, first_));
    plain_.run_reference(coordinates);
    bench_.expect_close("the matrix", first_, plain_.values(), 1e-11);
    if (!baseline.work && bench_.on_cuda()) {
      baseline = {"atomic sums", plain_.baseline(coordinates)};
      baseline.work();
      bench_.expect_close("the baseline's matrix", plain_.values(), first_, 1e-11);
    }

    const Work assemble = [&] {
      if (with_new_coordinates) {
        check(ferry_fem_set_coordinates(fem_, coordinates));
      }
      check(ferry_fem_assemble(fem_, matrix_));
    };
    const Timing timing = time_on_device(bench_, assemble, baseline);
    check(ferry_matrix_get_csr_values(matrix_, last_));
    bench_.expect_close("a repeat of the matrix", last_, first_, 0);
    return timing.with_bytes(plain_.bytes(coordinates));
  }

private:
  Bench &bench_;
  Fem fem_;
  Matrix matrix_;
  PlainAssembly plain_;
  Buffer first_ = bench_.zeros(FERRY_DOUBLE, length(plain_.values()));
  Buffer last_ = bench_.zeros(FERRY_DOUBLE, length(first_));
};

Solid linear_solid(const Bench &bench, ferry_element element, ferry_physics physics) {
  return {element, element == FERRY_HEX8 ? 8 : 1,
          bench.size(physics == FERRY_ELASTICITY ? 96 : 128, 5)};
}

std::vector<Timing> run_linear(Bench &bench, ferry_element element, ferry_physics physics) {
  const Solid solid = linear_solid(bench, element, physics);
  const Box moved(element, bench.size(physics == FERRY_ELASTICITY ? 96 : 128, 5));
  CheckedAssembly assembly(bench, solid, physics);
  return {assembly.measure(solid.coordinates, false), assembly.measure(moved.coordinates(1), true)};
}

std::vector<Timing> run_elasticity(Bench &bench, Solid solid, bool is_shuffled) {
  if (is_shuffled) {
    solid.shuffle();
  }
  return {CheckedAssembly(bench, solid, FERRY_ELASTICITY).measure(solid.coordinates, false)};
}

/// Diffusion as the caller's integrand, against the built-in one.
std::vector<Timing> run_integrand(Bench &bench, ferry_element element) {
  const Solid solid = linear_solid(bench, element, FERRY_INTEGRAND);
  const Fem built_in = solid.plan(bench, FERRY_DIFFUSION);
  const Matrix matrix(ferry_fem_create_matrix, built_in);
  check(ferry_fem_set_coordinates_host(built_in, solid.coordinates.data(),
                                       std::ssize(solid.coordinates)));
  const Baseline baseline{"built-in diffusion",
                          [&] { check(ferry_fem_assemble(built_in, matrix)); }};
  return {
      CheckedAssembly(bench, solid, FERRY_INTEGRAND).measure(solid.coordinates, false, baseline)};
}

/// From the host's connectivity to an empty matrix. The baseline is the time for a tenth of the
/// elements, scaled up, so linear growth gives a ratio of 1.
std::vector<Timing> run_plan(Bench &bench, ferry_element element, int32_t gauss_points,
                             int32_t cells, int32_t fewer_cells) {
  const Solid large(element, gauss_points, bench.size(cells, 4));
  const Solid small(element, gauss_points, bench.size(fewer_cells, 2));
  const auto plan = [&](const Solid &solid) {
    const Matrix matrix(ferry_fem_create_matrix, solid.plan(bench, FERRY_ELASTICITY));
    expect(ask<int64_t>(ferry_matrix_get_row_count, matrix) == std::ssize(solid.coordinates),
           "the count of rows is wrong");
  };
  Timing timing =
      time_on_host(bench, 3, [&] { plan(large); }, {"linear growth", [&] { plan(small); }});
  const double growth = double(large.connectivity.size()) / double(small.connectivity.size());
  timing.baseline = timing.baseline.scaled(growth);
  timing.baseline_sample = concat(bench.size(fewer_cells, 2), "^3 cells");
  return {timing};
}

} // namespace

void add_cases(Cases &cases) {
  const auto add = [&](const std::string &name, ferry_element element, ferry_physics physics,
                       double target) {
    // The second row also copies the coordinates and looks for inverted elements.
    cases.push_back({{{name, target}, {name + ".new_coordinates"}},
                     [=](Bench &bench) { return run_linear(bench, element, physics); }});
  };
  add("assemble.tet4.diffusion", FERRY_TET4, FERRY_DIFFUSION, 5);
  add("assemble.hex8.diffusion", FERRY_HEX8, FERRY_DIFFUSION, 5.5);
  add("assemble.tet4.elasticity", FERRY_TET4, FERRY_ELASTICITY, 11);
  add("assemble.hex8.elasticity", FERRY_HEX8, FERRY_ELASTICITY, 6.5);

  const auto add_elasticity = [&](const Row &row, ferry_element element, int32_t gauss_points,
                                  int32_t cells) {
    cases.push_back({{row}, [=](Bench &bench) {
                       return run_elasticity(bench, {element, gauss_points, bench.size(cells, 3)},
                                             row.name.ends_with("shuffled"));
                     }});
  };
  add_elasticity({"assemble.tet10.elasticity", 5}, FERRY_TET10, 4, 48);
  add_elasticity({"assemble.hex20.elasticity", 2}, FERRY_HEX20, 27, 48);
  add_elasticity({"assemble.hex20r.elasticity", 6}, FERRY_HEX20, 8, 48);
  add_elasticity({"assemble.hex8.shuffled"}, FERRY_HEX8, 8, 96);
  add_elasticity({"assemble.tet10.shuffled"}, FERRY_TET10, 4, 48);

  for (const ferry_element element : {FERRY_TET4, FERRY_HEX8}) {
    cases.push_back(
        {{{concat("assemble.", element == FERRY_TET4 ? "tet4" : "hex8", ".integrand"), 1 / 1.5}},
         [=](Bench &bench) { return run_integrand(bench, element); }});
  }
  cases.push_back({{{"assemble.hex8.plan"}},
                   [](Bench &bench) { return run_plan(bench, FERRY_HEX8, 8, 125, 58); }});
  cases.push_back({{{"assemble.tet10.plan"}},
                   [](Bench &bench) { return run_plan(bench, FERRY_TET10, 4, 56, 26); }});
}

} // namespace bench::assemble
