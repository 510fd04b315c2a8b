// The launches that make up a transform on a CPU.
#pragma once

#include "device/fft_engine.hpp"
#include "fft/cpu/tables.hpp"

namespace ferry::fft::cpu {

struct Launch {
  bool is_mix;        ///< Whether the kernel is mix_lines, and not transform_tiles.
  int64_t first_pass; ///< In Tables::words.
  int64_t pass_count;
  int64_t items;
  std::array<int64_t, 2> offsets{}; ///< Added to the starts of Array::in and Array::out.
};

struct Schedule {
  Tables tables;
  std::vector<Launch> launches;
  int64_t work_count = 0; ///< The real numbers of Array::work.
};

/// The problem is as AxisEngine takes it. The schedule depends on nothing else, so neither do the
/// bits of the result.
Schedule schedule_for(const device::FftProblem &problem);

} // namespace ferry::fft::cpu
