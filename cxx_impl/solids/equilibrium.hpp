// The equations of one step of an analysis, and Newton's corrections for them. As the fraction t of
// the step goes from 0 to 1, the new loads replace those that the body carries at its start, u0:
//
//   r(u, t) = t [f + p(u)] + (1 - t) [f_int(u0) - q(u0) + q(u)] - f_int(u),
//
// where f is the new loads on the undeformed body, and p and q are what the deformation changes in
// the new pressures and in the old ones. The prescribed values go linearly from those in u0 to the
// plan's. So a step needs to know nothing of the loads before it, apart from their pressures.
#pragma once

#include "solids/body.hpp"
#include "solvers/solver.hpp"

namespace ferry::solids {

/// All calls but the constructor are collective.
class Equilibrium {
public:
  /// The body and the solver outlive this. `loads` is null, or has a value for each equation.
  Equilibrium(Body &body, solvers::Solver &solver, std::shared_ptr<linalg::Partition> partition,
              const Buffer *loads, Pressures old_pressures);
  /// Gives the solver its own options back.
  ~Equilibrium();
  Equilibrium(const Equilibrium &) = delete;
  Equilibrium &operator=(const Equilibrium &) = delete;

  struct Norms {
    double residual;
    /// The larger of the internal forces, with the reactions in them, and the loads.
    double forces;
  };

  Pressures pressures_at(double fraction) const;
  /// If any rank has follower pressures, whose symmetric part may be what slows Newton's method,
  /// the rest of the step takes their whole stiffness.
  void suspect_pressures();
  /// Starts from the committed displacement. The first correction takes the prescribed values the
  /// share `support_share` of their remaining way.
  void begin_increment(double fraction, double support_share);
  /// Runs the materials at the last iterate plus that share of the correction.
  std::optional<Fault> try_correction(double share, double dt);
  /// Makes what try_correction() has tried the last iterate.
  void accept_correction();
  /// Finds the residual of the body's present state.
  Norms find_residual();
  /// Assembles the present tangent, and solves for the correction that cancels the residual. The
  /// solve may leave the share `forcing` of that, if the solver's own tolerance is lower.
  std::optional<Fault> find_correction(double forcing);
  /// Whether the correction is at most `tolerance` times the change in this increment, or is
  /// rounding.
  bool is_correction_within(double tolerance);
  /// Whether the step ends with any load.
  bool is_loaded();

private:
  /// Gives all ranks the gravest of their faults.
  std::optional<Fault> shared(const std::optional<Fault> &fault);
  /// Finds the part of the correction that the prescribed values and the constraints dictate.
  void find_support_moves();
  std::optional<Fault> solve(double tolerance);
  /// Replaces CG for the rest of the step. Gives false if the method is not CG.
  bool change_to_gmres();
  solvers::Solver &solver() { return gmres_ ? *gmres_ : solver_; }
  /// That of a vector of which each rank has a part. It overwrites the vector.
  double norm_of_sum(const Buffer &vector);
  void replace_prescribed(double factor, const Buffer &values, const Buffer &vector);

  Body &body_;
  solvers::Solver &solver_;
  std::shared_ptr<linalg::Partition> shared_partition_;
  linalg::Partition &partition_ = *shared_partition_;
  linalg::Matrix &matrix_ = solver_.matrix();
  const linalg::Structure &structure_ = matrix_.structure();
  Queue &queue_ = body_.queue();
  const fem::EquationMap &map_ = body_.fem().discretisation().equation_map();
  Pressures old_pressures_;
  Pressures new_pressures_ = body_.follower_pressure().of_plan(1);
  bool was_keeping_ = solver_.keeps_preconditioner();
  double own_tolerance_ = solver_.tolerance();
  /// The fewest iterations for each digit in any solve with the present preconditioner. It is empty
  /// if a new one is due.
  std::optional<double> best_cost_;
  std::shared_ptr<solvers::Solver> gmres_;
  bool takes_whole_pressures_ = false;
  double fraction_ = 0;
  double support_share_ = 0;

  linalg::VectorSpace equations_{queue_, structure_.equation_count(), partition_};
  Buffer new_loads_ = equations_.vector();
  Buffer old_loads_ = equations_.vector();
  Buffer residual_ = equations_.vector();
  Buffer solution_ = equations_.vector();
  Buffer shifts_ = equations_.vector();
  Buffer by_equation_ = equations_.vector();
  linalg::VectorSpace unknowns_ = equations_.resized(structure_.unknown_count());
  Buffer prescribed_;
  Buffer iterate_ = unknowns_.vector();
  Buffer correction_ = unknowns_.vector();
  Buffer moves_ = unknowns_.vector();
  Buffer by_unknown_ = unknowns_.vector();
};

} // namespace ferry::solids
