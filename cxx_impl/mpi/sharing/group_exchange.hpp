// Runs a GroupSchedule on the drivers. Within a card, each piece goes straight from one member's
// array to another's. All pieces for another card form one message.
#pragma once

#include "mpi/comm/message_exchange.hpp"
#include "mpi/grids/box_copy.hpp"
#include "mpi/planning/group_schedule.hpp"
#include "mpi/sharing/sites.hpp"
#include "runtime/devices/postponed_failure.hpp"

#include <map>

namespace ferry::mpi {

/// Creation, start(), wait() and destruction are collective over the drivers.
class GroupExchange final : private Payload {
public:
  GroupExchange(std::shared_ptr<Communicator> drivers, ValueType type, GroupSchedule schedule,
                const MessagePools &pools = {});

  /// Sets the arrays of the next runs, and compiles the copies if their places are new.
  void aim(Sites from, Sites to);
  void start(int64_t component = 0);
  /// A failure of this driver's device since start() goes to Ranks::report().
  void wait();
  /// Lets go of the arrays.
  void forget();

private:
  /// The pieces of one message are those from `first` to before `end` in the schedule's list.
  struct Contents {
    size_t first = 0;
    size_t end = 0;
  };
  /// One for each piece of the schedule's lists.
  struct Copies {
    std::vector<BoxCopy> packs, unpacks, own;
  };

  static std::vector<Message> list_messages(const std::vector<GroupPiece> &pieces,
                                            std::vector<Contents> &contents);
  Copies plan_copies() const;
  void pack(size_t id, const Buffer &area, int64_t first) const override;
  void unpack(size_t id, const Buffer &area, int64_t first) const override;

  std::shared_ptr<Communicator> drivers_;
  ValueType type_;
  GroupSchedule schedule_;
  std::vector<Contents> sends_, receives_;
  std::unique_ptr<MessageExchange> messages_; ///< Null if no driver sends anything.
  std::map<std::pair<const void *, const void *>, Copies> by_places_;
  const Copies *copies_ = nullptr;
  Sites from_, to_;
  int64_t component_ = 0;
  PostponedFailure failure_;
};

} // namespace ferry::mpi
