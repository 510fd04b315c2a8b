// The transport that uses an MPI-3 shared-memory window within a node. Each rank packs its messages
// into its own segment of the window, and unpacks from its peers' segments. A CPU device works on
// the segments directly, and any other device copies to and from them.
//
// A handshake tells the receivers when a segment may be read, and its owner when it may be
// overwritten.
#include "mpi/transports/handshake.hpp"
#include "mpi/transports/transport.hpp"
#include "mpi/transports/window.hpp"
#include "runtime/devices/postponed_failure.hpp"

#include <cstring>
#include <numeric>
#include <sys/statvfs.h>

namespace ferry::mpi {
namespace {

class SharedWindow final : public Transport {
public:
  explicit SharedWindow(Route route)
      : route_(std::move(route)),
        outgoing_(route_.ranks.agree([this] { return lay_out(route_.sends, route_.type); })),
        sources_(exchange_offsets(route_.ranks, route_.sends, outgoing_, route_.receives)),
        window_(route_.ranks, "allocate a shared window", [this](MPI_Win *window) {
          void *own = nullptr;
          return MPI_Win_allocate_shared(outgoing_.back() + message_alignment, 1, MPI_INFO_NULL,
                                         route_.ranks.native(), &own, window);
        }) {
    route_.ranks.agree([this] {
      for (size_t index = 0; index < route_.sends.size(); ++index) {
        const Slot &own =
            sends_.emplace_back(slot(route_.sends[index], route_.ranks.rank(), outgoing_[index]));
        // Touch the pages now. /dev/shm counts untouched pages as free, which would mislead
        // shared_window_problem() for the next window.
        std::memset(own.host, 0, own.region().row_bytes);
      }
      for (size_t index = 0; index < route_.receives.size(); ++index) {
        const Message &message = route_.receives[index];
        receives_.push_back(slot(message, message.peer, sources_[index]));
      }
    });
  }

  void send(const Payload &payload) override {
    Queue &queue = route_.queue;
    for (const Slot &slot : sends_) {
      payload.pack(slot.id, slot.buffer, 0);
      if (!slot.buffer.wraps_host()) {
        PostponedFailure::catching([&] {
          queue.device().staging().read(queue.driver(), slot.buffer.memory(), slot.host,
                                        slot.region());
        });
      }
    }
    if (!sends_.empty()) {
      queue.finish();
    }
    handshake_.announce({});
  }

  void receive(const Payload &payload) override {
    Queue &queue = route_.queue;
    handshake_.wait_for_senders();
    for (const Slot &slot : receives_) {
      if (!slot.buffer.wraps_host()) {
        PostponedFailure::catching([&] {
          queue.device().staging().write(queue.driver(), slot.host, slot.buffer.memory(),
                                         slot.region());
        });
      }
      payload.unpack(slot.id, slot.buffer, 0);
    }
    unpacked_ = queue.record();
  }

  void release() override {
    if (unpacked_) {
      unpacked_->driver->wait();
    }
    handshake_.finish();
  }

private:
  /// One message's place in a segment, and the buffer through which kernels access it.
  struct Slot {
    size_t id;
    std::byte *host;
    Buffer buffer;

    device::Region region() const {
      return device::Region::run(buffer.count() * buffer.value_bytes(), 0, 0);
    }
  };

  Slot slot(const Message &message, int owner, int64_t offset) const {
    MPI_Aint bytes = 0;
    int unit = 0;
    std::byte *segment = nullptr;
    check(MPI_Win_shared_query(window_.native(), owner, &bytes, &unit, &segment),
          "find a segment of a shared window");
    // Align the segment. Mappings start at page boundaries, so all ranks compute the same padding.
    const auto padding = -reinterpret_cast<uintptr_t>(segment) % message_alignment;
    std::byte *host = segment + padding + offset;
    Device &device = route_.queue.device();
    return {message.id, host,
            device.properties().shares_host_memory
                ? Buffer::wrap_host(device, route_.type, host, message.count)
                : Buffer(device, route_.type, message.count)};
  }

  Route route_;
  Handshake<std::byte> handshake_{route_};
  std::vector<int64_t> outgoing_; ///< The offset of each outgoing message in this rank's segment.
  std::vector<int64_t> sources_;  ///< The offset of each incoming message in its sender's segment.
  Window window_;
  std::vector<Slot> sends_;
  std::vector<Slot> receives_;
  std::optional<Event> unpacked_;
};

} // namespace

// The space is checked in advance. If it is short, Open MPI fails on one rank only and leaves the
// others waiting.
std::string shared_window_problem(const Route &route) {
  constexpr int64_t mebibyte = 1 << 20;
  const std::vector<int64_t> segments = route.ranks.gather_all(
      route.ranks.agree([&] { return lay_out(route.sends, route.type).back(); }));
  // Add a margin: MPI keeps its own state there too, and Open MPI requires 5% to stay free.
  const int64_t messages = std::reduce(segments.begin(), segments.end());
  const int64_t needed = messages + messages / 16 + mebibyte;
  struct statvfs space {};
  const bool is_short =
      statvfs("/dev/shm", &space) == 0 && std::cmp_less(space.f_bavail * space.f_frsize, needed);
  return route.ranks.any(is_short)
             ? concat("/dev/shm lacks the ", needed / mebibyte + 1, " MiB for a shared window")
             : "";
}

std::unique_ptr<Transport> make_shared_window(Route route) {
  return std::make_unique<SharedWindow>(std::move(route));
}

} // namespace ferry::mpi
