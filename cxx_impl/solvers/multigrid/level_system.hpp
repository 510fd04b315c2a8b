// The system of equations on one level, as smoothing and coarsening see it.
//
// Its matrix is A = E'C'KCE. K is this rank's matrix. E gives the ghosts their owners' values, and
// C then gives the dependent unknowns theirs; only the finest level has any of those.
#pragma once

#include "linalg/constraints/eliminations.hpp"
#include "linalg/vectors/peers.hpp"
#include "solvers/multigrid/context.hpp"
#include "solvers/preconditioners/preconditioner.hpp"

namespace ferry::solvers::multigrid {

struct LevelSystem {
  LevelSystem(linalg::VectorSpace vectors, int32_t unknowns_of_node, int32_t level)
      : space(std::move(vectors)), block_size(unknowns_of_node), depth(level) {}

  int64_t node_count() const { return space.size() / block_size; }
  int64_t ghost_count() const {
    int64_t count = 0;
    for (const auto &[peer, unknowns] : sharing.ghosts) {
      count += std::ssize(unknowns);
    }
    return count;
  }
  bool is_distributed() const { return ghosts != nullptr; }

  /// If every rank has the whole level, each dot product is as many times too large as there are
  /// ranks. Only their ratios are used.
  linalg::VectorSpace space;
  int32_t block_size;
  int32_t depth; ///< 0 for the finest level.

  linalg::Operator *product = nullptr; ///< A
  BlockMatrix local;                   ///< K
  const linalg::Eliminations *eliminations = nullptr;
  /// Null if this rank has the whole level.
  std::shared_ptr<linalg::Constraint> ghosts;
  linalg::Sharing sharing;

  /// Negative on the unknowns that are not owned, or that have no energy.
  Buffer owned;
  /// 1 / sqrt(|d|) for the diagonal entry d of each owned unknown and each ghost, and otherwise 0.
  Buffer scales;
  BlockInverses inverses;
  /// The near null space, as (mode, unknown). It is kept only until the next level is made.
  Buffer modes;
  /// See linalg::NodeGeometry. Only the finest level may have them.
  Buffer edge_ends;
};

} // namespace ferry::solvers::multigrid
