// The public steps: the Green's function against its closed form, and a driver built from them.
#include "reference.h"

#include <math.h>

static double *green_of(const Problem *problem, double shift) {
  const int64_t count = 8 * points_of(problem);
  ferry_poisson poisson = plan_for(problem);
  void *green = random_bytes(count * value_bytes(problem->type));
  OK(ferry_poisson_green_host(poisson, shift, green, count));
  OK(ferry_poisson_destroy(&poisson));
  return as_doubles(problem->type, green, count);
}

/// The origin, its neighbours and random offsets, each relative to its own value.
static void check_green(Problem problem, double shift_in_cells, double tolerance) {
  const int64_t *n = problem.shape;
  const int64_t doubled[3] = {2 * n[0], 2 * n[1], 2 * n[2]};
  const double *h = problem.spacing;
  const double cell[3] = {h[0], h[1], h[2] * fmax(problem.gamma, 1)};
  double *green = green_of(&problem, shift_in_cells * h[2]);
  for (int sample = 0; sample < 24; ++sample) {
    int64_t at = 0;
    double offset[3];
    for (int axis = 2; axis >= 0; --axis) {
      const int64_t index = sample < 8 ? sample >> axis & 1 : random_integer(0, doubled[axis] - 1);
      offset[axis] = (double)(index > n[axis] ? index - doubled[axis] : index);
      at = at * doubled[axis] + index;
    }
    NEAR(green[at] / exact_green(cell, offset[0], offset[1], offset[2] + shift_in_cells), 1,
         tolerance);
  }
  free(green);
}

TEST(unit_cells_have_the_known_values) {
  Problem problem = {FERRY_DOUBLE, {10, 2, 2}, {1, 1, 1}, .gamma = 1};
  double *green = green_of(&problem, 0);
  NEAR(green[0], 2.380077363980, 1e-12);
  NEAR(green[80], 0.987592404174, 1e-12);
  NEAR(green[101], 0.578034334235, 1e-12);
  NEAR(green[10], 0.0999998543, 1e-10);
  free(green);

  problem.self_term = FERRY_POISSON_SELF_NEIGHBOUR;
  green = green_of(&problem, 0);
  NEAR(green[0], 0.987592404174, 1e-12);
  NEAR(green[80], 0.987592404174, 1e-12);
  free(green);
}

TEST(every_aspect_ratio) {
  const double sides[] = {1, 7, 1e2, 1e4, 1e6};
  for (int64_t axis = 0; axis < 3; ++axis) {
    for (int64_t a = 0; a < LENGTH(sides); ++a) {
      for (int64_t b = 0; b < LENGTH(sides); ++b) {
        Problem problem = {FERRY_DOUBLE, {6, 9, 5}, .gamma = 1};
        problem.spacing[axis] = 1e-5;
        problem.spacing[(axis + 1) % 3] = 1e-5 * sides[a];
        problem.spacing[(axis + 2) % 3] = 1e-5 * sides[b];
        check_green(problem, 0, 1e-12);
      }
    }
  }
  check_green((Problem){FERRY_DOUBLE, {6, 9, 5}, {1, 1, 1e6}, .gamma = 1e9}, 0, 1e-12);
  check_green((Problem){FERRY_FLOAT, {6, 9, 5}, {1, 2, 1e3}, .gamma = 1e3}, 0, 1e-7);
}

TEST(far_offsets) {
  check_green((Problem){FERRY_DOUBLE, {3000, 2, 1}, {1, 1, 1e6}, .gamma = 1}, 0, 1e-12);
  check_green((Problem){FERRY_DOUBLE, {1, 2, 3000}, {1, 1, 1e6}, .gamma = 1}, 0, 1e-12);
}

TEST(shifts_onto_and_beside_a_face) {
  const double shifts[] = {0.25, 0.5, 0.5 - 0x1p-12, -0.5 - 0x1p-30, -1, 1e5};
  for (int64_t at = 0; at < LENGTH(shifts); ++at) {
    check_green((Problem){FERRY_DOUBLE, {3, 2, 4}, {1, 3, 2}, .gamma = 1}, shifts[at], 1e-12);
    check_green((Problem){FERRY_DOUBLE, {3, 2, 4}, {1, 3, 2}, .gamma = 1e6}, shifts[at], 1e-12);
    check_green((Problem){FERRY_DOUBLE, {3, 2, 4}, {1e6, 1e6, 2}, .gamma = 1}, shifts[at], 1e-12);
  }
}

/// Hockney's method on the whole doubled grid.
TEST(a_driver_of_the_callers_own) {
  const Problem problem = {FERRY_DOUBLE, {4, 3, 5}, {0.3, 0.11, 0.7}, .gamma = 1};
  const int64_t doubled[3] = {8, 6, 10};
  enum { POINTS = 4 * 3 * 5, DOUBLED = 8 * POINTS, TERMS = 5 * 6 * 10 };
  double *rho = random_grid(POINTS);
  double padded[DOUBLED] = {0};
  int64_t place[POINTS];
  for (int64_t at = 0; at < POINTS; ++at) {
    int64_t index[3];
    indices_of(problem.shape, at, index);
    place[at] = index[0] + doubled[0] * (index[1] + doubled[1] * index[2]);
    padded[place[at]] = rho[at];
  }
  ferry_poisson poisson = plan_for(&problem);
  ferry_fft fft;
  ferry_buffer grid;
  ferry_buffer spectra[2];
  OK(ferry_fft_create(queue, FERRY_DOUBLE, 3, doubled, &fft));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, DOUBLED, &grid));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE_COMPLEX, TERMS, &spectra[0]));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE_COMPLEX, TERMS, &spectra[1]));
  OK(ferry_poisson_green(poisson, 0, grid));
  OK(ferry_fft_forward(fft, grid, spectra[1]));
  OK(ferry_buffer_write(queue, grid, 0, padded, DOUBLED));
  OK(ferry_fft_forward(fft, grid, spectra[0]));
  OK(ferry_poisson_multiply(poisson, spectra[0], spectra[1], TERMS,
                            0.3 * 0.11 * 0.7 / (4 * PI * DOUBLED)));
  OK(ferry_fft_backward(fft, spectra[0], grid));
  OK(ferry_buffer_read(queue, grid, 0, padded, DOUBLED));
  double phi[POINTS];
  for (int64_t at = 0; at < POINTS; ++at) {
    phi[at] = padded[place[at]];
  }
  check_direct_sum(&problem, rho, phi, 1e-12);
  free(rho);
  OK(ferry_buffer_destroy(&spectra[1]));
  OK(ferry_buffer_destroy(&spectra[0]));
  OK(ferry_buffer_destroy(&grid));
  OK(ferry_fft_destroy(&fft));
  OK(ferry_poisson_destroy(&poisson));
}

TEST(the_product_of_host_spectra) {
  ferry_poisson poisson = plan_for(&(Problem){FERRY_FLOAT, {1, 1, 1}, {1, 1, 1}, .gamma = 1});
  float spectrum[] = {1, 2, 0, 1, 7, 7};
  const float factor[] = {3, -4, 0, 1};
  const float expected[] = {22, 4, -2, 0, 7, 7};
  OK(ferry_poisson_multiply_host(poisson, spectrum, 2, factor, 2, 2));
  assert_memory_equal(spectrum, expected, sizeof expected);
  REFUSED(ferry_poisson_multiply_host(poisson, spectrum, 3, factor, 2, 1), FERRY_ERROR_ARGUMENT,
          "factor has 2 values");
  OK(ferry_poisson_destroy(&poisson));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(unit_cells_have_the_known_values),
      cmocka_unit_test(every_aspect_ratio),
      cmocka_unit_test(far_offsets),
      cmocka_unit_test(shifts_onto_and_beside_a_face),
      cmocka_unit_test(a_driver_of_the_callers_own),
      cmocka_unit_test(the_product_of_host_spectra),
  };
  return RUN_ON_DEVICE(tests);
}
