// The two ends of a solve of Au = b under the constraints u = Tx + u0:
//
//   T'AT x = T'(b - A u0),   and then   u = Tx + u0.
//
// u0 includes the effect of prescribed equations, whose values are in b. All vectors here have a
// value for each equation, and all calls are collective.
#pragma once

#include "linalg/sparse/matrix.hpp"

namespace ferry::linalg {

class ReducedSystem {
public:
  /// Both outlive this. The constructor is not collective.
  ReducedSystem(Matrix &matrix, Partition &partition) : matrix_(matrix), partition_(partition) {}

  /// Takes the matrix's present constraints, and refuses those that the ranks cannot impose.
  void update();
  /// Finds the right-hand side for x, which is zero on the dependent equations. `product` is null,
  /// or gives this rank's product with A in place of the matrix.
  void reduce(const Buffer &rhs, Operator *product = nullptr);
  /// As of the latest update(). Not collective.
  bool is_constrained_on_any_rank() const { return is_constrained_on_any_rank_; }
  /// What reduce() has found from `rhs`. Not collective.
  const Buffer &reduced(const Buffer &rhs) const { return imposed_ ? reduced_ : rhs; }
  /// Sets the dependent equations of a solution that is the same on all ranks.
  void complete(const Buffer &solution) const;
  /// The same for u = Tx, as a mode or a correction needs.
  void complete_homogeneous(const Buffer &vector) const;

private:
  void require_owned_together() const;
  void require_same_on_all_ranks() const;

  Matrix &matrix_;
  Partition &partition_;
  /// Kept, since a progress callback may replace the matrix's.
  std::shared_ptr<const ConstraintSet::Imposed> imposed_;
  bool is_checked_ = false;
  bool is_constrained_on_any_rank_ = false;
  std::optional<Kernel> combine_;
  Buffer reduced_;
  Buffer offsets_;
  Buffer by_unknown_;
};

} // namespace ferry::linalg
