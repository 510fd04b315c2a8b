#include "mpi/sharing/handover.hpp"

#include "core/sizes.hpp"
#include "mpi/sharing/card_group.hpp"
#include "mpi/sharing/driving.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <atomic>

namespace ferry::mpi {

/// What a member tells the others of its group at the start of a run.
struct Handover::Offer {
  struct Part {
    int64_t count = 0;
    Loans::Ticket ticket;
  };
  std::array<Part, max_parcels> parts;
  Loans::Serials serials{};
};

/// The steps of one run, after the offers have been exchanged.
class Handover::Run {
public:
  Run(Handover &handover, std::span<const Parcel> parcels, std::vector<Offer> offers)
      : handover_(handover), group_(handover.communicator_->group()),
        queue_(handover.communicator_->queue()), parcels_(parcels), offers_(std::move(offers)),
        joined_(parcels.size()), starts_(parcels.size()) {}

  /// Finds the way and the place of each part. Collective over the members.
  void lay_out() {
    const bool has_tickets = any_part([&](int member, size_t index) {
      return static_cast<bool>(offers_[member].parts[index].ticket);
    });
    opens_buffers_ = has_tickets && group_.opens_buffers([&] {
      any_part([&](int member, size_t index) {
        return offers_[member].parts[index].ticket && !borrow(member, index);
      });
    });
    int64_t bytes = 0;
    for (size_t index = 0; index < parcels_.size(); ++index) {
      std::vector<int64_t> &first = joined_[index].first;
      first.assign(1, 0);
      bool needs_room = false;
      for (int member = 0; member < std::ssize(offers_); ++member) {
        first.push_back(checked_add(first.back(), offers_[member].parts[index].count));
        needs_room = needs_room || goes_by_host(member, index);
      }
      constexpr int64_t page = 4096;
      starts_[index] = bytes;
      bytes +=
          needs_room ? divide_up(byte_count(parcels_[index].type, first.back()), page) * page : 0;
    }
    std::unique_ptr<SharedMemory> &shared = handover_.shared_;
    if (!shared || shared->bytes() < bytes) {
      shared.reset();
      shared = std::make_unique<SharedMemory>(group_.members(), bytes);
    }
    constexpr int64_t bytes_of_a_round = int64_t{16} << 20;
    round_count_ = std::clamp<int64_t>(bytes / bytes_of_a_round, 1, 12);
  }

  /// Copies this rank's parts to the shared memory. Large ones go in rounds, and the driver uploads
  /// each round's slices during the next, since the bus carries both directions at once. Collective
  /// over the members, so a rank takes part even with an earlier `failure`, and returns its first.
  std::exception_ptr put(std::exception_ptr failure) {
    for (int64_t round = 0; round < round_count_; ++round) {
      if (round > 0) {
        std::atomic_thread_fence(std::memory_order_seq_cst);
        group_.members().barrier();
        std::atomic_thread_fence(std::memory_order_seq_cst);
      }
      failure = failure ? failure : failure_of([&] {
        if (round > 0 && group_.is_driver()) {
          upload_slices(round - 1);
        }
        put_slices(round);
      });
    }
    return failure;
  }

  /// After a failure, the uploads of put() must end before their memory is freed.
  void abandon() {
    if (round_count_ > 1 && group_.is_driver()) {
      ignoring_errors([this] { queue_.finish(); });
    }
  }

  void join() {
    for (int member = 1; member < std::ssize(offers_); ++member) {
      handover_.loans_.close_others(member, offers_[member].serials);
    }
    for (size_t index = 0; index < parcels_.size(); ++index) {
      allocate(index);
    }
    if (round_count_ > 1) {
      upload_slices(round_count_ - 1);
    }
    move_parts(true);
  }

  void work_and_split(const Work &work) {
    work(joined_);
    move_parts(false);
  }

  void take() {
    for_own_parts(Parcel::Access::read, [&](const Parcel &parcel, std::byte *place) {
      handover_.shared_->pin(queue_.device());
      ferry::write(queue_, place, parcel.buffer, parcel.count);
    });
  }

private:
  /// The first value and the count of a round's slice of a part.
  std::pair<int64_t, int64_t> slice_of(int64_t count, int64_t round) const {
    const int64_t first = count * round / round_count_;
    return {first, count * (round + 1) / round_count_ - first};
  }

  void put_slices(int64_t round) {
    for_own_parts(Parcel::Access::write, [&](const Parcel &parcel, std::byte *place) {
      const auto [first, count] = slice_of(parcel.count, round);
      handover_.shared_->pin(queue_.device());
      read_async(queue_, parcel.buffer, run_of(parcel.buffer, first, count, "a part"),
                 place + byte_count(parcel.type, first), run_of(count));
      queue_.finish();
    });
  }

  void upload_slices(int64_t round) {
    for (size_t index = 0; index < parcels_.size(); ++index) {
      if (parcels_[index].access == Parcel::Access::write) {
        continue;
      }
      allocate(index);
      for (int member = 0; member < std::ssize(offers_); ++member) {
        if (goes_by_host(member, index)) {
          const auto [first, count] = slice_of(offers_[member].parts[index].count, round);
          move_run(index, member, first, count, true);
        }
      }
    }
  }

  template <class Test>
  bool any_part(const Test &test) const {
    for (int member = 0; member < std::ssize(offers_); ++member) {
      for (size_t index = 0; index < parcels_.size(); ++index) {
        if (test(member, index)) {
          return true;
        }
      }
    }
    return false;
  }

  bool goes_by_host(int member, size_t index) const {
    const Offer::Part &part = offers_[member].parts[index];
    const bool is_in_reach = member == 0 || (part.ticket && opens_buffers_);
    return part.count > 0 && !is_in_reach;
  }

  std::byte *place_of(int member, size_t index) const {
    return handover_.shared_->data() + starts_[index] +
           byte_count(parcels_[index].type, joined_[index].first[member]);
  }

  Buffer borrow(int member, size_t index) const {
    const Offer::Part &part = offers_[member].parts[index];
    return member == 0
               ? parcels_[index].buffer
               : handover_.loans_.open(member, part.ticket, parcels_[index].type, part.count);
  }

  template <class Visit>
  void for_own_parts(Parcel::Access skipped, const Visit &visit) const {
    const int own = group_.members().rank();
    for (size_t index = 0; index < parcels_.size(); ++index) {
      if (parcels_[index].access != skipped && goes_by_host(own, index)) {
        visit(parcels_[index], place_of(own, index));
      }
    }
  }

  void allocate(size_t index) {
    const Parcel &parcel = parcels_[index];
    Joined &joined = joined_[index];
    Buffer &kept = handover_.joined_[index];
    const int64_t count = joined.first.back();
    if (!parcel.destination && (!kept || kept.type() != parcel.type || kept.count() < count)) {
      kept = {};
      kept = Buffer(queue_.device(), parcel.type, count);
    }
    joined.buffer = parcel.destination ? parcel.destination : kept;
  }

  /// Queues the copies into the joined buffers, or out of them.
  void move_parts(bool inwards) {
    const auto member_count = static_cast<int>(offers_.size());
    for (size_t index = 0; index < parcels_.size(); ++index) {
      const Parcel &parcel = parcels_[index];
      if (parcel.access == (inwards ? Parcel::Access::write : Parcel::Access::read)) {
        continue;
      }
      // Neighbouring parts in the shared memory take one copy together.
      for (int member = 0, end = 1; member < member_count; member = end++) {
        while (end < member_count && goes_by_host(member, index) && goes_by_host(end, index)) {
          ++end;
        }
        if (!inwards || round_count_ == 1 || !goes_by_host(member, index)) {
          move_run(index, member, 0, joined_[index].first[end] - joined_[index].first[member],
                   inwards);
        }
      }
    }
  }

  /// The run starts after the first `skip` values of the member's part, which is 0 for a loan.
  void move_run(size_t index, int member, int64_t skip, int64_t count, bool inwards) {
    if (count == 0) {
      return;
    }
    const Buffer &whole = joined_[index].buffer;
    const Layout within =
        run_of(whole, joined_[index].first[member] + skip, count, "the joined array");
    const Layout alone = run_of(count);
    if (!goes_by_host(member, index)) {
      const Buffer part = borrow(member, index);
      inwards ? copy(queue_, part, alone, whole, within) : copy(queue_, whole, within, part, alone);
      return;
    }
    handover_.shared_->pin(queue_.device());
    std::byte *place = place_of(member, index) + byte_count(whole.type(), skip);
    inwards ? write_async(queue_, place, alone, whole, within)
            : read_async(queue_, whole, within, place, alone);
  }

  Handover &handover_;
  const CardGroup &group_;
  Queue &queue_;
  std::span<const Parcel> parcels_;
  std::vector<Offer> offers_;
  std::vector<Joined> joined_;
  std::vector<int64_t> starts_; ///< Where each joined array is in the shared memory, in bytes.
  bool opens_buffers_ = false;
  int64_t round_count_ = 1;
};

void Handover::run(std::span<const Parcel> parcels, const Work &work,
                   const std::function<void()> &check) {
  const Communicator &all = *communicator_;
  const CardGroup &group = all.group();
  Offer own;
  // An earlier run may have failed before it took its loans back.
  loans_.take_back(false);
  const std::exception_ptr failure = failure_of([&] {
    if (check) {
      check();
    }
    if (parcels.size() > max_parcels) {
      fail(Status::internal, "too many arrays for one handover");
    }
    all.queue().driver(); // Refuses a queue that is recording.
    bool has_lent = false;
    for (size_t index = 0; index < parcels.size(); ++index) {
      const Parcel &parcel = parcels[index];
      own.parts[index] = {parcel.count, {}};
      if (parcel.count > 0 && !group.is_driver()) {
        own.parts[index].ticket =
            loans_.lend(parcel.buffer, parcel.count, index, parcel.access != Parcel::Access::read);
        has_lent = true;
      }
    }
    own.serials = loans_.serials();
    if (has_lent) {
      all.queue().finish();
    }
  });
  Run run(*this, parcels.first(std::min(parcels.size(), max_parcels)),
          group.members().gather_all(failure ? Offer{} : own));
  const std::exception_ptr no_room = failure_of([&] { run.lay_out(); });
  try {
    const std::exception_ptr late = run.put(failure ? failure : no_room);
    all.agree([&] {
      if (late) {
        std::rethrow_exception(late);
      }
    });
  } catch (...) {
    run.abandon();
    throw;
  }
  drive(all, [&] {
    among_drivers(all, [&] { run.join(); });
    run.work_and_split(work);
  });
  all.agree([&] {
    const bool has_copied = loans_.take_back(true);
    run.take();
    if (has_copied) {
      all.queue().finish();
    }
  });
}

} // namespace ferry::mpi
