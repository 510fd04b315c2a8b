// Nonlinear solids on the jittered box of bricks: the matrix-free product, the work of one Newton
// iteration, an explicit step, and the material pass with a translated UMAT.
#include "harness/box.hpp"
#include "harness/case.hpp"

#include <algorithm>
#include <cmath>

namespace bench::solids {
namespace {

using Body = Owned<ferry_body, ferry_body_destroy>;

constexpr double yield_stress = 0.25;
constexpr double hardening = 2;
constexpr int32_t state_count = 7;

struct Block {
  Block(Bench &on, int32_t cells, int32_t gauss_points)
      : bench(on), box(FERRY_HEX8, cells),
        fem(ferry_fem_create, bench.queue(), FERRY_ELASTICITY, box.node_count(), 0) {
    check(ferry_fem_add_elements(fem, FERRY_HEX8, gauss_points, FERRY_INT32,
                                 box.connectivity.data(), std::ssize(box.connectivity)));
    check(ferry_fem_set_coordinates_host(fem, coordinates.data(), std::ssize(coordinates)));
    const std::array material{youngs_modulus, poissons_ratio};
    check(ferry_fem_set_materials(fem, material.data(), std::ssize(material)));
  }

  Buffer vector() const { return bench.zeros(FERRY_DOUBLE, std::ssize(coordinates)); }

  Body body(ferry_kinematics kinematics, ferry_law law) const {
    Body made(ferry_body_create, fem, kinematics);
    const std::array properties{
        youngs_modulus, poissons_ratio, 0.0, yield_stress, 0.0, yield_stress + hardening, 1.0};
    check(ferry_body_set_material(made, 0, law, properties.data(),
                                  law == FERRY_LAW_HOOKE ? 2 : std::ssize(properties)));
    return made;
  }

  /// A shear that grows along x, and makes the material yield where x is above 1/2.
  Buffer sheared(double factor) const {
    const double yield_strain = yield_stress / std::sqrt(3.0) / lame_mu;
    std::vector<double> values(coordinates.size());
    for (size_t at = 0; at < values.size(); at += 3) {
      values[at + 1] = factor * yield_strain * coordinates[at] * coordinates[at];
    }
    return bench.upload(values);
  }

  double yielded_share(ferry_body body) const {
    const auto points = ask<int64_t>(ferry_fem_get_point_count, fem);
    std::vector<double> states(state_count * points);
    check(ferry_body_get_results_host(body, FERRY_RESULT_STATE, states.data(), std::ssize(states)));
    double count = 0;
    for (size_t at = 0; at < states.size(); at += state_count) {
      count += states[at] > 0 ? 1 : 0;
    }
    return count / static_cast<double>(points);
  }

  Kernel kernel(const char *name) const {
    return bench.kernel_of_files({"scatter.cl", "solids.cl"}, name);
  }

  Bench &bench;
  Box box;
  std::vector<double> coordinates = box.coordinates(0);
  Fem fem;
};

std::vector<Timing> run_operator(Bench &bench) {
  const Block block(bench, bench.size(96, 5), 8);
  const Body body = block.body(FERRY_SMALL_STRAIN, FERRY_LAW_HOOKE);
  const Buffer connectivity = bench.upload(block.box.connectivity);
  const Buffer coordinates = bench.upload(block.coordinates);
  const Buffer in = bench.random(FERRY_DOUBLE, length(coordinates));
  const Buffer first = block.vector();
  const Buffer out = block.vector();
  const Buffer expected = block.vector();
  const Kernel kernel = block.kernel("multiply_bricks");
  const int64_t count = length(connectivity) / 8;
  const Work with_atomics = [&] {
    bench.clear(expected);
    kernel(count, count, connectivity, coordinates, lame_lambda, lame_mu, in, expected);
  };
  with_atomics();
  check(ferry_body_multiply(body, in, first));
  bench.expect_close("the product", first, expected, 1e-11);
  const Timing timing = time_on_device(
      bench, [&] { check(ferry_body_multiply(body, in, out)); },
      bench.on_cuda() ? Baseline{"atomic sums", with_atomics} : Baseline{});
  bench.expect_close("a repeat of the product", out, first, 0);
  return {timing};
}

std::vector<Timing> run_newton(Bench &bench) {
  const Block block(bench, bench.size(96, 6), 8);
  const Body body = block.body(FERRY_SMALL_STRAIN, FERRY_LAW_VON_MISES);
  const Matrix matrix(ferry_fem_create_matrix, block.fem);
  const Buffer force = block.vector();
  const Buffer product = block.vector();
  const auto iterate = [&](ferry_buffer displacement) {
    check(ferry_body_update(body, displacement, 1));
    check(ferry_body_get_internal_force(body, force));
    check(ferry_body_assemble(body, matrix));
  };
  // Below the yield stress, the force is that of the linear matrix.
  const Buffer elastic = block.sheared(0.25);
  iterate(elastic);
  check(ferry_fem_assemble(block.fem, matrix));
  check(ferry_matrix_multiply(matrix, elastic, product));
  bench.expect_close("the elastic force", force, product, 1e-9);

  const Buffer displacement = block.sheared(1);
  const Buffer direction = bench.random(FERRY_DOUBLE, length(force));
  const Buffer expected = block.vector();
  iterate(displacement);
  expect(std::abs(block.yielded_share(body) - 0.5) < 0.1, "the share that yields is wrong");
  check(ferry_matrix_multiply(matrix, direction, expected));
  check(ferry_body_multiply(body, direction, product));
  bench.expect_close("the tangent", expected, product, 1e-11);

  const Timing timing =
      time_on_host(bench, 21, [&] { iterate(displacement); },
                   {"linear assembly", [&] { check(ferry_fem_assemble(block.fem, matrix)); }});
  iterate(displacement);
  check(ferry_matrix_multiply(matrix, direction, product));
  bench.expect_close("a repeat of the tangent", product, expected, 0);
  return {timing};
}

std::vector<Timing> run_explicit(Bench &bench) {
  const Block block(bench, bench.size(128, 6), 1);
  const Body body = block.body(FERRY_LARGE_STRAIN, FERRY_LAW_VON_MISES);
  check(ferry_body_set_tangent(body, FERRY_NO_TANGENT));
  const Buffer masses = block.vector();
  check(ferry_fem_get_lumped_mass(block.fem, masses));
  const auto step = ask<double>(ferry_body_get_stable_step, body, masses);
  const Buffer displacement = block.sheared(1);
  const Buffer velocity = block.vector();
  const Buffer force = block.vector();
  const Kernel advance = block.kernel("advance");
  const int64_t count = length(force);
  const Timing timing = time_on_host(bench, 41, [&] {
    check(ferry_body_update(body, displacement, step));
    check(ferry_body_commit(body));
    check(ferry_body_get_internal_force(body, force));
    advance(count, count, step, masses, force, velocity, displacement);
  });

  expect(block.yielded_share(body) > 0.4, "the share that yields is wrong");
  const std::vector<double> mass = bench.download(masses);
  const std::vector<double> speed = bench.download(velocity);
  double momentum = 0;
  double scale = 0;
  for (size_t at = 1; at < mass.size(); at += 3) {
    momentum += mass[at] * speed[at];
    scale += mass[at] * std::abs(speed[at]);
  }
  expect(scale > 0 && std::abs(momentum) < 1e-9 * scale, "the momentum is wrong");
  return {timing};
}

[[maybe_unused]] std::vector<Timing> run_umat(Bench &bench) {
  const Block block(bench, bench.size(96, 6), 8);
  const Body built_in = block.body(FERRY_SMALL_STRAIN, FERRY_LAW_VON_MISES);
  const Body translated(ferry_body_create, block.fem, FERRY_SMALL_STRAIN);
  const std::array properties{youngs_modulus, poissons_ratio, yield_stress, hardening};
  check(ferry_body_set_material_source(translated, 0, FERRY_LAW_UMAT,
                                       kernel_text("plasticity.cl").c_str(), "STEEL", state_count,
                                       properties.data(), std::ssize(properties)));
  const Buffer displacement = block.sheared(1);
  const Timing timing = time_on_host(
      bench, 21, [&] { check(ferry_body_update(translated, displacement, 1)); },
      {"built-in material", [&] { check(ferry_body_update(built_in, displacement, 1)); }});
  const Buffer force = block.vector();
  const Buffer expected = block.vector();
  check(ferry_body_get_internal_force(translated, force));
  check(ferry_body_get_internal_force(built_in, expected));
  bench.expect_close("the force", force, expected, 1e-11);
  return {timing};
}

} // namespace

void add_cases(Cases &cases) {
  cases.push_back({{{"operator.hex8.elasticity", 1.1}}, run_operator});
  cases.push_back({{{"newton.hex8.plastic", 0.25}}, run_newton});
  cases.push_back({{{"explicit.hex8r.plastic", {}, 1.5}}, run_explicit});
#if FERRY_BENCH_TWINS
  cases.push_back({{{"fortran.umat", 0.7}}, run_umat});
#endif
}

} // namespace bench::solids
