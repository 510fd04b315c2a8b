// Buffers that the members of a group lend to their driver through IPC. Opening one is slow, so the
// driver keeps it open until its owner has destroyed it, or has lent too many others since.
#pragma once

#include "mpi/comm/communicator.hpp"
#include "mpi/transports/exports.hpp"

namespace ferry::mpi {

/// One run has these steps. A member calls lend() for each buffer, waits for its queue, and sends
/// the tickets and its serials() to the driver. That calls close_others() and open(). When the
/// driver has finished with the buffers, the member calls take_back(). Destruction is collective
/// over the members.
class Loans {
public:
  static constexpr size_t slot_count = 16;
  /// Identifies the buffer in each of a member's slots; 0 if it is empty.
  using Serials = std::array<int64_t, slot_count>;

  struct Ticket {
    int64_t serial = 0; ///< 0 if the device has no IPC.
    size_t slot = 0;
    device::MemoryKey key{};

    explicit operator bool() const { return serial != 0; }
  };

  explicit Loans(std::shared_ptr<Communicator> communicator);
  ~Loans();
  Loans(const Loans &) = delete;
  Loans &operator=(const Loans &) = delete;

  /// Lends the first `count` values. Memory that Ferry did not allocate cannot be exported, so a
  /// copy stands in for it. `position` tells the buffers of one run apart.
  Ticket lend(const Buffer &buffer, int64_t count, size_t position, bool is_written);
  Serials serials();
  /// Whether take_back() will have anything to copy.
  bool has_stand_ins() const;
  /// Queues the copies from the stand-ins if `keeps_results`, and returns whether there were any.
  bool take_back(bool keeps_results);

  void close_others(int member, const Serials &serials);
  Buffer open(int member, const Ticket &ticket, ValueType type, int64_t count);

private:
  struct Opened {
    int64_t serial = 0;
    std::shared_ptr<device::Memory> memory;
  };
  struct StandIn {
    Buffer copy;
    Buffer written; ///< The buffer that gets the copy's values at the end of this run.
    int64_t count = 0;
  };

  std::shared_ptr<const Export> export_copy(const Buffer &buffer, int64_t count, size_t position,
                                            bool is_written);

  std::shared_ptr<Communicator> communicator_;
  std::array<std::shared_ptr<const Export>, slot_count> lent_;
  std::array<int64_t, slot_count> last_use_{};
  int64_t uses_ = 0;
  /// Buffers that have left their slots. They are kept until the driver has closed them.
  std::vector<std::shared_ptr<const Export>> retired_;
  std::vector<StandIn> stand_ins_;
  std::optional<bool> has_ipc_;
  std::vector<std::array<Opened, slot_count>> opened_; ///< The driver's, by member.
};

} // namespace ferry::mpi
