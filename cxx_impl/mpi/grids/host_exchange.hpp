// Runs the Schedule of a halo on a host array, with point-to-point messages and without the device.
// Only the cells near the faces of a box move, so copying the array to a GPU would cost far more
// than the exchange. And once the arguments are accepted, no step can fail on one rank alone.
#pragma once

#include "mpi/comm/communicator.hpp"
#include "mpi/comm/early_messages.hpp"
#include "mpi/planning/schedule.hpp"

namespace ferry::mpi {

/// Creation and each step are collective. The schedule must keep the order of the axes.
class HostExchange final : public EarlyMessages {
public:
  HostExchange(const Communicator &ranks, ValueType type, const Schedule &schedule, Layout layout);

  /// Starts the messages, and does not change the array.
  void send(const std::byte *values);
  void receive(std::byte *values);

  void send_blanks() override { start_messages(); }
  void discard() override { complete_messages(); }

private:
  /// The outgoing or the incoming messages. Their pieces lie one after another in `packed`.
  struct Side {
    struct Part {
      int peer;
      int64_t offset;
      int bytes;
    };

    Side() = default;
    Side(const std::vector<Piece> &all, int64_t value_bytes, int64_t message_limit);

    std::vector<Piece> pieces;
    std::vector<Part> parts;
    std::vector<std::byte> packed;
  };

  void start_messages();
  void complete_messages();
  /// The offset in bytes of a point, which is given relative to the box.
  int64_t offset_of(const Triple &point) const;

  const Ranks &ranks_;
  int64_t value_bytes_;
  Layout layout_;
  std::vector<Piece> own_;
  Side outgoing_;
  Side incoming_;
  std::vector<MPI_Request> requests_;
  std::vector<MPI_Status> statuses_;
};

} // namespace ferry::mpi
