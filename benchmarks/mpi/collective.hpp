// What the cases of ferry-bench-mpi share.
#pragma once

#include "harness/timing.hpp"

#include <ferry_mpi.h>

namespace bench {

using Comm = Owned<ferry_mpi_comm, ferry_mpi_comm_destroy>;
using Decomposition = Owned<ferry_mpi_decomposition, ferry_mpi_decomposition_destroy>;
using DistributedFft = Owned<ferry_mpi_fft, ferry_mpi_fft_destroy>;

/// Times each round from a barrier until the slowest rank's queue has finished.
Timing time_on_ranks(const Bench &bench, const Work &work, const Work &baseline = {});

/// Prints the milliseconds of each round for ferry-bench, on the first rank.
void print_rounds(const Timing &timing);

/// Ends the job if this rank's result is wrong, since unwinding would wait for the other ranks.
void expect_close_or_abort(Bench &bench, ferry_buffer actual, ferry_buffer expected,
                           double tolerance);

} // namespace bench
