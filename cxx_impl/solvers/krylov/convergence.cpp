#include "solvers/krylov/convergence.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::solvers {
namespace {

/// Below this the squares would underflow, which would look like a breakdown.
constexpr double least_tolerance = 1e-100;
/// The weighted and settled tests guard against gross errors, so they ask for no more than this.
constexpr double least_guard = 1e-8;
/// With this much slack, the three further tests cost an ordinary model no iteration.
constexpr double slack = 10;
constexpr double snapshot_factor = 100;
/// If a part is this much stiffer than the softest, the forces that hold it are lost in rounding.
constexpr double max_weight = 1e14;
/// The rounding of an assembly gives a mechanism an energy of up to a few epsilon.
constexpr double null_energy = 16 * epsilon;
constexpr double max_margin = 1e3;
/// The next check comes at the latest when the residual has fallen by this factor, since the four
/// measures fall at different rates.
constexpr double max_reduction = 1e6;

double square_of(double value) {
  return value * value;
}

double ratio_to_limit(double value, double allowed) {
  if (value == 0) {
    return 0;
  }
  const double ratio = value / allowed;
  return std::isnan(ratio) ? std::numeric_limits<double>::infinity() : ratio;
}

} // namespace

Convergence::Convergence(linalg::VectorSpace &space, const RowScales &scales,
                         const SolveVectors &vectors, bool is_symmetric)
    : space_(space), scales_(scales), vectors_(vectors), is_symmetric_(is_symmetric),
      partials_(space.doubles(int64_t{size_t{measured_maximum::count} + measured_sum::count} *
                              space.groups().count)) {}

void Convergence::begin(double tolerance, double absolute, double rhs_square, double method_square,
                        double first_square) {
  tolerance_ = std::max(tolerance, least_tolerance);
  rhs_square_ = rhs_square;
  absolute_ = absolute;
  target_ = square_of(std::max(tolerance_, absolute)) * method_square;
  snapshot_square_ = first_square;
  fill_with_zeros(space_.queue(), vectors_.correction);
  fill_with_zeros(space_.queue(), vectors_.snapshot);
}

double Convergence::snapshot_level() const {
  return square_of(snapshot_factor) * target_;
}

bool Convergence::wants_snapshot(double previous_square, double square) const {
  return previous_square > snapshot_level() && square <= snapshot_level() && square > target_;
}

void Convergence::take_snapshot(double square, bool is_copied) {
  if (!is_copied) {
    copy(space_.queue(), vectors_.correction, vectors_.snapshot, space_.size());
  }
  snapshot_square_ = square;
}

void Convergence::add_correction() {
  add_correction_.launch(space_.queue(), space_.groups(), space_.size(), vectors_.solution,
                         vectors_.correction, vectors_.snapshot);
}

Convergence::Measures Convergence::measure(const Buffer &residual) {
  const bool is_uneven = scales_.is_uneven();
  const SolveVectors &v = vectors_;
  measure_.launch(space_.queue(), space_.groups(), space_.size(), scales_.scales(),
                  int32_t{is_uneven}, scales_.couplings(), is_uneven ? scales_.softness() : 0.0,
                  max_weight, v.rhs, v.solution, v.outer_residual, v.correction, v.snapshot,
                  residual, partials_);
  std::array<double, measured_maximum::count> maxima{};
  std::array<double, measured_sum::count> sums{};
  space_.reduce(partials_, maxima, sums);
  return {maxima[measured_maximum::scaled_residual], maxima[measured_maximum::weighted_residual],
          maxima[measured_maximum::iterate],         maxima[measured_maximum::change],
          sums[measured_sum::residual_work],         sums[measured_sum::load_work],
          sums[measured_sum::correction_work],       sums[measured_sum::correction_size],
          sums[measured_sum::penalty_energy]};
}

Convergence::Check Convergence::check(const Buffer &residual, double plain_square, double square) {
  const Measures found = measure(residual);
  // The error is taken to fall at half the residual's rate.
  const double fall = square < snapshot_square_ ? std::pow(square / snapshot_square_, 0.25) : 1;
  const double absolute = absolute_ > 0
                              ? ratio_to_limit(std::sqrt(plain_square / rhs_square_), absolute_)
                              : std::numeric_limits<double>::infinity();
  return {found,
          std::sqrt(ratio_to_limit(plain_square, square_of(tolerance_) * rhs_square_)),
          ratio_to_limit(found.scaled_residual, slack * tolerance_ * scales_.scaled_rhs()),
          ratio_to_limit(margin(found) * found.weighted_residual,
                         allowed_error() / slack * found.iterate),
          ratio_to_limit(found.change * fall, allowed_error() * found.iterate),
          absolute};
}

// A stiff part that is moved makes b large beside the forces in the soft ones. The rounding of its
// entries then loads modes that no other test sees, and that are softer still in a slender model.
double Convergence::margin(const Measures &measures) const {
  if (!scales_.is_uneven() || measures.iterate == 0) {
    return 1;
  }
  // The largest value of b is near 1.
  const double force_ratio = scales_.softness() / measures.iterate;
  return std::clamp(std::min(force_ratio, scales_.contrast()) / max_margin, 1.0, max_margin);
}

void Convergence::lower_target(const Check &check, double square) {
  double reduction = 1.5 * check.shortfall();
  if (check.unsettled > 1) {
    take_snapshot(square, false);
    reduction = std::max(reduction, slack);
  }
  target_ = square / square_of(std::min(reduction, max_reduction));
}

bool Convergence::is_null_vector(const Measures &measures) const {
  // The energy has no meaning for a nonsymmetric system whose rows are scaled at will.
  return (is_symmetric_ || !scales_.is_uneven()) &&
         std::abs(measures.correction_work) + measures.penalty_energy <
             null_energy * measures.correction_size;
}

bool Convergence::is_rounding(const Measures &measures, double expected, int64_t iterations) {
  // Each iteration rounds x anew, and the absolute values in a row sum to some tens of its scale.
  const double rounding = 32 * epsilon * std::sqrt(static_cast<double>(iterations + 1));
  return measures.scaled_residual <= expected + rounding * measures.iterate;
}

double Convergence::energy_error(const Measures &measures) {
  return ratio_to_limit(std::abs(measures.residual_work),
                        std::abs(measures.load_work) + measures.penalty_energy);
}

double Convergence::allowed_error() const {
  return slack * std::max(tolerance_, least_guard);
}

} // namespace ferry::solvers
