// Host memory that several ranks of a node see. It is a System V segment, because those do not
// count against /dev/shm, which has only 64 MiB in a default container.
#pragma once

#include "mpi/comm/ranks.hpp"
#include "runtime/memory/pinned.hpp"

namespace ferry::mpi {

class SharedMemory {
public:
  /// The memory starts as zeros, at the start of a page. Collective; destruction is not.
  SharedMemory(const Ranks &ranks, int64_t bytes);

  std::byte *data() const { return mapping_.get(); }
  int64_t bytes() const { return bytes_; }
  /// Lets the device copy to and from the memory directly, where its driver can.
  void pin(Device &device);

private:
  struct Detach {
    void operator()(std::byte *address) const;
  };

  std::unique_ptr<std::byte, Detach> mapping_;
  int64_t bytes_;
  std::unique_ptr<Pinned> pinned_;
};

} // namespace ferry::mpi
