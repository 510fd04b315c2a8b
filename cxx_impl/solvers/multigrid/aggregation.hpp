// Groups the nodes of a level into aggregates, each of which becomes one node of the next level.
//
// Two nodes are strongly connected if their block of A, scaled to a unit diagonal, is not small. In
// the order of their numbers, each node that is free with all its strong neighbours forms an
// aggregate with them. The nodes that are left then join a neighbouring aggregate. See Vanek,
// Mandel and Brezina, Computing 56, 1996. An aggregate never crosses from one rank to another.
#pragma once

#include "solvers/multigrid/level_system.hpp"

namespace ferry::solvers::multigrid {

/// Which unknowns the next level must represent. It leaves out those that the smoother solves
/// alone, such as the ones that a penalty holds.
struct Weights {
  /// Collective.
  Weights(Context &context, const LevelSystem &system);

  /// The root of each unknown's weight, or 0 if it is left out.
  Buffer roots;
  /// Whether a node has any unknown that is not left out.
  Buffer is_active;
};

struct StrongConnections {
  /// Collective.
  StrongConnections(Context &context, LevelSystem &system, const Weights &weights);

  /// The level's pattern, with -1 for the column of each weak connection.
  Pattern pattern;
  double count = 0; ///< Over all ranks.
};

/// The aggregate of each node, or -1, and how many there are on this rank.
struct Aggregates {
  Buffer of_nodes;
  Buffer has_aggregate;
  int64_t count;
};

Aggregates aggregate(Context &context, const Weights &weights, const StrongConnections &strong);
/// Each node is an aggregate by itself. With `edge_ends`, only the corners are.
Aggregates single_nodes(Context &context, const Weights &weights, const Buffer &edge_ends);

} // namespace ferry::solvers::multigrid
