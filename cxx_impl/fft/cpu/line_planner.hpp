// The passes for lines of any length.
#pragma once

#include "fft/cpu/recipe.hpp"
#include "fft/cpu/schedule.hpp"
#include "fft/cpu/tiling.hpp"

namespace ferry::fft::cpu {

class LinePlanner {
public:
  /// `vector_lanes` real numbers fill 64 bytes.
  LinePlanner(Schedule &schedule, int64_t vector_lanes)
      : schedule_(schedule), vector_lanes_(vector_lanes) {}

  /// Whether one pass of tiles is the way to transform so many lines.
  bool suits_tiles(const Recipe &recipe, int64_t line_count) const;
  /// A pass of tiles in which a work-item takes all lines at one index of the `outer` axes.
  Pass slab_pass(const Recipe &recipe, const LineSet &lines, std::span<const Axis> outer);
  /// Adds the launches for lines that go from and to the caller's arrays.
  void add(const Recipe &recipe, const LineSet &lines);

private:
  void add_lines(const Recipe &recipe, const LineSet &lines);
  void add_tiles(const Recipe &recipe, const LineSet &lines, int64_t fine_count = 0);
  void add_phases(const Recipe &recipe, const LineSet &lines);
  void add_split(const Phase &fourier, int64_t first_length, const LineSet &lines);
  void add_mix(const Phase &mix, const LineSet &lines);
  LineSet to_work(const LineSet &lines, int64_t rows);

  Schedule &schedule_;
  int64_t vector_lanes_;
  int64_t work_used_ = 0;
};

} // namespace ferry::fft::cpu
