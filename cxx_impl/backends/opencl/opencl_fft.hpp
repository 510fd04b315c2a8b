// The FFT library of OpenCL GPUs, if this build has it.
#pragma once

#include "backends/opencl/api.hpp"
#include "device/device.hpp"

namespace ferry::opencl {

std::unique_ptr<device::FftEngine> plan_fft(const Target &target,
                                            const device::FftProblem &problem);

} // namespace ferry::opencl
