// Tridiagonal and Helmholtz solves on a cube, against a plain copy on the device.
#include "harness/case.hpp"
#include "harness/channel.hpp"

namespace bench::walls {
namespace {

/// The slowest of the three axes.
std::vector<Timing> run_tridiagonal(Bench &bench) {
  const int64_t n = bench.size(256, 16);
  const std::array shape{n, n, n};
  const Buffer f = bench.random(FERRY_DOUBLE, n * n * n);
  const Buffer x = bench.zeros(FERRY_DOUBLE, length(f));
  const Buffer product = bench.zeros(FERRY_DOUBLE, length(f));
  std::vector<double> rows = bench.download(bench.random(FERRY_DOUBLE, 3 * n));
  for (int64_t k = 0; k < n; ++k) {
    rows[n + k] = 1 + std::abs(rows[k]) + std::abs(rows[2 * n + k]);
  }

  const auto measure = [&](int32_t axis, int64_t stride) {
    const Owned<ferry_tridiagonal, ferry_tridiagonal_destroy> plan(
        ferry_tridiagonal_create, bench.queue(), FERRY_DOUBLE, 3, shape.data(), axis);
    check(ferry_tridiagonal_factor_shared_host(plan, rows.data(), n, &rows[n], n, &rows[2 * n], n));
    const Work solve = [&] { check(ferry_tridiagonal_solve(plan, f, x)); };
    solve();
    bench.kernel_of_files({"walls.cl"}, "apply_tridiagonal")(length(f), x, bench.upload(rows), n,
                                                             stride, product);
    bench.expect_close("the solution", product, f, 1e-14);
    return time_on_device(bench, solve, {"copy", [&] { bench.copy(f, x); }})
        .with_bytes(2 * byte_count(f));
  };
  const Timing along_x = measure(0, 1);
  const Timing along_y = measure(1, n);
  return {slower(slower(along_x, along_y), measure(2, n * n))};
}

std::vector<Timing> run_helmholtz(Bench &bench) {
  const Channel channel(bench);
  const Channel::Helmholtz plan = channel.serial_plan(bench);
  const Buffer p = bench.zeros(FERRY_DOUBLE, length(channel.f));
  const Work solve = [&] { check(ferry_helmholtz_solve(plan, channel.f, p)); };
  solve();
  bench.expect_close("the solution", channel.apply(bench, p), channel.f, 1e-13);
  return {time_on_device(bench, solve, {"copy", [&] { bench.copy(channel.f, p); }})
              .with_bytes(2 * byte_count(p))};
}

} // namespace

void add_cases(Cases &cases) {
  cases.push_back({{{"tridiagonal.256", 0.4}}, run_tridiagonal});
  cases.push_back({{{"helmholtz.256", 0.1}}, run_helmholtz});
}

} // namespace bench::walls
