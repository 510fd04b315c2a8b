// How the ranks share the nodes of a coarse level.
//
// Each rank owns its aggregates, which have consecutive global numbers. A large level stays
// distributed: a rank has its own nodes, and ghosts of those that its prolongator reaches. A small
// level is gathered, so that every rank has all of it and needs no more messages below it.
#pragma once

#include "linalg/vectors/peers.hpp"
#include "solvers/multigrid/row_exchange.hpp"

namespace ferry::solvers::multigrid {

/// All calls but the getters are collective.
class CoarseNodes {
public:
  /// `is_shared` is false if this rank has all of the finer level. The context outlives this.
  CoarseNodes(Context &context, bool is_shared, int64_t own_count, int32_t block_size);

  int32_t first_global() const { return static_cast<int32_t>(first_global_); }
  int64_t own_count() const { return own_count_; }
  int64_t global_count() const { return global_count_; }
  bool is_distributed() const { return way_ == Way::distributed; }

  /// Finds the ghosts, which are the other ranks' nodes among these global columns.
  void find_ghosts(const Pattern &pattern);
  // The rest are valid after that.
  int64_t local_count() const;
  /// The same pattern in local numbers, which ascend as the global ones do. Not collective.
  Pattern to_local(const Pattern &pattern) const;
  const linalg::Sharing &sharing() const { return sharing_; }
  /// Null unless the level is distributed.
  const std::shared_ptr<linalg::Constraint> &ghosts() const { return ghosts_; }
  /// For each local unknown, 0 if it is owned and otherwise -1. Not collective.
  std::vector<int32_t> ownership() const;

  /// Gives an array over the local nodes, with `width` values each, from one over the own nodes.
  Buffer place(const Buffer &own, int64_t width);
  /// If the level is gathered, gives the sum of all ranks' parts of its matrix.
  BlockMatrix gather(const BlockMatrix &part);
  /// Completes a vector of which each rank has computed a part.
  void sum_parts(const Buffer &vector);
  /// Gives the ghosts their owners' values.
  void spread(const Buffer &vector) const;

private:
  enum class Way { whole, gathered, distributed };

  int64_t first_own() const;
  void sum_on_host(const Buffer &vector, std::vector<double> &values) const;

  Context &context_;
  int32_t block_size_;
  int64_t own_count_;
  Way way_ = Way::whole;
  int64_t first_global_ = 0;
  int64_t global_count_ = own_count_;
  std::vector<int64_t> rank_starts_;
  /// Their global numbers, ascending.
  std::vector<int64_t> ghost_nodes_;
  linalg::Sharing sharing_;
  std::shared_ptr<linalg::Constraint> ghosts_;
  std::optional<RowExchange> to_all_;
  std::optional<Products> sums_;
  std::vector<double> host_vector_;
};

} // namespace ferry::solvers::multigrid
