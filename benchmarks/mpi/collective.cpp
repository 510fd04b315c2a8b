#include "mpi/collective.hpp"

#include <iostream>

namespace bench {

Timing time_on_ranks(const Bench &bench, const Work &work, const Work &baseline) {
  const auto time = [&](const Work &run) {
    bench.finish();
    MPI_Barrier(MPI_COMM_WORLD);
    const double start = MPI_Wtime();
    run();
    bench.finish();
    double ms = 1e3 * (MPI_Wtime() - start);
    MPI_Allreduce(MPI_IN_PLACE, &ms, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return ms;
  };
  const int warm_ups = bench.size(3, 1);
  Timing timing;
  for (int round = -warm_ups; round < bench.size(31, 1); ++round) {
    const double ms = time(work);
    const double baseline_ms = baseline ? time(baseline) : 0;
    if (round >= 0) {
      timing.ferry.ms.push_back(ms);
    }
    if (round >= 0 && baseline) {
      timing.baseline.ms.push_back(baseline_ms);
    }
  }
  return timing;
}

void print_rounds(const Timing &timing) {
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank != 0) {
    return;
  }
  for (const double ms : timing.ferry.ms) {
    std::cout << "ms: " << ms << std::endl;
  }
  for (const double ms : timing.baseline.ms) {
    std::cout << "baseline ms: " << ms << std::endl;
  }
}

void expect_close_or_abort(Bench &bench, ferry_buffer actual, ferry_buffer expected,
                           double tolerance) {
  try {
    bench.expect_close("the result", actual, expected, tolerance);
  } catch (const std::exception &error) {
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    std::cerr << "ferry-bench-mpi: on rank " << rank << ", " << error.what() << std::endl;
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
  }
}

} // namespace bench
