#include "solids/newton.hpp"

#include "core/log.hpp"
#include "core/real_arguments.hpp"
#include "solvers/guards.hpp"

#include <algorithm>

namespace ferry::solids {
namespace {

/// After an increment of at most this many iterations, the next one grows.
constexpr int64_t easy_iterations = 6;
constexpr double growth = 1.5;
constexpr int32_t max_halvings = 4;
/// The line search wants a residual below this share of the earlier ones.
constexpr double sufficient_share = 0.9;

/// The share of a relative residual that the linear solve may leave. Being proportional to the
/// residual, it keeps the convergence quadratic: R. S. Dembo, S. C. Eisenstat and T. Steihaug,
/// "Inexact Newton methods", SIAM Journal on Numerical Analysis 19, 1982. The last solve need not
/// go far below the tolerance, and none leaves more than a thousandth of the forces.
double forcing_term(double residual, double tolerance) {
  return std::min(0.1 * std::max(residual, 0.1 * tolerance / residual),
                  1e-3 / std::max(residual, 1.0));
}

} // namespace

Newton::Newton(std::shared_ptr<Body> body, std::shared_ptr<solvers::Solver> solver)
    : body_(std::move(body)), solver_(std::move(solver)) {
  require(&matrix().structure() == body_->fem().discretisation().structure().get(),
          "solver is not for a matrix of the body's plan");
}

void Newton::set_increments(double first, double smallest, double largest) {
  require(1e-12 <= smallest && smallest <= first && first <= largest && largest <= 1, "first is ",
          first, ", smallest is ", smallest, " and largest is ", largest,
          "; they are fractions of a step, with 1e-12 <= smallest <= first <= largest <= 1");
  first_increment_ = first;
  smallest_increment_ = smallest;
  largest_increment_ = largest;
}

void Newton::set_tolerance(double tolerance) {
  require(tolerance > 0 && tolerance < 1, "tolerance is ", tolerance,
          "; it must be above 0 and below 1");
  tolerance_ = tolerance;
}

void Newton::set_max_iterations(int64_t count) {
  require(count >= 1, "count is ", count, "; it must be at least 1");
  max_iterations_ = count;
}

void Newton::solve_host(double duration, const double *loads, int64_t count,
                        std::shared_ptr<linalg::Partition> partition) {
  body_->require_idle();
  partition = partition ? partition : alone_;
  partition->run_on_host(
      host_form_, body_->queue(),
      {{"loads", "count", loads, count, body_->fem().equation_count(), ValueType::float64,
        HostArray::Access::read}},
      [&](std::span<const Buffer> buffers) { solve(duration, buffers.data(), partition); });
}

void Newton::solve(double duration, const Buffer *loads,
                   std::shared_ptr<linalg::Partition> partition) {
  body_->require_idle();
  if (is_running_) {
    fail(Status::state, "newton is running; a callback must not start it again");
  }
  const auto running = solvers::hold_flag(is_running_);
  partition = partition ? partition : alone_;
  std::unique_ptr<Equilibrium> equilibrium;
  partition->agree([&] {
    require_positive(duration, "duration");
    if (loads != nullptr) {
      body_->require_finite_values(*loads, body_->fem().equation_count(), "loads");
    }
    if (!matrix().extra_couplings().rows.empty()) {
      fail(Status::unsupported, "the matrix has extra couplings, whose forces a body lacks");
    }
    body_->roll_back();
    equilibrium = std::make_unique<Equilibrium>(*body_, *solver_, partition, loads, pressures_);
  });
  solvers::require_same_options(*partition, "Newton driver",
                                {{"duration", duration},
                                 {"first increment", first_increment_},
                                 {"smallest increment", smallest_increment_},
                                 {"largest increment", largest_increment_},
                                 {"tolerance", tolerance_},
                                 {"most iterations", static_cast<double>(max_iterations_)},
                                 {"line search", static_cast<double>(searches_)}});
  statistics_ = {};
  history_.clear();
  largest_forces_ = 0;
  try {
    run_increments(*equilibrium, duration, *partition);
  } catch (...) {
    body_->roll_back();
    throw;
  }
}

void Newton::run_increments(Equilibrium &equilibrium, double duration,
                            linalg::Partition &partition) {
  double &reached = statistics_.fraction;
  // A step starts from the tangent of no increment, with which a plastic body can also unload.
  bool has_tangent = false;
  for (double size = first_increment_; reached < 1;) {
    const double next = reached + size * (1 + 1e-9) < 1 ? reached + size : 1;
    size = std::min(size, 1 - reached);
    equilibrium.begin_increment(next, (next - reached) / (1 - reached));
    const std::optional<Fault> fault =
        iterate(equilibrium, (next - reached) * duration, has_tangent);
    has_tangent = !fault;
    if (fault) {
      body_->roll_back();
      if (fault->step_ratio == 1 || size <= smallest_increment_) {
        fail(fault->step_ratio == 1 ? fault->status : Status::not_converged,
             "the step ends at the fraction ", reached, ", since an increment of ", size,
             " fails: ", fault->message);
      }
      equilibrium.suspect_pressures();
      log_at(LogLevel::info, "an increment of ", size, " from ", reached,
             " is cut back: ", fault->message);
      // A request for hardly less would take very many attempts.
      size = std::max(size * std::min(fault->step_ratio, 0.9), smallest_increment_);
      ++statistics_.cutbacks;
      continue;
    }
    partition.agree([&] {
      Pressures carried = equilibrium.pressures_at(next);
      body_->commit();
      pressures_ = std::move(carried);
    });
    reached = next;
    ++statistics_.increments;
    if (std::ssize(history_) <= easy_iterations) {
      size = std::min(size * growth, largest_increment_);
    }
    partition.call_back([&] {
      body_->call_back([&] {
        if (progress_.asks_to_stop(statistics_.increments, reached)) {
          fail(Status::stopped, "the progress callback stopped the step at the fraction ", reached);
        }
      });
    });
  }
}

std::optional<Fault> Newton::iterate(Equilibrium &equilibrium, double dt, bool has_tangent) {
  history_.clear();
  if (!has_tangent) {
    if (std::optional<Fault> fault = equilibrium.try_correction(0, dt)) {
      return fault;
    }
  }
  const double earlier_forces = std::max(largest_forces_, equilibrium.find_residual().forces);
  // The first correction moves the supports, so it must be taken whole.
  std::array residuals{HUGE_VAL, HUGE_VAL};
  while (std::ssize(history_) < max_iterations_) {
    ++statistics_.iterations;
    if (std::ssize(history_) == easy_iterations - 2) {
      equilibrium.suspect_pressures();
    }
    // The first solve is exact, so that a linear problem needs no second.
    const double forcing = history_.empty() ? 0 : forcing_term(history_.back(), tolerance_);
    if (std::optional<Fault> fault = equilibrium.find_correction(forcing)) {
      return fault;
    }
    Equilibrium::Norms norms{};
    for (int32_t halvings = 0; halvings <= (searches_ ? max_halvings : 0); ++halvings) {
      if (auto fault = equilibrium.try_correction(std::ldexp(1.0, -halvings), dt)) {
        return fault;
      }
      norms = equilibrium.find_residual();
      if (norms.residual < sufficient_share * std::max(residuals[0], residuals[1])) {
        break;
      }
    }
    equilibrium.accept_correction();
    residuals = {residuals[1], norms.residual};
    const double forces = std::max(earlier_forces, norms.forces);
    if (!std::isfinite(norms.residual + forces)) {
      return Fault{Status::breakdown, "the forces overflow", Fault::usual_cutback};
    }
    history_.push_back(norms.residual == 0 ? 0 : norms.residual / forces);
    // Past a limit load the displacement runs away, and beside it any correction is small.
    constexpr double gross_imbalance = 1e-4;
    if (history_.back() <= tolerance_ ||
        (equilibrium.is_correction_within(tolerance_) &&
         (history_.back() <= gross_imbalance || !equilibrium.is_loaded()))) {
      largest_forces_ = forces;
      return {};
    }
  }
  return Fault{Status::not_converged,
               concat("the relative residual is ", history_.back(), " after ", history_.size(),
                      " iterations; the load may be more than the body can carry, or the tangent "
                      "of a material routine may be wrong"),
               Fault::usual_cutback};
}

} // namespace ferry::solids
