// The boxes that the members of a group hold of one distributed array, and their way to the driver
// through the host. That way leads through the stage: an array in shared memory, and a twin of it
// on the device. If the boxes together form a box, the stage is that box, so that each member does
// its own part of the interleaving and the driver needs a single copy. Otherwise the boxes lie in
// it one after another.
#pragma once

#include "mpi/grids/box_copy.hpp"
#include "mpi/grids/decomposition.hpp"
#include "mpi/sharing/shared_memory.hpp"
#include "mpi/sharing/sites.hpp"

namespace ferry::mpi {

enum class Way { to_driver, to_member };

class GroupArray {
public:
  /// The shared memory costs nothing until it is used. Collective over the members.
  GroupArray(const Decomposition &decomposition, ValueType type, int64_t components);

  ValueType type() const { return type_; }
  int64_t components() const { return components_; }
  const Layout &layout_of(int member) const { return own_[member].layout; }
  /// The length of a member's own array.
  int64_t count_of(int member) const { return components_ * own_[member].pitch; }
  bool has_values(int member) const { return !own_[member].layout.is_empty(); }

  /// Copies this rank's box between its host array and the shared memory.
  void move_host(Way way, void *host) const;
  /// Queues the same for a buffer.
  void move_buffer(Way way, const Buffer &buffer) const;

  // The rest is for the driver.
  Sites in_own_buffers(std::vector<Buffer> buffers) const { return {&own_, std::move(buffers)}; }
  Sites on_stage();
  /// The stage on the device.
  const Buffer &stage();
  /// Queues the copy between the stage's two halves.
  void move_stage(Way way);
  /// Queues the copy between a member's buffer and the stage on the device.
  void move_part(Way way, int member, const Buffer &buffer);

private:
  std::byte *shared_start(const Place &place, int64_t component) const;

  std::shared_ptr<Communicator> communicator_;
  ValueType type_;
  int64_t components_;
  int member_;
  std::vector<Place> own_;    ///< Each box in its member's array.
  std::vector<Place> staged_; ///< Each box in the stage.
  int64_t stage_count_ = 0;
  std::unique_ptr<SharedMemory> shared_;
  Buffer stage_;
  std::map<std::pair<Way, int>, BoxCopy> part_copies_;
};

} // namespace ferry::mpi
