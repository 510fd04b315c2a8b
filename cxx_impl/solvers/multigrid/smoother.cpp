#include "solvers/multigrid/smoother.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::solvers::multigrid {
namespace {

/// The smoother amplifies an eigenvalue above 1.2 times the estimate, and CG may then break down.
/// In this many steps, Lanczos finds even one that belongs to a single element in a million.
constexpr int estimate_steps = 12;
constexpr double power_method_margin = 1.1;

/// The largest eigenvalue of a symmetric tridiagonal matrix with a positive diagonal. It lies below
/// a shift exactly if the shifted matrix has only negative pivots.
double largest_of_tridiagonal(const std::vector<double> &diagonal,
                              const std::vector<double> &beside) {
  double low = 0;
  double high = std::ranges::max(diagonal) + 2 * std::ranges::max(beside);
  for (int step = 0; step < 24; ++step) {
    const double shift = (low + high) / 2;
    double pivot = -1;
    for (size_t row = 0; row < diagonal.size() && pivot < 0; ++row) {
      pivot = diagonal[row] - shift - beside[row] * beside[row] / pivot;
    }
    (pivot < 0 ? high : low) = shift;
  }
  return high;
}

} // namespace

void Smoother::set_up() {
  const Buffer residual = context_.agree([this] { return space_.vector(); });
  start_(space_.groups(), space_.size(), system_.scales, system_.owned, residual);
  const double estimate =
      context_.is_definite ? estimate_by_lanczos(residual) : estimate_by_powers(residual);
  // Without an estimate the matrix is empty or holds NaN, which the iteration will report.
  largest_ = std::isnormal(estimate) ? estimate : 1;
}

void Smoother::smooth(const Buffer &rhs, const Buffer &x, bool is_zero) {
  const double centre = 0.6 * largest_;
  const double radius = 0.5 * largest_;
  const BlockInverses &inverses = system_.inverses;
  const auto step = [&](bool follows_x, double momentum, double weight) {
    take_step_.launch(space_.queue(), inverses.groups, inverses.count, inverses.values,
                      int32_t{follows_x}, momentum, weight, rhs, multiply(x), step_, x);
  };
  if (is_zero) {
    apply_inverses(1 / centre, rhs, x);
  } else {
    step(true, 0, 1 / centre);
  }
  const double ratio = radius / centre;
  const double next = 1 / (2 / ratio - ratio);
  step(is_zero, next * ratio, 2 * next / radius);
}

const Buffer &Smoother::multiply(const Buffer &x) {
  system_.product->apply(x, product_);
  return product_;
}

void Smoother::apply_inverses(double weight, const Buffer &in, const Buffer &out) const {
  const BlockInverses &inverses = system_.inverses;
  apply_inverses_.launch(space_.queue(), inverses.groups, inverses.count, inverses.values, weight,
                         in, out);
}

// The basis vectors are residual / norm, and are orthonormal under inverse(D).
double Smoother::estimate_by_lanczos(Buffer residual) {
  Buffer previous = context_.agree([this] { return space_.vector(); });
  std::vector<double> diagonal;
  std::vector<double> beside;
  double previous_norm = 0;
  for (int step = 0; step < estimate_steps; ++step) {
    apply_inverses(1, residual, step_);
    const auto [square, energy] = space_.dots(step_, residual, multiply(step_));
    const double norm = std::sqrt(square);
    // A small norm means that the basis spans all that the start vector reaches.
    if (!std::isnormal(square) || !std::isfinite(energy) || (step > 0 && !(norm > 1e-6))) {
      break;
    }
    diagonal.push_back(energy / square);
    beside.push_back(step == 0 ? 0 : norm);
    space_.combine(previous, {1 / norm, product_}, {-diagonal.back() / norm, residual},
                   {step == 0 ? 0 : -norm / previous_norm, previous});
    std::swap(previous, residual);
    previous_norm = norm;
  }
  return diagonal.empty() ? 0 : largest_of_tridiagonal(diagonal, beside);
}

double Smoother::estimate_by_powers(const Buffer &residual) {
  apply_inverses(1, residual, step_);
  double norm = std::sqrt(space_.dot(step_, step_));
  for (int step = 0; step < estimate_steps && std::isnormal(norm); ++step) {
    apply_inverses(1 / norm, multiply(step_), step_);
    norm = std::sqrt(space_.dot(step_, step_));
  }
  return power_method_margin * norm;
}

} // namespace ferry::solvers::multigrid
