// Synchronises the transports in which a receiver reads its sender's memory. The sender says that
// the data is ready, with a small notice, and the receiver says when it has read it. A rank thus
// waits only for its own peers.
#pragma once

#include "mpi/transports/transport.hpp"

#include <atomic>

namespace ferry::mpi {

/// One run consists of announce(), wait_for_senders() and finish(). Each is also a memory fence.
template <class Notice>
class Handshake {
public:
  explicit Handshake(const Route &route)
      : route_(route), notices_(route.receives.size()),
        requests_(route.receives.size() + route.sends.size(), MPI_REQUEST_NULL),
        statuses_(requests_.size() + 1) {}

  void announce(const Notice &notice) {
    std::atomic_thread_fence(std::memory_order_seq_cst);
    own_ = notice;
    MPI_Request *request = requests_.data();
    for (size_t index = 0; index < notices_.size(); ++index) {
      check(MPI_Irecv(&notices_[index], sizeof own_, MPI_BYTE, route_.receives[index].peer,
                      route_.tag, route_.ranks.native(), request++),
            "post a receive");
    }
    for (const Message &message : route_.sends) {
      check(MPI_Isend(&own_, sizeof own_, MPI_BYTE, message.peer, route_.tag, route_.ranks.native(),
                      request++),
            "send");
    }
  }

  /// Returns the notice of the sender of each incoming message.
  const std::vector<Notice> &wait_for_senders() {
    wait_for_all();
    return notices_;
  }

  /// Tells the senders that this rank has read their memory, and returns when all receivers have
  /// read this rank's.
  void finish() {
    constexpr int tag = shared_tag + 1;
    std::atomic_thread_fence(std::memory_order_seq_cst);
    MPI_Request *request = requests_.data();
    for (const Message &message : route_.sends) {
      check(MPI_Irecv(nullptr, 0, MPI_BYTE, message.peer, tag, route_.ranks.native(), request++),
            "post a receive");
    }
    for (const Message &message : route_.receives) {
      check(MPI_Isend(nullptr, 0, MPI_BYTE, message.peer, tag, route_.ranks.native(), request++),
            "send");
    }
    wait_for_all();
  }

private:
  void wait_for_all() {
    check(MPI_Waitall(static_cast<int>(requests_.size()), requests_.data(), statuses_.data()),
          "wait for the ranks of this node");
    std::atomic_thread_fence(std::memory_order_seq_cst);
  }

  const Route &route_;
  Notice own_{};
  std::vector<Notice> notices_;
  std::vector<MPI_Request> requests_;
  std::vector<MPI_Status> statuses_;
};

} // namespace ferry::mpi
