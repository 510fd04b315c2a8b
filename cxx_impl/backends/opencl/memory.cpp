#include "backends/opencl/memory.hpp"

#include "core/error.hpp"

namespace ferry::opencl {
namespace {

/// OpenCL has no call for pinning, but drivers pin the mapping of a CL_MEM_ALLOC_HOST_PTR buffer.
class PinnedMemory final : public device::PinnedMemory {
public:
  PinnedMemory(const Target &target, cl::CommandQueue service, int64_t bytes)
      : service_(std::move(service)),
        buffer_(create<cl::Buffer>(concat("allocate ", bytes, " bytes of pinned memory"),
                                   target.context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR,
                                   static_cast<size_t>(bytes), nullptr)) {
    cl_int code = CL_SUCCESS;
    data_ = service_.enqueueMapBuffer(buffer_, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes,
                                      nullptr, nullptr, &code);
    check(code, concat("map ", bytes, " bytes of pinned memory"));
  }
  ~PinnedMemory() override {
    service_.enqueueUnmapMemObject(buffer_, data_);
    service_.finish();
  }
  std::byte *data() const override { return static_cast<std::byte *>(data_); }

private:
  cl::CommandQueue service_;
  cl::Buffer buffer_;
  void *data_ = nullptr;
};

/// The caller's memory stays pinned while a buffer of cl_nv_create_buffer refers to it. No command
/// uses that buffer, so the driver makes no copy of it.
class PinnedArray final : public device::PinnedMemory {
public:
  PinnedArray(cl_mem buffer, void *host) : buffer_(buffer), data_(host) {}
  std::byte *data() const override { return static_cast<std::byte *>(data_); }

private:
  cl::Buffer buffer_;
  void *data_;
};

} // namespace

Memory::Memory(cl::Buffer buffer, std::atomic<int64_t> &in_use, int64_t bytes)
    : buffer_(std::move(buffer)), in_use_(&in_use), bytes_(bytes) {
  in_use += bytes;
}

Memory::~Memory() {
  if (in_use_ != nullptr) {
    *in_use_ -= bytes_;
  }
}

std::unique_ptr<device::Memory> wrap_buffer(const Target &target, void *native, int64_t bytes) {
  cl::Buffer buffer(static_cast<cl_mem>(native), true);
  require(info<CL_MEM_CONTEXT>(buffer).get() == target.context.get(),
          "native belongs to another OpenCL context; take the context from the native queue");
  const size_t size = info<CL_MEM_SIZE>(buffer);
  require(static_cast<size_t>(bytes) <= size, "count needs ", bytes, " bytes, but native has ",
          size);
  const cl::Memory parent = info<CL_MEM_ASSOCIATED_MEMOBJECT>(buffer);
  if (parent.get() != nullptr) {
    const auto offset = static_cast<int64_t>(info<CL_MEM_OFFSET>(buffer));
    return std::make_unique<Memory>(std::move(buffer), Memory::Origin{parent.get(), offset});
  }
  return std::make_unique<Memory>(std::move(buffer));
}

std::unique_ptr<device::PinnedMemory>
allocate_pinned(const Target &target, const cl::CommandQueue &service, int64_t bytes) {
  return std::make_unique<PinnedMemory>(target, service, bytes);
}

std::unique_ptr<device::PinnedMemory> pin(const Target &target, void *host, int64_t bytes) {
  if (info<CL_DEVICE_EXTENSIONS>(target.device).find("cl_nv_create_buffer") == std::string::npos) {
    return nullptr;
  }
  // Khronos's headers lack this extension.
  using CreateBuffer = cl_mem(cl_context, cl_mem_flags, cl_bitfield, size_t, void *, cl_int *);
  constexpr cl_bitfield mem_pinned_nv = 2;
  const cl::Platform platform(info<CL_DEVICE_PLATFORM>(target.device));
  auto *const create_buffer = reinterpret_cast<CreateBuffer *>(
      clGetExtensionFunctionAddressForPlatform(platform(), "clCreateBufferNV"));
  cl_int code = CL_SUCCESS;
  cl_mem buffer = create_buffer(target.context.get(), CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR,
                                mem_pinned_nv, bytes, host, &code);
  return code == CL_SUCCESS ? std::make_unique<PinnedArray>(buffer, host) : nullptr;
}

} // namespace ferry::opencl
