// The scale of each row of a matrix, by which residuals of stiff and soft rows can be compared.
//
// A row's scale is the absolute value of its diagonal entry. The scales are uneven if they vary
// widely, as under a penalty, beside a stiff part or in mixed units. Then each row's coupling is
// measured too: the sum of the absolute values of its other entries.
#pragma once

#include "linalg/operators/operator.hpp"
#include "linalg/vectors/vector_space.hpp"
#include "solvers/programs.hpp"

namespace ferry::linalg {
class SystemMatrix;
} // namespace ferry::linalg

namespace ferry::solvers {

class DiagonalBlocks;

class RowScales {
public:
  /// Both outlive this.
  RowScales(linalg::VectorSpace &space, linalg::SystemMatrix &matrix)
      : space_(space), matrix_(matrix) {}

  /// Measures the matrix after its values have changed, and the right-hand side. Collective.
  void set_up(const DiagonalBlocks &diagonal, const Buffer &rhs);
  /// Measures another right-hand side for the same values, in one pass over a vector. Collective.
  void measure(const DiagonalBlocks &diagonal, const Buffer &rhs);
  /// Does what set_up() does, with estimates in place of the matrix's rows. Collective.
  void estimate(const Buffer &scales, const Buffer &couplings, const Buffer &rhs);

  bool is_uneven() const { return is_uneven_; }
  const Buffer &scales() const { return scales_; }
  /// Valid only if the scales are uneven.
  const Buffer &couplings() const { return is_uneven_ ? couplings_ : scales_; }
  /// The reciprocal of the least scale or, if the scales are uneven, of the least scale or
  /// coupling.
  double softness() const { return maxima_[row_maximum::softness]; }
  /// The largest coupling times the softness. A penalty does not raise it, as it couples nothing.
  double contrast() const { return maxima_[row_maximum::coupling] * softness(); }
  /// The largest absolute value of the right-hand side, with each row divided by its scale.
  double scaled_rhs() const { return maxima_[row_maximum::scaled_rhs]; }

  /// Divides each row by its scale and by scaled_rhs(). The two may be one vector.
  void equilibrate(const Buffer &in, const Buffer &out) const { scale(false, in, out); }
  /// The inverse of that, for uneven scales. The result is valid until the next call.
  const Buffer &restore(const Buffer &in) const;

private:
  /// `columns` is as in DiagonalBlocks.
  void measure(int32_t block_size, const Buffer &columns, const Buffer &rhs);
  /// Measures the diagonal alone. If that is uneven, it makes room for the couplings. Collective.
  bool find_uneven(int32_t block_size, const Buffer &columns, const Buffer &rhs);
  void scale(bool multiplies, const Buffer &in, const Buffer &out) const;

  linalg::VectorSpace &space_;
  linalg::SystemMatrix &matrix_;
  Kernel find_scales_{space_.device(), krylov_source(space_.work_groups()), "find_scales"};
  Kernel scale_rows_{space_.device(), krylov_source(space_.work_groups()), "scale_rows"};
  Buffer scales_ = space_.vector();
  Buffer couplings_;
  Buffer restored_;
  std::array<double, row_maximum::count> maxima_{};
  Buffer partials_ = space_.doubles(std::ssize(maxima_) * space_.groups().count);
  bool is_uneven_ = false;
};

// BiCGStab and GMRES go by the residual's 2-norm, in which the largest rows would hide all others.
// So if the scales S are uneven they solve inverse(S) A x = inverse(S) b, preconditioned by M S in
// place of M. Otherwise these two operators change nothing. What they wrap outlives them.

class EquilibratedMatrix final : public linalg::Operator {
public:
  EquilibratedMatrix(linalg::Operator &matrix, const RowScales &scales)
      : matrix_(matrix), scales_(scales) {}

  void apply(const Buffer &in, const Buffer &out) override;

private:
  linalg::Operator &matrix_;
  const RowScales &scales_;
};

class EquilibratedPreconditioner final : public linalg::Operator {
public:
  EquilibratedPreconditioner(linalg::Operator &preconditioner, const RowScales &scales)
      : preconditioner_(preconditioner), scales_(scales) {}

  void apply(const Buffer &in, const Buffer &out) override;

private:
  linalg::Operator &preconditioner_;
  const RowScales &scales_;
};

} // namespace ferry::solvers
