// Buffer objects and pinned host memory.
#pragma once

#include "backends/opencl/api.hpp"
#include "device/device.hpp"

#include <atomic>

namespace ferry::opencl {

class Memory final : public device::Memory {
public:
  /// `host` is the caller's array if the buffer uses it in place.
  explicit Memory(cl::Buffer buffer, const void *host = nullptr)
      : buffer_(std::move(buffer)), host_(host) {}
  /// Wraps a sub-buffer, which lies at `origin` in its parent.
  Memory(cl::Buffer buffer, Origin origin) : buffer_(std::move(buffer)), origin_(origin) {}
  /// Counts `bytes` in `in_use` for as long as it lives.
  Memory(cl::Buffer buffer, std::atomic<int64_t> &in_use, int64_t bytes);
  ~Memory() override;

  static const cl::Buffer &buffer_of(const device::Memory &memory) {
    return static_cast<const Memory &>(memory).buffer_;
  }
  void *native() const override { return buffer_.get(); }
  const void *address() const override { return host_; }
  Origin origin() const override { return origin_; }

private:
  cl::Buffer buffer_;
  Origin origin_{buffer_.get(), 0};
  const void *host_ = nullptr;
  std::atomic<int64_t> *in_use_ = nullptr;
  int64_t bytes_ = 0;
};

std::unique_ptr<device::Memory> wrap_buffer(const Target &target, void *native, int64_t bytes);

/// `service` is an idle queue of the target, for mapping.
std::unique_ptr<device::PinnedMemory>
allocate_pinned(const Target &target, const cl::CommandQueue &service, int64_t bytes);
/// Null unless the driver is NVIDIA's, and can pin that memory.
std::unique_ptr<device::PinnedMemory> pin(const Target &target, void *host, int64_t bytes);

} // namespace ferry::opencl
