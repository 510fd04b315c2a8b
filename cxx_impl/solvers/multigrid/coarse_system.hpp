// The system of a coarse level: its Galerkin matrix, with that matrix's product and diagonal.
#pragma once

#include "solvers/multigrid/coarsening.hpp"

namespace ferry::solvers::multigrid {

class CoarseSystem final : private linalg::Operator {
public:
  /// The context outlives this. Not collective.
  CoarseSystem(Context &context, const Coarsening &coarsening, int32_t depth);

  LevelSystem &system() { return system_; }
  /// Takes the matrix and the modes, and inverts the diagonal blocks. Collective.
  void set_values(Coarsening::Result result);

private:
  void apply(const Buffer &in, const Buffer &out) override;

  Context &context_;
  LevelSystem system_;
  MatrixKernel multiply_;
  Groups product_groups_;
  Buffer ownership_;
  Buffer unused_dots_;
  Buffer never_stop_;
};

/// Sets the scales of a system, and which unknowns it takes for owned: those that `ownership` gives
/// and whose diagonal entry is above `least`. `diagonal` is as DiagonalBlocks::columns().
/// Collective.
void find_scales(Context &context, LevelSystem &system, const Buffer &diagonal,
                 const Buffer &ownership, double least);

} // namespace ferry::solvers::multigrid
