// Kernels with one work-item for each of `count` items, which are compiled at their first use.
#pragma once

#include "runtime/memory/transfer.hpp"
#include "runtime/programs/kernel.hpp"

#include <map>

namespace ferry::fem {

inline Source vectors_source() {
  return Source().include("fem/vectors.cl");
}

/// Replaces `buffer` by that many zeros, unless it already has that many values.
inline const Buffer &ensure_count(Queue &queue, Buffer &buffer, int64_t count) {
  if (!buffer || buffer.count() != count) {
    Buffer zeros(queue.device(), ValueType::float64, count);
    fill_with_zeros(queue, zeros);
    buffer = std::move(zeros);
  }
  return buffer;
}

class VectorKernels {
public:
  /// The queue outlives this.
  VectorKernels(Queue &queue, Source (*source)()) : queue_(queue), source_(source) {}

  Queue &queue() const { return queue_; }

  template <class... Arguments>
  void launch(const std::string &name, int64_t count, const Arguments &...arguments) {
    auto found = kernels_.find(name);
    if (found == kernels_.end()) {
      found = kernels_.try_emplace(name, queue_.device(), source_(), name).first;
    }
    found->second.launch(queue_, Groups::covering(count), count, arguments...);
  }

private:
  Queue &queue_;
  Source (*source_)();
  std::map<std::string, Kernel> kernels_;
};

} // namespace ferry::fem
