// The mass M of an eigenproblem: a matrix, or a lumped mass for each equation. It is always subject
// to the supports and constraints of the stiffness.
#pragma once

#include "linalg/operators/system_matrix.hpp"

namespace ferry::solvers::eigen {

class Mass {
public:
  /// Both refuse a mass that does not fit the stiffness. The lumped masses are copied.
  Mass(const linalg::Matrix &stiffness, std::shared_ptr<linalg::Matrix> matrix);
  Mass(const linalg::Matrix &stiffness, const Buffer &lumped);

  /// Null if the mass is lumped.
  linalg::Matrix *matrix() const { return matrix_.get(); }
  const Buffer &lumped() const { return lumped_; }
  /// It grows with each change of the mass.
  int64_t revision() const;
  /// M on the vectors of `stiffness`. This, the stiffness and the partition outlive the operator.
  /// It is not collective.
  std::unique_ptr<linalg::Operator> make_operator(linalg::SystemMatrix &stiffness,
                                                  linalg::Partition &partition) const;

private:
  std::shared_ptr<linalg::Matrix> matrix_;
  Buffer lumped_;
};

} // namespace ferry::solvers::eigen
