#include "mpi/solve.hpp"

#include "harness/cantilever.hpp"
#include "mpi/collective.hpp"

#include <algorithm>
#include <numeric>

namespace bench {
namespace {

/// One rank's elements, with the global number and the load of each of their unknowns.
struct Part {
  Cantilever model;
  std::vector<int64_t> numbers;
  std::vector<double> loads;
};

/// The ranks get equal slices along the bracket. The first rank that has a node bears its load.
Part slice_of(const Cantilever &whole, int rank, int rank_count) {
  const Solid &solid = whole.solid;
  const int64_t width = solid.nodes_per_element();
  std::vector<int64_t> order(solid.connectivity.size() / width);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int64_t element) {
    const int64_t corner = solid.connectivity[element * width];
    return solid.coordinates[3 * corner] + solid.coordinates[3 * corner + 2];
  });
  Part part{whole, {}, {}};
  part.model.solid.connectivity.clear();
  part.model.solid.coordinates.clear();
  std::vector<double> loads = whole.loads();
  std::vector<int32_t> locals(solid.node_count(), -1);
  for (int64_t index = 0; index < std::ssize(order) * (rank + 1) / rank_count; ++index) {
    for (const int64_t node : std::span(solid.connectivity).subspan(order[index] * width, width)) {
      if (index < std::ssize(order) * rank / rank_count) {
        loads[3 * node + 2] = 0;
        continue;
      }
      if (locals[node] < 0) {
        locals[node] = static_cast<int32_t>(part.model.solid.node_count());
        for (int64_t unknown = 3 * node; unknown < 3 * node + 3; ++unknown) {
          part.model.solid.coordinates.push_back(solid.coordinates[unknown]);
          part.numbers.push_back(unknown);
          part.loads.push_back(loads[unknown]);
        }
      }
      part.model.solid.connectivity.push_back(locals[node]);
    }
  }
  return part;
}

std::vector<double> solve_alone(const Bench &bench, const Cantilever &model) {
  const Fem fem = model.plan(bench);
  const Matrix matrix(ferry_fem_create_matrix, fem);
  check(ferry_fem_assemble(fem, matrix));
  const Solver solver(ferry_solver_create, matrix, FERRY_CG);
  std::vector<double> values = model.loads();
  check(ferry_solver_solve_host(solver, values.data(), std::ssize(values), values.data(),
                                std::ssize(values)));
  return values;
}

} // namespace

Timing time_solve(bool small) {
  Bench bench(small);
  int rank = 0;
  int rank_count = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &rank_count);
  const Cantilever whole = Cantilever::bracket(bench.size(8, 1));
  std::vector<double> alone(whole.solid.coordinates.size());
  if (rank == 0) {
    alone = solve_alone(bench, whole);
  }
  MPI_Bcast(alone.data(), static_cast<int>(alone.size()), MPI_DOUBLE, 0, MPI_COMM_WORLD);

  const Part part = slice_of(whole, rank, rank_count);
  const Comm comm(ferry_mpi_comm_create, MPI_COMM_WORLD, bench.queue());
  const Fem fem = part.model.plan(bench);
  const Matrix matrix(ferry_fem_create_matrix, fem);
  const Owned<ferry_mpi_partition, ferry_mpi_partition_destroy> partition(
      ferry_mpi_partition_create_numbered, comm, matrix, FERRY_INT64, part.numbers.data(),
      std::ssize(part.numbers));
  const Solver solver(ferry_solver_create, matrix, FERRY_CG);
  const Buffer loads = bench.upload(part.loads);
  const Buffer solution = bench.zeros(FERRY_DOUBLE, length(loads));
  Timing timing = time_on_host(bench, 3, [&] {
    check(ferry_fem_assemble(fem, matrix));
    check(ferry_mpi_partition_solve(partition, solver, loads, solution));
  });
  std::vector<double> expected(part.numbers.size());
  std::ranges::transform(part.numbers, expected.begin(), [&](int64_t row) { return alone[row]; });
  expect_close_or_abort(bench, solution, bench.upload(expected), 1e-6);
  return timing;
}

} // namespace bench
