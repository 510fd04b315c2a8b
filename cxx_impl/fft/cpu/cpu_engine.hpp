// Ferry's FFT on devices that take the CPU paths, for every kind, length and stride. One program
// for each precision serves all problems. The files of this folder write the tables that it
// follows:
//
//   recipe, chirp   a kind of transform as complex transforms with small factors, and mixes;
//   tile_steps      what happens to a tile of lines in the cache;
//   tiling          which lines share a tile;
//   line_planner    the passes along one axis, also for lines that are too long for a tile;
//   schedule        the order of the axes, and which of them share a launch.
#pragma once

#include "fft/axes/axis_engine.hpp"

namespace ferry::fft {

std::unique_ptr<AxisEngine> make_cpu_engine(Queue &queue, const device::FftProblem &problem);

Source cpu_engine_source(ValueType real_type);

} // namespace ferry::fft
