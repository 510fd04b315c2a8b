// What the entry points of particles share, on one rank and on many.
#pragma once

#include "handles.hpp"
#include "particles/storage/statistics.hpp"

#include <algorithm>

namespace ferry::api {

inline particles::Quantity to_quantity(ferry_quantity quantity, std::string_view name) {
  return to_enum(quantity, particles::Quantity::x, particles::Quantity::charge_over_mass, name,
                 "ferry_quantity");
}

/// These two refuse null pointers before any work is done.
class BoundsOutput {
public:
  BoundsOutput(double *low, double *high)
      : low_(not_null(low, "low")), high_(not_null(high, "high")) {}

  void set(const particles::Bounds &bounds) const {
    std::ranges::copy(bounds.low, low_);
    std::ranges::copy(bounds.high, high_);
  }

private:
  double *low_, *high_;
};

class MomentsOutput {
public:
  MomentsOutput(double *weight, double *mean, double *covariance)
      : weight_(not_null(weight, "weight")), mean_(not_null(mean, "mean")),
        covariance_(not_null(covariance, "covariance")) {}

  void set(const particles::Moments &moments) const {
    *weight_ = moments.weight;
    std::ranges::copy(moments.mean, mean_);
    std::ranges::copy(moments.covariance, covariance_);
  }

private:
  double *weight_, *mean_, *covariance_;
};

} // namespace ferry::api
