// Applies an operator on one rank's equations, such as a callback, to a solver's vectors, which
// have a value for each unknown.
#pragma once

#include "linalg/operators/system_matrix.hpp"
#include "linalg/vectors/vector_space.hpp"

namespace ferry::solvers {

class EquationOperator final : public linalg::Operator {
public:
  /// What the inner operator stands for.
  enum class Kind {
    /// This rank's matrix. The constraints go around it, and the ranks' results are combined.
    matrix,
    /// It acts on the independent equations, and each result is taken from the rank that owns it.
    preconditioner
  };

  /// The space and the matrix outlive this. The constructor is not collective.
  EquationOperator(const linalg::VectorSpace &space, linalg::SystemMatrix &matrix,
                   std::shared_ptr<linalg::Operator> inner, Kind kind);

  const std::shared_ptr<linalg::Operator> &inner() const { return inner_; }
  /// Leaves `in` as it is. The result is zero on the unknowns that are not owned. If the inner
  /// operator fails on one rank, all fail.
  void apply(const Buffer &in, const Buffer &out) override;

private:
  linalg::Partition &partition_;
  linalg::SystemMatrix &matrix_;
  std::shared_ptr<linalg::Operator> inner_;
  Kind kind_;
  // Over the equations. They are not allocated if the equations are just the unknowns.
  Buffer zeros_;
  Buffer in_;
  Buffer out_;
};

} // namespace ferry::solvers
