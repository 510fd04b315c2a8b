// Transforms by axis with FFTW, one line at a time, in any of its three precisions.
#pragma once

#include "device/fft_engine.hpp"

#include <array>
#include <complex>
#include <fftw3.h>
#include <span>

namespace oracle {

using ferry::device::AxisKind;
using ferry::device::FftProblem;
/// A dense array. Real values have an imaginary part of zero.
using Values = std::vector<std::complex<long double>>;

template <class Real>
struct Fftw;
#define FFTW_PRECISION(Real, prefix)                                                               \
  template <>                                                                                      \
  struct Fftw<Real> {                                                                              \
    using Pair = prefix##complex;                                                                  \
    static constexpr auto plan_complex = prefix##plan_dft_1d;                                      \
    static constexpr auto plan_real = prefix##plan_r2r_1d;                                         \
    static constexpr auto execute = prefix##execute;                                               \
    static constexpr auto destroy = prefix##destroy_plan;                                          \
  }
FFTW_PRECISION(float, fftwf_);
FFTW_PRECISION(double, fftw_);
FFTW_PRECISION(long double, fftwl_);
#undef FFTW_PRECISION

inline fftw_r2r_kind real_kind(AxisKind kind, bool backward) {
  constexpr std::array forward_kinds{FFTW_R2HC,    FFTW_REDFT00, FFTW_REDFT10,
                                     FFTW_REDFT01, FFTW_REDFT11, FFTW_RODFT00,
                                     FFTW_RODFT10, FFTW_RODFT01, FFTW_RODFT11};
  constexpr std::array backward_kinds{FFTW_HC2R,    FFTW_REDFT00, FFTW_REDFT01,
                                      FFTW_REDFT10, FFTW_REDFT11, FFTW_RODFT00,
                                      FFTW_RODFT01, FFTW_RODFT10, FFTW_RODFT11};
  const size_t index = static_cast<size_t>(kind) - static_cast<size_t>(AxisKind::halfcomplex);
  return backward ? backward_kinds.at(index) : forward_kinds.at(index);
}

/// Transforms the lines of `length` values that are `stride` apart. A halved axis is kept whole.
template <class Real>
void transform_lines(Values &values, AxisKind kind, int length, int64_t stride, bool backward) {
  using Library = Fftw<Real>;
  std::vector<std::complex<Real>> line(length);
  std::vector<Real> part(length);
  auto *const pairs = reinterpret_cast<typename Library::Pair *>(line.data());
  const bool is_real = ferry::device::is_real_to_real(kind);
  const auto plan =
      is_real ? Library::plan_real(length, part.data(), part.data(), real_kind(kind, backward),
                                   FFTW_ESTIMATE)
              : Library::plan_complex(length, pairs, pairs, backward ? FFTW_BACKWARD : FFTW_FORWARD,
                                      FFTW_ESTIMATE);
  for (int64_t index = 0; index < std::ssize(values) / length; ++index) {
    auto *const first = &values[index % stride + index / stride * stride * length];
    for (int j = 0; j < length; ++j) {
      line[j] = std::complex<Real>(first[j * stride]);
    }
    for (int which = 0; is_real && which < 2; ++which) {
      for (int j = 0; j < length; ++j) {
        part[j] = pairs[j][which];
      }
      Library::execute(plan);
      for (int j = 0; j < length; ++j) {
        pairs[j][which] = part[j];
      }
    }
    if (!is_real) {
      Library::execute(plan);
    }
    for (int j = 0; j < length; ++j) {
      first[j * stride] = line[j];
    }
  }
  Library::destroy(plan);
}

template <class Real>
Values transform(const FftProblem &problem, Values values) {
  int64_t stride = 1;
  for (const auto &axis : problem.axes) {
    if (axis.is_transformed()) {
      transform_lines<Real>(values, axis.kind, static_cast<int>(axis.length), stride,
                            problem.backward);
    }
    stride *= axis.length;
  }
  return values;
}

} // namespace oracle
