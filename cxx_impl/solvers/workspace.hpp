// The operators and vectors with which a solver works on one partition.
//
// The set-up is all that follows from the matrix's values alone: the preconditioner and the scales
// of the rows. It is kept from one solve to the next, until the values change. The
// scales of an operator that replaces the matrix are estimated anew in each solve.
#pragma once

#include "solvers/callbacks/equation_operator.hpp"
#include "solvers/callbacks/row_probe.hpp"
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
  /// Makes the preconditioner anew if it was made for other options. If it is kept, a change of the
  /// values only refreshes it.
  void configure(const PreconditionerOptions &options, bool is_kept);
  /// Does the same for the Krylov method, after configure(). `restart` is that of GMRES.
  /// `own_operator` is null, or replaces this rank's matrix in the products.
  void configure_method(int32_t restart, const std::shared_ptr<linalg::Operator> &own_operator);
  /// The number of the latest solve that used this rank's set-up. It is 0 if there is no set-up for
  /// these options and for the matrix's present values.
  int64_t last_use_of_set_up(const PreconditionerOptions &options, bool is_kept) const;
  /// Lets later solves use the set-up of this one. Call it only once the solve has ended on all
  /// ranks without an error, since a queue that fails drops its work, set-up included.
  void keep_set_up(int64_t solve_number) { last_use_ = solve_number; }

  // The steps of a solve. All are collective.

  /// Takes a system, or refuses one that cannot be solved. `reuses_set_up` is the same on all
  /// ranks.
  void load(const Buffer &rhs, const Buffer *guess, bool reuses_set_up);
  Refinement::Result run(const Monitor::Limits &limits, const Monitor::Observers &observers);
  void store_solution(const Buffer &rhs, const Buffer &solution);

  /// See Multigrid::count_direct_operations().
  double count_direct_operations();

  /// Applies the preconditioner alone, to vectors over the equations. Collective.
  void precondition(const Buffer &in, const Buffer &out, bool reuses_set_up);

private:
  /// The product with the operator that replaces the matrix, or else with the matrix.
  class Product final : public linalg::Operator {
  public:
    Product(std::optional<EquationOperator> &own, linalg::Operator &matrix)
        : own_(own), matrix_(matrix) {}

    void apply(const Buffer &in, const Buffer &out) override {
      (own_ ? *own_ : matrix_).apply(in, out);
    }
    linalg::FusedProduct *fused_product() override {
      return own_ ? nullptr : matrix_.fused_product();
    }

  private:
    std::optional<EquationOperator> &own_;
    linalg::Operator &matrix_;
  };

  void set_up(bool reuses_set_up);
  void measure_rows();
  bool is_cg() const { return method_ == Method::cg; }
  std::unique_ptr<KrylovMethod> make_method();

  Method method_;
  linalg::VectorSpace space_;
  linalg::SystemMatrix matrix_;
  RightHandSide rhs_;
  RowScales scales_{space_, matrix_};
  std::optional<EquationOperator> own_operator_;
  std::optional<RowProbe> probe_;
  Product product_{own_operator_, matrix_};
  Product accurate_product_{own_operator_, matrix_.accurate_product()};
  EquilibratedMatrix equilibrated_matrix_{product_, scales_};
  Refinement refinement_{space_, product_, accurate_product_, scales_, is_cg()};

  PreconditionerOptions options_;
  bool is_kept_ = false;
  /// Whether the preconditioner still has parts from earlier values.
  bool is_stale_ = false;
  int32_t restart_ = 0;
  std::unique_ptr<Preconditioner> preconditioner_;
  std::unique_ptr<EquilibratedPreconditioner> equilibrated_preconditioner_;
  std::unique_ptr<KrylovMethod> krylov_;

  /// The matrix's revision when the latest solve began, since a progress callback may change it.
  int64_t revision_ = 0;
  /// 0 while there is no valid set-up.
  int64_t last_use_ = 0;
  /// Whether `scales_` has measured the matrix since the preconditioner was set up.
  bool has_matrix_scales_ = false;
};

} // namespace ferry::solvers
