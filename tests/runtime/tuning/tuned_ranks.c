// A redistribution and two FFTs on 4 ranks, checked against known answers. Each rank takes its
// variables FERRY_TUNE and FERRY_TUNING_FILE from those that end in _FIRST or _OTHERS.
#include "mpi_support.h"

#include <complex.h>
#include <math.h>
#include <stdio.h>

enum { SIDE = 8, BOX = SIDE * SIDE * SIDE / 4 };

static const int64_t shape[3] = {SIDE, SIDE, SIDE};
static const int32_t zxy[3] = {2, 0, 1};

static void take_variable(const char *name) {
  char own[64];
  snprintf(own, sizeof own, "%s_%s", name, rank == 0 ? "FIRST" : "OTHERS");
  const char *value = getenv(own);
  setenv(name, value != NULL ? value : "0", 1);
}

/// The indices of a value of this rank's pencil.
static void locate(int index, int point[3]) {
  point[0] = index % SIDE;
  point[1] = index / SIDE % (SIDE / 2) + rank % 2 * SIDE / 2;
  point[2] = index / (SIDE * SIDE / 2) + rank / 2 * SIDE / 2;
}

static void redistribute(ferry_mpi_decomposition pencils) {
  int32_t in[BOX], out[BOX];
  int at[3];
  for (int index = 0; index < BOX; ++index) {
    locate(index, at);
    in[index] = 100 * at[0] + 10 * at[1] + at[2];
  }
  ferry_mpi_redistribution plan;
  OK(ferry_mpi_redistribution_create(pencils, pencils, FERRY_INT32, zxy, &plan));
  OK(ferry_mpi_redistribution_run_host(plan, in, BOX, out, BOX));
  OK(ferry_mpi_redistribution_destroy(&plan));
  for (int index = 0; index < BOX; ++index) {
    locate(index, at);
    assert_int_equal(out[index], 100 * at[1] + 10 * at[2] + at[0]);
  }
}

/// Of one plane wave. Rank 0 prints some bits of the rounding errors.
static void transform(ferry_mpi_decomposition pencils, ferry_mpi_fft_method method) {
  double complex in[BOX], out[BOX];
  int at[3];
  for (int index = 0; index < BOX; ++index) {
    locate(index, at);
    in[index] = cexp(2 * M_PI * I * (at[0] + 2 * at[1] + 3 * at[2]) / SIDE);
  }
  ferry_mpi_fft fft;
  OK(ferry_mpi_fft_create(pencils, pencils, FERRY_DOUBLE_COMPLEX, zxy, &fft));
  OK(ferry_mpi_fft_set_method(fft, method));
  OK(ferry_mpi_fft_forward_host(fft, in, BOX, out, BOX));
  OK(ferry_mpi_fft_destroy(&fft));
  double error = 0, total = 0;
  for (int index = 0; index < BOX; ++index) {
    locate(index, at);
    error += cabs(out[index] - (at[0] == 3 && at[1] == 1 && at[2] == 2 ? 4 * BOX : 0));
  }
  MPI_Allreduce(&error, &total, 1, MPI_DOUBLE, MPI_SUM, communicator);
  NEAR(total, 0, 1e-10);
  printf("%a\n", total);
}

int main(int argc, char **argv) {
  start_ranks(argc, argv);
  take_variable("FERRY_TUNE");
  take_variable("FERRY_TUNING_FILE");
  ferry_mpi_decomposition pencils;
  OK(ferry_mpi_decomposition_create_regular(comm, shape, (const int64_t[]){1, 2, 2}, &pencils));
  redistribute(pencils);
  transform(pencils, FERRY_MPI_FFT_AUTOMATIC);
  transform(pencils, FERRY_MPI_FFT_TUNED);
  OK(ferry_mpi_decomposition_destroy(&pencils));
  stop_ranks();
  return 0;
}
