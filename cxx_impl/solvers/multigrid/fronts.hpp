// The order in which a direct solver eliminates the unknowns, and the fronts on which it does so.
//
// A front is a range of consecutive unknowns in that order. Its first ones, the pivots, are coupled
// to no unknown beyond it, so eliminating them needs only a dense matrix of the front. The order is
// that of Cuthill and McKee, Proc. ACM National Conference, 1969, which keeps the fronts narrow.
#pragma once

#include "linalg/sparse/block_pattern.hpp"

namespace ferry::solvers::multigrid {

struct Front {
  int64_t first;
  int64_t pivot_count;
  int64_t count;

  /// The count, rounded up to whole panels of pivots.
  int64_t padded_count() const;
};

struct Fronts {
  /// One front, in the unknowns' own order.
  static Fronts dense(int64_t unknown_count);
  static Fronts banded(const linalg::BlockPattern &pattern);

  /// The arithmetic operations of the factorisation, and the doubles that its factors take.
  double operation_count() const;
  double value_count() const;

  std::vector<int32_t> order;
  std::vector<Front> fronts;
};

} // namespace ferry::solvers::multigrid
