// Plans follow a change of their decomposition's boxes.
#include "grids.h"

#include <math.h>

static const int64_t shape[3] = {6, 5, 7};
static const int64_t width[3] = {1, 0, 1};

/// Moves the grid to random boxes. Its array keeps its margins, or gets a random layout.
static void move_at_random(Grid *grid, bool keeps_margins) {
  Grid next = random_grid(grid->shape);
  if (keeps_margins) {
    for (int axis = 0; axis < 3; ++axis) {
      next.array_offset[axis] = grid->array_offset[axis];
      next.array_shape[axis] += grid->array_shape[axis] - grid->box_shape[axis];
    }
    next.count = volume(next.array_shape);
    OK(ferry_mpi_decomposition_set_box(grid->handle, next.box_shape, next.box_offset));
  } else {
    pad_at_random(&next, width);
    OK(ferry_mpi_decomposition_set_box_and_layout(grid->handle, next.box_shape, next.box_offset,
                                                  next.array_shape, next.array_offset));
  }
  destroy_grid(&next);
  next.handle = grid->handle;
  *grid = next;
  int64_t count = -1;
  OK(ferry_mpi_decomposition_get_count(grid->handle, &count));
  assert_int_equal(count, grid->count);
}

static void check_transpose(ferry_mpi_redistribution plan, const Grid *from, const Grid *to) {
  double *whole = random_bytes(volume(shape) * 8);
  ferry_buffer in = to_device(from, FERRY_DOUBLE, cut_out(from, xyz, whole, FERRY_DOUBLE));
  ferry_buffer out = to_device(to, FERRY_DOUBLE, blank(to, FERRY_DOUBLE));
  OK(ferry_mpi_redistribution_run(plan, in, out));
  check_buffer(to, FERRY_DOUBLE, out, cut_out(to, yzx, whole, FERRY_DOUBLE));
  OK(ferry_buffer_destroy(&in));
  OK(ferry_buffer_destroy(&out));
  free(whole);
}

static void check_periodic_halo(ferry_mpi_halo halo, const Grid *grid) {
  double *whole = random_bytes(volume(shape) * 8);
  void *own = cut_out(grid, xyz, whole, FERRY_DOUBLE);
  ferry_buffer values = to_device(grid, FERRY_DOUBLE, cut_out(grid, xyz, whole, FERRY_DOUBLE));
  OK(ferry_mpi_halo_run_host(halo, own, grid->count));
  OK(ferry_mpi_halo_run(halo, values));
  check_buffer(grid, FERRY_DOUBLE, values, own);
  check_buffer(grid, FERRY_DOUBLE, values,
               with_halo(grid, whole, FERRY_DOUBLE, width, COMPOUND(1, 1, 1)));
  OK(ferry_buffer_destroy(&values));
  free(whole);
}

TEST(halos_and_redistributions_follow_their_boxes) {
  seed_random(31);
  Grid from = random_grid(shape);
  Grid to = random_grid(COMPOUND(5, 7, 6));
  pad_at_random(&from, width);
  ferry_mpi_halo halo, destroyed;
  ferry_mpi_redistribution plan;
  OK(ferry_mpi_halo_create(from.handle, FERRY_DOUBLE, width, COMPOUND(1, 1, 1), &destroyed));
  OK(ferry_mpi_redistribution_create(from.handle, to.handle, FERRY_DOUBLE, yzx, &plan));
  OK(ferry_mpi_halo_create(from.handle, FERRY_DOUBLE, width, COMPOUND(1, 1, 1), &halo));
  OK(ferry_mpi_halo_destroy(&destroyed));
  for (int step = 0; step < 4; ++step) {
    move_at_random(step == 1 ? &to : &from, step < 3);
    check_transpose(plan, &from, &to);
    check_periodic_halo(halo, &from);
  }

  // The redistribution can follow each of these changes, and the halo after it cannot.
  const int64_t *all_on_first = COMPOUND(rank == 0 ? 6 : 0, 5, 7);
  REFUSED_EVERYWHERE(ferry_mpi_decomposition_set_box_and_layout(from.handle, all_on_first,
                                                                COMPOUND(0), shape, COMPOUND(0)),
                     FERRY_ERROR_ARGUMENT, "has 0 ghost cells");
  ferry_buffer values = to_device(&from, FERRY_DOUBLE, blank(&from, FERRY_DOUBLE));
  OK(ferry_mpi_halo_start(halo, values));
  REFUSED_EVERYWHERE(ferry_mpi_decomposition_set_box_and_layout(
                         from.handle, all_on_first, COMPOUND(0), COMPOUND(8, 5, 9), width),
                     FERRY_ERROR_STATE, "wait for it");
  OK(ferry_mpi_halo_wait(halo));
  REFUSED_EVERYWHERE(
      ferry_mpi_decomposition_set_box(from.handle, COMPOUND(rank == 0 ? 5 : 0, 5, 7), COMPOUND(0)),
      FERRY_ERROR_ARGUMENT, "box");
  check_transpose(plan, &from, &to);
  check_periodic_halo(halo, &from);

  OK(ferry_buffer_destroy(&values));
  OK(ferry_mpi_halo_destroy(&halo));
  OK(ferry_mpi_redistribution_destroy(&plan));
  destroy_grid(&from);
  destroy_grid(&to);
}

/// A constant signal of 2 + 3i has only that value in its spectrum, if the transform is scaled.
static void check_scaled_fft(ferry_mpi_fft fft, const Grid *grid) {
  double(*in)[2] = allocate(grid->count, sizeof *in);
  double(*out)[2] = allocate(grid->count, sizeof *out);
  for (int64_t position = 0; position < grid->count; ++position) {
    in[position][0] = 2;
    in[position][1] = 3;
  }
  OK(ferry_mpi_fft_forward_host(fft, in, grid->count, out, grid->count));
  for (int64_t position = 0, point[3]; position < grid->count; ++position) {
    const bool is_mean = locate(grid, position, point) && point[0] + point[1] + point[2] == 0;
    assert_true(hypot(out[position][0] - 2 * is_mean, out[position][1] - 3 * is_mean) < 1e-13);
  }
  free(in);
  free(out);
}

TEST(an_fft_follows_with_its_scaling) {
  seed_random(32);
  Grid grid = random_grid(COMPOUND(8, 8, 8));
  ferry_mpi_fft fft;
  OK(ferry_mpi_fft_create(grid.handle, grid.handle, FERRY_DOUBLE_COMPLEX, xyz, &fft));
  OK(ferry_mpi_fft_set_scaling(fft, FERRY_SCALE_FORWARD));
  for (int step = 0; step < 2; ++step) {
    move_at_random(&grid, step == 0);
    check_scaled_fft(fft, &grid);
  }
  OK(ferry_mpi_fft_destroy(&fft));
  destroy_grid(&grid);
}

TEST(a_poisson_solver_follows_with_its_spacing) {
  // The solver has many kernels to compile, and following does not depend on the device.
  if (device_integer(FERRY_DEVICE_BACKEND) == FERRY_BACKEND_OPENCL || rank_count != 2) {
    skip();
  }
  enum { CUBE = 3 * (1 + 8 + 64), NEXT_CUBE = 4 * (1 + 8 + 64) }; // At (3, 3, 3) and (4, 4, 4).
  seed_random(33);
  Grid grid = regular_grid(COMPOUND(8, 8, 8), COMPOUND(1, 1, rank_count));
  ferry_mpi_poisson poisson;
  OK(ferry_mpi_poisson_create(grid.handle, FERRY_DOUBLE, (const double[]){1, 1, 1}, &poisson));
  OK(ferry_mpi_poisson_set_spacing(poisson, (const double[]){2, 2, 2}));
  for (int step = 0; step < 2; ++step) {
    move_at_random(&grid, true);
    // The potential of one cube of unit density, in that cube and diagonally next to it.
    double *values = allocate(grid.count, sizeof *values);
    for (int64_t position = 0, point[3]; position < grid.count; ++position) {
      locate(&grid, position, point);
      values[position] = source_position(&grid, xyz, point) == CUBE;
    }
    OK(ferry_mpi_poisson_solve_host(poisson, values, grid.count, values, grid.count));
    for (int64_t position = 0, point[3]; position < grid.count; ++position) {
      locate(&grid, position, point);
      const int64_t at = source_position(&grid, xyz, point);
      if (at == CUBE || at == NEXT_CUBE) {
        const double green = at == CUBE ? 2.380077363980 : 0.578034334235;
        assert_true(fabs(values[position] - green / acos(-1)) < 1e-10);
      }
    }
    free(values);
  }
  OK(ferry_mpi_poisson_destroy(&poisson));
  destroy_grid(&grid);
}

int run_box_change_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(halos_and_redistributions_follow_their_boxes),
      cmocka_unit_test(an_fft_follows_with_its_scaling),
      cmocka_unit_test(a_poisson_solver_follows_with_its_spacing),
  };
  return RUN_ON_RANKS(tests);
}
