// A container whose /dev/shm is nearly full.
#include "grids/grids.h"

#include <sys/statvfs.h>

static bool is_nearly_full;

/// Takes the place of the C library's, for Ferry and for MPI.
int statvfs(const char *path, struct statvfs *space) { // NOLINT(readability-inconsistent-*)
  struct statvfs64 real = {0};
  const int result = statvfs64(path, &real);
  *space = (struct statvfs){.f_bsize = real.f_bsize,
                            .f_frsize = real.f_frsize,
                            .f_blocks = real.f_blocks,
                            .f_bfree = real.f_bfree,
                            .f_bavail = is_nearly_full ? 1 : real.f_bavail};
  return result;
}

static Grid slabs;

TEST(a_named_shared_window_is_refused) {
  ferry_mpi_redistribution plan = {0};
  OK(ferry_mpi_comm_set_transport(comm, FERRY_MPI_SHARED_WINDOW, FERRY_MPI_AUTOMATIC));
  REFUSED_EVERYWHERE(
      ferry_mpi_redistribution_create(slabs.handle, slabs.handle, FERRY_DOUBLE, zxy, &plan),
      FERRY_ERROR_MEMORY, "/dev/shm");
}

static void check_default(void) {
  ferry_mpi_redistribution plan = {0};
  void *whole = random_bytes(volume(slabs.shape) * 8);
  ferry_buffer in = to_device(&slabs, FERRY_DOUBLE, cut_out(&slabs, xyz, whole, FERRY_DOUBLE));
  ferry_buffer out = to_device(&slabs, FERRY_DOUBLE, blank(&slabs, FERRY_DOUBLE));
  OK(ferry_mpi_comm_set_transport(comm, FERRY_MPI_AUTOMATIC, FERRY_MPI_AUTOMATIC));
  OK(ferry_mpi_redistribution_create(slabs.handle, slabs.handle, FERRY_DOUBLE, zxy, &plan));
  OK(ferry_mpi_redistribution_run(plan, in, out));
  check_buffer(&slabs, FERRY_DOUBLE, out, cut_out(&slabs, zxy, whole, FERRY_DOUBLE));
  OK(ferry_mpi_redistribution_destroy(&plan));
  OK(ferry_buffer_destroy(&in));
  OK(ferry_buffer_destroy(&out));
  free(whole);
}

TEST(the_default_takes_another_way) {
  check_default();
}

TEST(a_driver_needs_no_room_there) {
  setenv("FERRY_MPI_GROUP_SIZE", "2", 1);
  destroy_grid(&slabs);
  OK(ferry_mpi_comm_destroy(&comm));
  OK(ferry_mpi_comm_create(communicator, queue, &comm));
  slabs = regular_grid(COMPOUND(32, 32, 32), COMPOUND(1, 1, rank_count));
  check_default();
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_named_shared_window_is_refused),
                                     cmocka_unit_test(the_default_takes_another_way),
                                     cmocka_unit_test(a_driver_needs_no_room_there)};
  start_ranks(argc, argv);
  slabs = regular_grid(COMPOUND(32, 32, 32), COMPOUND(1, 1, rank_count));
  is_nearly_full = rank == 0;
  const int failures = RUN_ON_RANKS(tests);
  destroy_grid(&slabs);
  stop_ranks();
  return failures;
}
