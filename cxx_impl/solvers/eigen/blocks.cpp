#include "solvers/eigen/blocks.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::solvers::eigen {
namespace {

// The entries of a Gram matrix that a work-item keeps in its registers.
constexpr int64_t tile_rows = 4;
constexpr int64_t tile_columns = 8;
/// Enough groups to fill a large GPU.
constexpr int64_t wanted_groups = 2048;
/// A slice is at least so long that the sums at its end cost little.
constexpr int64_t least_slice = 4096;

} // namespace

Source eigen_source(const linalg::WorkGroups &work_groups) {
  return work_groups.source()
      .define("TILE_ROWS", tile_rows)
      .define("TILE_COLUMNS", tile_columns)
      .include("solvers/eigen/eigen.cl");
}

BlockAlgebra::BlockAlgebra(const linalg::VectorSpace &space, int64_t max_columns)
    : space_(space), small_(space.doubles(max_columns * (max_columns + tile_columns))),
      partials_(space.doubles(std::max(small_.count(), wanted_groups * tile_rows * tile_columns))) {
}

Dense BlockAlgebra::gram(Columns left, Columns right) {
  const int64_t tiles = divide_up(left.count, tile_rows) * divide_up(right.count, tile_columns);
  if (tiles == 0) {
    return {left.count, right.count};
  }
  const int64_t slices = slices_for(tiles);
  gram_.launch(space_.queue(), space_.work_groups().one_each(tiles * slices), space_.size(),
               left.buffer, left.first, left.count, right.buffer, right.first, right.count,
               partials_);
  return finish_sums(left.count, right.count, slices);
}

void BlockAlgebra::transform(const Buffer &block, const Dense &coefficients, int64_t first,
                             const Buffer &scratch) {
  const int64_t count = coefficients.columns();
  if (count == 0) {
    return;
  }
  Dense by_rows(divide_up(count, tile_columns) * tile_columns, coefficients.rows());
  by_rows.set_block(0, 0, coefficients.transposed());
  write(space_.queue(), by_rows.values().data(), small_, std::ssize(by_rows.values()));
  const int64_t length = space_.size();
  combine_.launch(space_.queue(), space_.groups(), length, block, coefficients.rows(), small_,
                  count, scratch);
  copy(space_.queue(), scratch, run_of(length * count), block,
       run_of(block, length * first, length * count, "the block"));
}

Dense BlockAlgebra::form_residuals(const Buffer &products, const Dense &factors) {
  const int64_t count = factors.columns();
  const int64_t slices = slices_for(count);
  write(space_.queue(), factors.values().data(), small_, 2 * count);
  form_residuals_.launch(space_.queue(), space_.work_groups().one_each(count * slices),
                         space_.size(), count, small_, products, partials_);
  return finish_sums(2, count, slices);
}

int64_t BlockAlgebra::slices_for(int64_t tasks) const {
  return std::max<int64_t>(std::min(wanted_groups / tasks, divide_up(space_.size(), least_slice)),
                           1);
}

Dense BlockAlgebra::finish_sums(int64_t rows, int64_t columns, int64_t slices) {
  Dense sums(rows, columns);
  const int64_t count = rows * columns;
  sum_slices_.launch(space_.queue(), space_.work_groups().for_items(count), count, slices,
                     partials_, small_);
  read(space_.queue(), small_, sums.values().data(), count);
  space_.partition().sum(sums.values());
  if (!std::ranges::all_of(sums.values(), [](double sum) { return std::isfinite(sum); })) {
    fail(Status::breakdown, "the eigensolver broke down on a value that is NaN or infinite: the "
                            "stiffness or the mass holds one, or their products overflow");
  }
  return sums;
}

} // namespace ferry::solvers::eigen
