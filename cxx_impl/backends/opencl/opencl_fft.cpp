#include "backends/opencl/opencl_fft.hpp"

#include "backends/vkfft/vkfft_engine.hpp"
#include "core/error.hpp"

namespace ferry::opencl {

std::unique_ptr<device::FftEngine> plan_fft(const Target &target,
                                            const device::FftProblem &problem) {
  if constexpr (FERRY_WITH_VKFFT) {
    return vkfft::plan(target, problem);
  }
  fail(Status::unsupported, "this build has no FFT for this OpenCL device; install VkFFT (package "
                            "libvkfft-dev) and build Ferry with -DFERRY_WITH_VKFFT=ON");
}

} // namespace ferry::opencl
