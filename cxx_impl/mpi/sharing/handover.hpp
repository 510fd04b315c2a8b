// Hands arrays from the members of a group to their driver, and hands results back. It is like
// MPI_Gatherv, some work on the root, and MPI_Scatterv. Host arrays travel through shared memory.
// The driver copies buffers itself where there is IPC; elsewhere they take the host arrays' way.
#pragma once

#include "mpi/sharing/loans.hpp"
#include "mpi/sharing/shared_memory.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry::mpi {

/// One rank's part of an array: the first `count` values of a buffer or of a host array. The caller
/// has checked it. Ranks may differ in `count`, which may be 0, and in which of the two they give.
struct Parcel {
  using Access = HostArray::Access;

  ValueType type = ValueType::float64;
  int64_t count = 0;
  Access access = Access::read;
  Buffer buffer{};
  const void *host = nullptr;
  /// The driver's work wants the joined array in host memory, and not on the device.
  bool stays_on_host = false;
  /// On the driver, a buffer in which to join the parts. Without it, the Handover keeps one.
  Buffer destination{};
};

/// The parts of all members, one after another in the members' order.
struct Joined {
  Buffer buffer;              ///< Unless it stays on the host. It may be longer than the parts.
  std::byte *host = nullptr;  ///< If it stays on the host. It is valid during the work only.
  std::vector<int64_t> first; ///< The index of each member's first value, and then the total.
};

/// It keeps its memory and the driver's mappings between runs. Destruction is collective.
class Handover {
public:
  static constexpr size_t max_parcels = 8;
  using Work = std::function<void(std::span<const Joined>)>;

  explicit Handover(const std::shared_ptr<Communicator> &communicator)
      : communicator_(communicator), loans_(communicator) {}

  /// Calls `work` on every driver, with a Joined for each parcel, and returns when all results have
  /// arrived. `work` queues on the communicator's queue, and may make collective calls on
  /// Communicator::drivers(). `check` runs first on every rank, and may refuse the arguments.
  /// Collective over the whole communicator: a failure anywhere is thrown on all ranks.
  void run(std::span<const Parcel> parcels, const Work &work,
           const std::function<void()> &check = {});

  /// Frees the shared memory and the joined buffers, which the next run makes again. All members
  /// must call it.
  void free_memory();

private:
  struct Offer;
  class Run;

  std::shared_ptr<Communicator> communicator_;
  Loans loans_;
  std::unique_ptr<SharedMemory> shared_;
  std::array<Buffer, max_parcels> joined_;
};

} // namespace ferry::mpi
