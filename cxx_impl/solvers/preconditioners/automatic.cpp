#include "solvers/preconditioners/automatic.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::solvers {
namespace {

using System = AutomaticChoice::System;

/// In iterations with Jacobi: a solve with multigrid, set-up included, and one of its iterations.
constexpr double multigrid_solve_cost = 250;
constexpr double multigrid_iteration_cost = 8;
constexpr double harmless_terms = 16;
/// Fewer iterations show no rate.
constexpr double least_trial = 16;
constexpr double least_multigrid_trial = 100;

// Time is counted in the doubles that the device could read meanwhile.

double iteration_time(const System &system) {
  const double latency = system.is_on_cpu ? 5e3 : 5e6;
  return latency + system.value_count + system.block_count / 2 + 12 * system.unknown_count;
}

/// The iterations with Jacobi that take as long as multigrid does on the smallest system. On a CPU
/// that allows for loading its kernels.
double fixed_overhead(const System &system) {
  return (system.is_on_cpu ? 1e8 : 5e9) / iteration_time(system);
}

/// A constraint with n terms gives the matrix one eigenvalue that is about n times larger than the
/// others. That costs Jacobi one iteration, but it weakens multigrid's smoother everywhere.
double multigrid_overhead(const System &system) {
  const double slowing = std::max(1.0, std::sqrt(system.most_terms / harmless_terms));
  return fixed_overhead(system) + (slowing - 1) * multigrid_solve_cost;
}

/// The factor by which the lowest residual has fallen in the second half of the iterations.
double recent_fall(std::span<const double> residuals) {
  return std::ranges::min(residuals.first(residuals.size() / 2 + 1)) / std::ranges::min(residuals);
}

} // namespace

std::string_view AutomaticChoice::stage_name() const {
  return stage_ == Stage::multigrid ? "multigrid"
         : stage_ == Stage::direct  ? "a factorisation"
                                    : "Jacobi";
}

AutomaticChoice::Stage AutomaticChoice::fixed_stage(const System &system) {
  return system.is_for_cg && multigrid_overhead(system) <= multigrid_solve_cost ? Stage::multigrid
                                                                                : Stage::jacobi;
}

// A GPU also waits for three launches in each panel of pivots.
double AutomaticChoice::direct_cost(const System &system, double operations) {
  const double time = 0.07 * operations + (system.is_on_cpu ? 0 : 1e6 * system.unknown_count);
  return time / iteration_time(system) / multigrid_iteration_cost;
}

void AutomaticChoice::begin_solve(const System &system, const Monitor::Limits &limits,
                                  std::function<double()> count_operations) {
  count_operations_ = std::move(count_operations);
  direct_cost_.reset();
  system_ = system;
  limits_ = limits;
  tried_ = 0;
  move_to(stage_);
}

Monitor::Patience AutomaticChoice::patience() {
  if (stage_ == Stage::jacobi_alone || stage_ == Stage::direct) {
    return {};
  }
  const double trial = stage_ == Stage::jacobi ? std::max(least_trial, multigrid_overhead(system_))
                                               : least_multigrid_trial;
  return {static_cast<int64_t>(trial),
          [this](std::span<const double> residuals) { return should_give_up(residuals); }};
}

bool AutomaticChoice::should_give_up(std::span<const double> residuals) {
  const auto done = static_cast<double>(residuals.size() - 1);
  const double fall = recent_fall(residuals);
  if (stage_ != Stage::jacobi && !system_.is_for_cg) {
    return !(fall > 2);
  }
  const double needed = std::log(std::ranges::min(residuals) / limits_.tolerance);
  const double remaining = needed <= 0 ? 0 : needed / std::log(fall) * done / 2;
  if (stage_ == Stage::jacobi) {
    // The further tests of convergence can take long after the residual has met the tolerance.
    const double cost = multigrid_solve_cost + multigrid_overhead(system_);
    return !(remaining <= cost) || done >= 4 * cost;
  }
  if (!direct_cost_) {
    direct_cost_ = direct_cost(system_, count_operations_());
  }
  // On a slender part the residual does not fall at first, which predicts nothing.
  return std::max(done, std::min(4 * done, remaining)) > *direct_cost_;
}

bool AutomaticChoice::tries_again(Outcome outcome, int64_t iterations) {
  if (outcome == Outcome::converged || outcome == Outcome::stopped ||
      iterations >= limits_.max_iterations) {
    return false;
  }
  const bool gave_up = outcome == Outcome::out_of_iterations;
  bool has_moved = false;
  if (stage_ == Stage::jacobi || stage_ == Stage::jacobi_alone) {
    // A breakdown of CG shows that the matrix is not definite, which no preconditioner mends.
    const bool may_gain = gave_up || (outcome == Outcome::broken_down && !system_.is_for_cg);
    has_moved =
        may_gain && (move_to(Stage::multigrid) || (gave_up && move_to(Stage::jacobi_alone)));
  } else if (outcome != Outcome::stalled || !system_.is_for_cg) {
    has_moved =
        (gave_up && system_.is_for_cg && move_to(Stage::direct)) || move_to(Stage::jacobi_alone);
  }
  // What failed says nothing about the system that the caller will mend it to.
  if (!has_moved && outcome != Outcome::stalled) {
    stage_ = Stage::jacobi;
  }
  return has_moved;
}

bool AutomaticChoice::tries_again_simpler() {
  if (stage_ == Stage::direct) {
    // Multigrid has only been given up for being slow, so it gets all the iterations now.
    direct_cost_ = HUGE_VAL;
    stage_ = Stage::multigrid;
    return true;
  }
  return stage_ == Stage::multigrid && move_to(Stage::jacobi_alone);
}

bool AutomaticChoice::move_to(Stage stage) {
  const unsigned bit = 1U << static_cast<unsigned>(stage);
  if ((tried_ & bit) != 0) {
    return false;
  }
  tried_ |= bit;
  stage_ = stage;
  return true;
}

} // namespace ferry::solvers
