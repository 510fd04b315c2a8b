#include "mpi/helmholtz.hpp"

#include "harness/channel.hpp"
#include "mpi/collective.hpp"

namespace bench {

Timing time_helmholtz(bool small) {
  using Lengths = std::array<int64_t, 3>;
  Bench bench(small);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  const Channel channel(bench);
  const Comm comm(ferry_mpi_comm_create, MPI_COMM_WORLD, bench.queue());
  const Decomposition pencils(ferry_mpi_decomposition_create_regular, comm, channel.shape.data(),
                              Lengths{1, 2, 2}.data());
  Lengths box{};
  Lengths offset{};
  check(ferry_mpi_decomposition_get_box(pencils, rank, box.data(), offset.data()));
  const auto own_box = [&](ferry_buffer cube) {
    Buffer part = bench.zeros(FERRY_DOUBLE, box[0] * box[1] * box[2]);
    check(ferry_buffer_copy_box(bench.queue(), box.data(), cube, channel.shape.data(),
                                offset.data(), part, box.data(), Lengths{}.data()));
    return part;
  };

  const Channel::Helmholtz alone = channel.serial_plan(bench);
  const Buffer whole_p = bench.zeros(FERRY_DOUBLE, length(channel.f));
  check(ferry_helmholtz_solve(alone, channel.f, whole_p));
  const Owned<ferry_mpi_helmholtz, ferry_mpi_helmholtz_destroy> plan(
      ferry_mpi_helmholtz_create, pencils, FERRY_DOUBLE, Channel::spacing.data(),
      Channel::walls.data());
  check(ferry_mpi_helmholtz_set_stretching(plan, channel.faces.data(), channel.side + 1));
  const Buffer f = own_box(channel.f);
  const Buffer p = bench.zeros(FERRY_DOUBLE, length(f));

  Timing timing = time_on_ranks(
      bench, [&] { check(ferry_mpi_helmholtz_solve(plan, f, p)); },
      [&] { check(rank == 0 ? ferry_helmholtz_solve(alone, channel.f, whole_p) : FERRY_SUCCESS); });
  expect_close_or_abort(bench, p, own_box(whole_p), 1e-12);
  return timing;
}

} // namespace bench
