// Products of blocks of vectors. A block is a tall matrix, whose columns lie one after another in a
// buffer. All sums are taken in a fixed order.
#pragma once

#include "linalg/vectors/vector_space.hpp"
#include "solvers/eigen/dense.hpp"

namespace ferry::solvers::eigen {

/// kernels/solvers/eigen/eigen.cl
Source eigen_source(const linalg::WorkGroups &work_groups);

/// Consecutive columns of a block.
struct Columns {
  const Buffer &buffer;
  int64_t first;
  int64_t count;
};

class BlockAlgebra {
public:
  /// The space outlives this. No block has more than `max_columns` columns.
  BlockAlgebra(const linalg::VectorSpace &space, int64_t max_columns);

  /// left' right. Refuses a result that is not finite. Collective.
  Dense gram(Columns left, Columns right);
  /// Sets columns of `block`, from `first` on, to its leading columns times `coefficients`.
  /// `scratch` has room for the result.
  void transform(const Buffer &block, const Dense &coefficients, int64_t first,
                 const Buffer &scratch);
  /// `products` is [KX MX], and `factors` has a column (lambda, scale) for each x. Replaces Kx by
  /// r = Kx - lambda Mx, and gives a column (r.r, scale^2 Mx.Mx) for each. Collective.
  Dense form_residuals(const Buffer &products, const Dense &factors);

private:
  /// The number of slices into which a kernel with that many tasks cuts the rows.
  int64_t slices_for(int64_t tasks) const;
  /// Adds up the slices of each entry, and then the ranks.
  Dense finish_sums(int64_t rows, int64_t columns, int64_t slices);

  const linalg::VectorSpace &space_;
  Source source_ = eigen_source(space_.work_groups());
  Kernel gram_{space_.device(), source_, "multiply_transposed"};
  Kernel combine_{space_.device(), source_, "combine_columns"};
  Kernel form_residuals_{space_.device(), source_, "form_residuals"};
  Kernel sum_slices_{space_.device(), source_, "sum_slices"};
  Buffer small_; ///< A small matrix on its way to or from the host.
  Buffer partials_;
};

} // namespace ferry::solvers::eigen
