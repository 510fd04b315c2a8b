// With the chirp c(j) = exp(-pi i j^2 / n), a Fourier transform is the convolution
//
//   X(k) = c(k) sum x(j) c(j) conj c(k - j),
//
// which transforms of any length from 2n - 1 up can compute (Bluestein, "A linear filtering
// approach to the computation of discrete Fourier transform", IEEE Trans. Audio Electroacoust. 18,
// 1970).
#include "fft/cpu/chirp.hpp"

#include <algorithm>
#include <bit>
#include <memory>

namespace ferry::fft::cpu {
namespace {

using Values = std::vector<std::complex<double>>;

Exact exact(std::complex<double> value) {
  return {value.real(), value.imag()};
}

/// Transforms every `step`th value of `in`, by halving down to an odd length. This runs once for a
/// plan, in double precision whatever the plan's is.
void transform_on_host(const std::complex<double> *in, int64_t step, std::complex<double> *out,
                       const Values &roots) {
  const int64_t length = std::ssize(roots) / step;
  if (length % 2 == 1) {
    for (int64_t k = 0; k < length; ++k) {
      out[k] = in[0];
      for (int64_t j = 1; j < length; ++j) {
        out[k] += in[j * step] * roots[j * k % length * step];
      }
    }
    return;
  }
  const int64_t half = length / 2;
  transform_on_host(in, 2 * step, out, roots);
  transform_on_host(in + step, 2 * step, out + half, roots);
  for (int64_t k = 0; k < half; ++k) {
    const std::complex<double> odd = out[half + k] * roots[k * step];
    out[half + k] = out[k] - odd;
    out[k] += odd;
  }
}

Values chirp_of(int64_t length, bool backward) {
  const Roots roots(2 * length);
  Values chirp(length);
  for (int64_t j = 0, square = 0; j < length; square = (square + 2 * j + 1) % (2 * length), ++j) {
    chirp[j] = (backward ? roots(square).conjugate() : roots(square)).rounded();
  }
  return chirp;
}

Values filter_of(const Values &chirp, int64_t length) {
  Values wrapped(length);
  for (int64_t j = 0; j < std::ssize(chirp); ++j) {
    wrapped[j] = wrapped[(length - j) % length] = std::conj(chirp[j]);
  }
  Values roots(length);
  std::ranges::generate(roots, [root = Roots(length), power = int64_t{0}]() mutable {
    return root(power++).rounded();
  });
  Values filter(length);
  transform_on_host(wrapped.data(), 1, filter.data(), roots);
  return filter;
}

} // namespace

int64_t chirp_length(int64_t length) {
  const auto least_multiple = [&](int64_t odd) {
    return odd * static_cast<int64_t>(std::bit_ceil<uint64_t>((2 * length - 2) / odd + 1));
  };
  return std::min({least_multiple(1), least_multiple(3), least_multiple(5)});
}

std::vector<Phase> chirp_phases(const Phase &fourier) {
  const int64_t n = fourier.count;
  const int64_t m = chirp_length(n);
  const auto chirp = std::make_shared<const Values>(chirp_of(n, fourier.backward));
  const auto filter = std::make_shared<const Values>(filter_of(*chirp, m));
  const auto modulate = [=](int64_t j) -> Entry {
    return {2 * j, 2 * j + 1,
            j < n ? exact((*chirp)[j]) * Term::value(j) : Exact{0} * Term::value(0)};
  };
  const auto convolve = [=, share = Exact{1 / static_cast<long double>(m)}](int64_t k) -> Entry {
    return {2 * k, 2 * k + 1, share * exact((*filter)[k]) * Term::value(k)};
  };
  return {Phase::mix(m, 2 * m, 1, modulate), Phase::fourier(m, false),
          Phase::mix(m, 2 * m, 1, convolve), Phase::fourier(m, true),
          Phase::mix(n, 2 * n, 1, modulate)};
}

} // namespace ferry::fft::cpu
