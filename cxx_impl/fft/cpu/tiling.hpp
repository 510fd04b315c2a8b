// Chooses which lines share a tile. This changes the speed of a pass, but never its result.
#pragma once

#include "fft/cpu/tables.hpp"

namespace ferry::fft::cpu {

/// The lines of a pass.
struct LineSet {
  std::array<Side, 3> sides;
  std::vector<Axis> axes;
  bool is_scaled = false;

  int64_t count() const;
};

/// Sets the axes and tiles of a pass whose sides and pitch are known, and gives the number of
/// tiles. `vector_lanes` real numbers fill 64 bytes. The `outer` axes come last, in their order.
int64_t choose_tiles(Pass &pass, std::vector<Axis> axes, std::span<const Axis> outer,
                     int64_t vector_lanes);

} // namespace ferry::fft::cpu
