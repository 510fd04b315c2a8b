// Sends rows of sparse matrices between ranks, as a partition sends the values of vectors. The rows
// go through the host, which is quick enough for the few that ranks share, once in each set-up.
#pragma once

#include "linalg/vectors/peers.hpp"
#include "solvers/multigrid/products.hpp"

namespace ferry::solvers::multigrid {

class RowExchange {
public:
  /// The rows of the unknowns in `sent` go to those in `received`, among `node_count` nodes. The
  /// context outlives this. Collective.
  RowExchange(Context &context, int32_t block_size, const linalg::IndexLists &sent,
              const linalg::IndexLists &received, int64_t node_count);

  /// The sum of the rows that arrive, in the order of their ranks, plus `addend` unless that is
  /// null. Collective.
  BlockMatrix operator()(Products &products, const BlockMatrix &matrix,
                         const BlockMatrix *addend) const;

private:
  linalg::IntegerMessages pack(const BlockMatrix &rows, int64_t block_values) const;
  BlockMatrix unpack(const linalg::IntegerMessages &messages, int64_t block_values) const;

  Context &context_;
  /// The nodes whose rows go to each peer.
  std::map<int, int64_t> node_counts_;
  /// Picks those rows, one peer's after another.
  BlockMatrix selection_;
  /// Puts the rows that arrive in their places.
  BlockMatrix placement_;
};

} // namespace ferry::solvers::multigrid
