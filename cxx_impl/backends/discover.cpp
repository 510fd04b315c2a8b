// The one place that knows which back ends this build has.
#include "backends/host/discovery.hpp"
#include "core/error.hpp"
#include "device/device.hpp"

#if FERRY_WITH_CUDA
#include "backends/cuda/discovery.hpp"
#endif
#if FERRY_WITH_OPENCL
#include "backends/opencl/discovery.hpp"
#include "backends/opencl/registry.hpp"
#endif

namespace ferry::device {
namespace {

std::vector<Platform> find_platforms(Backend backend) {
  if (backend == Backend::host) {
    return host::find_platforms();
  }
  if (backend == Backend::cuda) {
#if FERRY_WITH_CUDA
    return cuda::find_platforms();
#else
    fail(Status::no_device, "this build has no CUDA back end; configure it again with the CUDA "
                            "toolkit installed and -DFERRY_WITH_CUDA=ON");
#endif
  }
#if FERRY_WITH_OPENCL
  return opencl::find_platforms();
#else
  fail(Status::no_device, "this build has no OpenCL back end; configure it again with the OpenCL "
                          "headers and loader installed and -DFERRY_WITH_OPENCL=ON");
#endif
}

} // namespace

Discovery discover(Backend backend) {
  try {
    return {find_platforms(backend), ""};
  } catch (const Error &error) {
    return {{}, error.what()};
  }
}

bool may_have_accelerator(Backend backend) {
#if FERRY_WITH_OPENCL
  if (backend == Backend::opencl) {
    return !opencl::registers_only_pocl();
  }
#endif
  return backend != Backend::host;
}

} // namespace ferry::device
