// The Poisson solver's two forms, its repeatability and its refusals.
#include "reference.h"

#include <math.h>

#define BAD(call, words) REFUSED(call, FERRY_ERROR_ARGUMENT, words)

enum { POINTS = 7 * 5 * 3 };
static const Problem usual = {FERRY_DOUBLE, {7, 5, 3}, {0.3, 0.11, 0.7}, .gamma = 1};

TEST(every_form_gives_the_same_bits) {
  for (int periodic = 0; periodic < 2; ++periodic) {
    Problem problem = usual;
    problem.boundary = periodic ? FERRY_POISSON_PERIODIC : FERRY_POISSON_OPEN;
    ferry_poisson poisson = plan_for(&problem);
    double *rho = random_grid(POINTS + 1);
    double *expected = solved(&problem, poisson, rho);

    // Another problem in between leaves no trace.
    const Problem other = {
        FERRY_DOUBLE, {7, 5, 3}, {1, 1, 1e4}, .self_term = FERRY_POISSON_SELF_NEIGHBOUR};
    apply(&other, poisson);
    free(solved(&other, poisson, rho));
    apply(&problem, poisson);

    ferry_buffer buffer;
    double values[POINTS + 1];
    OK(ferry_buffer_create(queue, FERRY_DOUBLE, POINTS + 1, &buffer));
    OK(ferry_buffer_write(queue, buffer, 0, rho, POINTS + 1));
    OK(ferry_poisson_solve(poisson, buffer, buffer));
    OK(ferry_buffer_read(queue, buffer, 0, values, POINTS + 1));
    assert_memory_equal(values, expected, POINTS * sizeof(double));
    assert_true(values[POINTS] == rho[POINTS]);

    OK(ferry_poisson_solve_host(poisson, rho, POINTS, rho, POINTS));
    assert_memory_equal(rho, expected, POINTS * sizeof(double));
    free(expected);
    free(rho);
    OK(ferry_buffer_destroy(&buffer));
    OK(ferry_poisson_destroy(&poisson));
  }
}

TEST(an_empty_grid_succeeds) {
  ferry_poisson poisson = plan_for(&(Problem){FERRY_DOUBLE, {0, 5, 3}, {1, 1, 1}, .gamma = 1});
  OK(ferry_poisson_solve_host(poisson, NULL, 0, NULL, 0));
  OK(ferry_poisson_field_host(poisson, NULL, 0, NULL, 0));
  OK(ferry_poisson_green_host(poisson, 0, NULL, 0));
  OK(ferry_poisson_multiply_host(poisson, NULL, 0, NULL, 0, 1));
  OK(ferry_poisson_destroy(&poisson));
}

TEST(bad_plans_are_refused) {
  ferry_poisson poisson = {0};
  const int64_t *shape = usual.shape;
  const double *spacing = usual.spacing;
  const int64_t huge = 1 << 24;
  BAD(ferry_poisson_create(queue, FERRY_DOUBLE_COMPLEX, shape, spacing, &poisson),
      "type is FERRY_DOUBLE_COMPLEX");
  BAD(ferry_poisson_create(queue, FERRY_DOUBLE, NULL, spacing, &poisson), "shape is null");
  BAD(ferry_poisson_create(queue, FERRY_DOUBLE, shape, NULL, &poisson), "spacing is null");
  BAD(ferry_poisson_create(queue, FERRY_DOUBLE, (int64_t[]){4, -1, 4}, spacing, &poisson), "shape");
  BAD(ferry_poisson_create(queue, FERRY_DOUBLE, (int64_t[]){huge, huge, 1 << 12}, spacing,
                           &poisson),
      "64 bits");
  REFUSED(ferry_poisson_create(queue, FERRY_DOUBLE, (int64_t[]){1, huge + 1, 1}, spacing, &poisson),
          FERRY_ERROR_UNSUPPORTED, "at most 16777216");
  assert_int_equal(poisson.id, 0);

  double value = 0;
  REFUSED(ferry_poisson_solve_host(poisson, &value, 1, &value, 1), FERRY_ERROR_HANDLE, "poisson");
}

TEST(refused_settings_leave_the_plan_as_it_was) {
  Problem problem = usual;
  problem.image_factor = -1;
  ferry_poisson poisson = plan_for(&problem);
  BAD(ferry_poisson_set_spacing(poisson, (double[]){1, 0, 1}), "spacing is (1, 0, 1)");
  BAD(ferry_poisson_set_spacing(poisson, (double[]){-1, 1, 1}), "above 0");
  BAD(ferry_poisson_set_spacing(poisson, (double[]){1, 1, NAN}), "finite");
  BAD(ferry_poisson_set_spacing(poisson, (double[]){1, 1, 1e16}), "ratio");
  BAD(ferry_poisson_set_lorentz_factor(poisson, 0.5), "gamma is 0.5");
  BAD(ferry_poisson_set_lorentz_factor(poisson, 1e300), "ratio");
  BAD(ferry_poisson_set_image(poisson, NAN, 0), "factor");
  BAD(ferry_poisson_set_image(poisson, -1, INFINITY), "plane");
  BAD(ferry_poisson_set_boundary(poisson, FERRY_POISSON_PERIODIC), "open boundaries");
  BAD(ferry_poisson_set_boundary(poisson, 2), "boundary is 2");
  BAD(ferry_poisson_set_self_term(poisson, -1), "self_term is -1");
  double *rho = random_grid(POINTS);
  double *phi = solved(&problem, poisson, rho);
  check_direct_sum(&problem, rho, phi, 1e-12);
  free(phi);
  free(rho);
  OK(ferry_poisson_destroy(&poisson));
}

TEST(bad_arrays_are_refused) {
  ferry_poisson poisson = plan_for(&usual);
  ferry_buffer grid;
  ferry_buffer fields;
  ferry_buffer floats;
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, POINTS, &grid));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, (int64_t)3 * POINTS, &fields));
  OK(ferry_buffer_create(queue, FERRY_FLOAT, POINTS, &floats));
  BAD(ferry_poisson_solve(poisson, floats, grid), "rho");
  BAD(ferry_poisson_solve(poisson, grid, floats), "phi");
  BAD(ferry_poisson_field(poisson, fields, grid), "field");
  BAD(ferry_poisson_field(poisson, fields, fields), "overlaps");
  BAD(ferry_poisson_green(poisson, 0, fields), "green");
  BAD(ferry_poisson_green(poisson, NAN, fields), "shift");
  BAD(ferry_poisson_multiply(poisson, grid, fields, 1, 1), "spectrum");
  double values[POINTS + 1] = {0};
  BAD(ferry_poisson_solve_host(poisson, values, POINTS - 1, values, POINTS), "rho_count");
  BAD(ferry_poisson_solve_host(poisson, values, POINTS, NULL, POINTS), "phi is null");
  BAD(ferry_poisson_solve_host(poisson, values, POINTS, values + 1, POINTS), "overlaps");
  OK(ferry_buffer_destroy(&floats));
  OK(ferry_buffer_destroy(&fields));
  OK(ferry_buffer_destroy(&grid));
  OK(ferry_poisson_destroy(&poisson));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_form_gives_the_same_bits),
      cmocka_unit_test(an_empty_grid_succeeds),
      cmocka_unit_test(bad_plans_are_refused),
      cmocka_unit_test(refused_settings_leave_the_plan_as_it_was),
      cmocka_unit_test(bad_arrays_are_refused),
  };
  return RUN_ON_DEVICE(tests);
}
