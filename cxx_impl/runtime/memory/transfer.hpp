// Fills and copies of 3-D boxes, and of runs, which are ranges of consecutive values. Each function
// checks its arguments and queues the work.
#pragma once

#include "core/layout.hpp"
#include "core/process/large_vectors.hpp"
#include "runtime/devices/queue.hpp"
#include "runtime/memory/buffer.hpp"
#include "runtime/programs/source.hpp"

namespace ferry {

/// The run of `count` values that starts at `offset` in a buffer. `name` is the buffer's name in
/// messages.
Layout run_of(const Buffer &buffer, int64_t offset, int64_t count, std::string_view name);
/// The run that covers a whole array of `count` values.
Layout run_of(int64_t count);

/// These two use the host memory until the queue has completed the copy.
void write_async(Queue &queue, const void *host, const Layout &host_layout, const Buffer &buffer,
                 const Layout &buffer_layout);
void read_async(Queue &queue, const Buffer &buffer, const Layout &buffer_layout, void *host,
                const Layout &host_layout);
void copy(Queue &queue, const Buffer &in, const Layout &in_layout, const Buffer &out,
          const Layout &out_layout);
void fill(Queue &queue, const Buffer &buffer, const Layout &layout, const void *value);

// These work on the first `count` values of a buffer. write() and read() wait for the copy.
void write(Queue &queue, const void *host, const Buffer &buffer, int64_t count);
void read(Queue &queue, const Buffer &buffer, void *host, int64_t count);
void copy(Queue &queue, const Buffer &in, const Buffer &out, int64_t count);
void fill_with_zeros(Queue &queue, const Buffer &buffer);

Source fill_source(int64_t value_bytes);

template <class Value>
constexpr ValueType value_type_of() {
  if constexpr (std::is_same_v<Value, double>) {
    return ValueType::float64;
  } else {
    static_assert(std::is_integral_v<Value> && (sizeof(Value) == 4 || sizeof(Value) == 8));
    return sizeof(Value) == 4 ? ValueType::int32 : ValueType::int64;
  }
}

template <class Value>
Buffer upload(Queue &queue, const std::vector<Value> &values) {
  Buffer buffer(queue.device(), value_type_of<Value>(), std::ssize(values));
  write(queue, values.data(), buffer, buffer.count());
  return buffer;
}

/// Uploads real numbers in the precision of `type`. A complex type takes two for each value.
Buffer upload_rounded(Queue &queue, ValueType type, std::span<const double> parts);

template <class Value>
std::vector<Value> download(Queue &queue, const Buffer &buffer) {
  std::vector<Value> values = large_zeros<Value>(buffer.count());
  read(queue, buffer, values.data(), buffer.count());
  return values;
}

} // namespace ferry
