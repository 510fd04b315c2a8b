#include "mpi/sharing/loans.hpp"

#include "mpi/sharing/card_group.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::mpi {

Loans::Loans(std::shared_ptr<Communicator> communicator)
    : communicator_(std::move(communicator)),
      opened_(communicator_->group().is_driver() ? communicator_->group().members().size() : 0) {}

Loans::~Loans() {
  // Memory must be closed before its owner frees it.
  opened_.clear();
  ignoring_errors([this] {
    if (is_running()) {
      communicator_->group().members().barrier();
    } else {
      keep_until_exit(lent_);
      keep_until_exit(retired_);
    }
  });
}

Loans::Ticket Loans::lend(const Buffer &buffer, int64_t count, size_t position, bool is_written) {
  std::shared_ptr<const Export> exported = export_buffer(buffer);
  if (!exported) {
    exported = export_copy(buffer, count, position, is_written);
  }
  if (!exported) {
    return {};
  }
  auto slot = static_cast<size_t>(std::ranges::find(lent_, exported) - lent_.begin());
  if (slot == slot_count) {
    slot = std::ranges::min_element(last_use_) - last_use_.begin();
    retired_.push_back(lent_[slot]);
    lent_[slot] = exported;
  }
  last_use_[slot] = ++uses_;
  return {exported->serial, slot, exported->key};
}

std::shared_ptr<const Export> Loans::export_copy(const Buffer &buffer, int64_t count,
                                                 size_t position, bool is_written) {
  Device &device = communicator_->device();
  if (!has_ipc_) {
    has_ipc_ = export_buffer({device, ValueType::int32, 1}) != nullptr;
  }
  if (!*has_ipc_) {
    return nullptr;
  }
  stand_ins_.resize(std::max(stand_ins_.size(), position + 1));
  StandIn &stand_in = stand_ins_[position];
  if (!stand_in.copy || stand_in.copy.type() != buffer.type() || stand_in.copy.count() < count) {
    stand_in.copy = Buffer(device, buffer.type(), count);
  }
  std::shared_ptr<const Export> exported = export_buffer(stand_in.copy);
  if (exported) {
    copy(communicator_->queue(), buffer, stand_in.copy, count);
    stand_in.written = is_written ? buffer : Buffer();
    stand_in.count = count;
  }
  return exported;
}

Loans::Serials Loans::serials() {
  Serials serials{};
  for (size_t slot = 0; slot < slot_count; ++slot) {
    if (lent_[slot] && lent_[slot]->buffer.is_last_copy()) {
      retired_.push_back(std::move(lent_[slot]));
      last_use_[slot] = 0;
    }
    serials[slot] = lent_[slot] ? lent_[slot]->serial : 0;
  }
  return serials;
}

bool Loans::has_stand_ins() const {
  return std::ranges::any_of(stand_ins_,
                             [](const StandIn &each) { return static_cast<bool>(each.written); });
}

bool Loans::take_back(bool keeps_results) {
  std::vector<StandIn> due;
  for (StandIn &stand_in : stand_ins_) {
    if (stand_in.written && keeps_results) {
      due.push_back(stand_in);
    }
    stand_in.written = {};
  }
  if (keeps_results) { // After a failure, the driver may not have seen the serials.
    retired_.clear();
  }
  for (const StandIn &stand_in : due) {
    copy(communicator_->queue(), stand_in.copy, stand_in.written, stand_in.count);
  }
  return !due.empty();
}

void Loans::close_others(int member, const Serials &serials) {
  for (size_t slot = 0; slot < slot_count; ++slot) {
    if (opened_[member][slot].serial != serials[slot]) {
      opened_[member][slot] = {};
    }
  }
}

Buffer Loans::open(int member, const Ticket &ticket, ValueType type, int64_t count) {
  Device &device = communicator_->device();
  Opened &opened = opened_[member][ticket.slot];
  if (opened.serial != ticket.serial) {
    opened = {};
    opened.memory = open_export(device, ticket.key);
    opened.serial = ticket.serial;
  }
  return {device, type, count, opened.memory};
}

} // namespace ferry::mpi
