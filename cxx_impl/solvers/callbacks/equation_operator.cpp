#include "solvers/callbacks/equation_operator.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::solvers {

EquationOperator::EquationOperator(const linalg::VectorSpace &space, linalg::SystemMatrix &matrix,
                                   std::shared_ptr<linalg::Operator> inner, Kind kind)
    : partition_(space.partition()), matrix_(matrix), inner_(std::move(inner)), kind_(kind) {
  const linalg::Structure &s = matrix.local().structure();
  if (!partition_.is_alone() || !s.numbering.is_identity ||
      matrix.local().constraints().imposed()) {
    zeros_ = space.doubles(s.equation_count());
    in_ = space.doubles(s.equation_count());
    out_ = space.doubles(s.equation_count());
    fill_with_zeros(space.queue(), zeros_);
    space.queue().finish();
  }
}

void EquationOperator::apply(const Buffer &in, const Buffer &out) {
  using enum linalg::Partition::Over;
  if (!in_) {
    partition_.agree([&] { inner_->apply(in, out); });
    return;
  }
  matrix_.local().to_equations(1, in, 0, zeros_, in_);
  partition_.spread(equations, in_);
  const auto constraints =
      kind_ == Kind::matrix ? matrix_.local().constraints().imposed() : nullptr;
  if (constraints) {
    constraints->complete.multiply(in_, in_);
  }
  partition_.call_back([this] { inner_->apply(in_, out_); });
  if (constraints) {
    constraints->transfer.add_product(out_, out_);
  }
  if (kind_ == Kind::matrix) {
    partition_.collect(equations, out_);
  }
  matrix_.local().to_unknowns(matrix_.owned_equations(), 1, out_, out);
}

} // namespace ferry::solvers
