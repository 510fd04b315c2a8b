#include "solvers/krylov/refinement.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::solvers {
namespace {

/// A run of the method gains if it lowers the true residual. If it has met its target, it must at
/// least halve that residual. Both factors apply to squares.
constexpr double gain_at_target = 0.25;
constexpr double least_gain = 1 - 1e-5;
constexpr int max_runs_without_gain = 3;
/// A larger error than this points to a singular matrix, even if rounding explains the residual.
constexpr double max_stalled_error = 1e-3;
/// The absolute tolerance counts as at most this many times |b|, so that its square is finite.
constexpr double max_absolute_share = 1e100;

} // namespace

void Refinement::start(bool has_guess) {
  Queue &queue = space_.queue();
  is_refining_ = false;
  near_misses_ = 0;
  forget_measures();
  copy(queue, vectors_.rhs, vectors_.outer_residual, space_.size());
  reset_inner_residual();
  rhs_squares_ = squares_;
  if (!has_guess || rhs_squares_.plain == 0) {
    fill_with_zeros(queue, vectors_.solution);
    return;
  }
  subtract_product(vectors_.rhs, vectors_.solution, vectors_.outer_residual);
  reset_inner_residual();
  if (!std::isfinite(squares_.plain)) {
    fail(Status::breakdown, "the initial guess in solution has a residual that is NaN or "
                            "infinite; check the guess and the matrix");
  }
}

Refinement::Result Refinement::run(KrylovMethod &method, const Monitor::Limits &limits,
                                   const Monitor::Observers &observers, double scale) {
  const double absolute =
      rhs_squares_.plain == 0
          ? 0
          : std::min(limits.absolute_tolerance * scale / std::sqrt(rhs_squares_.plain),
                     max_absolute_share);
  convergence_.begin(limits.tolerance, absolute, rhs_squares_.plain, rhs_squares_.method,
                     squares_.method);
  Monitor monitor(limits.max_iterations, rhs_squares_.method, observers, space_.partition(),
                  convergence_, is_cg_ ? &vectors_.residual : nullptr);
  monitor.start(squares_.method);
  Result result{iterate(method, monitor, std::max(limits.tolerance, absolute)), true_residual()};
  if (result.has_iterate()) {
    const double largest =
        largest_ ? *largest_ : convergence_.measure(vectors_.outer_residual).iterate;
    result.outcome = std::isfinite(largest / scale) ? result.outcome : Outcome::overflowed;
  }
  return result;
}

Outcome Refinement::iterate(KrylovMethod &method, Monitor &monitor, double tolerance) {
  double best_square = squares_.method;
  bool has_met_target = false;
  for (int runs_without_gain = 0;;) {
    if (has_met_target || squares_.method <= convergence_.target()) {
      const bool was_refining = is_refining_;
      if (accepts(monitor, tolerance)) {
        return Outcome::converged;
      }
      best_square = was_refining ? best_square : squares_.method;
    }
    monitor.replace_residual(squares_.method);
    if (!monitor.may_iterate()) {
      return monitor.is_stopped() ? Outcome::stopped : Outcome::out_of_iterations;
    }
    if (near_misses_ == max_runs_without_gain || monitor.has_met_target()) {
      return Outcome::stalled;
    }
    if (runs_without_gain == max_runs_without_gain) {
      return outcome_without_gain(monitor);
    }

    method.run(vectors_.correction, vectors_.residual, squares_.method, monitor);
    has_met_target = monitor.has_met_target();
    const bool gave_up = monitor.wants_more();
    add_correction();
    if (monitor.is_singular()) {
      return Outcome::singular;
    }
    if (!monitor.is_finite() || !std::isfinite(squares_.method)) {
      return Outcome::not_finite;
    }
    if (is_cg_ && gave_up) {
      return Outcome::broken_down;
    }
    const bool has_gained =
        squares_.method < best_square * (has_met_target ? gain_at_target : least_gain);
    best_square = std::min(best_square, squares_.method);
    runs_without_gain = has_gained ? 0 : runs_without_gain + 1;
  }
}

bool Refinement::accepts(const Monitor &monitor, double tolerance) {
  const auto check_outer_residual = [this] {
    return convergence_.check(vectors_.outer_residual, squares_.plain, squares_.method);
  };
  Convergence::Check check = check_outer_residual();
  largest_ = check.measures.iterate;
  if (!is_refining_) {
    if (check.passes() || is_limited_by_rounding(monitor, check)) {
      return true;
    }
    is_refining_ = true;
    subtract_product(vectors_.rhs, vectors_.solution, vectors_.outer_residual);
    reset_inner_residual();
    check = check_outer_residual();
  }
  if (check.passes()) {
    // The stored solution is now in error only by its own rounding. If that still exceeds the
    // tolerance, only CG reports success.
    if (is_cg_ || true_residual() <= tolerance) {
      return true;
    }
    ++near_misses_;
    check.plain = 2; // The next target is as if the plain test had failed by that factor.
    check.absolute = std::max(check.absolute, check.plain);
    reset_inner_residual();
  }
  convergence_.lower_target(check, squares_.method);
  return false;
}

// CG goes on lowering the error where rounding hides that from the true residual. On a slender
// model, refinement could take as long again and would change no digit that matters.
bool Refinement::is_limited_by_rounding(const Monitor &monitor,
                                        const Convergence::Check &check) const {
  const std::optional<double> updated = monitor.passed_residual();
  return updated && check.weighted <= 1 &&
         Convergence::is_rounding(check.measures, *updated, monitor.iterations()) &&
         Convergence::energy_error(check.measures) <= convergence_.allowed_error();
}

Outcome Refinement::outcome_without_gain(const Monitor &monitor) {
  const Convergence::Measures measures = convergence_.measure(vectors_.outer_residual);
  return Convergence::is_rounding(measures, 0, monitor.iterations()) &&
                 Convergence::energy_error(measures) <= max_stalled_error
             ? Outcome::stalled
             : Outcome::broken_down;
}

void Refinement::subtract_product(const Buffer &in, const Buffer &x, const Buffer &out) {
  (is_refining_ ? accurate_matrix_ : matrix_).apply(x, vectors_.residual);
  space_.combine(out, {1, in}, {-1, vectors_.residual});
}

void Refinement::add_correction() {
  const SolveVectors &v = vectors_;
  if (is_refining_) {
    subtract_product(v.outer_residual, v.correction, v.outer_residual);
  }
  convergence_.add_correction();
  if (!is_refining_) {
    subtract_product(v.rhs, v.solution, v.outer_residual);
  }
  forget_measures();
  reset_inner_residual();
}

void Refinement::reset_inner_residual() {
  const SolveVectors &v = vectors_;
  copy(space_.queue(), v.outer_residual, v.residual, space_.size());
  squares_.plain = squares_.method = space_.dot(v.residual, v.residual);
  if (!is_cg_ && scales_.is_uneven()) {
    scales_.equilibrate(v.residual, v.residual);
    squares_.method = space_.dot(v.residual, v.residual);
  }
}

double Refinement::true_residual() {
  if (is_refining_ && !accurate_square_) {
    subtract_product(vectors_.rhs, vectors_.solution, vectors_.residual);
    accurate_square_ = space_.dot(vectors_.residual, vectors_.residual);
  }
  const double square = accurate_square_.value_or(squares_.plain);
  return square == 0 ? 0 : std::sqrt(square / rhs_squares_.plain);
}

void Refinement::forget_measures() {
  largest_.reset();
  accurate_square_.reset();
}

} // namespace ferry::solvers
