// What ferry-bench starts under mpiexec to time the distributed FFT on host memory against
// FFTW-MPI. Both leave the spectrum with y and z swapped. The number of ranks must divide 8.
#include "harness/fftw.hpp"
#include "mpi/collective.hpp"

#include <array>
#include <fftw3-mpi.h>
#include <iostream>

namespace bench {
namespace {

Timing time_against_fftw(bool small) {
  constexpr ferry_type type = FERRY_DOUBLE_COMPLEX;
  Bench bench(small);
  const int64_t side = bench.size(128, 8);
  fftw_mpi_init();
  ptrdiff_t layers = 0;
  ptrdiff_t first_layer = 0;
  const int64_t count =
      fftw_mpi_local_size_3d(side, side, side, MPI_COMM_WORLD, &layers, &first_layer);
  const FftwArray in(bench, 2 * count, type);
  const FftwArray out(bench, 2 * count, type);
  const FftwArray expected(bench, 2 * count, type);
  const FftwPlan plan =
      own_plan(fftw_mpi_plan_dft_3d(side, side, side, in.pairs(), expected.pairs(), MPI_COMM_WORLD,
                                    FFTW_FORWARD, FFTW_MEASURE | FFTW_MPI_TRANSPOSED_OUT));
  in.randomize(2 * side * side * first_layer);

  const std::array shape{side, side, side};
  const std::array<int64_t, 3> grid{1, 1, side / layers};
  const std::array<int32_t, 3> xzy{0, 2, 1};
  const Comm comm(ferry_mpi_comm_create, MPI_COMM_WORLD, bench.queue());
  const Decomposition slabs(ferry_mpi_decomposition_create_regular, comm, shape.data(),
                            grid.data());
  const DistributedFft fft(ferry_mpi_fft_create, slabs, slabs, type, xzy.data());

  Timing timing = time_on_ranks(
      bench, [&] { check(ferry_mpi_fft_forward(fft, in, out)); },
      [&] { fftw_execute(plan.get()); });
  expect_close_or_abort(bench, out, expected, 1e-13);
  return timing;
}

} // namespace
} // namespace bench

int main(int argc, char **argv) {
  try {
    MPI_Init(nullptr, nullptr);
    bench::print_rounds(
        bench::time_against_fftw(argc > 1 && std::string_view(argv[1]) == "--small"));
    MPI_Finalize();
    return EXIT_SUCCESS;
  } catch (const std::exception &error) {
    std::cerr << "ferry-bench-fftw-mpi: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
