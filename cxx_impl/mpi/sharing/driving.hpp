// Runs work on the drivers while their members wait.
#pragma once

#include "mpi/comm/communicator.hpp"

#include <functional>

namespace ferry::mpi {

/// Runs `work`, and returns what it threw, or null.
template <class Work>
std::exception_ptr failure_of(const Work &work) {
  try {
    work();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

/// Runs `work` on every driver and waits for what it has queued. It may make collective calls on
/// Communicator::drivers(). Collective over all ranks: a failure is thrown on all of them.
void drive(const Communicator &all, const std::function<void()> &work);

/// Within drive(): an agreement of the drivers on a step that can fail on some of them.
void among_drivers(const Communicator &all, const std::function<void()> &work);

} // namespace ferry::mpi
