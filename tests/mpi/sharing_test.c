// What is peculiar to ranks that let one of them drive their device. The results of the merged
// operations are checked beside the others, through on_each_grouping().
#include "grids/grids.h"

#include <dlfcn.h>

/// Transposes slabs of doubles. This rank passes buffers or host arrays, whatever the others do.
static void check_transpose(const int64_t shape[3], bool on_host) {
  int64_t result_shape[3];
  permute(shape, zxy, result_shape);
  Grid from = regular_grid(shape, COMPOUND(1, 1, rank_count));
  Grid to = regular_grid(result_shape, COMPOUND(1, 1, rank_count));
  pad_at_random(&to, COMPOUND(0));
  ferry_mpi_redistribution plan;
  OK(ferry_mpi_redistribution_create(from.handle, to.handle, FERRY_DOUBLE, zxy, &plan));
  void *whole = random_bytes(volume(shape) * 8);
  void *in = cut_out(&from, xyz, whole, FERRY_DOUBLE);
  void *out = blank(&to, FERRY_DOUBLE);
  if (on_host) {
    OK(ferry_mpi_redistribution_run_host(plan, in, from.count, out, to.count));
  } else {
    ferry_buffer source, result;
    OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, in, from.count, &source));
    OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, out, to.count, &result));
    OK(ferry_mpi_redistribution_run(plan, source, result));
    OK(ferry_buffer_read_and_destroy(queue, &result, out, to.count));
    OK(ferry_buffer_destroy(&source));
  }
  void *expected = cut_out(&to, zxy, whole, FERRY_DOUBLE);
  assert_memory_equal(out, expected, to.count * 8);
  OK(ferry_mpi_redistribution_destroy(&plan));
  destroy_grid(&from);
  destroy_grid(&to);
  free(expected);
  free(out);
  free(in);
  free(whole);
}

static bool has_cuda_context(void) {
  void *driver = dlopen("libcuda.so.1", RTLD_NOW);
  assert_non_null(driver);
  int (*count_devices)(int *) = NULL;
  int (*get_state)(int, unsigned *, int *) = NULL;
  *(void **)&count_devices = dlsym(driver, "cuDeviceGetCount");
  *(void **)&get_state = dlsym(driver, "cuDevicePrimaryCtxGetState");
  int count = 0;
  int contexts = 0;
  assert_int_equal(count_devices(&count), 0);
  for (int device = 0; device < count; ++device) {
    unsigned flags = 0;
    int is_active = 0;
    assert_int_equal(get_state(device, &flags, &is_active), 0);
    contexts += is_active;
  }
  dlclose(driver);
  return contexts > 0;
}

// It must be the first, since a process keeps its context.
TEST(only_drivers_have_a_context_while_all_pass_host_arrays) {
  if (device_integer(FERRY_DEVICE_BACKEND) != FERRY_BACKEND_CUDA) {
    skip();
  }
  check_transpose(COMPOUND(8, 9, 10), true);
  Grid grid = regular_grid(COMPOUND(8, 8, 8), COMPOUND(1, 1, rank_count));
  static double in[2 * 512], out[3 * 512];
  ferry_mpi_poisson poisson;
  OK(ferry_mpi_poisson_create(grid.handle, FERRY_DOUBLE, (const double[]){1, 1, 1}, &poisson));
  OK(ferry_mpi_poisson_solve_host(poisson, in, 512, in, 512));
  OK(ferry_mpi_poisson_field_host(poisson, in, 512, out, 3 * grid.count));
  OK(ferry_mpi_poisson_destroy(&poisson));
  ferry_mpi_fft fft;
  OK(ferry_mpi_fft_create(grid.handle, grid.handle, FERRY_DOUBLE_COMPLEX, zxy, &fft));
  OK(ferry_mpi_fft_forward_host(fft, in, 512, out, 512));
  OK(ferry_mpi_fft_destroy(&fft));
  destroy_grid(&grid);

  int32_t device = 0;
  OK(ferry_queue_get_device(queue, &device));
  MPI_Comm on_card;
  int member = 0;
  MPI_Comm_split(communicator, device, rank, &on_card);
  MPI_Comm_rank(on_card, &member);
  MPI_Comm_free(&on_card);
  assert_int_equal(has_cuda_context(), member == 0);
}

TEST(ranks_may_differ_in_passing_buffers_or_host_arrays) {
  seed_random(31);
  const char *const groupings[] = {"4", "2"};
  for (int index = 0; index < 4; ++index) {
    const ferry_mpi_comm former = replace_comm(groupings[index / 2]);
    check_transpose(COMPOUND(7, 9, 10), rank % 3 == index % 2);
    restore_comm(former);
  }
}

// Without IPC, the ranks exchange such buffers themselves.
TEST(large_buffers_take_the_shorter_way) {
  seed_random(32);
  const ferry_mpi_comm former = replace_comm("4");
  check_transpose(COMPOUND(65, 64, 64 * (int64_t)rank_count), false);
  restore_comm(former);
}

TEST(a_message_names_the_rank_as_the_caller_does) {
  const ferry_mpi_comm former = replace_comm("1,3");
  Grid grid = regular_grid(COMPOUND(4, 4, 4), COMPOUND(1, 1, rank_count));
  static double in[64], out[64];
  ferry_mpi_redistribution plan;
  OK(ferry_mpi_redistribution_create(grid.handle, grid.handle, FERRY_DOUBLE, xyz, &plan));
  REFUSED_EVERYWHERE(ferry_mpi_redistribution_run_host(plan, in, 64, rank == 2 ? in : out, 64),
                     FERRY_ERROR_ARGUMENT, "on rank 2: out overlaps in");
  OK(ferry_mpi_redistribution_destroy(&plan));
  destroy_grid(&grid);
  restore_comm(former);
}

TEST(a_bad_list_of_sizes_is_refused) {
  const char *const lists[] = {"0", "two", "2,", ",2", "2;2", "-1", "99999999999"};
  for (size_t index = 0; index < sizeof lists / sizeof *lists; ++index) {
    ferry_mpi_comm made = {0};
    setenv("FERRY_MPI_GROUP_SIZE", rank == 1 ? lists[index] : "1, 2", 1);
    REFUSED_EVERYWHERE(ferry_mpi_comm_create(communicator, queue, &made), FERRY_ERROR_ARGUMENT,
                       "on rank 1: FERRY_MPI_GROUP_SIZE is");
  }
  unsetenv("FERRY_MPI_GROUP_SIZE");
}

TEST(a_group_ends_with_its_node) {
  seed_random(33);
  setenv("FERRY_MPI_NODE_SIZE", "3", 1);
  const ferry_mpi_comm former = replace_comm("4");
  unsetenv("FERRY_MPI_NODE_SIZE");
  check_transpose(COMPOUND(7, 9, 10), true);
  restore_comm(former);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(only_drivers_have_a_context_while_all_pass_host_arrays),
      cmocka_unit_test(ranks_may_differ_in_passing_buffers_or_host_arrays),
      cmocka_unit_test(large_buffers_take_the_shorter_way),
      cmocka_unit_test(a_message_names_the_rank_as_the_caller_does),
      cmocka_unit_test(a_bad_list_of_sizes_is_refused),
      cmocka_unit_test(a_group_ends_with_its_node),
  };
  start_ranks(argc, argv);
  const int failures = RUN_ON_RANKS(tests);
  stop_ranks();
  return failures;
}
