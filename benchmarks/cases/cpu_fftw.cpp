// The host back end against FFTW's measured plans, on the same OpenMP threads.
#include "harness/case.hpp"
#include "harness/fftw.hpp"
#include "harness/instruction_set.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <omp.h>

namespace bench::cpu_fftw {
namespace {

constexpr int rounds = 21;

/// Makes FFTW plan for as many threads as the host back end takes, and gives that number.
int share_threads() {
  const char *setting = std::getenv("FERRY_THREADS");
  const int requested = setting != nullptr ? std::atoi(setting) : 0;
  const int threads = requested > 0 ? requested : omp_get_max_threads();
  expect(fftw_init_threads() != 0, "FFTW has no threads");
  fftw_plan_with_nthreads(threads);
  return threads;
}

/// Makes FFTW's plan from one array to the other.
using Planner = std::function<fftw_plan(const FftwArray &, const FftwArray &)>;

/// The real numbers of an array, and the type of its values.
struct Size {
  int64_t reals;
  ferry_type type;
};

Timing time_forward(Bench &bench, ferry_fft fft, Size signal, Size spectrum,
                    const Planner &planner) {
  const FftwArray in(bench, signal.reals, signal.type);
  const FftwArray out(bench, spectrum.reals, spectrum.type);
  const FftwArray expected(bench, spectrum.reals, spectrum.type);
  share_threads();
  const FftwPlan plan = own_plan(planner(in, expected));
  in.randomize();

  const Work forward = [&] { check(ferry_fft_forward(fft, in, out)); };
  const Work baseline = [&] { fftw_execute(plan.get()); };
  baseline();
  forward();
  bench.expect_close("the spectrum", out, expected, 1e-13);
  return time_on_host(bench, rounds, forward, {"FFTW", baseline})
      .with_bytes(byte_count(in) + byte_count(out));
}

/// A batch of complex arrays that have `ndim` axes of the same length.
Timing time_complex(Bench &bench, int ndim, int length, int batch) {
  const std::array<int64_t, 3> shape{length, length, length};
  const std::array lengths{length, length, length};
  const auto count = static_cast<int>(std::pow(length, ndim));
  const Fft fft(ferry_fft_create, bench.queue(), FERRY_DOUBLE_COMPLEX, ndim, shape.data());
  check(ferry_fft_set_batch(fft, batch));
  const Size size{int64_t{2} * count * batch, FERRY_DOUBLE_COMPLEX};
  return time_forward(bench, fft, size, size, [&](const FftwArray &in, const FftwArray &out) {
    return fftw_plan_many_dft(ndim, lengths.data(), batch, in.pairs(), nullptr, 1, count,
                              out.pairs(), nullptr, 1, count, FFTW_FORWARD, FFTW_MEASURE);
  });
}

std::vector<Timing> run_complex(Bench &bench) {
  return {time_complex(bench, 3, bench.size(128, 8), 1)};
}

/// The worse of one long line and many lines of a prime length.
std::vector<Timing> run_long(Bench &bench) {
  const Timing one = time_complex(bench, 1, bench.size(1 << 20, 512), 1);
  const Timing many = time_complex(bench, 1, bench.size(1009, 67), bench.size(1000, 9));
  return {std::ranges::min(one, many, {}, [](const Timing &timing) {
    return timing.baseline.median() / timing.ferry.median();
  })};
}

std::vector<Timing> run_real(Bench &bench) {
  const int nx = bench.size(120, 12);
  const int ny = bench.size(96, 6);
  const int nz = bench.size(250, 10);
  const std::array<int64_t, 3> shape{nx, ny, nz};
  const Fft fft(ferry_fft_create, bench.queue(), FERRY_DOUBLE, 3, shape.data());
  const int64_t rows = shape[1] * shape[2];
  return {
      time_forward(bench, fft, {nx * rows, FERRY_DOUBLE}, {(nx + 2) * rows, FERRY_DOUBLE_COMPLEX},
                   [&](const FftwArray &in, const FftwArray &out) {
                     return fftw_plan_dft_r2c_3d(nz, ny, nx, in.reals(), out.pairs(), FFTW_MEASURE);
                   })};
}

std::vector<Timing> run_dct(Bench &bench) {
  const int side = bench.size(128, 8);
  const std::array<int64_t, 3> shape{side, side, side};
  const std::array<ferry_axis_kind, 3> kinds{FERRY_AXIS_DCT2, FERRY_AXIS_DCT2, FERRY_AXIS_DCT2};
  const Fft fft(ferry_fft_create_by_axis, bench.queue(), FERRY_DOUBLE, 3, shape.data(),
                kinds.data());
  const Size size{shape[0] * shape[1] * shape[2], FERRY_DOUBLE};
  return {time_forward(bench, fft, size, size, [&](const FftwArray &in, const FftwArray &out) {
    return fftw_plan_r2r_3d(side, side, side, in.reals(), out.reals(), FFTW_REDFT10, FFTW_REDFT10,
                            FFTW_REDFT10, FFTW_MEASURE);
  })};
}

/// Hockney's method on the whole doubled grid. It works in place, so that less has to fit in the
/// cache.
class DoubledGrid {
public:
  DoubledGrid(Bench &bench, int side, ferry_poisson poisson, double cell_volume)
      : side_(side), row_(2 * side_ + 2), rows_(4 * side_ * side_), threads_(share_threads()),
        grid_(bench, row_ * rows_),
        forward_(own_plan(fftw_plan_dft_r2c_3d(2 * side, 2 * side, 2 * side, grid_.reals(),
                                               grid_.pairs(), FFTW_MEASURE))),
        backward_(own_plan(fftw_plan_dft_c2r_3d(2 * side, 2 * side, 2 * side, grid_.pairs(),
                                                grid_.reals(), FFTW_MEASURE))),
        green_(row_ / 2 * rows_) {
    std::vector<double> samples(2 * side_ * rows_);
    check(ferry_poisson_green_host(poisson, 0, samples.data(), std::ssize(samples)));
    for (int64_t row = 0; row < rows_; ++row) {
      std::copy_n(&samples[row * 2 * side_], 2 * side_, grid_.reals() + row * row_);
    }
    fftw_execute(forward_.get());
    const double scale = cell_volume / (4 * std::numbers::pi * static_cast<double>(samples.size()));
    for (size_t term = 0; term < green_.size(); ++term) {
      green_[term] = scale * grid_.pairs()[term][0];
    }
  }

  void solve(const double *rho, double *phi) const {
    double *const grid = grid_.reals();
#pragma omp parallel for num_threads(threads_)
    for (int64_t row = 0; row < rows_; ++row) {
      const int64_t y = row % (2 * side_);
      const int64_t z = row / (2 * side_);
      double *rest = grid + row * row_;
      if (y < side_ && z < side_) {
        rest = std::copy_n(rho + (y + z * side_) * side_, side_, rest);
      }
      std::fill(rest, grid + (row + 1) * row_, 0.0);
    }
    fftw_execute(forward_.get());
#pragma omp parallel for num_threads(threads_)
    for (int64_t z = 0; z < 2 * side_; ++z) {
      const int64_t plane_terms = row_ * side_;
      run_with_widest_instructions([&] {
        for (int64_t term = z * plane_terms; term < (z + 1) * plane_terms; ++term) {
          const double factor = green_[term];
          grid[2 * term] *= factor;
          grid[2 * term + 1] *= factor;
        }
      });
    }
    fftw_execute(backward_.get());
#pragma omp parallel for num_threads(threads_)
    for (int64_t row = 0; row < side_ * side_; ++row) {
      std::copy_n(grid + (row % side_ + row / side_ * 2 * side_) * row_, side_, phi + row * side_);
    }
  }

private:
  int64_t side_, row_, rows_;
  int threads_;
  FftwArray grid_;
  FftwPlan forward_, backward_;
  std::vector<double> green_; ///< The spectrum of the Green's function, which is real.
};

std::vector<Timing> run_poisson(Bench &bench) {
  const int side = bench.size(64, 8);
  const std::array<int64_t, 3> shape{side, side, side};
  const std::array spacing{1e-3, 2e-3, 1.5e-3};
  const Poisson poisson(ferry_poisson_create, bench.queue(), FERRY_DOUBLE, shape.data(),
                        spacing.data());
  const int64_t points = shape[0] * shape[1] * shape[2];
  const FftwArray rho(bench, points);
  const FftwArray phi(bench, points);
  const FftwArray expected(bench, points);
  const DoubledGrid doubled(bench, side, poisson, spacing[0] * spacing[1] * spacing[2]);
  rho.randomize();

  const Work solve = [&] { check(ferry_poisson_solve(poisson, rho, phi)); };
  const Work baseline = [&] { doubled.solve(rho.reals(), expected.reals()); };
  baseline();
  solve();
  bench.expect_close("the potential", phi, expected, 1e-12);
  return {time_on_host(bench, rounds, solve, {"FFTW on the doubled grid", baseline})
              .with_bytes(2 * byte_count(rho))};
}

} // namespace

void add_cases(Cases &cases) {
  cases.push_back({{{"cpu.fft.complex", 0.95}}, run_complex});
  cases.push_back({{{"cpu.fft.real", 0.9}}, run_real});
  cases.push_back({{{"cpu.fft.long", 0.6}}, run_long});
  cases.push_back({{{"cpu.dct", 1.2}}, run_dct});
  cases.push_back({{{"cpu.poisson", 2}}, run_poisson});
}

} // namespace bench::cpu_fftw
