// The preconditioner FERRY_MULTIGRID: one cycle of algebraic multigrid by smoothed aggregation.
// level.hpp has the cycle, and coarsening.hpp the way from one level to the next.
#pragma once

#include "solvers/multigrid/level.hpp"
#include "solvers/preconditioners/jacobi.hpp"

namespace ferry::solvers::multigrid {

class Multigrid final : public Preconditioner {
public:
  explicit Multigrid(const Inputs &inputs);

  void set_up() override;
  /// Keeps the coarse levels. The finest smoother must follow the values, or it could diverge.
  void refresh() override;
  void apply(const Buffer &in, const Buffer &out) override { finest_->cycle(in, out); }
  const DiagonalBlocks &diagonal() const override { return jacobi_.diagonal(); }

  /// The arithmetic operations that the option `is_direct` would take to factor the matrix. It is
  /// infinite if the factors would be too large. Collective.
  static double count_direct_operations(const Inputs &inputs);

private:
  /// What the aggregates and the patterns were made for.
  struct Plan {
    int32_t mode_count = 0;
    /// The same on all ranks if they made their levels together; 0 if there are none.
    int64_t number = 0;
  };

  void set_up_levels();
  void update_diagonal();
  /// Whether every rank has levels from the same set-up.
  bool have_all_levels() const;
  /// The number of modes that the matrix's geometry gives. Refuses one on which ranks differ.
  int32_t count_modes() const;
  Buffer make_modes() const;
  /// The matrix with its extra couplings.
  BlockMatrix make_local();

  linalg::SystemMatrix &matrix_;
  BlockJacobi jacobi_;
  Context context_;
  LevelSystem system_;
  std::unique_ptr<Level> finest_;
  Plan plan_;
};

} // namespace ferry::solvers::multigrid
