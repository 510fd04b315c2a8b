#include "mpi/comm/exported_buffer.hpp"

#include "mpi/transports/exports.hpp"

namespace ferry::mpi {

ExportedBuffer::ExportedBuffer(std::shared_ptr<Communicator> communicator, int owner,
                               const Buffer &buffer)
    : communicator_(std::move(communicator)), owner_(owner) {
  const Communicator &ranks = *communicator_;
  ranks.require_same(owner, "owner");
  require(owner >= 0 && owner < ranks.size(), "owner is ", owner, ", but the ranks are 0 to ",
          ranks.size() - 1);
  ranks.agree([&] {
    if (ranks.rank() != owner) {
      return;
    }
    buffer.require_on(ranks.device(), "buffer");
    const auto key = ranks.device().driver().export_memory(buffer.memory());
    if (!key) {
      fail(Status::unsupported, ranks.device().label(), " cannot share this buffer with other ",
           "processes: that takes a CUDA device, and memory that Ferry has allocated");
    }
    description_ = {*key, buffer.type(), buffer.count()};
    own_ = buffer;
  });
  ranks.broadcast(&description_, sizeof description_, owner);
}

Buffer ExportedBuffer::open() {
  if (own_) {
    return own_;
  }
  if (!communicator_->node_rank_of(owner_)) {
    fail(Status::unsupported, "its owner, rank ", owner_, ", is on another node");
  }
  Device &device = communicator_->device();
  std::shared_ptr<device::Memory> memory = opened_.lock();
  if (!memory) {
    opened_ = memory = open_export(device, description_.key);
  }
  return {device, description_.type, description_.count, memory};
}

void ExportedBuffer::require_closed() const {
  communicator_->agree([this] {
    if (!opened_.expired()) {
      fail(Status::state, "the buffer is still open; close it with ferry_buffer_destroy first");
    }
  });
}

} // namespace ferry::mpi
