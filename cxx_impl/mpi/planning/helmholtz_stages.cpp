#include "mpi/planning/helmholtz_stages.hpp"

#include "core/sizes.hpp"

#include <map>
#include <optional>

namespace ferry::mpi {
namespace {

/// Saving an exchange, or keeping it within small groups of ranks, is worth this much imbalance.
bool is_nearly_as_small(int64_t count, int64_t other) {
  return count - other <= other / 4;
}

int64_t largest_box(const Tiling &tiling) {
  return std::ranges::max(tiling.boxes, {}, &Box::count).count();
}

/// Boxes that span `axis`: slabs if they are about as even as any pencils.
Tiling even_lines(const Triple &shape, int64_t ranks, size_t axis) {
  const size_t first = axis == 0 ? 1 : 0;
  const size_t second = axis == 2 ? 1 : 2;
  Triple best{};
  int64_t best_count = 0;
  for (int64_t parts = 1; parts <= ranks; ++parts) {
    const int64_t count = divide_up(shape[first], parts) * divide_up(shape[second], ranks / parts);
    if (ranks % parts == 0 && (parts == 1 || !is_nearly_as_small(best_count, count))) {
      best_count = count;
      best[axis] = 1;
      best[first] = parts;
      best[second] = ranks / parts;
    }
  }
  return regular_tiling(shape, best);
}

/// Makes `axis` whole by cutting `cut`, which is whole now. Only the ranks that share a range of
/// the third axis then exchange values. Empty if those ranges overlap.
std::optional<Tiling> turn_pencils(Tiling tiling, size_t axis, size_t cut) {
  const size_t kept = 3 - axis - cut;
  std::map<std::pair<int64_t, int64_t>, std::vector<Box *>> groups;
  for (Box &box : tiling.boxes) {
    if (!box.is_empty()) {
      groups[{box.offset[kept], box.shape[kept]}].push_back(&box);
    }
  }
  int64_t covered = 0;
  for (const auto &[range, boxes] : groups) {
    covered += range.second;
    for (int64_t part = 0; part < std::ssize(boxes); ++part) {
      Box &box = *boxes[part];
      box.offset[axis] = 0;
      box.shape[axis] = tiling.shape[axis];
      box.offset[cut] = tiling.shape[cut] * part / std::ssize(boxes);
      box.shape[cut] = tiling.shape[cut] * (part + 1) / std::ssize(boxes) - box.offset[cut];
      box = box.is_empty() ? Box() : box;
    }
  }
  return covered == tiling.shape[kept] ? std::optional(std::move(tiling)) : std::nullopt;
}

Tiling with_whole_lines(const Tiling &now, size_t axis, const std::array<bool, 3> &is_done) {
  Tiling even = even_lines(now.shape, std::ssize(now.boxes), axis);
  // Cutting y before x keeps the rows long.
  for (const size_t cut : {size_t{1}, size_t{0}}) {
    if (is_done[cut] && now.is_whole_along(cut)) {
      const std::optional<Tiling> turned = turn_pencils(now, axis, cut);
      if (turned && is_nearly_as_small(largest_box(*turned), largest_box(even))) {
        return *turned;
      }
    }
  }
  return even;
}

} // namespace

std::vector<HelmholtzStage> plan_helmholtz_stages(const Tiling &grid) {
  std::vector<HelmholtzStage> stages{{grid, {}}};
  std::array<bool, 3> is_done{};
  while (true) {
    auto &[tiling, axes] = stages.back();
    for (size_t axis = 0; axis < 3; ++axis) {
      const bool is_due = !is_done[axis] && (axis < 2 || (is_done[0] && is_done[1]));
      axes[axis] = is_due && tiling.is_whole_along(axis);
      is_done[axis] = is_done[axis] || axes[axis];
    }
    if (is_done[2]) {
      return stages;
    }
    const auto next = static_cast<size_t>(std::ranges::find(is_done, false) - is_done.begin());
    stages.push_back({with_whole_lines(tiling, next, is_done), {}});
  }
}

} // namespace ferry::mpi
