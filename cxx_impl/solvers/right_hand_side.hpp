// Carries the caller's vectors into a solve, and the solution back.
//
// The caller's vectors have a value for each equation, and a solver's one for each unknown. On the
// way in, the right-hand side is checked, summed over the ranks, and scaled by a power of two that
// brings it near 1, so that no square overflows or underflows.
#pragma once

#include "linalg/constraints/reduced_system.hpp"
#include "linalg/operators/system_matrix.hpp"

namespace ferry::solvers {

class RightHandSide {
public:
  /// Both outlive this.
  RightHandSide(linalg::SystemMatrix &matrix, linalg::Partition &partition);

  /// Takes the caller's right-hand side, or refuses one that cannot be solved for. `product` is
  /// null, or replaces this rank's matrix. Collective.
  void take(const Buffer &rhs, linalg::Operator *product = nullptr);
  double scale() const { return scale_; }
  /// Both give scaled vectors over the unknowns.
  void load(const Buffer &rhs, const Buffer &out) const;
  void load_guess(const Buffer &guess, const Buffer &out) const;
  /// Undoes the scaling. Prescribed equations get their values from `rhs`. Collective.
  void store_solution(const Buffer &scaled, const Buffer &rhs, const Buffer &solution) const;

  // For a preconditioner M alone. Under constraints they make it TMT'. Both are collective.

  /// `residual` has the complete value of each shared equation.
  void load_residual(const Buffer &residual, const Buffer &out);
  /// Prescribed equations get their values from `residual`. `by_unknown` is overwritten.
  void store_correction(const Buffer &by_unknown, const Buffer &residual,
                        const Buffer &correction) const;

private:
  const Buffer &summed(const Buffer &rhs) const {
    return summed_ ? summed_ : constraints_.reduced(rhs);
  }
  /// Checks the values on this rank, and gives the binary exponent of the scale that they need.
  double inspect(const Buffer &rhs) const;

  linalg::SystemMatrix &matrix_;
  linalg::Partition &partition_;
  linalg::ReducedSystem constraints_{matrix_.local(), partition_};
  Kernel inspect_;
  /// The sum over the ranks, if there are several.
  Buffer summed_;
  /// Like the matrix's owned equations, but with those that constraints make dependent.
  Buffer loaded_equations_;
  double scale_ = 1;
};

} // namespace ferry::solvers
