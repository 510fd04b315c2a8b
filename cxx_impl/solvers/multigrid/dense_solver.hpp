// The direct solver of the coarsest level. Gaussian elimination without pivoting gives A = LDU, and
// the same row and column operations, applied to the identity, give the inverses of L and U. So
//
//   x = inverse(U) inverse(D) inverse(L) b
//
// is two products, which run in parallel where substitution would not. For CG, U = L' to the last
// bit and D is taken positive, so the solver is symmetric and semi-definite however ill-conditioned
// A is. It leaves out the null vectors of a singular matrix, such as those of a free body.
#pragma once

#include "linalg/operators/operator.hpp"
#include "solvers/multigrid/context.hpp"

namespace ferry::solvers::multigrid {

/// No call is collective.
class DenseSolver final : public linalg::Operator {
public:
  /// The context outlives this.
  DenseSolver(Context &context, int64_t unknown_count) : context_(context), count_(unknown_count) {}

  void factor(const BlockMatrix &matrix, int32_t block_size);
  void apply(const Buffer &in, const Buffer &out) override;

private:
  Context &context_;
  const Launcher &common_ = context_.common;
  int64_t count_;
  /// The count, rounded up to whole panels.
  int64_t size_ = divide_up(count_, dense_panel) * dense_panel;
  MatrixKernel multiply_triangle_ = common_.kernel("multiply_triangle");
  Buffer factors_ = common_.doubles(size_ * size_);
  Buffer inverse_pivots_ = common_.doubles(count_);
  Buffer halfway_ = common_.doubles(count_);
};

} // namespace ferry::solvers::multigrid
