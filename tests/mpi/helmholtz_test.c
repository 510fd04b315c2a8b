// The distributed Helmholtz solver against the seven-point operator, on any boxes.
#include "grids/grids.h"
#include "seven_point.h"

static const int64_t usual_shape[3] = {6, 6, 19};

static ferry_mpi_helmholtz plan_of(const WalledBox *box, const Grid *grid) {
  ferry_mpi_helmholtz plan = {0};
  OK(ferry_mpi_helmholtz_create(grid->handle, FERRY_DOUBLE, box->spacing, box->walls, &plan));
  OK(ferry_mpi_helmholtz_set_centring(plan, box->centring));
  OK(ferry_mpi_helmholtz_set_shift(plan, box->shift));
  if (box->face_count > 0) {
    OK(ferry_mpi_helmholtz_set_stretching(plan, box->faces, box->face_count));
  }
  OK(ferry_mpi_helmholtz_set_wall_values(plan, box->constants));
  for (int wall = 0; wall < 6; ++wall) {
    if (box->has_profile[wall]) {
      OK(ferry_mpi_helmholtz_set_wall_profile_host(plan, wall, box->profiles[wall],
                                                   wall_point_count(box, wall)));
    }
  }
  return plan;
}

/// Joins the ranks' boxes of `own`, and checks that the filler around them is unchanged.
static double *whole_of(const Grid *grid, const double *own) {
  double *whole = allocate(volume(grid->shape), sizeof *whole);
  for (int64_t position = 0, point[3]; position < grid->count; ++position) {
    if (locate(grid, position, point)) {
      whole[source_position(grid, xyz, point)] = own[position];
    }
  }
  MPI_Allreduce(MPI_IN_PLACE, whole, (int)volume(grid->shape), MPI_DOUBLE, MPI_SUM, communicator);
  double *expected = cut_out(grid, xyz, whole, FERRY_DOUBLE);
  for (int64_t position = 0; position < grid->count; ++position) {
    assert_true(own[position] == expected[position]);
  }
  free(expected);
  return whole;
}

/// Solves on host arrays or on buffers, in place or not, at random.
static void check_plan(ferry_mpi_helmholtz plan, const WalledBox *box, const Grid *grid) {
  const int64_t count = grid->count;
  const int64_t in_place = random_integer(0, 1);
  double *whole_f = random_reals(point_count(box));
  double *p = in_place ? cut_out(grid, xyz, whole_f, FERRY_DOUBLE) : blank(grid, FERRY_DOUBLE);
  double *f = cut_out(grid, xyz, whole_f, FERRY_DOUBLE);
  if (random_integer(0, 1)) {
    OK(in_place ? ferry_mpi_helmholtz_solve_in_place_host(plan, p, count)
                : ferry_mpi_helmholtz_solve_host(plan, f, count, p, count));
  } else {
    ferry_buffer in = to_device(grid, FERRY_DOUBLE, cut_out(grid, xyz, whole_f, FERRY_DOUBLE));
    ferry_buffer out = {0};
    OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, p, count, &out));
    OK(in_place ? ferry_mpi_helmholtz_solve_in_place(plan, out)
                : ferry_mpi_helmholtz_solve(plan, in, out));
    OK(ferry_buffer_read_and_destroy(queue, &out, p, count));
    OK(ferry_buffer_read_and_destroy(queue, &in, f, count));
  }
  double *kept_f = whole_of(grid, f);
  double *whole_p = whole_of(grid, p);
  assert_memory_equal(kept_f, whole_f, point_count(box) * sizeof *kept_f);
  check_seven_point(box, whole_f, whole_p, 1e-14);
  free(whole_f);
  free(whole_p);
  free(kept_f);
  free(f);
  free(p);
}

static WalledBox random_box(const int64_t *shape) {
  // A CPU takes too long to compile a GPU's kernels for more than the first two.
  static const int ways[][3] = {{0, 4, 4}, {0, 4, 11}, {3, 0, 0}, {6, 11, 7}};
  const int64_t last = getenv("FERRY_GPU_PATHS") != NULL ? 1 : LENGTH(ways) - 1;
  WalledBox box = walled_box(shape, ways[random_integer(0, last)]);
  stretch_at_random(&box);
  if (random_integer(0, 1)) {
    set_random_wall_values(&box);
  }
  return box;
}

static void check_grid(Grid grid) {
  WalledBox box = random_box(grid.shape);
  ferry_mpi_helmholtz plan = plan_of(&box, &grid);
  check_plan(plan, &box, &grid);
  box.shift = 0.7;
  OK(ferry_mpi_helmholtz_set_shift(plan, box.shift));
  check_plan(plan, &box, &grid);
  OK(ferry_mpi_helmholtz_destroy(&plan));
  destroy_grid(&grid);
}

TEST(slabs_and_pencils_along_each_axis) {
  seed_random(1);
  for (int x = 1; x <= rank_count; ++x) {
    for (int y = 1; x * y <= rank_count; ++y) {
      if (rank_count % (x * y) == 0) {
        check_grid(regular_grid(usual_shape, COMPOUND(x, y, rank_count / (x * y))));
      }
    }
  }
}

TEST(random_boxes_with_ghost_cells) {
  seed_random(2);
  for (int round = 0; round < 6; ++round) {
    Grid grid = random_grid(usual_shape);
    pad_at_random(&grid, COMPOUND(0, 1, 0));
    check_grid(grid);
  }
}

TEST(more_ranks_than_planes) {
  seed_random(3);
  check_grid(regular_grid(COMPOUND(6, 6, 2), COMPOUND(rank_count, 1, 1)));
  check_grid(regular_grid(COMPOUND(6, 6, 2), COMPOUND(1, 1, rank_count)));
}

static void check_slabs_and_random_boxes(void) {
  check_grid(regular_grid(usual_shape, COMPOUND(1, 1, rank_count)));
  Grid grid = random_grid(usual_shape);
  pad_at_random(&grid, COMPOUND(1, 0, 0));
  check_grid(grid);
}

TEST(ranks_that_share_a_card_solve_through_their_driver) {
  seed_random(6);
  on_each_grouping(check_slabs_and_random_boxes);
}

TEST(a_plan_follows_new_boxes_with_its_settings) {
  seed_random(4);
  Grid before = regular_grid(usual_shape, COMPOUND(1, 1, rank_count));
  Grid after = random_grid(usual_shape);
  WalledBox box = walled_box(usual_shape, (int[]){0, 4, 11});
  stretch_at_random(&box);
  set_random_wall_values(&box);
  box.shift = 2;
  ferry_mpi_helmholtz plan = plan_of(&box, &before);
  check_plan(plan, &box, &before);
  OK(ferry_mpi_decomposition_set_box(before.handle, after.box_shape, after.box_offset));
  check_plan(plan, &box, &after);
  OK(ferry_mpi_helmholtz_destroy(&plan));
  destroy_grid(&before);
  destroy_grid(&after);
}

TEST(one_ranks_mistake_reaches_all) {
  seed_random(5);
  const int errs = rank == rank_count - 1;
  Grid grid = regular_grid(usual_shape, COMPOUND(1, 1, rank_count));
  const WalledBox box = walled_box(usual_shape, (int[]){0, 4, 4});
  ferry_mpi_helmholtz plan = plan_of(&box, &grid);
  REFUSED_EVERYWHERE(ferry_mpi_helmholtz_set_shift(plan, errs ? -1 : 1), FERRY_ERROR_ARGUMENT,
                     "negative");
  if (rank_count > 1) {
    REFUSED_EVERYWHERE(ferry_mpi_helmholtz_set_shift(plan, errs), FERRY_ERROR_ARGUMENT, "differ");
    REFUSED_EVERYWHERE(ferry_mpi_helmholtz_set_wall_values(plan, (double[]){0, 0, 0, 0, errs, 0}),
                       FERRY_ERROR_ARGUMENT, "differ");
    ferry_centring centring[3] = {FERRY_CENTRED_CELLS, FERRY_CENTRED_CELLS,
                                  errs ? FERRY_CENTRED_NODES : FERRY_CENTRED_CELLS};
    REFUSED_EVERYWHERE(ferry_mpi_helmholtz_set_centring(plan, centring), FERRY_ERROR_ARGUMENT,
                       "centring differ");
    const double profile[36] = {[35] = errs};
    REFUSED_EVERYWHERE(ferry_mpi_helmholtz_set_wall_profile_host(plan, 4, profile, 36),
                       FERRY_ERROR_ARGUMENT, "the whole wall");
  }
  REFUSED_EVERYWHERE(ferry_mpi_helmholtz_set_wall_profile_host(plan, 4, box.profiles[4], 36 - errs),
                     FERRY_ERROR_ARGUMENT, "36 are needed");
  double *values = blank(&grid, FERRY_DOUBLE);
  REFUSED_EVERYWHERE(
      ferry_mpi_helmholtz_solve_host(plan, values, grid.count, values, grid.count - errs),
      FERRY_ERROR_ARGUMENT, "p_count");
  ferry_buffer buffer = to_device(&grid, FERRY_DOUBLE, values);
  REFUSED_EVERYWHERE(ferry_mpi_helmholtz_solve(plan, buffer, errs ? (ferry_buffer){0} : buffer),
                     FERRY_ERROR_HANDLE, "p is a null");
  check_plan(plan, &box, &grid);

  // The plan does not know of these ghost cells, so it would take them for the first plane.
  OK(ferry_mpi_decomposition_set_ghosts(grid.handle, COMPOUND(0, 0, 1)));
  const int64_t padded[3] = {grid.box_shape[0], grid.box_shape[1], grid.box_shape[2] + 2};
  double *longer = allocate(volume(padded), sizeof *longer);
  OK(ferry_set_extents("values", 3, padded));
  REFUSED_EVERYWHERE(ferry_mpi_helmholtz_solve_in_place_host(plan, longer, volume(padded)),
                     FERRY_ERROR_ARGUMENT, "when the plan was made");
  free(longer);
  OK(ferry_buffer_destroy(&buffer));
  OK(ferry_mpi_helmholtz_destroy(&plan));
  destroy_grid(&grid);
}

static void check_different_calls(void) {
  Grid grid = regular_grid(usual_shape, COMPOUND(1, 1, rank_count));
  const WalledBox box = walled_box(usual_shape, (int[]){0, 4, 4});
  ferry_mpi_helmholtz plans[2] = {plan_of(&box, &grid), plan_of(&box, &grid)};
  double *values = blank(&grid, FERRY_DOUBLE);
  REFUSED_EVERYWHERE(ferry_mpi_helmholtz_solve_in_place_host(plans[rank == 1], values, grid.count),
                     FERRY_ERROR_ARGUMENT, "different plans");
  const ferry_status status =
      rank == 0 ? ferry_mpi_helmholtz_set_shift(plans[0], 1)
                : ferry_mpi_helmholtz_solve_in_place_host(plans[0], values, grid.count);
  REFUSED(status, FERRY_ERROR_ARGUMENT, "different calls");
  check_plan(plans[0], &box, &grid);
  free(values);
  OK(ferry_mpi_helmholtz_destroy(&plans[0]));
  OK(ferry_mpi_helmholtz_destroy(&plans[1]));
  destroy_grid(&grid);
}

TEST(ranks_that_make_different_calls_all_fail) {
  if (rank_count == 1) {
    skip();
  }
  seed_random(7);
  check_different_calls();
  on_each_grouping(check_different_calls);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(slabs_and_pencils_along_each_axis),
      cmocka_unit_test(random_boxes_with_ghost_cells),
      cmocka_unit_test(more_ranks_than_planes),
      cmocka_unit_test(ranks_that_share_a_card_solve_through_their_driver),
      cmocka_unit_test(a_plan_follows_new_boxes_with_its_settings),
      cmocka_unit_test(one_ranks_mistake_reaches_all),
      cmocka_unit_test(ranks_that_make_different_calls_all_fail),
  };
  start_ranks(argc, argv);
  const int failures = RUN_ON_RANKS(tests);
  stop_ranks();
  return failures;
}
