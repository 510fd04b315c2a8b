// The ranks that share a card. Processes take turns on a card, and every launch pays for a turn. So
// one rank of each group, its driver, runs the operations of the whole group, which is called
// merging. The other ranks, the members, hand it their data and wait.
#pragma once

#include "mpi/comm/ranks.hpp"
#include "runtime/devices/queue.hpp"

#include <functional>

namespace ferry::mpi {

class Communicator;

/// A rank on a CPU is a group by itself, unless FERRY_MPI_GROUP_SIZE says otherwise. Ranks are
/// numbered as in the communicator, except where they are called members.
class CardGroup {
public:
  /// Collective over `all`. A group never reaches beyond `node`.
  CardGroup(const Ranks &all, const Ranks &node, const std::shared_ptr<Queue> &queue);

  /// Whether any group has several ranks. It is equal on all ranks.
  bool any_is_shared() const { return drivers_.size() < group_of_.size(); }

  /// This rank's group, in the communicator's order. Member 0 is the driver.
  const Ranks &members() const { return members_; }
  bool is_driver() const { return members_.rank() == 0; }
  /// The rank of each member.
  const std::vector<int> &member_ranks() const { return member_ranks_; }

  /// The groups are numbered in the order of their drivers. A group's number is its driver's rank
  /// in Communicator::drivers().
  int group_count() const { return static_cast<int>(drivers_.size()); }
  int group_of(int rank) const { return group_of_[rank]; }
  std::span<const int> groups() const { return group_of_; }
  int driver_of(int rank) const { return drivers_[group_of_[rank]]; }

  /// Whether the driver can open its members' device memory. The first call finds out by running
  /// `open` on the driver. Collective over the members.
  bool opens_buffers(const std::function<void()> &open) const;
  /// False if opens_buffers() has found that it cannot.
  bool may_open_buffers() const { return opens_buffers_.value_or(true); }
  bool is_known_to_open_buffers() const { return opens_buffers_.value_or(false); }

private:
  friend class Communicator;

  Ranks members_;
  std::vector<int> member_ranks_;
  std::vector<int> group_of_;
  std::vector<int> drivers_;
  std::shared_ptr<Communicator> among_drivers_;
  mutable std::optional<bool> opens_buffers_;
};

} // namespace ferry::mpi
