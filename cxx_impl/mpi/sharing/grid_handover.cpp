#include "mpi/sharing/grid_handover.hpp"

#include "mpi/sharing/card_group.hpp"
#include "mpi/sharing/driving.hpp"

#include <atomic>

namespace ferry::mpi {
namespace {

/// Without IPC, a member's buffer crosses the bus four times on its way to the driver and back, but
/// only twice if the ranks exchange messages themselves. Above this many bytes a rank, that costs
/// more than taking turns on the card does.
constexpr int64_t worth_staging = int64_t{1536} << 10;

/// What a rank needs of all the others. Each implies the lower ones, so a maximum combines them.
enum Need : int64_t { needs_nothing, needs_last_agreement, needs_unmerged_run };

} // namespace

/// What a member tells its group in each run.
struct alignas(64) GridHandover::Note {
  std::array<bool, max_operands> is_buffer;
  std::array<Loans::Ticket, max_operands> tickets;
  Loans::Serials serials;
};

bool GridHandover::suits(std::span<const GridRole> roles) {
  const Communicator &all = roles.front().decomposition.communicator();
  if (!all.merges()) {
    return false;
  }
  // OpenCL limits the size of a buffer to a part of the card's memory.
  const auto is_unfit = [&](const GridRole &role) {
    int64_t count = 0;
    for (const int rank : all.group().member_ranks()) {
      count += role.decomposition.tiling().boxes[rank].count();
    }
    return volume(role.decomposition.shape()) == 0 ||
           count > all.device().properties().max_buffer_bytes / traits(role.type).bytes /
                       role.components;
  };
  return !all.any(std::ranges::any_of(roles, is_unfit));
}

GridHandover::GridHandover(std::span<const GridRole> roles, Copies copies)
    : communicator_(roles.front().decomposition.shared_communicator()), loans_(communicator_),
      forbids_copies_(copies == Copies::forbidden),
      is_large_(byte_count(roles.front().type, volume(roles.front().decomposition.shape())) /
                    communicator_->size() >
                worth_staging) {
  const CardGroup &group = communicator_->group();
  communicator_->agree([&] {
    for (const GridRole &role : roles) {
      arrays_.emplace_back(role.decomposition, role.type, role.components);
    }
    notes_ = std::make_unique<SharedMemory>(group.members(), group.members().size() * sizeof(Note));
  });
}

GridHandover::Note &GridHandover::note_of(int member) const {
  return reinterpret_cast<Note *>(notes_->data())[member];
}

bool GridHandover::hand_in(std::vector<GridOperand> operands, const std::function<void()> &check) {
  const Communicator &all = *communicator_;
  bool has_begun = false;
  int64_t need = needs_nothing;
  try {
    need = all.agree_on_maximum([&] {
      check();
      all.queue().driver(); // Refuses a queue that is recording.
      has_begun = true;
      operands_ = std::move(operands);
      return offer(is_large_ || forbids_copies_);
    });
  } catch (...) {
    // A refused call must not disturb a run that has been started.
    if (has_begun) {
      operands_.clear();
      loans_.take_back(false);
    }
    throw;
  }
  std::atomic_thread_fence(std::memory_order_seq_cst);
  if (need != needs_unmerged_run) {
    failure_ = failure_of([this] { settle_loans(); });
  }
  // Without copies, that need means that some driver has just tried to open its first loans.
  if (forbids_copies_ && need == needs_last_agreement) {
    need = all.any(!all.group().may_open_buffers()) ? needs_unmerged_run : needs_nothing;
  }
  if (need == needs_unmerged_run) {
    operands_.clear();
    loans_.take_back(false);
    return false;
  }
  has_device_results_ = need == needs_last_agreement;
  return true;
}

int64_t GridHandover::offer(bool declines_staging) {
  const CardGroup &group = communicator_->group();
  const int member = group.members().rank();
  Note note{};
  Need need = needs_nothing;
  bool has_queued = false;
  loans_.take_back(false);
  for (size_t position = 0; position < operands_.size(); ++position) {
    const GridOperand &operand = operands_[position];
    const GroupArray &array = arrays_[operand.role];
    note.is_buffer[position] = static_cast<bool>(operand.buffer);
    if (!array.has_values(member) || (operand.buffer && group.is_driver())) {
      continue;
    }
    if (!operand.buffer) {
      if (operand.is_read()) {
        array.move_host(Way::to_driver, const_cast<void *>(operand.host));
      }
      continue;
    }
    has_queued = true;
    if (group.may_open_buffers() && (!forbids_copies_ || export_buffer(operand.buffer))) {
      note.tickets[position] =
          loans_.lend(operand.buffer, array.count_of(member), position, operand.is_written());
    }
    if (!note.tickets[position] && declines_staging) {
      need = needs_unmerged_run;
    } else if (!note.tickets[position] && operand.is_read()) {
      array.move_buffer(Way::to_driver, operand.buffer);
    }
    const bool is_lent_itself =
        note.tickets[position] && group.is_known_to_open_buffers() && !loans_.has_stand_ins();
    if (operand.is_written() && !is_lent_itself) {
      need = std::max(need, needs_last_agreement);
    }
  }
  note.serials = loans_.serials();
  note_of(member) = note;
  if (has_queued) {
    communicator_->queue().finish();
  }
  std::atomic_thread_fence(std::memory_order_seq_cst);
  return need;
}

/// The first loans of a group show whether its driver can open them. If not, all offer again.
void GridHandover::settle_loans() {
  const CardGroup &group = communicator_->group();
  for (int member = 1; member < group.members().size(); ++member) {
    for (size_t position = 0; position < operands_.size(); ++position) {
      if (!note_of(member).tickets[position]) {
        continue;
      }
      if (!group.opens_buffers([&] { borrow(member, position); }) && !forbids_copies_) {
        group.members().agree([this] { offer(false); });
      }
      return;
    }
  }
}

bool GridHandover::is_in_reach(int member, size_t position) const {
  const Note &note = note_of(member);
  return note.is_buffer[position] && (member == 0 || note.tickets[position]);
}

bool GridHandover::is_staged(size_t position) const {
  for (int member = 0; member < communicator_->group().members().size(); ++member) {
    if (arrays_[operands_[position].role].has_values(member) && !is_in_reach(member, position)) {
      return true;
    }
  }
  return false;
}

Buffer GridHandover::borrow(int member, size_t position) {
  const GroupArray &array = arrays_[operands_[position].role];
  return member == 0 ? operands_[position].buffer
                     : loans_.open(member, note_of(member).tickets[position], array.type(),
                                   array.count_of(member));
}

Sites GridHandover::collect(size_t position) {
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  const int members = communicator_->group().members().size();
  for (int member = 1; member < members; ++member) {
    loans_.close_others(member, note_of(member).serials);
  }
  GroupArray &array = arrays_[operands_[position].role];
  if (is_staged(position)) {
    if (operands_[position].is_read()) {
      array.move_stage(Way::to_driver);
      move_parts(Way::to_driver, position);
    }
    return array.on_stage();
  }
  std::vector<Buffer> buffers(members);
  for (int member = 0; member < members; ++member) {
    if (array.has_values(member)) {
      buffers[member] = borrow(member, position);
    }
  }
  return array.in_own_buffers(std::move(buffers));
}

void GridHandover::move_parts(Way way, size_t position) {
  GroupArray &array = arrays_[operands_[position].role];
  for (int member = 0; member < communicator_->group().members().size(); ++member) {
    if (array.has_values(member) && is_in_reach(member, position)) {
      array.move_part(way, member, borrow(member, position));
    }
  }
}

void GridHandover::hand_back(const std::function<void()> &work) {
  const std::exception_ptr failure = failure_of([&] {
    drive(*communicator_, [&] {
      work();
      for (size_t position = 0; position < operands_.size(); ++position) {
        if (operands_[position].is_written() && is_staged(position)) {
          move_parts(Way::to_member, position);
          arrays_[operands_[position].role].move_stage(Way::to_member);
        }
      }
    });
    // Only copies to the device can still fail.
    if (has_device_results_) {
      communicator_->agree([this] { take_results(); });
    } else {
      take_results();
    }
  });
  operands_.clear();
  failure_ = nullptr;
  if (failure) {
    loans_.take_back(false);
    std::rethrow_exception(failure);
  }
}

void GridHandover::take_results() {
  const int member = communicator_->group().members().rank();
  bool has_queued = loans_.take_back(true);
  for (size_t position = 0; position < operands_.size(); ++position) {
    const GridOperand &operand = operands_[position];
    const GroupArray &array = arrays_[operand.role];
    if (!operand.is_written() || !array.has_values(member) || is_in_reach(member, position)) {
      continue;
    }
    if (operand.buffer) {
      array.move_buffer(Way::to_member, operand.buffer);
      has_queued = true;
    } else {
      array.move_host(Way::to_member, const_cast<void *>(operand.host));
    }
  }
  if (has_queued) {
    communicator_->queue().finish();
  }
}

} // namespace ferry::mpi
