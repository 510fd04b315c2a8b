#include "solvers/krylov/monitor.hpp"

#include "runtime/devices/postponed_failure.hpp"

#include <bit>

namespace ferry::solvers {
namespace {

/// From this iteration on, the correction is tested for being a null vector at each power of two.
constexpr int64_t first_null_test = 128;

} // namespace

Monitor::Monitor(int64_t max_iterations, double rhs_square, const Observers &observers,
                 linalg::Partition &partition, Convergence &convergence,
                 const Buffer *updated_residual)
    : max_iterations_(max_iterations), rhs_square_(rhs_square), observers_(observers),
      partition_(partition), convergence_(convergence), updated_residual_(updated_residual),
      has_callback_(on_any_rank(static_cast<bool>(observers.progress))) {}

void Monitor::start(double square) {
  square_ = square;
  residuals_.push_back(relative(square));
  if (observers_.history.empty()) {
    report();
  }
  max_iterations_ -= std::ssize(observers_.history) - 1;
}

bool Monitor::record(double square, bool has_snapshot) {
  if (wants_snapshot(square)) {
    convergence_.take_snapshot(square, has_snapshot);
  }
  square_ = square;
  residuals_.push_back(relative(square));
  report();
  check_patience();
  if (updated_residual_ != nullptr && has_met_target()) {
    check();
  } else if (iterations() >= first_null_test &&
             std::has_single_bit(static_cast<uint64_t>(iterations()))) {
    is_singular_ = is_singular_ || convergence_.has_null_correction();
  }
  return wants_more();
}

void Monitor::replace_residual(double square) {
  square_ = square;
  passed_residual_.reset();
}

void Monitor::check() {
  const Convergence::Check check = convergence_.check(*updated_residual_, square_, square_);
  is_singular_ = is_singular_ || convergence_.is_null_vector(check.measures);
  if (check.passes()) {
    passed_residual_ = check.measures.scaled_residual;
  } else {
    convergence_.lower_target(check, square_);
  }
}

void Monitor::check_patience() {
  // Another attempt needs about this many iterations.
  constexpr int64_t least_left = 30;
  if (iterations() == next_check_ &&
      (max_iterations_ - iterations() < least_left || !observers_.patience.gives_up(residuals_))) {
    next_check_ *= 2;
  }
}

void Monitor::report() {
  observers_.history.push_back(relative(square_));
  const PostponedFailure::Scope callers_own_work(nullptr);
  const bool asks_to_stop =
      has_callback_ && observers_.progress.asks_to_stop(std::ssize(observers_.history) - 1,
                                                        observers_.history.back());
  is_stopped_ = has_callback_ && on_any_rank(asks_to_stop);
}

bool Monitor::on_any_rank(bool condition) {
  double value = condition ? 0 : 1;
  partition_.minimum({&value, 1});
  return value == 0;
}

} // namespace ferry::solvers
