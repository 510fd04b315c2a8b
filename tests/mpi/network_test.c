// One run of each kind of operation, with messages that are long enough for a network to split
// them. two_hosts.sh runs this over TCP.
#include "grids/grids.h"

#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

static const int64_t shape[3] = {48, 40, 64};

static Grid slabs(void) {
  return regular_grid(shape, COMPOUND(1, 1, rank_count));
}

TEST(a_plane_wave_has_one_mode) {
  const int64_t wave[3] = {3, 7, 61};
  Grid points = slabs();
  Grid modes = regular_grid(COMPOUND(shape[2], shape[0], shape[1]), COMPOUND(1, 1, rank_count));
  double complex *in = allocate(points.count, sizeof *in);
  double complex *out = allocate(modes.count, sizeof *out);
  for (int64_t position = 0, point[3]; position < points.count; ++position) {
    locate(&points, position, point);
    double turns = 0;
    for (int axis = 0; axis < 3; ++axis) {
      turns += (double)(wave[axis] * point[axis] % shape[axis]) / (double)shape[axis];
    }
    in[position] = cexp(2 * acos(-1) * I * turns);
  }
  for (int between = FERRY_MPI_POINT_TO_POINT; between <= FERRY_MPI_ALL_TO_ALL; ++between) {
    ferry_mpi_fft fft;
    OK(ferry_mpi_comm_set_transport(comm, FERRY_MPI_AUTOMATIC, between));
    OK(ferry_mpi_fft_create(points.handle, modes.handle, FERRY_DOUBLE_COMPLEX, zxy, &fft));
    OK(ferry_mpi_fft_set_scaling(fft, FERRY_SCALE_FORWARD));
    memset(out, 0, modes.count * sizeof *out);
    OK(ferry_mpi_fft_forward_host(fft, in, points.count, out, modes.count));
    for (int64_t position = 0, mode[3]; position < modes.count; ++position) {
      locate(&modes, position, mode);
      const bool is_wave = mode[0] == wave[2] && mode[1] == wave[0] && mode[2] == wave[1];
      assert_true(cabs(out[position] - is_wave) < 1e-13);
    }
    OK(ferry_mpi_fft_destroy(&fft));
  }
  OK(ferry_mpi_comm_set_transport(comm, FERRY_MPI_AUTOMATIC, FERRY_MPI_AUTOMATIC));
  free(in);
  free(out);
  destroy_grid(&points);
  destroy_grid(&modes);
}

TEST(halos_are_exact_after_a_refusal) {
  const int64_t width[3] = {2, 2, 8}, periodic[3] = {1, 0, 1};
  const bool is_last = rank == rank_count - 1;
  seed_random(1);
  Grid grid = slabs();
  pad_at_random(&grid, width);
  ferry_mpi_halo halo;
  OK(ferry_mpi_halo_create(grid.handle, FERRY_DOUBLE, width, periodic, &halo));
  for (int step = 0; step < 2; ++step) {
    void *whole = random_bytes(volume(shape) * 8);
    void *own = cut_out(&grid, xyz, whole, FERRY_DOUBLE);
    ferry_buffer values = to_device(&grid, FERRY_DOUBLE, cut_out(&grid, xyz, whole, FERRY_DOUBLE));
    REFUSED_EVERYWHERE(ferry_mpi_halo_run((ferry_mpi_halo){is_last ? 0 : halo.id}, values),
                       FERRY_ERROR_HANDLE, "halo is a null");
    REFUSED_EVERYWHERE(ferry_mpi_halo_run_host(halo, own, grid.count - is_last),
                       FERRY_ERROR_ARGUMENT, "are needed");
    OK(ferry_mpi_halo_run_host(halo, own, grid.count));
    OK(ferry_mpi_halo_start(halo, values));
    OK(ferry_mpi_halo_wait(halo));
    check_buffer(&grid, FERRY_DOUBLE, values, own);
    check_buffer(&grid, FERRY_DOUBLE, values,
                 with_halo(&grid, whole, FERRY_DOUBLE, width, periodic));
    OK(ferry_buffer_destroy(&values));
    free(whole);
  }
  OK(ferry_mpi_halo_destroy(&halo));
  destroy_grid(&grid);
}

// Each rank has one spring of each of many chains, which rank 0 also ties to a wall. A force of
// 1 + chain at the free end stretches every spring of that chain by as much.
TEST(chains_of_springs_stretch_evenly) {
  enum { CHAINS = 10000, ROWS = 2 * CHAINS };
  static int32_t starts[ROWS + 1], columns[2 * ROWS], numbers[ROWS];
  static double values[2 * ROWS], loads[ROWS], stretched[ROWS];
  for (int row = 0; row < ROWS; ++row) {
    const int chain = row / 2, end = row % 2;
    starts[row + 1] = 2 * row + 2;
    for (int column = 0; column < 2; ++column) {
      columns[2 * row + column] = 2 * chain + column;
      values[2 * row + column] = column != end ? -1 : 1 + (rank == 0 && end == 0);
    }
    numbers[row] = (rank + end) * CHAINS + chain;
    loads[row] = rank == rank_count - 1 && end == 1 ? 1 + chain : 0;
  }
  ferry_matrix matrix;
  ferry_mpi_partition partition;
  ferry_solver solver;
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, 1, 0, FERRY_INT32, starts, ROWS + 1,
                             columns, LENGTH(columns), &matrix));
  OK(ferry_matrix_set_values_host(matrix, values, LENGTH(values)));
  OK(ferry_mpi_partition_create_numbered(comm, matrix, FERRY_INT32, numbers, ROWS, &partition));
  OK(ferry_solver_create(matrix, FERRY_CG, &solver));
  OK(ferry_solver_set_preconditioner(solver, FERRY_JACOBI));
  OK(ferry_mpi_partition_solve_host(partition, solver, loads, ROWS, stretched, ROWS));
  for (int row = 0; row < ROWS; ++row) {
    const int chain = row / 2, springs = rank + 1 + row % 2;
    NEAR(stretched[row] / (1 + chain), springs, 1e-6);
  }
  OK(ferry_solver_destroy(&solver));
  OK(ferry_mpi_partition_destroy(&partition));
  OK(ferry_matrix_destroy(&matrix));
}

TEST(a_checkpoint_loads_into_other_boxes) {
  char path[] = "/tmp/ferry-checkpoint-XXXXXX";
  if (rank == 0) {
    assert_int_equal(close(mkstemp(path)), 0);
  }
  MPI_Bcast(path, sizeof path, MPI_CHAR, 0, communicator);
  seed_random(2);
  const int64_t large[3] = {128, 96, 90}; // More than one piece of a file for each host.
  void *whole = random_bytes(volume(large) * 8);
  Array saved = random_array(large, FERRY_INT64, whole);
  Array loaded = random_array(large, FERRY_INT64, NULL);
  OK(ferry_mpi_array_save(saved.handle, path));
  OK(ferry_mpi_array_load(loaded.handle, path));
  check_array(&loaded, whole);
  if (rank == 0) {
    assert_int_equal(remove(path), 0);
  }
  destroy_array(&saved);
  destroy_array(&loaded);
  free(whole);
}

int main(int argc, char **argv) {
  start_ranks(argc, argv);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_plane_wave_has_one_mode),
      cmocka_unit_test(halos_are_exact_after_a_refusal),
      cmocka_unit_test(chains_of_springs_stretch_evenly),
      cmocka_unit_test(a_checkpoint_loads_into_other_boxes),
  };
  const int failures = RUN_ON_RANKS(tests);
  stop_ranks();
  return failures;
}
