#include "mpi/poisson.hpp"

#include "harness/random.hpp"
#include "mpi/collective.hpp"

#include <array>

namespace bench {
namespace {

using Lengths = std::array<int64_t, 3>;

std::vector<double> box_of(const std::vector<double> &whole, const Lengths &shape,
                           const Lengths &box, const Lengths &offset) {
  std::vector<double> part;
  for (int64_t z = offset[2]; z < offset[2] + box[2]; ++z) {
    for (int64_t y = offset[1]; y < offset[1] + box[1]; ++y) {
      const auto row = whole.begin() + offset[0] + shape[0] * (y + shape[1] * z);
      part.insert(part.end(), row, row + box[0]);
    }
  }
  return part;
}

std::array<double, 3> spacing_of_step(int step) {
  return {1 + 0.01 * step, 1.1, 2 - 0.01 * step};
}

} // namespace

Timing time_poisson(bool small) {
  Bench bench(small);
  int rank = 0;
  int rank_count = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &rank_count);
  const Lengths shape = bench.size(Lengths{32, 32, 64}, Lengths{8, 8, 8});
  const int64_t across = rank_count % 4 == 0 ? 4 : 1;
  const Lengths grid{1, across, rank_count / across};
  const Comm comm(ferry_mpi_comm_create, MPI_COMM_WORLD, bench.queue());
  const Decomposition boxes(ferry_mpi_decomposition_create_regular, comm, shape.data(),
                            grid.data());
  Lengths box{};
  Lengths offset{};
  check(ferry_mpi_decomposition_get_box(boxes, rank, box.data(), offset.data()));

  std::vector<double> whole_rho(shape[0] * shape[1] * shape[2]);
  for (size_t index = 0; index < whole_rho.size(); ++index) {
    whole_rho[index] = random_value(index);
  }
  std::vector<double> whole_phi(whole_rho.size());
  const std::vector<double> rho = box_of(whole_rho, shape, box, offset);
  std::vector<double> phi(rho.size());

  const Owned<ferry_mpi_poisson, ferry_mpi_poisson_destroy> plan(
      ferry_mpi_poisson_create, boxes, FERRY_DOUBLE, spacing_of_step(0).data());
  const Poisson alone(ferry_poisson_create, bench.queue(), FERRY_DOUBLE, shape.data(),
                      spacing_of_step(0).data());
  int step = 0;
  const auto on_all = [&] {
    check(ferry_mpi_poisson_set_spacing(plan, spacing_of_step(++step).data()));
    check(ferry_mpi_poisson_solve_host(plan, rho.data(), std::ssize(rho), phi.data(),
                                       std::ssize(phi)));
  };
  const auto on_one = [&] {
    if (rank == 0) {
      check(ferry_poisson_set_spacing(alone, spacing_of_step(step).data()));
      check(ferry_poisson_solve_host(alone, whole_rho.data(), std::ssize(whole_rho),
                                     whole_phi.data(), std::ssize(whole_phi)));
    }
  };
  Timing timing = time_on_ranks(bench, on_all, on_one);

  // Only rank 0 has used the device so far, so it makes the comparison too.
  std::vector<double> parts(whole_phi.size());
  std::vector<double> expected;
  MPI_Gather(phi.data(), static_cast<int>(phi.size()), MPI_DOUBLE, parts.data(),
             static_cast<int>(phi.size()), MPI_DOUBLE, 0, MPI_COMM_WORLD);
  if (rank == 0) {
    for (int other = 0; other < rank_count; ++other) {
      check(ferry_mpi_decomposition_get_box(boxes, other, box.data(), offset.data()));
      const std::vector<double> part = box_of(whole_phi, shape, box, offset);
      expected.insert(expected.end(), part.begin(), part.end());
    }
    expect_close_or_abort(bench, bench.upload(parts), bench.upload(expected), 1e-12);
  }
  return timing;
}

} // namespace bench
