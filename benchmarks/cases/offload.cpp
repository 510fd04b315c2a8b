// Whether offloading pays when the data starts and ends in ordinary arrays: the `_host` calls on
// the device, against the same calls on the host back end.
#include "harness/box.hpp"
#include "harness/case.hpp"
#include "harness/random.hpp"

#include <array>
#include <memory>

namespace bench::offload {
namespace {

constexpr int rounds = 9;

using Array = std::vector<double>;
/// Plans for a cube, sizes `out`, and gives the work that fills it.
using Operation = Work (*)(const Bench &bench, int32_t side, Array &out);

Array random_array(int64_t count) {
  Array values(count);
  for (int64_t at = 0; at < count; ++at) {
    values[at] = random_value(at);
  }
  return values;
}

Work assemble(const Bench &bench, int32_t side, Array &out) {
  const Box box(FERRY_HEX8, side);
  const auto fem = std::make_shared<Fem>(box.plan(bench, FERRY_ELASTICITY));
  const auto matrix = std::make_shared<Matrix>(ferry_fem_create_matrix, *fem);
  out.resize(ask<int64_t>(ferry_matrix_get_entry_count, *matrix));
  return [fem, matrix, in = box.coordinates(0), &out] {
    check(ferry_fem_set_coordinates_host(*fem, in.data(), std::ssize(in)));
    check(ferry_fem_assemble(*fem, *matrix));
    check(ferry_matrix_get_csr_values_host(*matrix, out.data(), std::ssize(out)));
  };
}

/// Makes a plan with the call and arguments in `create`. Its call `run` maps one cube to another.
template <class Plan, class Run, class... Options>
Work on_grid(int64_t side, Array &out, ferry_type type, Run run, Options... create) {
  const int64_t count = side * side * side;
  out.resize(type == FERRY_DOUBLE ? count : 2 * count);
  const auto plan = std::make_shared<Plan>(create...);
  return [plan, run, count, in = random_array(std::ssize(out)), &out] {
    check(run(*plan, in.data(), count, out.data(), count));
  };
}

Work transpose(const Bench &bench, int32_t side, Array &out) {
  const std::array<int64_t, 3> shape{side, side, side};
  const std::array<int32_t, 3> order{1, 2, 0};
  return on_grid<Transpose>(side, out, FERRY_DOUBLE, ferry_transpose_run_host,
                            ferry_transpose_create, bench.queue(), FERRY_DOUBLE, 3, shape.data(),
                            order.data());
}

Work fft(const Bench &bench, int32_t side, Array &out) {
  const std::array<int64_t, 3> shape{side, side, side};
  return on_grid<Fft>(side, out, FERRY_DOUBLE_COMPLEX, ferry_fft_forward_host, ferry_fft_create,
                      bench.queue(), FERRY_DOUBLE_COMPLEX, 3, shape.data());
}

Work poisson(const Bench &bench, int32_t side, Array &out) {
  const std::array<int64_t, 3> shape{side, side, side};
  const std::array spacing{1e-3, 2e-3, 1.5e-3};
  return on_grid<Poisson>(side, out, FERRY_DOUBLE, ferry_poisson_solve_host, ferry_poisson_create,
                          bench.queue(), FERRY_DOUBLE, shape.data(), spacing.data());
}

std::vector<Timing> run(Bench &bench, Operation operation, int32_t full_side) {
  const int32_t side = bench.size(full_side, 8);
  const Bench host(bench.is_small(), "host");
  Array result;
  Array expected;
  const Work on_device = operation(bench, side, result);
  const Work on_host = operation(host, side, expected);
  on_device();
  on_host();
  bench.expect_close("the result", bench.upload(result), bench.upload(expected), 1e-11);
  // The two do not take turns, since OpenMP's threads spin after the host's run and would slow the
  // threads that copy to the device.
  return {{time_on_host(bench, rounds, on_device).ferry, time_on_host(bench, rounds, on_host).ferry,
           "host back end"}};
}

} // namespace

void add_cases(Cases &cases) {
  const auto add = [&](const char *name, Operation operation, int32_t least, int32_t most) {
    for (int32_t side = least; side <= most; side *= 2) {
      cases.push_back({{{concat("offload.", name, '.', side)}},
                       [=](Bench &bench) { return run(bench, operation, side); }});
    }
  };
  add("assemble", assemble, 16, 64);
  add("transpose", transpose, 32, 256);
  add("fft", fft, 32, 256);
  add("poisson", poisson, 32, 256);
}

} // namespace bench::offload
