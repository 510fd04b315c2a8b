// Follows the residuals of one solve, and tells a method when to stop.
#pragma once

#include "core/progress.hpp"
#include "solvers/krylov/convergence.hpp"

#include <cmath>
#include <optional>

namespace ferry::solvers {

class Monitor {
public:
  struct Limits {
    double tolerance = 1e-8;
    double absolute_tolerance = 0;
    int64_t max_iterations = 100'000;
  };

  /// Ends an attempt early, as if it had run out of iterations. `gives_up` gets the attempt's
  /// relative residuals after `first_check` iterations, and again whenever their number has
  /// doubled.
  struct Patience {
    int64_t first_check = std::numeric_limits<int64_t>::max();
    std::function<bool(std::span<const double>)> gives_up = {};
  };

  struct Observers {
    ProgressCallback progress;
    /// Gets the relative residuals, after those of the solve's earlier attempts.
    std::vector<double> &history;
    Patience patience;
  };

  /// Each `square` is the squared norm of the method's residual. CG's `updated_residual` is checked
  /// as soon as it meets the target, so that CG can go on to a lower one without a restart.
  Monitor(int64_t max_iterations, double rhs_square, const Observers &observers,
          linalg::Partition &partition, Convergence &convergence, const Buffer *updated_residual);

  /// Takes the residual at the start.
  void start(double square);
  /// Takes the residual after an iteration, and gives wants_more(). The correction must be up to
  /// date if wants_snapshot(), unless the method has taken that snapshot itself.
  bool record(double square, bool has_snapshot = false);
  /// Goes on from a residual that was computed anew.
  void replace_residual(double square);

  double relative(double square) const { return square == 0 ? 0 : std::sqrt(square / rhs_square_); }
  const Convergence &convergence() const { return convergence_; }
  bool wants_snapshot(double square) const { return convergence_.wants_snapshot(square_, square); }
  /// Those of this attempt.
  int64_t iterations() const { return std::ssize(residuals_) - 1; }
  /// Up to the limit, or to the next check of the patience.
  int64_t iterations_left() const { return std::min(max_iterations_, next_check_) - iterations(); }
  /// Whether any rank has a progress callback, which may stop the solve after any iteration.
  bool has_callback() const { return has_callback_; }
  bool is_stopped() const { return is_stopped_; }
  bool is_finite() const { return std::isfinite(square_); }
  bool is_singular() const { return is_singular_; }
  bool has_met_target() const { return square_ <= convergence_.target(); }
  /// The scaled residual of the check that CG's updated residual passed, if it has.
  std::optional<double> passed_residual() const { return passed_residual_; }
  bool may_iterate() const { return !is_stopped_ && iterations_left() > 0; }
  bool wants_more() const {
    return is_finite() && !is_singular_ && !has_met_target() && may_iterate();
  }

private:
  void check();
  void check_patience();
  void report();
  bool on_any_rank(bool condition);

  int64_t max_iterations_;
  double rhs_square_;
  Observers observers_;
  int64_t next_check_ = observers_.patience.first_check;
  std::vector<double> residuals_;
  linalg::Partition &partition_;
  Convergence &convergence_;
  const Buffer *updated_residual_;
  bool has_callback_;
  bool is_stopped_ = false;
  bool is_singular_ = false;
  double square_ = 0;
  std::optional<double> passed_residual_;
};

} // namespace ferry::solvers
