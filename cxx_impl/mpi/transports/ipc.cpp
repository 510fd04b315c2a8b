// The transport that uses CUDA IPC within a node: each rank's kernels read their peers' device
// memory directly. They read the sender's source buffer itself if that can be exported, and its
// packed messages otherwise. One run has three steps:
// 1. Each rank waits for its queue. A handshake then tells its receivers which memory to read.
// 2. Each rank opens that memory, unless it is open already, and queues the kernels that read it.
// 3. In release(), each rank waits for those kernels. The handshake then tells the senders that
//    they may change their sources.
//
// Ranks that share a GPU are time-sliced on it, and switching is slow. This order lets each rank do
// its reads, and the work that uses them, in a single time slice.
#include "mpi/transports/exports.hpp"
#include "mpi/transports/handshake.hpp"
#include "mpi/transports/transport.hpp"

#include <algorithm>
#include <utility>

namespace ferry::mpi {
namespace {

/// Opening IPC memory is slow, so a plan keeps up to this many source buffers exported, each in a
/// slot. Data from any further source is packed into the buffer of one extra slot.
constexpr size_t kept_sources = 8;
constexpr size_t packed_slot = kept_sources;
constexpr size_t slot_count = kept_sources + 1;

/// What a rank sends to its receivers at the start of each run.
struct SlotTable {
  /// Identifies the buffer in each slot; 0 if it is empty.
  std::array<int64_t, slot_count> serials{};
  size_t slot = 0; ///< The slot to read in this run.
  device::MemoryKey key{};
};

Buffer import_buffer(Device &device, ValueType type, const device::MemoryKey &key) {
  // The count can be 0, since only kernels use this buffer, at offsets that its owner has checked.
  return {device, type, 0, open_export(device, key)};
}

class Ipc final : public Transport {
public:
  explicit Ipc(Route route)
      : route_(std::move(route)),
        outgoing_(route_.ranks.agree([this] { return lay_out(route_.sends, route_.type); })),
        sources_(exchange_offsets(route_.ranks, route_.sends, outgoing_, route_.receives)),
        imports_(route_.receives.size()) {}
  ~Ipc() override {
    // Memory must be closed everywhere before its owner frees it.
    imports_.clear();
    if (is_running()) {
      ignoring_errors([this] { route_.ranks.barrier(); });
    } else {
      ignoring_errors([this] {
        keep_until_exit(exports_);
        keep_until_exit(retired_);
      });
    }
  }

  void send(const Payload &payload) override {
    // Failures are postponed until release(), so that the other ranks are not left waiting.
    SlotTable own;
    postponing_failure([&] { own = export_source(payload); });
    handshake_.announce(own);
  }

  void receive(const Payload &payload) override {
    const std::vector<SlotTable> &tables = handshake_.wait_for_senders();
    // Even after a failure, each message is visited, to close the memory that its sender retired.
    for (size_t index = 0; index < imports_.size(); ++index) {
      postponing_failure([&] { read(index, tables[index], payload); });
    }
    postponing_failure([&] {
      if (!imports_.empty()) {
        read_ = route_.queue.record();
      }
    });
  }

  void release() override {
    postponing_failure([this] {
      if (read_) {
        read_->driver->wait();
      }
    });
    handshake_.finish();
    if (failure_) {
      std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    retired_.clear();
  }

private:
  struct Import {
    Buffer buffer;
    int64_t serial = 0;
  };

  template <class Work>
  void postponing_failure(const Work &work) {
    try {
      work();
    } catch (const std::exception &) {
      failure_ = failure_ ? failure_ : std::current_exception();
    }
  }

  /// Exports or packs the source, and returns when the peers may read it.
  SlotTable export_source(const Payload &payload) {
    SlotTable table;
    if (route_.sends.empty()) {
      return table;
    }
    for (auto &kept : std::span(exports_).first(kept_sources)) {
      if (kept && kept->buffer.is_last_copy()) {
        retired_.push_back(std::move(kept));
      }
    }
    table.slot = payload.source() != nullptr ? slot_of(*payload.source()) : packed_slot;
    if (table.slot == packed_slot) {
      pack(payload);
    }
    route_.queue.finish();
    std::ranges::transform(exports_, table.serials.begin(),
                           [](const auto &each) { return each ? each->serial : 0; });
    table.key = exports_[table.slot]->key;
    return table;
  }

  size_t slot_of(const Buffer &source) {
    const auto kept = std::span(exports_).first(kept_sources);
    auto found = std::ranges::find_if(
        kept, [&](const auto &each) { return each && &each->buffer.memory() == &source.memory(); });
    if (found == kept.end()) {
      found = std::ranges::find_if(kept, std::logical_not<>());
      if (found != kept.end()) {
        *found = export_buffer(source);
      }
    }
    return found != kept.end() && *found ? found - kept.begin() : packed_slot;
  }

  void pack(const Payload &payload) {
    const int64_t value_bytes = traits(route_.type).bytes;
    Device &device = route_.queue.device();
    auto &area = exports_[packed_slot];
    if (!area) {
      area = export_buffer({device, route_.type, outgoing_.back() / value_bytes});
    }
    if (!area) {
      fail(Status::driver, device.label(), " could not export its memory");
    }
    for (size_t index = 0; index < route_.sends.size(); ++index) {
      payload.pack(route_.sends[index].id, area->buffer, outgoing_[index] / value_bytes);
    }
  }

  void read(size_t index, const SlotTable &table, const Payload &payload) {
    std::array<Import, slot_count> &imports = imports_[index];
    for (size_t slot = 0; slot < slot_count; ++slot) {
      if (imports[slot].serial != table.serials[slot]) {
        imports[slot] = {};
      }
    }
    if (table.serials[table.slot] == 0) {
      return; // The peer has failed.
    }
    Import &source = imports[table.slot];
    if (!source.buffer) {
      source = {import_buffer(route_.queue.device(), route_.type, table.key),
                table.serials[table.slot]};
    }
    const size_t id = route_.receives[index].id;
    if (table.slot == packed_slot) {
      payload.unpack(id, source.buffer, sources_[index] / traits(route_.type).bytes);
    } else {
      payload.fetch(id, source.buffer);
    }
  }

  Route route_;
  Handshake<SlotTable> handshake_{route_};
  /// The offset of each outgoing message in this rank's packed slot.
  std::vector<int64_t> outgoing_;
  /// The offset of each incoming message in its sender's packed slot.
  std::vector<int64_t> sources_;
  std::array<std::shared_ptr<const Export>, slot_count> exports_;
  /// Buffers that the caller has destroyed. They are kept until the peers have closed them.
  std::vector<std::shared_ptr<const Export>> retired_;
  /// The slots that this rank has open, for the sender of each incoming message.
  std::vector<std::array<Import, slot_count>> imports_;
  std::optional<Event> read_;
  std::exception_ptr failure_;
};

} // namespace

std::unique_ptr<Transport> make_ipc(Route route) {
  return std::make_unique<Ipc>(std::move(route));
}

void require_ipc(const Ranks &node, Device &device) {
  Buffer probe;
  const std::vector keys = node.gather_all(node.agree([&] {
    probe = Buffer(device, ValueType::int32, 1);
    const auto key = device.driver().export_memory(probe.memory());
    if (!key) {
      fail(Status::unsupported, device.label(), " cannot share its memory with other processes");
    }
    return *key;
  }));
  node.agree([&] {
    for (int peer = 0; peer < node.size(); ++peer) {
      if (peer != node.rank()) {
        import_buffer(device, ValueType::int32, keys[peer]);
      }
    }
  });
}

} // namespace ferry::mpi
