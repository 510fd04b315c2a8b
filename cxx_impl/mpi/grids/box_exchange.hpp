// Runs a Schedule: packs the pieces to send into messages, exchanges those, and unpacks them into
// the result. Pieces that stay on this rank are copied directly. The caller checks the buffers.
#pragma once

#include "mpi/comm/message_exchange.hpp"
#include "mpi/grids/box_copy.hpp"
#include "mpi/planning/schedule.hpp"
#include "runtime/devices/postponed_failure.hpp"

namespace ferry::mpi {

/// Creation, each step and destruction are collective. Only the size of a value matters, not the
/// buffers' type; a rank with nothing to read or write may pass a buffer without memory.
class BoxExchange final : private Payload {
public:
  BoxExchange(const std::shared_ptr<Communicator> &communicator, ValueType type,
              const Schedule &schedule, const Layout &in, const Layout &out,
              const MessagePools &pools = {}, int tag = shared_tag);
  /// Completes any run that is in progress.
  ~BoxExchange() override;

  bool is_started() const { return phase_ != Phase::idle; }

  /// `in` and `out` may be one buffer, if no value is both read and written.
  void start(const Buffer &in, const Buffer &out);
  /// The two halves of start(). The first starts the messages, and writes nothing into `out`.
  void send(const Buffer &in, const Buffer &out);
  void copy_own_pieces();
  /// Like send(), but the messages have any contents.
  void send_blanks();
  /// Ends a run after send() or send_blanks(), and drops its messages and any failure.
  void discard();
  /// Work that is queued after this call sees the result, but must not change `in` before wait().
  void receive();
  /// Calls receive() if need be, and returns when `in` may be changed. A failure of this rank's
  /// device since start() goes to Ranks::report().
  void wait();

private:
  /// The copy of one piece, and the piece's offset within its message.
  struct Packed {
    BoxCopy copy;
    int64_t first;
  };
  enum class Phase { idle, sent, received };

  void pack(size_t id, const Buffer &area, int64_t first) const override;
  void unpack(size_t id, const Buffer &area, int64_t first) const override;
  const Buffer *source() const override { return &in_; }
  void fetch(size_t id, const Buffer &source) const override;

  const Ranks &ranks_;
  Queue &queue_;
  std::vector<std::vector<Packed>> packs_, unpacks_; ///< Indexed by message.
  std::vector<std::vector<BoxCopy>> fetches_;
  std::vector<BoxCopy> own_;
  std::unique_ptr<MessageExchange> messages_;
  Buffer in_, out_;
  Phase phase_ = Phase::idle;
  PostponedFailure failure_;
};

} // namespace ferry::mpi
