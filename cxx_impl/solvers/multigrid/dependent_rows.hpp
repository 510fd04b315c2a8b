// Applies the maps E and C of level_system.hpp, and their transposes, to the columns of a sparse
// matrix that has a row for each of the level's unknowns.
#pragma once

#include "solvers/multigrid/level_system.hpp"
#include "solvers/multigrid/row_exchange.hpp"

namespace ferry::solvers::multigrid {

/// All calls are collective. A matrix that is spread must be zero in the rows that it fills.
class DependentRows {
public:
  /// The context outlives this.
  DependentRows(Context &context, const LevelSystem &system);

  /// E M
  BlockMatrix spread_to_ghosts(Products &products, const BlockMatrix &matrix) const;
  /// C M
  BlockMatrix spread_to_dependents(Products &products, const BlockMatrix &matrix) const;
  /// E'C'M in the rows of the owned unknowns, except those of the hubs.
  BlockMatrix collect(Products &products, const BlockMatrix &matrix) const;
  /// A hub is a node on which many others depend, such as the reference node of a rigid body. A
  /// smoothed row for it would couple all aggregates around that body to each other. The row of
  /// each hub is not empty in this pattern, which is null if there are no dependent unknowns.
  const Pattern *hubs() const { return constraints_ ? &constraints_->hubs.pattern : nullptr; }

private:
  struct Constraints {
    Constraints(Queue &queue, const LevelSystem &system);

    BlockMatrix spreading;
    BlockMatrix collecting;
    BlockMatrix hubs;
  };

  Context &context_;
  std::optional<Constraints> constraints_;
  std::optional<RowExchange> to_ghosts_;
  std::optional<RowExchange> to_owners_;
};

} // namespace ferry::solvers::multigrid
