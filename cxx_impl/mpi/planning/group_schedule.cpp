#include "mpi/planning/group_schedule.hpp"

#include <map>
#include <tuple>

namespace ferry::mpi {
namespace {

/// One group's boxes, with their axes in the source's order.
struct GroupBoxes {
  GroupBoxes(const GroupedTiling &all, const Order &back, int group) {
    for (size_t index = 0; index < all.groups.size(); ++index) {
      if (all.groups[index] == group) {
        sites.push_back(permuted(all.tiling.boxes[index], back));
        bounds = bounding_box(bounds, sites.back());
      }
    }
  }

  /// Calls `visit(site, its box)` for each site that overlaps `box`.
  template <class Visit>
  void meeting(const Box &box, const Visit &visit) const {
    if (intersection(bounds, box).is_empty()) {
      return;
    }
    for (size_t site = 0; site < sites.size(); ++site) {
      if (!intersection(sites[site], box).is_empty()) {
        visit(site, sites[site]);
      }
    }
  }

  std::vector<Box> sites;
  Box bounds;
};

} // namespace

GroupSchedule plan_group_redistribution(const GroupedTiling &source, const GroupedTiling &result,
                                        const Order &order, int group) {
  const Order back = inverse(order);
  const GroupBoxes sources(source, same_order, group);
  const GroupBoxes results(result, back, group);
  GroupSchedule schedule{order, {}, {}, {}};
  for (size_t from = 0; from < sources.sites.size(); ++from) {
    results.meeting(sources.sites[from], [&](size_t to, const Box &wanted) {
      schedule.own.push_back({piece_between(group, sources.sites[from], wanted, order), from, to});
    });
  }
  for (size_t index = 0; index < result.groups.size(); ++index) {
    if (const int peer = result.groups[index]; peer != group) {
      const Box wanted = permuted(result.tiling.boxes[index], back);
      sources.meeting(wanted, [&](size_t from, const Box &held) {
        schedule.sends.push_back({piece_between(peer, held, wanted, order), from, 0});
      });
    }
  }
  for (size_t index = 0; index < source.groups.size(); ++index) {
    if (const int peer = source.groups[index]; peer != group) {
      const Box &held = source.tiling.boxes[index];
      results.meeting(held, [&](size_t to, const Box &wanted) {
        schedule.receives.push_back({piece_between(peer, held, wanted, order), 0, to});
      });
    }
  }
  // Both ends then list a message's pieces by source box first, and by result box second.
  std::ranges::stable_sort(schedule.sends, {}, [](const GroupPiece &each) {
    return std::tuple(each.peer, each.from_site);
  });
  std::ranges::stable_sort(schedule.receives, {}, &GroupPiece::peer);
  return schedule;
}

GroupSchedule plan_group_halo(const GroupedTiling &boxes, const Triple &width,
                              const std::array<bool, 3> &periodic, int group) {
  std::map<int, size_t> sites; // By rank.
  for (int rank = 0; rank < std::ssize(boxes.groups); ++rank) {
    if (boxes.groups[rank] == group) {
      sites.emplace(rank, sites.size());
    }
  }
  GroupSchedule schedule;
  for (const auto &[rank, site] : sites) {
    const Schedule of_rank = plan_halo(boxes.tiling, width, periodic, rank);
    for (const Piece &piece : of_rank.own) {
      schedule.own.push_back({piece, site, site});
    }
    for (const Piece &piece : of_rank.sends) {
      if (boxes.groups[piece.peer] == group) {
        schedule.own.push_back({piece, site, sites.at(piece.peer)});
      } else {
        schedule.sends.push_back({piece, site, 0});
      }
    }
    for (const Piece &piece : of_rank.receives) {
      if (boxes.groups[piece.peer] != group) {
        schedule.receives.push_back({piece, 0, site});
      }
    }
  }
  // Both ends then list a message's pieces by the sending rank first, and the receiving one second.
  std::ranges::stable_sort(schedule.receives, {}, &GroupPiece::peer);
  for (std::vector<GroupPiece> *pieces : {&schedule.sends, &schedule.receives, &schedule.own}) {
    for (GroupPiece &piece : *pieces) {
      piece.peer = boxes.groups[piece.peer];
    }
    std::ranges::stable_sort(*pieces, {}, &GroupPiece::peer);
  }
  return schedule;
}

Box bounding_box(const Box &a, const Box &b) {
  if (a.is_empty() || b.is_empty()) {
    return b.is_empty() ? a : b;
  }
  Box bounds;
  for (size_t axis = 0; axis < 3; ++axis) {
    bounds.offset[axis] = std::min(a.offset[axis], b.offset[axis]);
    bounds.shape[axis] = std::max(a.offset[axis] + a.shape[axis], b.offset[axis] + b.shape[axis]) -
                         bounds.offset[axis];
  }
  return bounds;
}

std::optional<Tiling> join_boxes(const GroupedTiling &members, int group_count) {
  Tiling joined{members.tiling.shape, std::vector<Box>(group_count)};
  std::vector<int64_t> counts(group_count);
  for (size_t index = 0; index < members.groups.size(); ++index) {
    const int group = members.groups[index];
    joined.boxes[group] = bounding_box(joined.boxes[group], members.tiling.boxes[index]);
    counts[group] += members.tiling.boxes[index].count();
  }
  if (!std::ranges::equal(joined.boxes, counts, {}, &Box::count)) {
    return std::nullopt;
  }
  return joined;
}

Tiling cut_evenly(const Triple &shape, int64_t boxes, const Order &cuts) {
  Triple grid{1, 1, 1};
  int64_t &layers = grid[cuts[2]] = std::clamp<int64_t>(shape[cuts[2]], 1, boxes);
  while (boxes % layers != 0) {
    --layers;
  }
  grid[cuts[1]] = boxes / layers;
  return regular_tiling(shape, grid);
}

} // namespace ferry::mpi
