// Hands buffers from the members of a group to their driver, and hands results back. It is like
// MPI_Gatherv, some work on the root, and MPI_Scatterv. The driver copies the buffers itself where
// there is IPC; elsewhere their values travel through shared memory.
#pragma once

#include "mpi/sharing/loans.hpp"
#include "mpi/sharing/shared_memory.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry::mpi {

/// One rank's part of an array: the first `count` values of a buffer, which the caller has checked.
/// Ranks may differ in `count`. If it is 0, the buffer may be null.
struct Parcel {
  using Access = HostArray::Access;

  ValueType type = ValueType::float64;
  int64_t count = 0;
  Access access = Access::read;
  Buffer buffer{};
  /// On the driver, a buffer in which to join the parts. Without it, the Handover keeps one.
  Buffer destination{};
};

/// The parts of all members, one after another in the members' order.
struct Joined {
  Buffer buffer;              ///< It may be longer than the parts.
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

private:
  struct Offer;
  class Run;

  std::shared_ptr<Communicator> communicator_;
  Loans loans_;
  std::unique_ptr<SharedMemory> shared_;
  std::array<Buffer, max_parcels> joined_;
};

} // namespace ferry::mpi
