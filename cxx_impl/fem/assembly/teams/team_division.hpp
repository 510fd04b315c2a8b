// How assembly by teams is shared out among work-items. No device is needed to decide it.
//
// A first kernel stores the inverse Jacobian at each Gauss point. In the second, a group of
// work-items sums a tile of consecutive rows in local memory, and writes it once. The group is
// split into teams. In each step a team integrates the blocks of one incidence (see
// incidences.hpp), with one or two nodes of the element for each of its work-items, or lanes.
//
// The teams take equal runs of the tile's incidences, and no row has more incidences than there are
// steps. So no two teams are in the same row at once, which is McNaughton's wrap-around rule
// (Management Science 6, 1959). There are no atomics, and the bits never vary.
//
// A block's place is its position in the tile. The lanes of a node that an element repeats have the
// same place, and take turns.
#pragma once

#include "device/device.hpp"
#include "fem/forms/form_source.hpp"
#include "fem/mesh/incidences.hpp"
#include "fem/mesh/mesh.hpp"
#include "linalg/sparse/block_pattern.hpp"

namespace ferry::fem {

class TeamDivision {
public:
  /// One warp, whose barriers cost next to nothing.
  static constexpr int32_t group_size = 32;
  /// A place has 16 bits, and its turn takes the rest.
  static constexpr int32_t place_bits = 11;
  /// Stands for turn 0 in the first step that reaches a block, which then need not be cleared.
  static constexpr int32_t first_turn = 31;

  /// Whether the kernels should assemble that physics on those elements.
  static bool suits(const Mesh &mesh, const Formulation &formulation, int64_t longest_row,
                    const device::Properties &device);

  TeamDivision(const ReferenceElement &element, const Formulation &formulation,
               int64_t longest_row);

  /// The Gauss points, rounded up to whole pairs.
  int32_t padded_points() const { return points_ + points_ % 2; }
  /// The values that the first kernel stores for each element, in whole sectors of the cache.
  int64_t geometry_size() const { return divide_up(9 * padded_points() + coefficients_, 4) * 4; }

  struct Tiles {
    std::vector<int32_t> first_nodes;
    /// The first block, the first incidence and the steps of each tile, and of an empty last one.
    std::vector<int64_t> table;
  };
  Tiles cut_tiles(const linalg::BlockRows &rows, const IncidenceStarts &incidences) const;

  /// `turns` is the most times that an element has the same node. `negative_points` has a bit set
  /// for each point with a negative weight.
  Source source(const Formulation &formulation, int32_t turns, int64_t negative_points) const;

private:
  int32_t teams() const { return group_size / (nodes_ / nodes_per_lane_); }
  bool keeps_gradients() const;
  int64_t local_bytes() const;

  int32_t components_;
  int32_t coefficients_;
  int32_t nodes_;
  int32_t points_;
  int32_t nodes_per_lane_;
  int64_t capacity_; ///< The blocks that a tile may have.
};

} // namespace ferry::fem
