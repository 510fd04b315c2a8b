#include "solvers/preconditioners/diagonal_blocks.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::solvers {

DiagonalBlocks::DiagonalBlocks(const linalg::VectorSpace &space, linalg::SystemMatrix &matrix,
                               const Source &source, int32_t block_size)
    : space_(space), matrix_(matrix), block_size_(block_size),
      extract_column_(space.device(), source, "extract_block_column") {}

void DiagonalBlocks::extract() {
  const linalg::Structure &s = matrix_.local().structure();
  const int64_t size = space_.size();
  for (int32_t column = 0; column < block_size_; ++column) {
    extract_column_.launch(*s.queue, space_.groups(), s.row_starts, s.columns,
                           matrix_.local().values_for_reading(), size, s.equations,
                           s.unknown_starts, column, column_);
    matrix_.collect_block_column(block_size_, column, column_);
    copy(*s.queue, column_, run_of(size), columns_,
         run_of(columns_, column * size, size, "block columns"));
  }
}

} // namespace ferry::solvers
