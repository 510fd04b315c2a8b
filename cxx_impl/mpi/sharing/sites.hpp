// Where a driver finds the boxes of its group on the device.
#pragma once

#include "core/layout.hpp"
#include "runtime/memory/buffer.hpp"

namespace ferry::mpi {

/// One box's place in a buffer. A vector field has one such array for each component.
struct Place {
  Layout layout;
  int64_t skip = 0;  ///< The values of the buffer that precede the first component's array.
  int64_t pitch = 0; ///< From one component's array to the next.

  int64_t start_of(int64_t component) const { return skip + component * pitch; }
};

/// A place and a buffer for each box. The places stay the same from run to run, so their address
/// identifies the copies that were planned for them.
struct Sites {
  const std::vector<Place> *places = nullptr;
  std::vector<Buffer> buffers;
};

} // namespace ferry::mpi
