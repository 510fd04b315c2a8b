// The interface of the transports, which are the ways of moving messages between ranks' devices.
#pragma once

#include "mpi/comm/communicator.hpp"
#include "runtime/memory/buffer.hpp"

namespace ferry::mpi {

/// Messages, and the parts into which long ones are split, start at multiples of this many bytes.
inline constexpr int64_t message_alignment = 256;

/// Plans can share one tag, because the ranks start them in the same order and MPI's messages do
/// not overtake each other.
inline constexpr int shared_tag = 0x7f00;

/// One rank sends another at most one message in a run. Both know its count, which is positive.
struct Message {
  int peer = 0;
  int64_t count = 0;
  size_t id = 0; ///< Identifies the message to the Payload.
};

/// Packs and unpacks the contents of one run's messages. The methods queue their work on the
/// communicator's queue.
class Payload {
public:
  virtual ~Payload() = default;
  /// Writes an outgoing message into `area`, starting at index `first`.
  virtual void pack(size_t id, const Buffer &area, int64_t first) const = 0;
  virtual void unpack(size_t id, const Buffer &area, int64_t first) const = 0;

  /// The buffer that pack() reads, if fetch() is implemented.
  virtual const Buffer *source() const { return nullptr; }
  /// Copies an incoming message straight from the sender's source(), which is mapped into this
  /// process. The result equals that of pack() on the sender followed by unpack() here.
  virtual void fetch(size_t /*id*/, const Buffer & /*source*/) const {}
};

class MessageMemory;

/// Lets transports that never run at the same time use the same memory for their messages.
struct MessagePool {
  std::shared_ptr<MessageMemory> outgoing;
  std::shared_ptr<MessageMemory> incoming;
};

/// The messages that one transport carries. Their peers are rank numbers in `ranks`.
struct Route {
  const Ranks &ranks;
  Queue &queue;
  ValueType type;
  TransportOptions options;
  std::vector<Message> sends;
  std::vector<Message> receives;
  std::shared_ptr<MessagePool> pool = std::make_shared<MessagePool>();
  int tag = shared_tag;
};

/// Creation, each step and destruction are collective. The queue must be idle at destruction.
class Transport {
public:
  virtual ~Transport() = default;
  /// Returns when the messages have been started. Only the transports that is_collective() names
  /// may wait for another rank here.
  virtual void send(const Payload &payload) = 0;
  /// Returns when the unpacking of all incoming messages has been queued.
  virtual void receive(const Payload &payload) = 0;
  /// Returns when no rank needs this one's source any longer.
  virtual void release() {}
};

/// Whether a run of the transport makes collective calls. The others talk only to a rank's peers.
constexpr bool is_collective(TransportKind kind) {
  return kind == TransportKind::all_to_all || kind == TransportKind::one_sided;
}

std::unique_ptr<Transport> make_ipc(Route route);
std::unique_ptr<Transport> make_shared_window(Route route);
std::unique_ptr<Transport> make_point_to_point(Route route);
std::unique_ptr<Transport> make_all_to_all(Route route);
std::unique_ptr<Transport> make_one_sided(const Route &route);

/// Fails unless the ranks of the node can open each other's device memory. Collective.
void require_ipc(const Ranks &node, Device &device);

/// Why the node's shared memory cannot hold the route's messages; empty if it can. Collective.
std::string shared_window_problem(const Route &route);

/// Lays the messages out one after another. Returns the offset in bytes of each, followed by the
/// total size.
std::vector<int64_t> lay_out(const std::vector<Message> &messages, ValueType type);

/// Sends `offsets[i]` to the peer of `send_to[i]`, and returns the offset that the peer of each
/// message in `receive_from` sent to this rank. Collective.
std::vector<int64_t> exchange_offsets(const Ranks &ranks, const std::vector<Message> &send_to,
                                      const std::vector<int64_t> &offsets,
                                      const std::vector<Message> &receive_from);

} // namespace ferry::mpi
