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
    arguments_.reserve((length_of(parts) + ... + 0));
    (add(parts), ...);
  }

  /// The same list, with each buffer replaced.
  ArgumentList with_buffers(const std::function<Buffer(const Buffer &)> &replace) const;
  /// Passes `leading`, and then the list.
  void launch(const Kernel &kernel, Queue &queue, Groups groups,
              std::initializer_list<device::Argument> leading = {}) const;

private:
  template <class Part>
  static size_t length_of(const Part & /*part*/) {
    return 1;
  }
  template <class Part, size_t Count>
  static size_t length_of(const std::array<Part, Count> & /*parts*/) {
    return Count;
  }
  static size_t length_of(const ArgumentList &list) { return list.arguments_.size(); }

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
