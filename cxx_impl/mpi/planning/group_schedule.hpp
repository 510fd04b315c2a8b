// Plans for ranks that are joined in groups, each of which works as one. A tiling's box belongs to
// the group that `groups` lists at its index. The boxes of one group, in the tiling's order, are
// its sites.
#pragma once

#include "mpi/planning/schedule.hpp"

#include <optional>
#include <span>

namespace ferry::mpi {

struct GroupedTiling {
  const Tiling &tiling;
  std::span<const int> groups;
};

/// Its peer is a group. Of the two sites, only those in the planning group are set.
struct GroupPiece : Piece {
  size_t from_site = 0;
  size_t to_site = 0;
};

/// The lists are sorted by peer, and two groups list the pieces between them in the same order.
struct GroupSchedule {
  Order order = same_order;
  std::vector<GroupPiece> sends;
  std::vector<GroupPiece> receives;
  std::vector<GroupPiece> own;
};

/// Like plan_redistribution(). It takes one pass over the boxes, and looks at single sites only for
/// the boxes that meet the group's bounding box.
GroupSchedule plan_group_redistribution(const GroupedTiling &source, const GroupedTiling &result,
                                        const Order &order, int group);

/// Like plan_halo().
GroupSchedule plan_group_halo(const GroupedTiling &boxes, const Triple &width,
                              const std::array<bool, 3> &periodic, int group);

/// The smallest box that holds both. An empty box adds nothing.
Box bounding_box(const Box &a, const Box &b);

/// The union of each group's boxes, if all of those unions are boxes.
std::optional<Tiling> join_boxes(const GroupedTiling &members, int group_count);

/// Cuts the grid into even boxes along the axis cuts[2], and also along cuts[1] if the first is too
/// short.
Tiling cut_evenly(const Triple &shape, int64_t boxes, const Order &cuts);

} // namespace ferry::mpi
