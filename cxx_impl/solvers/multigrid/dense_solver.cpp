#include "solvers/multigrid/dense_solver.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::solvers::multigrid {

void DenseSolver::factor(const BlockMatrix &matrix, int32_t block_size) {
  const linalg::WorkGroups &groups = common_.work_groups();
  const int32_t is_definite = context_.is_definite ? 1 : 0;
  const MatrixKernel factor_pivots = common_.kernel("factor_pivots");
  const MatrixKernel eliminate_panel = common_.kernel("eliminate_panel");
  const MatrixKernel update_trailing = common_.kernel("update_trailing");
  const Buffer panels = common_.doubles(2 * dense_panel * size_);
  fill_with_zeros(common_.queue(), factors_);
  common_.kernel("expand_to_dense")(common_.for_rows(count_), count_, block_size, matrix,
                                    is_definite, size_, factors_);
  for (int64_t first = 0; first < size_; first += dense_panel) {
    factor_pivots(groups.one_each(1), size_, first, factors_);
    eliminate_panel(common_.for_items(2 * size_), size_, first, factors_, panels);
    update_trailing(common_.for_items(size_ * size_ / dense_panel), size_, first, panels, factors_);
  }
  common_.kernel("invert_pivots")(groups.one_each(count_), size_, factors_, null_energy,
                                  is_definite, inverse_pivots_);
}

void DenseSolver::apply(const Buffer &in, const Buffer &out) {
  const Groups groups = common_.work_groups().one_each(count_);
  multiply_triangle_(groups, size_, factors_, inverse_pivots_, int32_t{0}, in, halfway_);
  multiply_triangle_(groups, size_, factors_, inverse_pivots_, int32_t{1}, halfway_, out);
}

} // namespace ferry::solvers::multigrid
