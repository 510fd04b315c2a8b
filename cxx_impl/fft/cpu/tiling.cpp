#include "fft/cpu/tiling.hpp"

#include "core/sizes.hpp"

#include <algorithm>

namespace ferry::fft::cpu {
namespace {

/// Orders the axes by their strides, and joins those that continue each other.
std::vector<Axis> joined(std::vector<Axis> axes) {
  std::erase_if(axes, [](const Axis &axis) { return axis.length == 1; });
  std::ranges::sort(axes, {}, &Axis::strides);
  std::vector<Axis> result;
  for (const Axis &axis : axes) {
    const auto continues = [&](int64_t inner, int64_t outer) {
      return inner * result.back().length == outer;
    };
    if (!result.empty() && std::ranges::equal(result.back().strides, axis.strides, continues)) {
      result.back().length *= axis.length;
    } else {
      result.push_back(axis);
    }
  }
  return result;
}

bool has_dense_lines(const Side &side) {
  return side.pair_step == 2 && side.part_step == 1;
}

/// A rough time for each line, if the lanes run along that axis.
double lane_cost(const Pass &pass, const Axis &axis, int64_t vector_lanes) {
  double cost =
      static_cast<double>(divide_up(axis.length, vector_lanes)) / static_cast<double>(axis.length);
  for (size_t at = 0; at < 2; ++at) {
    const Side &side = pass.sides[at];
    const int64_t stride = axis.strides[at];
    const bool fills_vectors =
        axis.length >= vector_lanes && (stride == 1 || (stride == 2 && side.part_step == 1));
    if (!fills_vectors && !has_dense_lines(side)) {
      cost += stride <= vector_lanes ? 0.1 : 0.2;
    }
  }
  return cost;
}

/// How many vectors of lines a tile should have.
int64_t tile_vectors(const Pass &pass) {
  // Short lines share the cost of finding the tile.
  int64_t vectors = divide_up(128, std::max<int64_t>(pass.pitch, 16));
  // Memory is quickest if each row of a tile takes two cache lines.
  for (size_t at = 0; at < 2; ++at) {
    const int64_t stride = pass.axes[0].strides[at];
    if (!has_dense_lines(pass.sides[at]) && stride > 0) {
      vectors = std::max(vectors, 2 / stride);
    }
  }
  return vectors;
}

} // namespace

int64_t LineSet::count() const {
  int64_t count = 1;
  for (const Axis &axis : axes) {
    count *= axis.length;
  }
  return count;
}

int64_t choose_tiles(Pass &pass, std::vector<Axis> axes, std::span<const Axis> outer,
                     int64_t vector_lanes) {
  axes = joined(std::move(axes));
  axes.resize(std::max<size_t>(axes.size(), 1));
  // The nearest axis wins unless another is clearly better.
  const auto best = std::ranges::min_element(axes, {}, [&](const Axis &axis) {
    return lane_cost(pass, axis, vector_lanes) * (&axis == axes.data() ? 0.75 : 1);
  });
  std::rotate(axes.begin(), best, best + 1);
  axes.insert(axes.end(), outer.begin(), outer.end());
  for (size_t axis = 0; axis < axes.size(); ++axis) {
    pass.axes.at(axis) = axes[axis];
  }

  const int64_t length = axes[0].length;
  const int64_t room = max_rows / std::max<int64_t>(pass.pitch, 1);
  const int64_t vectors = std::min(tile_vectors(pass), room);
  pass.lanes = vectors * vector_lanes;
  // Lines that do not fill a vector join the tile before them, where they need no scalar moves.
  pass.lane_tiles = divide_up(
      vectors < room ? std::max<int64_t>(length - vector_lanes + 1, 1) : length, pass.lanes);
  return LineSet{.sides = {}, .axes = axes}.count() / length * pass.lane_tiles;
}

} // namespace ferry::fft::cpu
