#include "mpi/sharing/driving.hpp"

#include "core/log.hpp"
#include "mpi/sharing/card_group.hpp"
#include "runtime/profile/profile.hpp"

#include <atomic>

namespace ferry::mpi {
namespace {

void add_to_profile(const Communicator &all, double seconds) {
  const CardGroup &group = all.group();
  const std::string drove =
      concat("drove ", all.device().label(), " for ", group.members().size(), " ranks");
  profile::Profile::instance()->add_to_table(
      group.is_driver() ? concat("Rank ", all.rank(), ' ', drove)
                        : concat("Rank ", all.rank(), " waited while rank ",
                                 group.driver_of(all.rank()), ' ', drove),
      seconds);
}

} // namespace

void drive(const Communicator &all, const std::function<void()> &work) {
  const CardGroup &group = all.group();
  const double start = seconds_since_start();
  std::exception_ptr failure;
  // The fences order the accesses to shared memory with the meetings before and after the work.
  std::atomic_thread_fence(std::memory_order_seq_cst);
  if (group.is_driver()) {
    failure = failure_of(work);
    // Wait after a failure too, since the members may free their arrays when they hear of it.
    const std::exception_ptr late = failure_of([&] { all.queue().finish(); });
    failure = failure ? failure : late;
  }
  all.agree_on(failure);
  std::atomic_thread_fence(std::memory_order_seq_cst);
  if (profile::Profile::instance() != nullptr && group.members().size() > 1) {
    ignoring_errors([&] { add_to_profile(all, seconds_since_start() - start); });
  }
}

void among_drivers(const Communicator &all, const std::function<void()> &work) {
  // Where no card is shared, every rank is a driver.
  (all.drivers() ? *all.drivers() : all).agree(work);
}

} // namespace ferry::mpi
