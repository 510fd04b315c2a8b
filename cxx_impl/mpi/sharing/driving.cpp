#include "mpi/sharing/driving.hpp"

#include "mpi/sharing/card_group.hpp"

#include <atomic>

namespace ferry::mpi {

void drive(const Communicator &all, const std::function<void()> &work) {
  const CardGroup &group = all.group();
  std::exception_ptr failure;
  // The fences order the accesses to shared memory with the meetings before and after the work.
  std::atomic_thread_fence(std::memory_order_seq_cst);
  if (group.is_driver()) {
    failure = failure_of(work);
    // Wait after a failure too, since the members may free their arrays when they hear of it.
    const std::exception_ptr late = failure_of([&] { all.queue().finish(); });
    failure = failure ? group.renumber_drivers(failure) : late;
  }
  all.agree_on(failure);
  std::atomic_thread_fence(std::memory_order_seq_cst);
}

void among_drivers(const Communicator &all, const std::function<void()> &work) {
  // Where no card is shared, every rank is a driver.
  (all.drivers() ? *all.drivers() : all).agree(work);
}

} // namespace ferry::mpi
