// The transport that uses an MPI_Isend and an MPI_Irecv for each part of a message. Messages are
// unpacked in the order in which they arrive.
#include "mpi/transports/message_buffers.hpp"

namespace ferry::mpi {
namespace {

class PointToPoint final : public Transport {
public:
  explicit PointToPoint(Route route)
      : buffers_(route.ranks.agree([&] { return MessageBuffers(std::move(route)); })),
        sends_(buffers_.outgoing().parts().size(), MPI_REQUEST_NULL),
        receives_(buffers_.incoming().parts().size(), MPI_REQUEST_NULL) {}

  void send(const Payload &payload) override {
    MPI_Comm ranks = buffers_.route().ranks.native();
    const int tag = buffers_.route().tag;
    buffers_.pack(payload);
    for (size_t index = 0; index < receives_.size(); ++index) {
      const Part &part = buffers_.incoming().parts()[index];
      check(MPI_Irecv(buffers_.incoming().for_mpi() + part.offset, part.bytes, MPI_BYTE, part.peer,
                      tag, ranks, &receives_[index]),
            "post a receive");
    }
    for (size_t index = 0; index < sends_.size(); ++index) {
      const Part &part = buffers_.outgoing().parts()[index];
      buffers_.wait_until_packed(index);
      check(MPI_Isend(buffers_.outgoing().for_mpi() + part.offset, part.bytes, MPI_BYTE, part.peer,
                      tag, ranks, &sends_[index]),
            "send");
      // Many MPIs make progress on long messages only during MPI calls.
      int is_done = 0;
      check(MPI_Test(&sends_[index], &is_done, MPI_STATUS_IGNORE), "send");
    }
  }

  void receive(const Payload &payload) override {
    std::vector<int> arrived(receives_.size());
    for (size_t missing = receives_.size(); missing > 0;) {
      int count = 0;
      check(MPI_Waitsome(static_cast<int>(receives_.size()), receives_.data(), &count,
                         arrived.data(), statuses(receives_.size())),
            "receive");
      for (const int part : std::span(arrived).first(count)) {
        buffers_.deliver(part, payload);
      }
      missing -= count;
    }
    check(MPI_Waitall(static_cast<int>(sends_.size()), sends_.data(), statuses(sends_.size())),
          "send");
  }

private:
  /// Real statuses are passed because GCC warns that MPICH's MPI_STATUSES_IGNORE is too short an
  /// array.
  MPI_Status *statuses(size_t count) {
    statuses_.resize(std::max(count, statuses_.size()));
    return statuses_.data();
  }

  MessageBuffers buffers_;
  std::vector<MPI_Request> sends_;
  std::vector<MPI_Request> receives_;
  std::vector<MPI_Status> statuses_{1};
};

} // namespace

std::unique_ptr<Transport> make_point_to_point(Route route) {
  return std::make_unique<PointToPoint>(std::move(route));
}

} // namespace ferry::mpi
