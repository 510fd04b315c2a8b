// Ferry before, during and after the caller's MPI. The tests depend on their order.
#include "grids/grids.h"

static ferry_mpi_redistribution plans[FERRY_MPI_ONE_SIDED - FERRY_MPI_AUTOMATIC + 1];
static ferry_mpi_fft fft;
static Grid slabs;
static ferry_buffer in, out;
static void *whole;

TEST(nothing_starts_mpi) {
  int is_initialized = 1;
  REFUSED(ferry_mpi_queue_open(MPI_COMM_WORLD, "", &queue), FERRY_ERROR_STATE, "MPI_Init");
  MPI_Initialized(&is_initialized);
  assert_false(is_initialized);
  start_ranks(0, NULL);
}

static int32_t device_of_this_rank(const char *selector) {
  ferry_queue opened;
  int32_t device = -1;
  OK(ferry_mpi_queue_open(MPI_COMM_WORLD, selector, &opened));
  OK(ferry_queue_get_device(opened, &device));
  OK(ferry_queue_destroy(&opened));
  return device;
}

TEST(ranks_take_the_devices_in_turn) {
  int32_t first = -1, second = -1;
  if (ferry_device_select("opencl:pocl:0", &first) != FERRY_SUCCESS ||
      ferry_device_select("opencl:pocl:1", &second) != FERRY_SUCCESS) {
    skip();
  }
  assert_int_equal(device_of_this_rank("opencl:pocl"), rank % 2 == 0 ? first : second);
  assert_int_equal(device_of_this_rank("opencl:pocl:1"), second);
}

TEST(a_result_that_was_queued_outlasts_mpi) {
  slabs = regular_grid(COMPOUND(6, 6, 6), COMPOUND(1, 1, rank_count));
  whole = random_bytes(volume(slabs.shape) * 8);
  in = to_device(&slabs, FERRY_DOUBLE, cut_out(&slabs, xyz, whole, FERRY_DOUBLE));
  out = to_device(&slabs, FERRY_DOUBLE, blank(&slabs, FERRY_DOUBLE));
  OK(ferry_mpi_fft_create(slabs.handle, slabs.handle, FERRY_DOUBLE_COMPLEX, xyz, &fft));
  for (ferry_mpi_transport transport = FERRY_MPI_ONE_SIDED; transport >= FERRY_MPI_AUTOMATIC;
       --transport) {
    if (transport != FERRY_MPI_IPC) {
      OK(ferry_mpi_comm_set_transport(comm, transport, FERRY_MPI_AUTOMATIC));
      OK(ferry_mpi_redistribution_create(slabs.handle, slabs.handle, FERRY_DOUBLE, zxy,
                                         &plans[transport - FERRY_MPI_AUTOMATIC]));
      OK(ferry_mpi_redistribution_run(plans[transport - FERRY_MPI_AUTOMATIC], in, out));
    }
  }
  MPI_Finalize();
  check_buffer(&slabs, FERRY_DOUBLE, out, cut_out(&slabs, zxy, whole, FERRY_DOUBLE));
  free(whole);
}

TEST(after_finalize_calls_are_refused_and_handles_destroyed) {
  ferry_mpi_comm another;
  REFUSED(ferry_mpi_redistribution_run(plans[0], in, out), FERRY_ERROR_STATE, "MPI_Finalize");
  REFUSED(ferry_mpi_fft_set_method(fft, FERRY_MPI_FFT_SLABS), FERRY_ERROR_STATE, "MPI_Finalize");
  REFUSED(ferry_mpi_comm_create(MPI_COMM_WORLD, queue, &another), FERRY_ERROR_STATE,
          "MPI_Finalize");
  OK(ferry_mpi_comm_destroy(&comm));
  OK(ferry_mpi_comm_destroy(&comm));
  destroy_grid(&slabs);
  for (int index = 0; index < LENGTH(plans); ++index) {
    OK(ferry_mpi_redistribution_destroy(&plans[index]));
  }
  // The FFT, the buffers and the queue are still alive at exit.
}

int main(void) {
  setenv("POCL_DEVICES", "pthread pthread", 1);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(nothing_starts_mpi),
      cmocka_unit_test(ranks_take_the_devices_in_turn),
      cmocka_unit_test(a_result_that_was_queued_outlasts_mpi),
      cmocka_unit_test(after_finalize_calls_are_refused_and_handles_destroyed),
  };
  return RUN_ON_RANKS(tests);
}
