// The Helmholtz solver against the seven-point operator. Most tests use one shape, since each
// length of a transform costs a compilation.
#include "seven_point.h"

#include <math.h>

static const int64_t usual_shape[3] = {6, 6, 19};
static const double rounding = 1e-14;

static ferry_helmholtz plan_of(const WalledBox *box, ferry_type type) {
  ferry_helmholtz plan = {0};
  OK(ferry_helmholtz_create(queue, type, box->shape, box->spacing, box->walls, &plan));
  OK(ferry_helmholtz_set_centring(plan, box->centring));
  OK(ferry_helmholtz_set_shift(plan, box->shift));
  if (box->face_count > 0) {
    OK(ferry_helmholtz_set_stretching(plan, box->faces, box->face_count));
  }
  OK(ferry_helmholtz_set_wall_values(plan, box->constants));
  for (int wall = 0; wall < 6; ++wall) {
    if (box->has_profile[wall]) {
      OK(ferry_helmholtz_set_wall_profile_host(plan, wall, box->profiles[wall],
                                               wall_point_count(box, wall)));
    }
  }
  return plan;
}

static void check_plan(ferry_helmholtz plan, const WalledBox *box) {
  const int64_t count = point_count(box);
  double *f = random_reals(count);
  double *p = random_reals(count);
  OK(ferry_helmholtz_solve_host(plan, f, count, p, count));
  check_seven_point(box, f, p, rounding);
  free(f);
  free(p);
}

/// Solves without wall values or a shift, and then with both on a stretched grid.
static void check_ways(const int64_t *shape, const int *ways) {
  // A CPU takes too long to compile a GPU's kernels for every kind of transform.
  if (getenv("FERRY_GPU_PATHS") != NULL && shape[1] > 1 && (ways[0] != 0 || ways[1] != 4)) {
    return;
  }
  WalledBox box = walled_box(shape, ways);
  for (int round = 0; round < 2; ++round) {
    ferry_helmholtz plan = plan_of(&box, FERRY_DOUBLE);
    check_plan(plan, &box);
    box.shift = 3.5;
    OK(ferry_helmholtz_set_shift(plan, box.shift));
    check_plan(plan, &box);
    OK(ferry_helmholtz_destroy(&plan));
    box.shift = 0;
    stretch_at_random(&box);
    set_random_wall_values(&box);
  }
}

TEST(every_combination_of_walls_is_inverted) {
  seed_random(1);
  for (int all = 0; all < cell_ways * cell_ways * cell_ways; ++all) {
    check_ways(usual_shape,
               (int[]){all % cell_ways, all / cell_ways % cell_ways, all / cell_ways / cell_ways});
  }
}

TEST(values_may_lie_on_faces_and_nodes) {
  seed_random(2);
  for (int way = cell_ways; way < axis_ways; ++way) {
    for (int z_way = 0; z_way < axis_ways; ++z_way) {
      check_ways(usual_shape, (int[]){way, way, z_way});
    }
    check_ways(usual_shape, (int[]){0, way, 0});
    check_ways(usual_shape, (int[]){way, 4, 4});
  }
}

TEST(z_may_have_any_length) {
  seed_random(3);
  const int64_t lengths[] = {1, 2, 3, 16, 17, 33, 70};
  for (int64_t index = 0; index < LENGTH(lengths); ++index) {
    for (int way = 0; way < axis_ways; ++way) {
      const int needs_two = way > cell_ways && way < 2 * cell_ways;
      if (lengths[index] > 1 || !needs_two) {
        check_ways((int64_t[]){6, 6, lengths[index]}, (int[]){0, 4, way});
      }
    }
  }
}

TEST(x_and_y_may_have_one_value) {
  seed_random(4);
  for (int way = 0; way < cell_ways; ++way) {
    check_ways((int64_t[]){1, 1, 19}, (int[]){way, (way + 1) % cell_ways, 4});
  }
  // These have no unknown at all, and one.
  check_ways((int64_t[]){2, 1, 19}, (int[]){6, 0, 4});
  check_ways((int64_t[]){2, 1, 19}, (int[]){8, 12, 4});
}

TEST(a_tiny_shift_is_not_lost_in_rounding) {
  enum { count = 6 * 6 * 19 };
  seed_random(5);
  for (int z_way = 0; z_way < cell_ways; z_way += 4) {
    WalledBox box = walled_box(usual_shape, (int[]){0, 4, z_way});
    stretch_at_random(&box);
    box.shift = 1e-20;
    ferry_helmholtz plan = plan_of(&box, FERRY_DOUBLE);
    double p[count];
    for (int at = 0; at < count; ++at) {
      p[at] = box.shift;
    }
    OK(ferry_helmholtz_solve_host(plan, p, count, p, count));
    for (int at = 0; at < count; ++at) {
      NEAR(p[at], 1, 1e-13);
    }
    OK(ferry_helmholtz_destroy(&plan));
  }
}

TEST(ghost_cells_are_neither_used_nor_changed) {
  enum { nx = 9, ny = 8, nz = 21, count = nx * ny * nz };
  seed_random(6);
  for (int round = 0; round < 4; ++round) {
    WalledBox box = walled_box(usual_shape, (int[]){0, 4, 11});
    if (round / 2) {
      set_random_wall_values(&box);
    }
    ferry_helmholtz plan = plan_of(&box, FERRY_DOUBLE);
    OK(ferry_helmholtz_set_layout(plan, (int64_t[]){nx, ny, nz}, (int64_t[]){1, 2, 1}));
    double f[count], p[count], dense_f[count], dense_p[count];
    int places[count];
    for (int at = 0; at < count; ++at) {
      f[at] = p[at] = NAN;
    }
    for (int at = 0; at < point_count(&box); ++at) {
      places[at] = 1 + at % 6 + nx * (2 + at / 6 % 6 + ny * (1 + at / 36));
      f[places[at]] = dense_f[at] = random_real();
    }
    double *result = round % 2 ? f : p;
    OK(ferry_helmholtz_solve_host(plan, f, count, result, count));
    for (int at = 0; at < point_count(&box); ++at) {
      dense_p[at] = result[places[at]];
      assert_true(result == f || f[places[at]] == dense_f[at]);
      result[places[at]] = NAN;
    }
    check_seven_point(&box, dense_f, dense_p, rounding);
    for (int at = 0; at < count; ++at) {
      assert_true(isnan(result[at]));
    }
    OK(ferry_helmholtz_destroy(&plan));
  }
}

TEST(single_precision_is_solved_to_its_rounding) {
  enum { count = 6 * 6 * 19 };
  seed_random(7);
  WalledBox box = walled_box((int64_t[]){1, 6, 114}, (int[]){0, 4, 0});
  stretch_at_random(&box);
  ferry_helmholtz plan = plan_of(&box, FERRY_FLOAT);
  float values[count];
  double f[count], p[count];
  for (int at = 0; at < count; ++at) {
    f[at] = values[at] = (float)random_real();
  }
  OK(ferry_helmholtz_solve_in_place_host(plan, values, count));
  for (int at = 0; at < count; ++at) {
    p[at] = values[at];
  }
  check_seven_point(&box, f, p, 2e-6);
  OK(ferry_helmholtz_destroy(&plan));
}

TEST(a_solve_on_buffers_takes_the_profile_of_its_turn) {
  enum { count = 6 * 6 * 19 };
  seed_random(8);
  WalledBox boxes[2];
  boxes[0] = boxes[1] = walled_box(usual_shape, (int[]){0, 4, 2});
  ferry_helmholtz plan = plan_of(&boxes[0], FERRY_DOUBLE);
  double *f = random_reals(count);
  ferry_buffer profile = {0};
  ferry_buffer values[2] = {{0}, {0}};
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, 36, &profile));
  for (int turn = 0; turn < 2; ++turn) {
    boxes[turn].shift = turn;
    boxes[turn].has_profile[4] = 1;
    for (int point = 0; point < 36; ++point) {
      boxes[turn].profiles[4][point] = random_real();
    }
    OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, f, count, &values[turn]));
    OK(ferry_buffer_write(queue, profile, 0, boxes[turn].profiles[4], 36));
    OK(ferry_helmholtz_set_wall_profile(plan, 4, profile));
    OK(ferry_helmholtz_set_shift(plan, turn));
    OK(ferry_helmholtz_solve_in_place(plan, values[turn]));
  }
  OK(ferry_helmholtz_destroy(&plan));
  for (int turn = 0; turn < 2; ++turn) {
    double p[count];
    OK(ferry_buffer_read_and_destroy(queue, &values[turn], p, count));
    check_seven_point(&boxes[turn], f, p, rounding);
  }
  OK(ferry_buffer_destroy(&profile));
  free(f);
}

TEST(settings_that_do_not_fit_are_refused_and_change_nothing) {
  const ferry_status argument = FERRY_ERROR_ARGUMENT;
  seed_random(9);
  WalledBox box = walled_box(usual_shape, (int[]){0, 4, 4});
  stretch_at_random(&box);
  ferry_helmholtz plan = plan_of(&box, FERRY_DOUBLE);
  WalledBox wrong = box;
  ferry_helmholtz other = {0};
  wrong.walls[1] = FERRY_WALL_NEUMANN;
  REFUSED(ferry_helmholtz_create(queue, FERRY_DOUBLE, box.shape, box.spacing, wrong.walls, &other),
          argument, "only one end of x periodic");
  wrong.spacing[1] = 1e-20;
  REFUSED(ferry_helmholtz_create(queue, FERRY_FLOAT, box.shape, wrong.spacing, box.walls, &other),
          argument, "use other units");
  REFUSED(ferry_helmholtz_set_shift(plan, -1), argument, "must not be negative");
  wrong.centring[1] = FERRY_CENTRED_FACES;
  REFUSED(ferry_helmholtz_set_centring(plan, wrong.centring), argument, "FERRY_CENTRED_NODES");
  wrong.centring[1] = wrong.centring[2] = FERRY_CENTRED_NODES;
  REFUSED(ferry_helmholtz_set_centring(plan, wrong.centring), argument, "set the centring first");
  REFUSED(ferry_helmholtz_set_stretching(plan, box.faces, 19), argument, "have 20 faces");
  wrong.faces[5] = wrong.faces[4];
  REFUSED(ferry_helmholtz_set_stretching(plan, wrong.faces, 20), argument, "at index 5");
  wrong.constants[1] = 1;
  REFUSED(ferry_helmholtz_set_wall_values(plan, wrong.constants), argument, "high wall of x");
  REFUSED(ferry_helmholtz_set_wall_profile_host(plan, 0, box.profiles[0], max_wall_points),
          argument, "periodic");
  check_plan(plan, &box);
  OK(ferry_helmholtz_destroy(&plan));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_combination_of_walls_is_inverted),
      cmocka_unit_test(values_may_lie_on_faces_and_nodes),
      cmocka_unit_test(z_may_have_any_length),
      cmocka_unit_test(x_and_y_may_have_one_value),
      cmocka_unit_test(a_tiny_shift_is_not_lost_in_rounding),
      cmocka_unit_test(ghost_cells_are_neither_used_nor_changed),
      cmocka_unit_test(single_precision_is_solved_to_its_rounding),
      cmocka_unit_test(a_solve_on_buffers_takes_the_profile_of_its_turn),
      cmocka_unit_test(settings_that_do_not_fit_are_refused_and_change_nothing),
  };
  return RUN_ON_DEVICE(tests);
}
