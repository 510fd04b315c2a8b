// The direct solver of the coarsest level. Gaussian elimination without pivoting gives A = LDU, and
// the same row and column operations, applied to the identity, give the inverses of L and U. So
//
//   x = inverse(U) inverse(D) inverse(L) b
//
// is two products, which run in parallel where substitution would not. For a band matrix, each
// inverse is kept as a product of one factor for each front of fronts.hpp.
//
// For CG, U = L' to the last bit and D is taken positive, so the solver is symmetric and
// semi-definite however ill-conditioned A is. It leaves out the null vectors of a singular matrix,
// such as those of a free body.
#pragma once

#include "linalg/operators/operator.hpp"
#include "solvers/multigrid/context.hpp"
#include "solvers/multigrid/fronts.hpp"

namespace ferry::solvers::multigrid {

/// No call is collective.
class DirectSolver final : public linalg::Operator {
public:
  /// The context outlives this.
  DirectSolver(Context &context, const Fronts &plan);

  void factor(const BlockMatrix &matrix, int32_t block_size);
  /// It overwrites `in`.
  void apply(const Buffer &in, const Buffer &out) override;

private:
  /// Gives a front the entries of the matrix, and what is left of the front before it.
  void assemble(size_t index, const BlockMatrix &matrix, int32_t block_size);
  void multiply(size_t index, bool is_upper, const Buffer &in, const Buffer &out) const;

  Context &context_;
  const Launcher &common_ = context_.common;
  std::vector<Front> fronts_;
  /// The unknown at each place in the order, and the reverse.
  Buffer order_;
  Buffer places_;
  std::vector<Buffer> factors_;
  MatrixKernel multiply_triangle_ = common_.kernel("multiply_triangle");
  Buffer inverse_pivots_ = common_.doubles(order_.count());
  Buffer halfway_ = common_.doubles(order_.count());
};

} // namespace ferry::solvers::multigrid
