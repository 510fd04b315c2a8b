// Packs or unpacks many small boxes of one array in a single launch.
#pragma once

#include "core/layout.hpp"
#include "runtime/programs/kernel.hpp"

namespace ferry::transpose {

class BoxList {
public:
  struct Entry {
    Layout box;    ///< Of three axes, and not empty. All entries lie in arrays of one shape.
    int64_t first; ///< Where its values begin in the packed area.
  };

  static Source source(int64_t value_bytes);

  /// There is at least one entry.
  BoxList(Queue &queue, ValueType type, std::span<const Entry> entries);

  /// The area starts after the first `skip` values of its buffer.
  void pack(Queue &queue, const Buffer &array, const Buffer &area, int64_t skip) const {
    run(queue, true, array, area, skip);
  }
  void unpack(Queue &queue, const Buffer &array, const Buffer &area, int64_t skip) const {
    run(queue, false, array, area, skip);
  }

private:
  void run(Queue &queue, bool packs, const Buffer &array, const Buffer &area, int64_t skip) const;

  Kernel kernel_;
  Shape strides_;
  int64_t box_count_;
  int64_t item_count_ = 0;
  Buffer table_;
};

} // namespace ferry::transpose
