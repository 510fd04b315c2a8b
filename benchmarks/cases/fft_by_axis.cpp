// Transforms by axis of a cube, out of place, against a plain copy on the device.
#include "harness/case.hpp"

#include <array>
#include <complex>
#include <numbers>
#include <random>

namespace bench::fft_by_axis {
namespace {

using Kinds = std::array<ferry_axis_kind, 3>;
using Index = std::array<int64_t, 3>;

/// The factor of value j in term k.
std::complex<double> weight(ferry_axis_kind kind, int64_t n, int64_t j, int64_t k) {
  const double step = std::numbers::pi / static_cast<double>(2 * n);
  if (kind == FERRY_AXIS_DCT2) {
    return 2 * std::cos(step * static_cast<double>((2 * j + 1) * k % (4 * n)));
  }
  if (kind == FERRY_AXIS_FOURIER) {
    return std::polar(1.0, -4 * step * static_cast<double>(j * k % n));
  }
  return j == k ? 1 : 0;
}

template <class Value>
std::complex<double> direct_sum(const std::vector<Value> &signal, int64_t side, const Kinds &kinds,
                                const Index &term) {
  std::array<std::vector<std::complex<double>>, 3> weights;
  for (size_t axis = 0; axis < 3; ++axis) {
    for (int64_t j = 0; j < side; ++j) {
      weights[axis].push_back(weight(kinds[axis], side, j, term[axis]));
    }
  }
  std::complex<double> sum = 0;
  for (int64_t row = 0; row < side * side; ++row) {
    const std::complex<double> factor = weights[1][row % side] * weights[2][row / side];
    for (int64_t x = 0; x < side && factor != 0.0; ++x) {
      sum += factor * weights[0][x] * signal[row * side + x];
    }
  }
  return sum;
}

/// A few terms check the kind of the transform, and the round trip checks every value.
template <class Value>
Timing measure(Bench &bench, ferry_type type, const Kinds &kinds) {
  const int64_t side = bench.size(256, 16);
  const Index shape{side, side, side};
  const Buffer in = bench.random(type, side * side * side);
  const Buffer out = bench.zeros(type, length(in));
  const Fft fft(ferry_fft_create_by_axis, bench.queue(), type, 3, shape.data(), kinds.data());
  check(ferry_fft_set_scaling(fft, FERRY_SCALE_BACKWARD));
  const Work forward = [&] { check(ferry_fft_forward(fft, in, out)); };
  forward();

  std::vector<Value> signal(length(in));
  check(ferry_buffer_read(bench.queue(), in, 0, signal.data(), length(in)));
  std::mt19937_64 generator(side);
  for (int sample = 0; sample < 3; ++sample) {
    const int64_t at = std::uniform_int_distribution<int64_t>(0, length(in) - 1)(generator);
    Value term;
    check(ferry_buffer_read(bench.queue(), out, at, &term, 1));
    const Index index{at % side, at / side % side, at / side / side};
    expect(std::abs(term - direct_sum(signal, side, kinds, index)) <= 1e-11 * std::sqrt(length(in)),
           "the spectrum is wrong: term ", at, " is ", term);
  }
  check(ferry_fft_backward_in_place(fft, out));
  bench.expect_close("the round trip", out, in, 1e-12);
  return time_on_device(bench, forward, {"copy", [&] { bench.copy(in, out); }})
      .with_bytes(2 * byte_count(in));
}

std::vector<Timing> slowest_axis(Bench &bench) {
  const auto along = [&](size_t axis) {
    Kinds kinds{FERRY_AXIS_NONE, FERRY_AXIS_NONE, FERRY_AXIS_NONE};
    kinds[axis] = FERRY_AXIS_FOURIER;
    return measure<std::complex<double>>(bench, FERRY_DOUBLE_COMPLEX, kinds);
  };
  return {slower(along(0), slower(along(1), along(2)))};
}

std::vector<Timing> cosines(Bench &bench) {
  return {
      measure<double>(bench, FERRY_DOUBLE, {FERRY_AXIS_DCT2, FERRY_AXIS_DCT2, FERRY_AXIS_DCT2})};
}

} // namespace

void add_cases(Cases &cases) {
  cases.push_back({{{"fft.axis.256", 0.8}}, slowest_axis});
  cases.push_back({{{"dct.256", 0.22}}, cosines});
}

} // namespace bench::fft_by_axis
