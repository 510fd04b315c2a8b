// The `_host` form of a collective operation.
#pragma once

#include "mpi/comm/communicator.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry::mpi {

/// Like HostForm::run, but if one rank refuses an array or cannot copy it, all ranks fail. The
/// first collective step of `operation` must be an agreement, since a rank that fails earlier joins
/// that.
inline void run_plan_on_host(const Communicator &communicator, HostForm &form,
                             std::initializer_list<HostArray> arrays,
                             const HostForm::Operation &operation) {
  bool fails_on_all_ranks = false; // True while a failure would already be known to all ranks.
  std::exception_ptr failure;
  try {
    throw_refusal();
    form.run(communicator.queue(), arrays, [&](std::span<const Buffer> buffers) {
      fails_on_all_ranks = true;
      operation(buffers);
      fails_on_all_ranks = false;
    });
  } catch (...) {
    if (fails_on_all_ranks) {
      throw;
    }
    failure = std::current_exception();
  }
  communicator.agree_on(failure);
}

/// The same for any collective operation, at the cost of one more agreement.
inline void run_on_host(const Communicator &communicator, HostForm &form,
                        std::initializer_list<HostArray> arrays,
                        const HostForm::Operation &operation) {
  run_plan_on_host(communicator, form, arrays, [&](std::span<const Buffer> buffers) {
    communicator.agree_on(nullptr);
    operation(buffers);
  });
}

} // namespace ferry::mpi
