#include "mpi/linalg/rank_partition.hpp"
#include "mpi_handles.hpp"
#include "solvers/eigen/eigensolver.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_mpi_partition_solve_eigen(ferry_mpi_partition partition,
                                             ferry_eigensolver eigensolver, double *values,
                                             int64_t count) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    const auto plan = parts->communicator().agree([&] {
      auto found = find(eigensolver, "eigensolver");
      parts->require_serves(found->stiffness(), "the stiffness of eigensolver");
      return found;
    });
    plan->solve(values, count, *parts);
  });
}
