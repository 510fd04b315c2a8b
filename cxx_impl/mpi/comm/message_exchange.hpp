// A fixed set of messages between ranks that is planned once and run many times, like a persistent
// neighbourhood collective in MPI. Messages within a node and messages between nodes can use
// different transports.
#pragma once

#include "mpi/transports/transport.hpp"

namespace ferry::mpi {

/// Exchanges that never run at the same time can be given the same pools, and then share the memory
/// for their messages.
struct MessagePools {
  std::shared_ptr<MessagePool> between_nodes = std::make_shared<MessagePool>();
  std::shared_ptr<MessagePool> within_node = std::make_shared<MessagePool>();
};

/// Creation, each step and destruction are collective. One run consists of send(), receive() and
/// release(), each within a PostponedFailure::Scope. The caller then passes any stored failure to
/// Ranks::report().
class MessageExchange {
public:
  /// A rank must not list a message to itself.
  MessageExchange(std::shared_ptr<Communicator> communicator, ValueType type,
                  const std::vector<Message> &sends, const std::vector<Message> &receives,
                  const MessagePools &pools = {}, int tag = shared_tag);
  ~MessageExchange();
  MessageExchange(const MessageExchange &) = delete;
  MessageExchange &operator=(const MessageExchange &) = delete;

  /// Returns when the messages have been started.
  void send(const Payload &payload);
  /// Work that is queued after this call sees the received values.
  void receive(const Payload &payload);
  /// After this call, the payload's source buffer may be changed.
  void release();

private:
  /// UCX, the layer below a CUDA-aware MPI, copies device memory only in a thread that has a
  /// current CUDA context.
  std::shared_ptr<void> make_device_current() const;
  void add(TransportKind kind, Route route);

  std::shared_ptr<Communicator> communicator_;
  bool shares_device_memory_;
  std::vector<std::unique_ptr<Transport>> transports_; ///< The one between nodes comes first.
};

} // namespace ferry::mpi
