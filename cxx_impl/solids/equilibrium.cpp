#include "solids/equilibrium.hpp"

#include "core/log.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::solids {
namespace {

/// A linear solve that has got this far still gives a useful correction.
constexpr double useful_residual = 1e-2;
/// A correction of at most this share of the displacement is rounding.
constexpr double rounding_share = 1e-14;
// The options of the solver that takes over from CG. Its restart is long, since a tangent that is
// not definite is hard to solve with, and it gives up early, since a cutback may cure that.
constexpr int32_t gmres_restart = 100;
constexpr int64_t gmres_iterations = 3000;

} // namespace

Equilibrium::Equilibrium(Body &body, solvers::Solver &solver,
                         std::shared_ptr<linalg::Partition> partition, const Buffer *loads,
                         Pressures old_pressures)
    : body_(body), solver_(solver), shared_partition_(std::move(partition)),
      old_pressures_(std::move(old_pressures)),
      prescribed_(body.fem().discretisation().equations().lifting_on(queue_).values().by_unknown) {
  if (loads != nullptr) {
    copy(queue_, *loads, new_loads_, new_loads_.count());
  } else {
    fill_with_zeros(queue_, new_loads_);
  }
  body.add_dead_loads(new_loads_);
  replace_prescribed(0, new_loads_, new_loads_);

  unknowns_.assign(by_unknown_, {-1, body.internal_force()});
  body.follower_pressure().add_change(old_pressures_, body.displacement(History::committed),
                                      by_unknown_);
  map_.set(by_unknown_, old_loads_);
  equations_.assign(old_loads_, {-1, old_loads_});
  replace_prescribed(0, old_loads_, old_loads_);
  // The right-hand sides have the moves of the supports in them, as a product's would.
  matrix_.begin_product(residual_, solution_);
}

Equilibrium::~Equilibrium() {
  solver_.keep_preconditioner(was_keeping_);
  ignoring_errors([this] { solver_.set_tolerance(own_tolerance_); });
}

Pressures Equilibrium::pressures_at(double fraction) const {
  Pressures pressures;
  for (const auto &[faces, factor, is_whole] : new_pressures_) {
    pressures.push_back({faces, fraction * factor, takes_whole_pressures_});
  }
  for (const auto &[faces, factor, is_whole] : fraction < 1 ? old_pressures_ : Pressures()) {
    pressures.push_back({faces, (1 - fraction) * factor, takes_whole_pressures_});
  }
  return pressures;
}

void Equilibrium::suspect_pressures() {
  double has_none = new_pressures_.empty() && old_pressures_.empty() ? 1 : 0;
  partition_.minimum({&has_none, 1});
  if (has_none == 0) {
    change_to_gmres();
    takes_whole_pressures_ = true;
  }
}

bool Equilibrium::change_to_gmres() {
  if (solver().method() != solvers::Method::cg) {
    return false;
  }
  log_at(LogLevel::info, "the step goes on with GMRES in place of CG");
  partition_.agree([&] {
    gmres_ = solver_.with_method(solvers::Method::gmres);
    gmres_->set_restart(gmres_restart);
    gmres_->set_max_iterations(gmres_iterations);
  });
  best_cost_.reset();
  return true;
}

void Equilibrium::begin_increment(double fraction, double support_share) {
  fraction_ = fraction;
  support_share_ = support_share;
  partition_.agree([&] {
    copy(queue_, body_.displacement(History::committed), iterate_, iterate_.count());
    fill_with_zeros(queue_, correction_);
  });
}

std::optional<Fault> Equilibrium::try_correction(double share, double dt) {
  std::optional<Fault> fault;
  partition_.agree([&] {
    unknowns_.combine(by_unknown_, {1, iterate_}, {share, correction_});
    fault = body_.try_update(by_unknown_, dt);
  });
  return shared(fault);
}

void Equilibrium::accept_correction() {
  partition_.agree(
      [&] { copy(queue_, body_.displacement(History::trial), iterate_, iterate_.count()); });
}

Equilibrium::Norms Equilibrium::find_residual() {
  partition_.agree([&] {
    const Buffer &internal = body_.internal_force();
    map_.set(internal, by_equation_);
    unknowns_.assign(by_unknown_, {-1, internal});
    body_.follower_pressure().add_change(pressures_at(fraction_), body_.present_displacement(),
                                         by_unknown_);
    equations_.combine(residual_, {fraction_, new_loads_}, {1 - fraction_, old_loads_});
    equations_.assign(solution_, {1, residual_});
    map_.add(by_unknown_, residual_);
  });
  const double internal_norm = norm_of_sum(by_equation_);
  const double forces = std::max(internal_norm, norm_of_sum(solution_));
  partition_.agree([&] {
    equations_.assign(by_equation_, {1, residual_});
    if (const auto &constraints = matrix_.constraints().imposed()) {
      constraints->transfer.add_product(by_equation_, by_equation_);
      constraints->zero_dependents.multiply(by_equation_, by_equation_);
    }
  });
  return {norm_of_sum(by_equation_), forces};
}

void Equilibrium::find_support_moves() {
  body_.kernels().launch("find_support_moves", moves_.count(), support_share_, structure_.equations,
                         prescribed_, iterate_, moves_);
  fill_with_zeros(queue_, shifts_);
  const auto &constraints = matrix_.constraints().imposed();
  if (!constraints) {
    return;
  }
  // A solve gives each dependent value its whole constant c. The correction needs only a share of
  // the amount by which the iterate violates the constraint, so it is shifted by the difference.
  constraints->complete.multiply(shifts_, constraints->constants, shifts_);
  map_.pick(iterate_, solution_);
  equations_.assign(by_equation_, {1, solution_});
  constraints->complete.multiply(by_equation_, constraints->constants, by_equation_);
  equations_.combine(by_equation_, {1, by_equation_}, {-1, solution_});
  equations_.combine(shifts_, {support_share_, by_equation_}, {-1, shifts_});
  matrix_.to_unknowns(structure_.equations, 1, shifts_, by_unknown_);
  unknowns_.combine(moves_, {1, moves_}, {1, by_unknown_});
}

std::optional<Fault> Equilibrium::find_correction(double forcing) {
  partition_.agree([&] {
    body_.assemble(pressures_at(fraction_), matrix_);
    find_support_moves();
    if (support_share_ > 0 || matrix_.constraints().imposed()) {
      matrix_.to_equations(1, matrix_.forces_of(moves_), 0, shifts_, by_equation_);
      equations_.combine(residual_, {1, residual_}, {-1, by_equation_});
    }
    map_.pick(moves_, by_equation_);
    replace_prescribed(1, by_equation_, residual_);
    fill_with_zeros(queue_, solution_);
  });
  support_share_ = 0;
  if (std::optional<Fault> fault = solve(std::max(forcing, own_tolerance_))) {
    return fault;
  }
  partition_.agree([&] {
    equations_.combine(solution_, {1, solution_}, {1, shifts_});
    map_.spread(solution_, moves_, correction_);
  });
  return {};
}

std::optional<Fault> Equilibrium::solve(double tolerance) {
  solver().set_tolerance(tolerance);
  solver().keep_preconditioner(best_cost_.has_value());
  try {
    solver().solve(residual_, solution_, shared_partition_);
  } catch (const Error &error) {
    if (error.status() != Status::not_converged && error.status() != Status::breakdown) {
      throw;
    }
    if (error.status() == Status::breakdown || !(solver().residual() < useful_residual)) {
      best_cost_.reset();
      if (change_to_gmres()) {
        partition_.agree([&] { fill_with_zeros(queue_, solution_); });
        return solve(tolerance);
      }
      log_at(LogLevel::info, error.what());
      return Fault{error.status(),
                   "the tangent is singular or nearly so: the body is at a limit load, or buckles, "
                   "or a part of it is not held",
                   Fault::usual_cutback};
    }
  }
  log_at(LogLevel::info, "a correction takes ", solver().iterations(),
         " iterations of the solver, with ", best_cost_ ? "the earlier" : "a new",
         " preconditioner");
  // The preconditioner is reused until a solve is half as slow again as the best.
  const double digits = std::clamp(-std::log10(solver().residual()), 1.0, 16.0);
  const double cost = static_cast<double>(solver().iterations()) / digits;
  if (cost > 0) {
    best_cost_ = std::min(cost, best_cost_.value_or(cost));
    if (cost > 1.5 * *best_cost_) {
      best_cost_.reset();
    }
  }
  return {};
}

bool Equilibrium::is_correction_within(double tolerance) {
  partition_.agree([&] {
    unknowns_.combine(by_unknown_, {1, iterate_}, {-1, body_.displacement(History::committed)});
  });
  bool is_within = false;
  partition_.together([&] {
    const double correction = unknowns_.dot(correction_, correction_);
    const double change = unknowns_.dot(by_unknown_, by_unknown_);
    const double whole = unknowns_.dot(iterate_, iterate_);
    is_within = correction <=
                std::max(tolerance * tolerance * change, rounding_share * rounding_share * whole);
  });
  return is_within;
}

bool Equilibrium::is_loaded() {
  partition_.agree([&] { equations_.assign(by_equation_, {1, new_loads_}); });
  return norm_of_sum(by_equation_) > 0;
}

std::optional<Fault> Equilibrium::shared(const std::optional<Fault> &fault) {
  const double own = fault ? fault->gravity() : 1;
  double gravest = own;
  partition_.minimum({&gravest, 1});
  try {
    partition_.agree([&] {
      if (fault && own == gravest) {
        throw Error(fault->status, fault->message);
      }
    });
  } catch (const Error &error) {
    return Fault{error.status(), error.what(), gravest > 0 ? gravest : 1};
  }
  return {};
}

double Equilibrium::norm_of_sum(const Buffer &vector) {
  double squares = 0;
  partition_.together([&] {
    partition_.collect(linalg::Partition::Over::equations, vector);
    squares = equations_.dot(vector, vector);
  });
  return std::sqrt(squares);
}

void Equilibrium::replace_prescribed(double factor, const Buffer &values, const Buffer &vector) {
  body_.kernels().launch("replace_prescribed", equations_.size(), structure_.is_prescribed, factor,
                         values, vector);
}

} // namespace ferry::solids
