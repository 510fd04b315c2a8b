#include "solvers/eigen/eigensolver.hpp"

#include "runtime/devices/postponed_failure.hpp"
#include "runtime/memory/transfer.hpp"
#include "solvers/eigen/lobpcg.hpp"
#include "solvers/guards.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace ferry::solvers::eigen {
namespace {

/// The dense steps on the host grow with the cube of this.
constexpr int64_t max_pairs = 300;
/// A solve has stalled once neither its residual nor its eigenvalues have fallen for so long.
constexpr int64_t stall_iterations = 50;
/// Multigrid that suits the problem has converged by this iteration.
constexpr double least_patience = 20;
/// A residual that is near the level of rounding is accepted once it has not fallen for so long.
constexpr int64_t settling_iterations = 10;

/// The lowest value of a sequence, and the number of values that have come after it.
struct Record {
  void add(double value) {
    age = value < lowest ? 0 : age + 1;
    lowest = std::min(lowest, value);
  }

  double lowest = std::numeric_limits<double>::infinity();
  int64_t age = 0;
};

void check_doubles(std::string_view name, const double *data, int64_t count, int64_t needed) {
  HostArray{name, "count", data, count, needed, ValueType::float64, HostArray::Access::write}
      .check();
}

} // namespace

std::shared_ptr<Eigensolver>
Eigensolver::with_lumped_host(std::shared_ptr<linalg::Matrix> stiffness, const double *masses,
                              int64_t count) {
  const linalg::Structure &s = stiffness->structure();
  std::shared_ptr<Eigensolver> made;
  HostForm().run(*s.queue,
                 {{"masses", "count", masses, count, s.equation_count(), ValueType::float64,
                   HostArray::Access::read}},
                 [&](std::span<const Buffer> buffers) {
                   made = std::make_shared<Eigensolver>(stiffness, Mass(*stiffness, buffers[0]));
                 });
  return made;
}

void Eigensolver::set_preconditioner(int32_t kind) {
  require_idle();
  preconditioner_ = kind;
}

void Eigensolver::set_tolerance(double tolerance) {
  require_idle();
  require(tolerance >= 0 && tolerance < 1, "tolerance is ", tolerance,
          "; it must be at least 0 and below 1");
  tolerance_ = tolerance;
}

void Eigensolver::set_max_iterations(int64_t count) {
  require_idle();
  require_not_negative(count, "count");
  max_iterations_ = count;
}

void Eigensolver::set_progress(ProgressCallback progress) {
  require_idle();
  progress_ = progress;
}

void Eigensolver::solve(double *values, int64_t count) {
  linalg::Partition alone;
  solve(values, count, alone);
}

void Eigensolver::solve(double *values, int64_t count, linalg::Partition &partition) {
  require_idle();
  partition.agree([&] {
    require(count >= 1 && count <= max_pairs, "count is ", count, "; it must be from 1 to ",
            max_pairs);
    check_doubles("values", values, count, count);
    stiffness_->require_values();
    require(!stiffness_->is_mass(), "the stiffness of eigensolver is a mass matrix; give "
                                    "ferry_eigensolver_create the stiffness first");
  });
  compare_ranks(count, partition);
  const auto running = hold_flag(is_running_);
  std::optional<Result> merged = find_merged_pairs(count, partition);
  result_ = merged ? std::move(*merged) : find_pairs(count, partition);
  std::ranges::copy(result_.values, values);
  require_converged();
}

void Eigensolver::get_residuals(double *residuals, int64_t count) const {
  require_result();
  check_doubles("residuals", residuals, count, pair_count());
  std::ranges::copy(result_.residuals, residuals);
}

void Eigensolver::get_vectors(const Buffer &vectors) const {
  require_result();
  const linalg::Structure &s = stiffness_->structure();
  vectors.require_holds(s.device(), ValueType::float64, result_.vectors.count(), "vectors");
  copy(*s.queue, result_.vectors, vectors, result_.vectors.count());
}

void Eigensolver::get_vectors_host(double *vectors, int64_t count) const {
  require_result();
  check_doubles("vectors", vectors, count, result_.vectors.count());
  read(*stiffness_->structure().queue, result_.vectors, vectors, result_.vectors.count());
}

void Eigensolver::require_idle() const {
  if (is_running_) {
    fail(Status::state, "the eigensolver is running; its progress callback must not change it");
  }
}

void Eigensolver::require_result() const {
  if (pair_count() == 0) {
    fail(Status::state, "the eigensolver has no results; call ferry_eigensolver_solve first");
  }
}

void Eigensolver::compare_ranks(int64_t count, linalg::Partition &partition) const {
  require_same_options(partition, "eigensolver",
                       {{"count of eigenvalues", static_cast<double>(count)},
                        {"preconditioner", static_cast<double>(preconditioner_)},
                        {"tolerance", tolerance_},
                        {"most iterations", static_cast<double>(max_iterations_)}});
}

Eigensolver::Result Eigensolver::find_pairs(int64_t count, linalg::Partition &partition) const {
  PreconditionerOptions options;
  options.kind = preconditioner_;
  std::unique_ptr<Pencil> pencil;
  partition.agree(
      [&] { pencil = std::make_unique<Pencil>(*stiffness_, mass_, partition, options); });
  const int64_t size = pencil->count_free_unknowns();
  require(count <= size, "count is ", count, ", but the problem has only ", size,
          " free equations");
  Result result;
  std::unique_ptr<Lobpcg> method;
  partition.agree([&] {
    method = std::make_unique<Lobpcg>(*pencil, count, tolerance_);
    result.vectors = pencil->space().doubles(count * stiffness_->structure().equation_count());
  });
  partition.together([&] {
    pencil->set_up();
    iterate(*method, *pencil, result);
    const std::span<const Lobpcg::Pair> pairs = method->pairs();
    require(std::ssize(pairs) == count, "count is ", count, ", but the mass gives only ",
            pairs.size(), " finite eigenvalues");
    // Rounding may have swapped equal eigenvalues.
    std::vector<int64_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int64_t column) { return pairs[column].value; });
    for (const int64_t column : order) {
      pencil->to_equations(method->vectors(), column, 1 / std::sqrt(pairs[column].mass),
                           result.vectors, std::ssize(result.values));
      result.values.push_back(pairs[column].value);
      result.residuals.push_back(pairs[column].residual);
    }
  });
  partition.agree([&] { pencil->space().queue().finish(); });
  return result;
}

void Eigensolver::iterate(Lobpcg &method, Pencil &pencil, Result &result) const {
  linalg::Partition &partition = pencil.space().partition();
  std::optional<double> patience;
  bool may_factor = preconditioner_ == preconditioner_kind::automatic;
  Record residuals;
  Record sums;
  for (method.start();; method.iterate(), ++result.iterations) {
    double residual = 0;
    double absolute_residual = 0;
    double sum = 0;
    for (const Lobpcg::Pair &pair : method.pairs()) {
      residual = std::max(residual, pair.residual);
      if (!pair.has_converged) {
        absolute_residual = std::max(absolute_residual, pair.absolute_residual);
      }
      sum += pair.value;
    }
    // The relative residual is no measure of progress, since it grows as an eigenvalue falls.
    residuals.add(absolute_residual);
    sums.add(sum);
    const auto passes = residuals.age < settling_iterations ? &Lobpcg::Pair::has_converged
                                                            : &Lobpcg::Pair::is_near_rounding;

    if (asks_to_stop(result.iterations, residual, partition)) {
      result.outcome = Outcome::stopped;
    } else if (std::ranges::all_of(method.pairs(), passes)) {
      result.outcome = Outcome::converged;
    } else if (result.iterations >= max_iterations_) {
      result.outcome = Outcome::out_of_iterations;
    } else if (std::min(residuals.age, sums.age) >= stall_iterations) {
      result.outcome = Outcome::stalled;
    } else {
      // Multigrid gets about as much time as the factorisation would take.
      const auto done = static_cast<double>(result.iterations);
      if (may_factor && !patience && done >= least_patience) {
        patience = pencil.factorisation_cost() / static_cast<double>(method.block_size());
      }
      if (may_factor && patience && done >= *patience) {
        may_factor = false;
        pencil.try_factorisation();
      }
      continue;
    }
    return;
  }
}

bool Eigensolver::asks_to_stop(int64_t iteration, double residual,
                               linalg::Partition &partition) const {
  const int64_t before = revision();
  bool stops = false;
  {
    const PostponedFailure::Scope callers_own_work(nullptr);
    stops = progress_.asks_to_stop(iteration, residual);
  }
  return check_callback(before, stops, partition);
}

bool Eigensolver::check_callback(int64_t revision_before, bool stops,
                                 linalg::Partition &partition) const {
  std::array flags{stops ? -1.0 : 0.0, revision() != revision_before ? -1.0 : 0.0};
  partition.minimum(flags);
  if (flags[1] < 0) {
    fail(Status::state, "the progress callback changed the stiffness or the mass during the solve");
  }
  return flags[0] < 0;
}

void Eigensolver::require_converged() const {
  const double residual = std::ranges::max(result_.residuals);
  if (result_.outcome == Outcome::stopped) {
    fail(Status::stopped, "the progress callback stopped the eigensolver after ", iterations(),
         " iterations, at a residual of ", residual);
  }
  if (result_.outcome != Outcome::converged) {
    fail(Status::not_converged, "the eigensolver did not converge in ", iterations(),
         " iterations: the largest residual is ", residual, " and the tolerance ", tolerance_,
         result_.outcome == Outcome::stalled ? "; it has stopped falling, so ask for less"
                                             : "; allow more iterations");
  }
}

} // namespace ferry::solvers::eigen
