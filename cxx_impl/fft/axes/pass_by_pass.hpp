// The engine for GPUs, which makes one pass over the array for each transformed axis.
#pragma once

#include "fft/axes/axis_engine.hpp"

namespace ferry::fft {

std::unique_ptr<AxisEngine> plan_pass_by_pass(const std::shared_ptr<Queue> &queue,
                                              const device::FftProblem &problem);

} // namespace ferry::fft
