// The functions of CUDA's driver API, which are loaded at run time, and checks of their errors.
#pragma once

#include "backends/cuda/library.hpp"

#include <cuda.h>

// Newer headers map this name to a version that drivers before 12.8 lack.
#undef cuEventElapsedTime
extern "C" CUresult cuEventElapsedTime(float *, CUevent, CUevent); // NOLINT(readability-*)

namespace ferry::cuda {

struct Driver {
  Library library{{"libcuda.so.1"}, "CUDA needs an NVIDIA GPU and its driver"};
  FERRY_LOAD(cuInit);
  FERRY_LOAD(cuDriverGetVersion);
  FERRY_LOAD(cuGetErrorName);
  FERRY_LOAD(cuGetErrorString);
  FERRY_LOAD(cuDeviceGetCount);
  FERRY_LOAD(cuDeviceGet);
  FERRY_LOAD(cuDeviceGetName);
  FERRY_LOAD(cuDeviceGetUuid_v2); // Unlike the first version, it tells MIG instances apart.
  FERRY_LOAD(cuDeviceGetAttribute);
  FERRY_LOAD(cuDeviceTotalMem);
  FERRY_LOAD(cuDevicePrimaryCtxRetain);
  FERRY_LOAD(cuCtxGetCurrent);
  FERRY_LOAD(cuCtxSetCurrent);
  FERRY_LOAD(cuCtxSynchronize);
  FERRY_LOAD(cuMemGetInfo);
  FERRY_LOAD(cuMemAlloc);
  FERRY_LOAD(cuMemFree);
  FERRY_LOAD(cuMemHostAlloc);
  FERRY_LOAD(cuMemFreeHost);
  FERRY_LOAD(cuMemHostRegister);
  FERRY_LOAD(cuMemHostUnregister);
  FERRY_LOAD(cuPointerGetAttributes);
  FERRY_LOAD(cuIpcGetMemHandle);
  FERRY_LOAD(cuIpcOpenMemHandle);
  FERRY_LOAD(cuIpcCloseMemHandle);
  FERRY_LOAD(cuMemcpyHtoDAsync);
  FERRY_LOAD(cuMemcpyDtoHAsync);
  FERRY_LOAD(cuMemcpyDtoDAsync);
  FERRY_LOAD(cuMemcpy3DAsync);
  FERRY_LOAD(cuMemsetD32Async);
  FERRY_LOAD(cuStreamCreate);
  FERRY_LOAD(cuStreamDestroy);
  FERRY_LOAD(cuStreamSynchronize);
  FERRY_LOAD(cuStreamWaitEvent);
  FERRY_LOAD(cuEventCreate);
  FERRY_LOAD(cuEventDestroy);
  FERRY_LOAD(cuEventRecord);
  FERRY_LOAD(cuEventQuery);
  FERRY_LOAD(cuEventSynchronize);
  FERRY_LOAD(cuEventElapsedTime);
  FERRY_LOAD(cuModuleLoadData);
  FERRY_LOAD(cuModuleUnload);
  FERRY_LOAD(cuModuleGetFunction);
  FERRY_LOAD(cuModuleGetGlobal);
  FERRY_LOAD(cuFuncGetAttribute);
  FERRY_LOAD(cuLaunchKernel);
  FERRY_LOAD(cuGraphCreate);
  FERRY_LOAD(cuGraphDestroy);
  FERRY_LOAD(cuGraphAddKernelNode);
  FERRY_LOAD(cuGraphAddMemcpyNode);
  FERRY_LOAD(cuGraphAddMemsetNode);
  FERRY_LOAD(cuGraphInstantiate);
  FERRY_LOAD(cuGraphExecDestroy);
  FERRY_LOAD(cuGraphLaunch);
};

const Driver &driver();

/// `action` completes "CUDA could not ...".
void check(CUresult result, std::string_view action);

/// Makes a context current for the scope, and then restores the caller's.
class ContextScope {
public:
  explicit ContextScope(CUcontext context) noexcept;
  ~ContextScope();
  ContextScope(const ContextScope &) = delete;
  ContextScope &operator=(const ContextScope &) = delete;

private:
  CUcontext previous_ = nullptr;
  bool switched_ = false;
};

} // namespace ferry::cuda
