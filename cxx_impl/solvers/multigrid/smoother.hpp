// The smoother of multigrid: two steps of the Chebyshev iteration under block Jacobi, which damp
// the eigenvalues of inverse(D) A from 0.1 to 1.1 times the largest. See Adams, Brezina, Hu and
// Tuminaro, J. Comput. Phys. 188, 2003, and preconditioners/chebyshev.hpp for the formula.
#pragma once

#include "solvers/multigrid/level_system.hpp"

namespace ferry::solvers::multigrid {

class Smoother {
public:
  /// Both outlive this. Only the constructor is not collective.
  Smoother(Context &context, LevelSystem &system) : context_(context), system_(system) {}

  /// Estimates the largest eigenvalue.
  void set_up();
  double largest_eigenvalue() const { return largest_; }
  /// Improves x as a solution of A x = rhs. If `is_zero`, x is taken for zero and not read.
  void smooth(const Buffer &rhs, const Buffer &x, bool is_zero);
  /// A x, in a buffer that is valid until the next call.
  const Buffer &multiply(const Buffer &x);

private:
  void apply_inverses(double weight, const Buffer &in, const Buffer &out) const;
  double estimate_by_lanczos(Buffer residual);
  double estimate_by_powers(const Buffer &residual);

  Context &context_;
  LevelSystem &system_;
  linalg::VectorSpace &space_ = system_.space;
  MatrixKernel start_ = context_.common.kernel("start_lanczos");
  Kernel apply_inverses_{space_.device(), system_.inverses.source, "apply_inverses"};
  Kernel take_step_{space_.device(), system_.inverses.source, "take_chebyshev_step"};
  Buffer product_ = space_.vector();
  Buffer step_ = space_.vector();
  double largest_ = 1;
};

} // namespace ferry::solvers::multigrid
