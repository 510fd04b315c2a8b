#include "solvers/multigrid/products.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::solvers::multigrid {

Products::Products(Context &context, BlockSizes sizes, int64_t max_terms)
    : context_(context), sizes_(sizes), max_terms_(max_terms),
      launcher_(context.queue(),
                coarsening_source(context.space.work_groups(), sizes, context.is_definite)) {}

BlockMatrix Products::allocate(const Pattern &pattern) const {
  return {pattern, launcher_.doubles(pattern.block_count() * sizes_.fine * sizes_.coarse)};
}

BlockMatrix Products::multiply(const BlockMatrix &left, const BlockMatrix &right, double factor,
                               const BlockMatrix *addend) {
  BlockMatrix result = allocate(remembered([&] {
    return context_.symbolic.multiply(left.pattern, right.pattern,
                                      addend != nullptr ? &addend->pattern : nullptr, max_terms_);
  }));
  const Teams teams = launcher_.teams(result.pattern);
  multiply_(teams.groups, int64_t{0}, result.pattern.row_count(), teams.lane_bits, left, right,
            factor, addend != nullptr ? *addend : right, result);
  return result;
}

// The product of the matrix with `right` can be larger than the matrix, so only a slice of it
// exists at a time.
BlockMatrix Products::galerkin(const BlockMatrix &left, const Transposed &transposed,
                               const BlockMatrix &matrix, const BlockMatrix &right) {
  constexpr int64_t least_budget = int64_t{1} << 20;
  Symbolic &symbolic = context_.symbolic;
  const Pattern &inner = remembered(
      [&] { return symbolic.multiply(matrix.pattern, right.pattern, nullptr, max_terms_); });
  const Pattern &outer =
      remembered([&] { return symbolic.multiply(transposed.pattern, inner, nullptr, max_terms_); });
  const Slices &slices =
      remembered([&] { return slice(inner, std::max(matrix.values.count() / 3, least_budget)); });
  symbolic.release_tables();

  const BlockMatrix part{inner,
                         launcher_.doubles(slices.most_blocks * sizes_.fine * sizes_.coarse)};
  BlockMatrix result{outer, launcher_.doubles(outer.block_count() * sizes_.coarse * sizes_.coarse)};
  fill_with_zeros(launcher_.queue(), result.values);
  const Teams inner_teams = launcher_.teams(inner);
  const Teams outer_teams = launcher_.teams(outer);
  for (size_t index = 1; index < slices.first_rows.size(); ++index) {
    const int64_t first = slices.first_rows[index - 1];
    const int64_t end = slices.first_rows[index];
    multiply_(inner_teams.groups, first, end - first, inner_teams.lane_bits, matrix, right, 0.0,
              right, part);
    add_transposed_product_(outer_teams.groups, outer.row_count(), outer_teams.lane_bits, first,
                            end, left, transposed, part, result);
  }
  return result;
}

Products::Slices Products::slice(const Pattern &pattern, int64_t value_budget) const {
  const int64_t rows = pattern.row_count();
  const int64_t count =
      divide_up(pattern.block_count() * sizes_.fine * sizes_.coarse, value_budget);
  Slices slices{{0}, 0};
  int64_t start = 0;
  for (int64_t index = 1; index <= count; ++index) {
    const int64_t row = rows * index / count;
    int64_t end = 0;
    read_async(launcher_.queue(), pattern.starts, run_of(pattern.starts, row, 1, "row starts"),
               &end, run_of(1));
    launcher_.queue().finish();
    slices.first_rows.push_back(row);
    slices.most_blocks = std::max(slices.most_blocks, end - start);
    start = end;
  }
  return slices;
}

} // namespace ferry::solvers::multigrid
