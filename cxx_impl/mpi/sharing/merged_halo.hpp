// A halo exchange on buffers that one rank of each card runs for all of them. The driver packs the
// faces of each member's box with one launch, and fills each member's ghost cells with another.
// All faces for another card form one message.
#pragma once

#include "mpi/comm/message_exchange.hpp"
#include "mpi/planning/group_schedule.hpp"
#include "mpi/sharing/grid_handover.hpp"
#include "runtime/devices/postponed_failure.hpp"
#include "transpose/box_list.hpp"

namespace ferry::mpi {

/// Creation, each step and destruction are collective over all ranks.
class MergedHalo final : private Payload {
public:
  /// Null, on all ranks, if each rank should work for itself.
  static std::unique_ptr<MergedHalo> create(const GridRole &role, const Triple &width,
                                            const std::array<bool, 3> &periodic);
  MergedHalo(const GridRole &role, const Triple &width, const std::array<bool, 3> &periodic);
  /// Completes any run that is in progress.
  ~MergedHalo() override;
  MergedHalo(const MergedHalo &) = delete;
  MergedHalo &operator=(const MergedHalo &) = delete;

  bool is_started() const { return is_started_; }

  /// Returns false, on all ranks, if a driver cannot open the buffer of one of its members. `check`
  /// may refuse the buffer.
  bool start(const Buffer &values, const std::function<void()> &check);
  void wait();

private:
  /// The pieces that go to one group or come from it, with a list for each site that has any.
  struct Contents {
    int peer = 0;
    int64_t count = 0;
    std::vector<std::pair<size_t, transpose::BoxList>> lists;
  };

  void plan_on_driver();
  std::vector<Contents> list_contents(const std::vector<GroupPiece> &pieces, bool are_sent);
  void pack(size_t id, const Buffer &area, int64_t first) const override;
  void unpack(size_t id, const Buffer &area, int64_t first) const override;

  GridRole role_;
  Triple width_;
  std::array<bool, 3> periodic_;
  GridHandover handover_;
  bool is_started_ = false;

  // The rest is the drivers'.
  std::vector<Contents> sends_, receives_; ///< The last of each stays within the card.
  Buffer own_area_;
  std::unique_ptr<MessageExchange> messages_; ///< Null until the first run has made the plan.
  std::vector<Buffer> buffers_;               ///< The members', during a run.
  std::exception_ptr failure_;                ///< Of all drivers, in start().
  PostponedFailure device_failure_;
};

} // namespace ferry::mpi
