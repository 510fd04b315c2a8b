// The products of sparse matrices that make one coarse level. Their patterns are found in the first
// set-up and remembered, so that later set-ups, which ask for the same products in the same order,
// compute only values.
#pragma once

#include "solvers/multigrid/context.hpp"

#include <any>
#include <deque>

namespace ferry::solvers::multigrid {

/// No call is collective.
class Products {
public:
  /// The context outlives this. A product with more than `max_terms` terms is refused as too dense.
  Products(Context &context, BlockSizes sizes, int64_t max_terms);

  const Launcher &launcher() const { return launcher_; }
  BlockSizes sizes() const { return sizes_; }

  /// Begins a set-up.
  void rewind() { next_ = 0; }
  /// What `make` gave at this point of the first set-up.
  template <class Make>
  const auto &remembered(const Make &make) {
    if (next_ == memory_.size()) {
      memory_.emplace_back(make());
    }
    return std::any_cast<const decltype(make()) &>(memory_[next_++]);
  }

  /// Values for a matrix that has the shape of the prolongator.
  BlockMatrix allocate(const Pattern &pattern) const;
  /// left right + factor addend, for a `left` with square blocks. An addend with the factor 0 adds
  /// only its pattern.
  BlockMatrix multiply(const BlockMatrix &left, const BlockMatrix &right, double factor = 0,
                       const BlockMatrix *addend = nullptr);
  /// The Galerkin product left' matrix right. `transposed` belongs to `left`.
  BlockMatrix galerkin(const BlockMatrix &left, const Transposed &transposed,
                       const BlockMatrix &matrix, const BlockMatrix &right);

private:
  /// Rows whose values are computed together.
  struct Slices {
    std::vector<int64_t> first_rows;
    int64_t most_blocks;
  };

  Slices slice(const Pattern &pattern, int64_t value_budget) const;

  Context &context_;
  BlockSizes sizes_;
  int64_t max_terms_;
  Launcher launcher_;
  MatrixKernel multiply_ = launcher_.kernel("multiply_matrices");
  MatrixKernel add_transposed_product_ = launcher_.kernel("add_transposed_product");
  std::deque<std::any> memory_;
  size_t next_ = 0;
};

} // namespace ferry::solvers::multigrid
