// Implements the `_host` form of any operation: uploads the caller's arrays, runs the operation on
// buffers, and downloads the results.
#pragma once

#include "runtime/devices/queue.hpp"
#include "runtime/memory/buffer.hpp"

#include <functional>

namespace ferry {

struct HostArray {
  enum class Access {
    read,
    write,  ///< The operation sets all `needed` values, or none if it fails.
    update, ///< The operation reads the values too, or leaves some of them unchanged.
  };

  std::string_view name;
  std::string_view count_name;
  const void *data;
  int64_t count; ///< The length that the caller stated.
  int64_t needed;
  ValueType type;
  Access access;

  /// Refuses a null or short array.
  void check() const;
};

/// Refuses an array that is written and overlaps another.
void require_apart(std::span<const HostArray> arrays);

/// Each plan has one as a member. It keeps its device buffers, so only the first call allocates.
class HostForm {
public:
  using Operation = std::function<void(std::span<const Buffer>)>;

  /// Calls `operation` with one buffer for each array, and returns when the results are in the
  /// arrays. On a CPU the buffer is the array itself. An array that is written must not overlap any
  /// other.
  void run(Queue &queue, std::initializer_list<HostArray> arrays, const Operation &operation);

private:
  Buffer stage(Queue &queue, const HostArray &array, size_t position);

  std::vector<Buffer> copies_;
};

} // namespace ferry
