// How operations launch their kernels.
#pragma once

#include "core/sizes.hpp"
#include "runtime/devices/queue.hpp"
#include "runtime/memory/buffer.hpp"
#include "runtime/programs/source.hpp"

namespace ferry {

/// A 1-D range of whole groups.
struct Groups {
  int64_t count = 0;
  int64_t size = 1;

  static constexpr int64_t default_size = 128;
  /// At least `items` work-items; the kernel passes over the surplus.
  static Groups covering(int64_t items, int64_t size = default_size) {
    return {divide_up(items, size), size};
  }
};

class Kernel {
public:
  /// Compiles the source, unless the process or the cache on disk has it.
  Kernel(Device &device, const Source &source, const std::string &name);
  Kernel(const Program &program, const std::string &name);

  /// Buffers go to pointers, int64_t to long, int32_t to int, and double to double. With
  /// FERRY_CHECK_LAUNCHES set, as in the tests, a launch that differs from the signature fails.
  template <class... Arguments>
  void launch(Queue &queue, Groups groups, const Arguments &...arguments) const {
    const std::array<device::Argument, sizeof...(arguments)> packed{pack(arguments)...};
    launch_packed(queue, groups, packed);
  }

  // For a list of arguments whose length is not fixed.
  static device::Argument pack(const Buffer &buffer) {
    return {.memory = &buffer.memory(), .type = buffer.type()};
  }
  static device::Argument pack(const device::Argument &argument) { return argument; }
  template <class Scalar>
  static device::Argument pack(const Scalar &value) {
    static_assert(std::is_arithmetic_v<Scalar> && (sizeof value == 4 || sizeof value == 8));
    device::Argument argument = device::Argument::of_bytes(&value, sizeof value);
    if constexpr (std::is_integral_v<Scalar>) {
      argument.type = sizeof value == 4 ? ValueType::int32 : ValueType::int64;
    } else {
      argument.type = sizeof value == 4 ? ValueType::float32 : ValueType::float64;
    }
    return argument;
  }
  /// A real number with the precision of `type`, which may be complex.
  static device::Argument pack_real(ValueType type, double value) {
    return traits(type).component == ValueType::float32 ? pack(static_cast<float>(value))
                                                        : pack(value);
  }
  /// For a kernel that reads a buffer as another type than it holds, on purpose.
  static device::Argument untyped(const Buffer &buffer) { return {.memory = &buffer.memory()}; }
  void launch_packed(Queue &queue, Groups groups, std::span<const device::Argument> packed) const;

private:
  void launch_in_parts(Queue &queue, Groups groups, std::span<const device::Argument> packed) const;

  /// Tells the device's cache that the program is in use.
  std::shared_ptr<const Program> program_;
  const device::Signature *signature_;
  std::shared_ptr<device::Kernel> driver_;
};

} // namespace ferry
