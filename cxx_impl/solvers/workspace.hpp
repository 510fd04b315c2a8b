// The operators and vectors with which a solver works on one partition.
//
// The set-up is all that follows from the matrix's values alone: the preconditioner and the scales
// of the rows. It is kept from one solve to the next, until the values change.
#pragma once

#include "solvers/krylov/refinement.hpp"
#include "solvers/preconditioners/preconditioner.hpp"
#include "solvers/right_hand_side.hpp"

namespace ferry::solvers {

/// In the order of ferry_solver_method.
enum class Method : int32_t { cg = 1, bicgstab, gmres };

class Workspace {
public:
  /// The matrix and the partition outlive this.
  Workspace(linalg::Matrix &matrix, linalg::Partition &partition, Method method);

  /// Whether the matrix's constraints or extra couplings have changed since this was made.
  bool is_outdated() const { return matrix_.is_outdated(); }
  /// Makes anew whatever was made for other options. `restart` is that of GMRES.
  void configure(const PreconditionerOptions &options, int32_t restart);
  /// The number of the latest solve that used this rank's set-up. It is 0 if there is no set-up for
  /// these options and for the matrix's present values.
  int64_t last_use_of_set_up(const PreconditionerOptions &options) const;
  /// Lets later solves use the set-up of this one. Call it only once the solve has ended on all
  /// ranks without an error, since a queue that fails drops its work, set-up included.
  void keep_set_up(int64_t solve_number) { last_use_ = solve_number; }

  // The steps of a solve. All are collective.

  /// Takes a system, or refuses one that cannot be solved. `reuses_set_up` is the same on all
  /// ranks.
  void load(const Buffer &rhs, const Buffer *guess, bool reuses_set_up);
  Refinement::Result run(const Monitor::Limits &limits, const Monitor::Observers &observers);
  void store_solution(const Buffer &rhs, const Buffer &solution);

private:
  bool is_cg() const { return method_ == Method::cg; }
  std::unique_ptr<KrylovMethod> make_method();

  Method method_;
  linalg::VectorSpace space_;
  linalg::SystemMatrix matrix_;
  RightHandSide rhs_;
  RowScales scales_{space_, matrix_};
  EquilibratedMatrix equilibrated_matrix_{matrix_, scales_};
  Refinement refinement_{space_, matrix_, matrix_.accurate_product(), scales_, is_cg()};

  PreconditionerOptions options_;
  int32_t restart_ = 0;
  std::unique_ptr<Preconditioner> preconditioner_;
  std::unique_ptr<EquilibratedPreconditioner> equilibrated_preconditioner_;
  std::unique_ptr<KrylovMethod> krylov_;

  /// The matrix's revision when the latest solve began, since a progress callback may change it.
  int64_t revision_ = 0;
  /// 0 while there is no valid set-up.
  int64_t last_use_ = 0;
};

} // namespace ferry::solvers
