// Potentials and fields against direct sums and formulas. Shapes recur, since on a GPU each new
// length is compiled.
#include "reference.h"

#include <math.h>

#define CHECK(...) check_problem((Problem){.type = __VA_ARGS__})

TEST(uneven_grids_equal_the_direct_sum) {
  CHECK(FERRY_DOUBLE, {7, 5, 3}, {0.3, 0.11, 0.7});
  CHECK(FERRY_DOUBLE, {8, 5, 3}, {2e-6, 1e-6, 3e-6});
  CHECK(FERRY_FLOAT, {7, 5, 3}, {0.3, 0.11, 0.7});
}

TEST(one_cell_along_an_axis) {
  CHECK(FERRY_DOUBLE, {17, 18, 1}, {1, 2, 0.5});
  CHECK(FERRY_DOUBLE, {1, 1, 1}, {1, 2, 0.5});
}

TEST(long_axes) {
  CHECK(FERRY_DOUBLE, {1, 1, 290}, {1, 2, 0.5}, .image_factor = -1, .image_plane = -0.3);
}

TEST(axes_too_long_for_the_line_kernels) {
  CHECK(FERRY_DOUBLE, {2100, 1, 1}, {0.1, 2, 0.5});
}

TEST(cells_of_any_shape) {
  CHECK(FERRY_DOUBLE, {7, 5, 3}, {1, 1, 1e6});
  CHECK(FERRY_DOUBLE, {7, 5, 3}, {1e6, 1e6, 1});
  CHECK(FERRY_FLOAT, {7, 5, 3}, {1e-6, 1e-3, 1});
}

TEST(spacings_far_from_one) {
  CHECK(FERRY_DOUBLE, {7, 5, 3}, {1e-110, 2e-110, 3e-110});
  CHECK(FERRY_DOUBLE, {7, 5, 3}, {1e110, 1e110, 1e110}, .gamma = 3, .image_factor = -1,
        .image_plane = -2e110, .self_term = FERRY_POISSON_SELF_NEIGHBOUR);
  CHECK(FERRY_DOUBLE, {7, 5, 3}, {1e-150, 1e-150, 1e-136});
  CHECK(FERRY_FLOAT, {7, 5, 3}, {2e-18, 2e-18, 1e-9});
  CHECK(FERRY_FLOAT, {7, 5, 3}, {1e18, 1e18, 1e18});
}

TEST(a_potential_out_of_range_is_refused) {
  const Problem problems[] = {
      {.type = FERRY_FLOAT, {7, 5, 3}, {1e-25, 1e-25, 1e-25}},
      {.type = FERRY_FLOAT, {7, 5, 3}, {1e10, 1e10, 1e20}, .boundary = FERRY_POISSON_PERIODIC},
      {.type = FERRY_DOUBLE,
       {7, 5, 3},
       {1e-170, 1e-170, 1e-170},
       .boundary = FERRY_POISSON_PERIODIC},
      {.type = FERRY_DOUBLE, {7, 5, 3}, {1e160, 1e160, 1e160}}};
  double grid[8 * 105] = {0};
  for (int64_t at = 0; at < LENGTH(problems); ++at) {
    ferry_poisson poisson = plan_for(&problems[at]);
    const char *words = at % 2 == 0 ? "underflows" : "overflows";
    REFUSED(ferry_poisson_solve_host(poisson, grid, 105, grid, 105), FERRY_ERROR_ARGUMENT, words);
    REFUSED(ferry_poisson_green_host(poisson, 0, grid, LENGTH(grid)), FERRY_ERROR_ARGUMENT, words);
    OK(ferry_poisson_destroy(&poisson));
  }
}

TEST(settings_change_between_solves) {
  Problem problem = {FERRY_DOUBLE, {7, 5, 3}, {1, 1, 1}, .gamma = 1};
  ferry_poisson poisson = plan_for(&problem);
  double *rho = random_grid(points_of(&problem));
  seed_random(5);
  for (int round = 0; round < 8; ++round) {
    for (int axis = 0; axis < 3; ++axis) {
      problem.spacing[axis] = pow(10, 2 * random_real());
    }
    problem.gamma = round % 2 == 0 ? 1 : pow(30, 1 + random_real());
    problem.self_term = round % 3 == 0 ? FERRY_POISSON_SELF_NEIGHBOUR : FERRY_POISSON_SELF_EXACT;
    problem.image_factor = round % 4 < 2 ? 0 : random_real();
    problem.image_plane = 5 * random_real() * problem.spacing[2];
    apply(&problem, poisson);
    double *phi = solved(&problem, poisson, rho);
    check_direct_sum(&problem, rho, phi, 1e-12);
    free(phi);
  }
  free(rho);
  OK(ferry_poisson_destroy(&poisson));
}

TEST(a_cathode_is_at_zero_potential) {
  const Problem problem = {FERRY_DOUBLE, {7, 5, 3},          {0.3, 0.11, 0.7},
                           .gamma = 3,   .image_factor = -1, .image_plane = 0};
  ferry_poisson poisson = plan_for(&problem);
  double *rho = random_grid(points_of(&problem));
  double *phi = solved(&problem, poisson, rho);
  const int64_t layer = problem.shape[0] * problem.shape[1];
  for (int64_t at = 0; at < layer; ++at) {
    NEAR(phi[at], 0, 1e-14);
    assert_true(fabs(phi[at + layer]) > 1e-6);
  }
  free(phi);
  free(rho);
  OK(ferry_poisson_destroy(&poisson));
}

/// The largest errors of the potential and the field, for a unit charge that is a unit Gaussian in
/// its rest frame.
static void gaussian_errors(int64_t side, double gamma, double errors[2]) {
  const double h = 12 / (double)side;
  const Problem problem = {FERRY_DOUBLE, {side, side, side}, {h, h, h / gamma}, .gamma = gamma};
  const int64_t count = points_of(&problem);
  double *rho = allocate(count, sizeof(double));
  double(*exact)[4] = allocate(count, sizeof *exact);
  for (int64_t at = 0; at < count; ++at) {
    int64_t index[3];
    indices_of(problem.shape, at, index);
    double x[3];
    for (int axis = 0; axis < 3; ++axis) {
      x[axis] = (double)index[axis] * h - 5.99;
    }
    const double r = sqrt(x[0] * x[0] + x[1] * x[1] + x[2] * x[2]);
    const double inside = erf(r / sqrt(2)) - sqrt(2 / PI) * r * exp(-r * r / 2);
    rho[at] = gamma * exp(-r * r / 2) / pow(2 * PI, 1.5);
    exact[at][3] = gamma * erf(r / sqrt(2)) / (4 * PI * r);
    for (int axis = 0; axis < 3; ++axis) {
      exact[at][axis] = (axis == 2 ? 1 : gamma) * inside * x[axis] / (4 * PI * r * r * r);
    }
  }
  ferry_poisson poisson = plan_for(&problem);
  double *phi = solved(&problem, poisson, rho);
  double *field = allocate(3 * count, sizeof(double));
  OK(ferry_poisson_field_host(poisson, phi, count, field, 3 * count));
  errors[0] = errors[1] = 0;
  for (int64_t at = 0; at < count; ++at) {
    errors[0] = fmax(errors[0], fabs(phi[at] - exact[at][3]) / gamma);
    for (int axis = 0; axis < 3; ++axis) {
      const double error = fabs(field[at + axis * count] - exact[at][axis]);
      assert_true(isfinite(error));
      errors[1] = fmax(errors[1], error / (axis == 2 ? 1 : gamma));
    }
  }
  free(field);
  free(phi);
  free(exact);
  free(rho);
  OK(ferry_poisson_destroy(&poisson));
}

TEST(a_gaussian_bunch_converges_at_second_order) {
  double coarse[2];
  double fine[2];
  double moving[2];
  gaussian_errors(48, 1, coarse);
  gaussian_errors(96, 1, fine);
  gaussian_errors(48, 1000, moving);
  for (int which = 0; which < 2; ++which) {
    NEAR(log2(coarse[which] / fine[which]), 2, 0.1);
    NEAR(fine[which], 0, 1e-4);
    NEAR(moving[which], coarse[which], 1e-12);
  }
}

TEST(the_field_of_a_parabola_is_exact_up_to_the_faces) {
  const int64_t shapes[][3] = {{5, 3, 4}, {2, 6, 1}};
  for (int64_t round = 0; round < LENGTH(shapes); ++round) {
    const int64_t *n = shapes[round];
    const Problem problem = {FERRY_DOUBLE, {n[0], n[1], n[2]}, {0.5, 2, 0.25}, .gamma = 2};
    const int64_t count = points_of(&problem);
    double *phi = allocate(count, sizeof(double));
    double *field = allocate(3 * count, sizeof(double));
    double *expected = allocate(3 * count, sizeof(double));
    for (int64_t at = 0; at < count; ++at) {
      int64_t index[3];
      indices_of(n, at, index);
      for (int axis = 0; axis < 3; ++axis) {
        const double x = (double)index[axis] * problem.spacing[axis];
        const double slope = n[axis] > 1 ? axis + 1 : 0;
        const double curvature = n[axis] > 2 ? 3 - axis : 0;
        phi[at] += slope * x + curvature * x * x;
        expected[at + axis * count] = -(slope + 2 * curvature * x) / (axis == 2 ? 4 : 1);
      }
    }
    ferry_poisson poisson = plan_for(&problem);
    OK(ferry_poisson_field_host(poisson, phi, count, field, 3 * count));
    check_close(field, expected, 3 * count, 1e-14);
    free(expected);
    free(field);
    free(phi);
    OK(ferry_poisson_destroy(&poisson));
  }
}

/// A wave on a uniform background. Its field is that of central differences.
static void check_wave(Problem problem, const int64_t mode[3], double tolerance) {
  const int64_t count = points_of(&problem);
  double *rho = allocate(count, sizeof(double));
  double *expected = allocate(4 * count, sizeof(double));
  const double shrink[3] = {1, 1, 1 / (problem.gamma * problem.gamma)};
  for (int64_t at = 0; at < count; ++at) {
    int64_t index[3];
    indices_of(problem.shape, at, index);
    double step[3];
    double phase = 0.4;
    double square = 0;
    for (int axis = 0; axis < 3; ++axis) {
      step[axis] = 2 * PI * (double)mode[axis] / (double)problem.shape[axis];
      phase += step[axis] * (double)index[axis];
      square += shrink[axis] * pow(step[axis] / problem.spacing[axis], 2);
    }
    rho[at] = 2 + cos(phase);
    expected[at] = cos(phase) / square;
    for (int axis = 0; axis < 3; ++axis) {
      expected[at + (axis + 1) * count] =
          shrink[axis] * sin(phase) * sin(step[axis]) / problem.spacing[axis] / square;
    }
  }
  ferry_poisson poisson = plan_for(&problem);
  double *phi = solved(&problem, poisson, rho);
  check_close(phi, expected, count, tolerance);
  void *typed_phi = as_type(problem.type, phi, count);
  void *typed_field = allocate(3 * count, value_bytes(problem.type));
  OK(ferry_poisson_field_host(poisson, typed_phi, count, typed_field, 3 * count));
  double *field = as_doubles(problem.type, typed_field, 3 * count);
  check_close(field, expected + count, 3 * count, tolerance);
  free(field);
  free(typed_phi);
  free(phi);
  free(expected);
  free(rho);
  OK(ferry_poisson_destroy(&poisson));
}

TEST(periodic_waves) {
  Problem problem = {
      FERRY_DOUBLE, {7, 6, 5}, {0.3, 0.5, 0.2}, .gamma = 2, .boundary = FERRY_POISSON_PERIODIC};
  check_wave(problem, (int64_t[]){3, -2, 1}, 1e-13);
  Problem tiny = problem;
  memcpy(tiny.spacing, (double[]){3e-150, 5e-150, 2e-150}, sizeof tiny.spacing);
  check_wave(tiny, (int64_t[]){3, -2, 1}, 1e-13);
  problem.type = FERRY_FLOAT;
  problem.shape[0] = 1;
  check_wave(problem, (int64_t[]){0, 1, -2}, 1e-5);
}

/// An argument picks the tests whose names match it.
int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(uneven_grids_equal_the_direct_sum),
      cmocka_unit_test(one_cell_along_an_axis),
      cmocka_unit_test(long_axes),
      cmocka_unit_test(axes_too_long_for_the_line_kernels),
      cmocka_unit_test(cells_of_any_shape),
      cmocka_unit_test(spacings_far_from_one),
      cmocka_unit_test(a_potential_out_of_range_is_refused),
      cmocka_unit_test(settings_change_between_solves),
      cmocka_unit_test(a_cathode_is_at_zero_potential),
      cmocka_unit_test(a_gaussian_bunch_converges_at_second_order),
      cmocka_unit_test(the_field_of_a_parabola_is_exact_up_to_the_faces),
      cmocka_unit_test(periodic_waves),
  };
  cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
  return RUN_ON_DEVICE(tests);
}
