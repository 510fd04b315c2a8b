// FFTW as a baseline.
#pragma once

#include "harness/bench.hpp"
#include "harness/random.hpp"

#include <fftw3.h>
#include <memory>

namespace bench {

using FftwPlan = std::unique_ptr<fftw_plan_s, decltype(&fftw_destroy_plan)>;

inline FftwPlan own_plan(fftw_plan plan) {
  expect(plan != nullptr, "FFTW made no plan");
  return {plan, fftw_destroy_plan};
}

/// Doubles from FFTW's allocator with a buffer on them, so that both sides have the same memory.
class FftwArray {
public:
  FftwArray(const Bench &bench, int64_t reals, ferry_type type = FERRY_DOUBLE)
      : values_(fftw_alloc_real(reals), fftw_free), reals_(reals),
        buffer_(ferry_buffer_wrap_host, bench.queue(), type, values_.get(),
                type == FERRY_DOUBLE ? reals : reals / 2) {}

  double *reals() const { return values_.get(); }
  fftw_complex *pairs() const { return reinterpret_cast<fftw_complex *>(reals()); }
  operator ferry_buffer() const { return buffer_; }

  /// Call this after planning, since a measured plan overwrites its arrays.
  void randomize(int64_t first_position = 0) const {
    for (int64_t at = 0; at < reals_; ++at) {
      reals()[at] = random_value(first_position + at);
    }
  }

private:
  std::unique_ptr<double, decltype(&fftw_free)> values_;
  int64_t reals_;
  Buffer buffer_;
};

} // namespace bench
