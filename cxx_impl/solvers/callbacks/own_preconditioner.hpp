// A preconditioner that the caller gives as an operator on the equations.
#pragma once

#include "solvers/callbacks/equation_operator.hpp"
#include "solvers/preconditioners/diagonal_blocks.hpp"
#include "solvers/preconditioners/preconditioner.hpp"
#include "solvers/programs.hpp"

namespace ferry::solvers {

class OwnPreconditioner final : public Preconditioner {
public:
  explicit OwnPreconditioner(const Inputs &inputs)
      : own_(inputs.space, inputs.matrix, inputs.options.own,
             EquationOperator::Kind::preconditioner),
        diagonal_(inputs.space, inputs.matrix,
                  jacobi_source(inputs.space.work_groups(),
                                inputs.matrix.local().structure().components, 1,
                                inputs.is_definite),
                  1) {}

  void set_up() override { diagonal_.extract(); }
  void apply(const Buffer &in, const Buffer &out) override { own_.apply(in, out); }
  const DiagonalBlocks &diagonal() const override { return diagonal_; }

private:
  EquationOperator own_;
  DiagonalBlocks diagonal_;
};

} // namespace ferry::solvers
