// A kernel's arguments as a value, for kernels that share long runs of parameters.
#pragma once

#include "runtime/programs/kernel.hpp"

#include <functional>
#include <variant>

namespace ferry {

/// It holds copies, so it keeps its buffers alive.
class ArgumentList {
public:
  /// A part is what Kernel::launch takes, an array of those, or another list.
  template <class... Parts>
  ArgumentList(const Parts &...parts) {
    (add(parts), ...);
  }

  /// The same list, with each buffer replaced.
  ArgumentList with_buffers(const std::function<Buffer(const Buffer &)> &replace) const;
  void launch(const Kernel &kernel, Queue &queue, Groups groups) const;

private:
  void add(const Buffer &buffer);
  void add(const device::Argument &argument);
  void add(const ArgumentList &list);
  template <class Part, size_t Count>
  void add(const std::array<Part, Count> &parts) {
    for (const Part &part : parts) {
      add(part);
    }
  }
  template <class Scalar>
  requires std::is_arithmetic_v<Scalar>
  void add(Scalar value) { add(Kernel::pack(value)); }

  std::vector<std::variant<Buffer, device::Argument>> arguments_;
};

} // namespace ferry
