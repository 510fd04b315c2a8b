#include "mpi/sharing/shared_memory.hpp"

#include <cerrno>
#include <sys/shm.h>
#include <system_error>

namespace ferry::mpi {
namespace {

/// Ranks in different containers number their segments separately, so a number alone could name a
/// stranger's segment.
struct SegmentName {
  int64_t id = -1;
  int64_t creator = 0;
  int64_t created = 0;
  int64_t bytes = 0;

  bool operator==(const SegmentName &) const = default;
};

SegmentName name_of_segment(int id) {
  shmid_ds state{};
  if (shmctl(id, IPC_STAT, &state) != 0) {
    return {};
  }
  return {id, state.shm_cpid, state.shm_ctime, static_cast<int64_t>(state.shm_segsz)};
}

std::byte *attach_segment(int id) {
  void *address = shmat(id, nullptr, 0);
  return reinterpret_cast<intptr_t>(address) == -1 ? nullptr : static_cast<std::byte *>(address);
}

[[noreturn]] void fail_to_share(int64_t bytes, int code) {
  fail(Status::memory, "cannot share ", bytes,
       " bytes of host memory between the ranks of a card (", std::generic_category().message(code),
       "); see `ipcs -l`, or set FERRY_MPI_GROUP_SIZE=1 to let each rank work for itself");
}

} // namespace

SharedMemory::SharedMemory(const Ranks &ranks, int64_t bytes)
    : bytes_(std::max<int64_t>(bytes, 1)) {
  SegmentName name;
  ranks.agree([&] {
    if (ranks.rank() != 0) {
      return;
    }
    const int id = shmget(IPC_PRIVATE, bytes_, IPC_CREAT | 0600);
    if (id < 0) {
      fail_to_share(bytes_, errno);
    }
    mapping_.reset(attach_segment(id));
    const int code = errno;
    // Linux keeps the segment until the last rank detaches, so not even a crash leaves it behind.
    shmctl(id, IPC_RMID, nullptr);
    if (!mapping_) {
      fail_to_share(bytes_, code);
    }
    name = name_of_segment(id);
  });
  ranks.broadcast(&name, sizeof name, 0);
  ranks.agree([&] {
    if (ranks.rank() == 0) {
      return;
    }
    const auto id = static_cast<int>(name.id);
    if (name_of_segment(id) != name) {
      fail_to_share(bytes_, ENOENT);
    }
    mapping_.reset(attach_segment(id));
    if (!mapping_) {
      fail_to_share(bytes_, errno);
    }
  });
}

void SharedMemory::pin(Device &device) {
  if (!pinned_) {
    pinned_ = std::make_unique<Pinned>(device, data(), bytes_);
  }
}

void SharedMemory::Detach::operator()(std::byte *address) const {
  shmdt(address);
}

} // namespace ferry::mpi
