#include "sparse/solver.hpp"

#include <algorithm>

namespace ferry {
namespace {

using Ending = Iteration::Ending;

constexpr int32_t max_restart = VectorSpace::max_sums / 2;
constexpr int32_t max_degree = 64;

} // namespace

void Solver::set_tolerance(double tolerance) {
  require(tolerance >= 0 && tolerance < 1, "tolerance is ", tolerance,
          "; it must be at least 0 and below 1");
  limits_.tolerance = tolerance;
}

void Solver::set_max_iterations(int64_t count) {
  require_not_negative(count, "count");
  limits_.max_iterations = count;
}

void Solver::set_restart(int32_t count) {
  require(count >= 1 && count <= max_restart, "count is ", count, "; it must be from 1 to ",
          max_restart);
  algorithm_.restart = count;
}

void Solver::set_chebyshev_degree(int32_t degree) {
  require(degree >= 2 && degree <= max_degree && degree % 2 == 0, "degree is ", degree,
          "; it must be an even number from 2 to ", max_degree);
  algorithm_.degree = degree;
}

void Solver::solve(const Buffer &rhs, const Buffer &solution,
                   std::shared_ptr<Partition> partition) {
  require_idle();
  partition = partition ? partition : alone_;
  const Structure &structure = matrix_->structure();
  const int64_t count = structure.equation_count();
  partition->agree([&] {
    rhs.require_holds(structure.device(), ValueType::float64, count, "rhs");
    solution.require_holds(structure.device(), ValueType::float64, count, "solution");
    require(overlap(rhs, 1, solution, 1) || !overlap(rhs, count, solution, count),
            "solution overlaps a part of rhs; give the same buffer or one apart from it");
  });
  iterate(rhs, solution, partition);
  partition->agree([&] { structure.queue->finish(); });
  require_converged();
}

void Solver::solve_host(const double *rhs, int64_t rhs_count, double *solution,
                        int64_t solution_count, std::shared_ptr<Partition> partition) {
  using enum HostArray::Access;
  require_idle();
  partition = partition ? partition : alone_;
  Queue &queue = *matrix_->structure().queue;
  const int64_t count = matrix_->structure().equation_count();
  const HostArray in{"rhs", "rhs_count", rhs, rhs_count, count, ValueType::float64, read};
  const HostArray out{"solution",
                      "solution_count",
                      solution,
                      solution_count,
                      count,
                      ValueType::float64,
                      rhs == solution || has_guess_ ? update : write};
  partition->agree([&] { in.check(); });
  const auto run = [&](std::span<const Buffer> buffers) {
    iterate(buffers.front(), buffers.back(), partition);
  };
  if (rhs == solution) {
    partition->run_on_host(host_form_, queue, {out}, run);
  } else {
    partition->run_on_host(host_form_, queue, {in, out}, run);
  }
  require_converged();
}

void Solver::get_history(double *residuals, int64_t count) const {
  if (history_.empty()) {
    fail(Status::state, "the solver has no history: no solve has started to iterate");
  }
  HostArray{"residuals",
            "count",
            residuals,
            count,
            std::ssize(history_),
            ValueType::float64,
            HostArray::Access::write}
      .check();
  std::ranges::copy(history_, residuals);
}

void Solver::require_idle() const {
  if (is_running_) {
    fail(Status::state, "the solver is running; its progress callback must not start a solve");
  }
}

void Solver::require_same_options(Partition &partition) const {
  const std::array<std::pair<std::string_view, double>, 7> options{{
      {"method", static_cast<int32_t>(algorithm_.method)},
      {"preconditioner", static_cast<int32_t>(algorithm_.preconditioning)},
      {"restart", algorithm_.restart},
      {"Chebyshev degree", algorithm_.degree},
      {"tolerance", limits_.tolerance},
      {"most iterations", static_cast<double>(limits_.max_iterations)},
      {"use of an initial guess", has_guess_},
  }};
  std::vector<double> bounds;
  for (const auto &[name, value] : options) {
    bounds.insert(bounds.end(), {value, -value});
  }
  partition.minimum(bounds);
  for (size_t index = 0; index < options.size(); ++index) {
    require(bounds[2 * index] == -bounds[2 * index + 1], "the ranks differ in the solver's ",
            options[index].first, ", from ", bounds[2 * index], " to ", -bounds[2 * index + 1],
            "; set the same on all");
  }
}

void Solver::iterate(const Buffer &rhs, const Buffer &solution,
                     const std::shared_ptr<Partition> &partition) {
  require_same_options(*partition);
  partition->agree([&] {
    if (!iteration_ || partition_.lock() != partition || iteration_->algorithm() != algorithm_) {
      iteration_.emplace(*matrix_, *partition, algorithm_);
      partition_ = partition;
    }
  });
  history_.clear();
  result_ = {};
  partition->together([&] {
    const double rhs_square = iteration_->load(rhs, has_guess_ ? &solution : nullptr);
    Monitor monitor(limits_, rhs_square, progress_, *partition, history_);
    {
      const auto clear = [](bool *flag) { *flag = false; };
      const std::unique_ptr<bool, decltype(clear)> running(&(is_running_ = true), clear);
      result_ = iteration_->run(monitor, limits_.tolerance);
    }
    if (result_.ending == Ending::broken_down) {
      report_breakdown();
    }
    iteration_->store_solution(rhs, solution);
  });
}

void Solver::report_breakdown() const {
  constexpr std::array causes{"not positive definite", "not suited to BiCGStab (try FERRY_GMRES)",
                              "in need of a longer restart"};
  const std::string state = std::isfinite(residual())
                                ? concat("with a true residual of ", residual())
                                : "on a value that is NaN or infinite";
  fail(Status::breakdown, "the solve broke down in iteration ", iterations(), ' ', state,
       ": the matrix is singular, holds NaN, or is ",
       causes.at(static_cast<size_t>(algorithm_.method) - 1),
       matrix_->is_of_mesh() ? "; assemble it, prescribe enough unknowns to hold every part of the "
                               "mesh, and use a Gauss rule with enough points"
                             : "; it is zero until ferry_matrix_set_values is called");
}

void Solver::require_converged() const {
  if (result_.ending == Ending::stopped) {
    fail(Status::stopped, "the progress callback stopped the solve after ", iterations(),
         " iterations, at a residual of ", residual());
  }
  if (result_.ending != Ending::converged) {
    fail(Status::not_converged, "the solve did not converge in ", iterations(),
         " iterations: the residual is ", residual(), " and the tolerance ", limits_.tolerance,
         result_.ending == Ending::stalled
             ? "; it has stopped falling, so ask for less, or check that the matrix is regular"
         : matrix_->is_of_mesh()
             ? "; allow more iterations, or check that every part of the mesh is held"
             : "; allow more iterations");
  }
}

} // namespace ferry
