#include "grids.h"

static void check_halo(const int64_t shape[3], ferry_type type, const int64_t width[3],
                       const int64_t periodic[3]) {
  Grid grid = random_grid(shape);
  pad_at_random(&grid, width);
  ferry_mpi_halo halo;
  OK(ferry_mpi_halo_create(grid.handle, type, width, periodic, &halo));
  for (int form = 0; form < 3; ++form) {
    void *whole = random_bytes(volume(shape) * value_bytes(type));
    void *own = cut_out(&grid, xyz, whole, type);
    if (form == 0) {
      OK(ferry_mpi_halo_run_host(halo, own, grid.count));
    }
    ferry_buffer values = to_device(&grid, type, own);
    if (form == 1) {
      OK(ferry_mpi_halo_run(halo, values));
    } else if (form == 2) {
      OK(ferry_mpi_halo_start(halo, values));
      OK(ferry_mpi_halo_wait(halo));
    }
    check_buffer(&grid, type, values, with_halo(&grid, whole, type, width, periodic));
    OK(ferry_buffer_destroy(&values));
    free(whole);
  }
  OK(ferry_mpi_halo_destroy(&halo));
  destroy_grid(&grid);
}

static void check_random_halo(void) {
  int64_t shape[3], width[3], periodic[3];
  for (int axis = 0; axis < 3; ++axis) {
    shape[axis] = random_integer(2, 9);
    width[axis] = random_integer(0, 2);
    periodic[axis] = random_integer(0, 1);
  }
  check_halo(shape, (ferry_type)random_integer(FERRY_FLOAT, FERRY_INT64), width, periodic);
}

TEST(random_halos_are_exact_on_each_transport) {
  seed_random(7);
  on_each_transport(check_random_halo);
}

static void check_wide_halo(void) {
  check_halo(COMPOUND(6, 2, 1), FERRY_DOUBLE, COMPOUND(1, 3, 2), COMPOUND(1, 1, 1));
}

TEST(a_halo_wraps_around_more_than_once) {
  seed_random(8);
  check_wide_halo();
  on_each_grouping(check_wide_halo);
}

/// No other process can open the last rank's wrapped array, which comes in the second run.
static void check_wrapped_memory(void) {
  const int64_t shape[3] = {5, 6, 7}, ones[3] = {1, 1, 1};
  Grid grid = regular_grid(shape, COMPOUND(1, 1, rank_count));
  pad_at_random(&grid, ones);
  ferry_mpi_halo halo;
  OK(ferry_mpi_halo_create(grid.handle, FERRY_DOUBLE, ones, ones, &halo));
  for (int run = 0; run < 3; ++run) {
    void *whole = random_bytes(volume(shape) * 8);
    ferry_buffer values = to_device(&grid, FERRY_DOUBLE, cut_out(&grid, xyz, whole, FERRY_DOUBLE));
    ferry_buffer wrapped = {0};
    if (run == 1 && rank == rank_count - 1) {
      void *native = NULL;
      OK(ferry_buffer_get_native(values, &native));
      OK(ferry_buffer_wrap_native(queue, FERRY_DOUBLE, native, grid.count, &wrapped));
    }
    OK(ferry_mpi_halo_run(halo, wrapped.id != 0 ? wrapped : values));
    check_buffer(&grid, FERRY_DOUBLE, values, with_halo(&grid, whole, FERRY_DOUBLE, ones, ones));
    OK(ferry_buffer_destroy(&wrapped));
    OK(ferry_buffer_destroy(&values));
    free(whole);
  }
  OK(ferry_mpi_halo_destroy(&halo));
  destroy_grid(&grid);
}

TEST(a_halo_is_filled_when_a_driver_cannot_open_a_buffer) {
  seed_random(9);
  on_each_grouping(check_wrapped_memory);
}

TEST(one_rank_without_ghost_cells_fails_all) {
  Grid grid = regular_grid(COMPOUND(4, 4, 8), COMPOUND(1, 1, rank_count));
  OK(ferry_mpi_decomposition_set_ghosts(grid.handle, COMPOUND(1, rank < rank_count - 1, 1)));
  ferry_mpi_halo halo = {0};
#define BAD(width, periodic, words)                                                                \
  REFUSED_EVERYWHERE(ferry_mpi_halo_create(grid.handle, FERRY_DOUBLE, width, periodic, &halo),     \
                     FERRY_ERROR_ARGUMENT, words)
  BAD(COMPOUND(1, 1, 1), COMPOUND(0), "has 0 ghost cells along y");
  BAD(COMPOUND(-1, 0, 0), COMPOUND(0), "width is -1");
  BAD(COMPOUND(1, 0, 0), COMPOUND(2), "must be 1 or 0");
  if (rank_count > 1) {
    BAD(COMPOUND(rank == 0), COMPOUND(0), "all ranks must agree");
  }
#undef BAD
  destroy_grid(&grid);
}

int run_halo_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_halos_are_exact_on_each_transport),
      cmocka_unit_test(a_halo_wraps_around_more_than_once),
      cmocka_unit_test(a_halo_is_filled_when_a_driver_cannot_open_a_buffer),
      cmocka_unit_test(one_rank_without_ghost_cells_fails_all),
  };
  return RUN_ON_RANKS(tests);
}
