// E and B of a moving Gaussian bunch and its image, against the Lorentz transformation of their
// fields at rest.
#include "reference.h"

#include <math.h>

static const double light_speed = 299792458;
enum { side = 48 };
static const double width = 12;

/// Adds the fields of a charge that is a unit Gaussian in its rest frame, at `place` from its
/// centre in that frame. It moves along z at `beta`.
static void add_gaussian(double charge, double beta, const double place[3], double electric[3],
                         double magnetic[3]) {
  const double gamma = 1 / sqrt(1 - beta * beta);
  const double r = hypot(hypot(place[0], place[1]), place[2]);
  const double inside = erf(r / sqrt(2)) - sqrt(2 / PI) * r * exp(-r * r / 2);
  const double radial = charge * inside / (4 * PI * r * r * r);
  electric[0] += gamma * radial * place[0];
  electric[1] += gamma * radial * place[1];
  electric[2] += radial * place[2];
  magnetic[0] -= beta / light_speed * gamma * radial * place[1];
  magnetic[1] += beta / light_speed * gamma * radial * place[0];
}

/// The bunch's centre is `distance` beyond the mirror plane, in its rest frame.
static void check_bunch(ferry_poisson poisson, ferry_type type, double gamma, double factor,
                        double distance) {
  const double h = width / side;
  const double centre[3] = {5.9, 5.8, 5.85};
  const double beta = sqrt(1 - 1 / (gamma * gamma));
  const Problem problem = {
      type,           {side, side, side},     {h, h, h / gamma},
      .gamma = gamma, .image_factor = factor, .image_plane = (centre[2] - distance) / gamma};
  const int64_t count = points_of(&problem);
  double *rho = allocate(count, sizeof(double));
  double *expected = allocate(6 * count, sizeof(double));
  for (int64_t at = 0; at < count; ++at) {
    int64_t index[3];
    indices_of(problem.shape, at, index);
    double place[3];
    double fields[6] = {0};
    for (int axis = 0; axis < 3; ++axis) {
      place[axis] = (double)index[axis] * h - centre[axis];
    }
    const double r = hypot(hypot(place[0], place[1]), place[2]);
    rho[at] = gamma * exp(-r * r / 2) / pow(2 * PI, 1.5);
    add_gaussian(1, beta, place, fields, fields + 3);
    place[2] += 2 * distance;
    add_gaussian(factor, -beta, place, fields, fields + 3);
    for (int component = 0; component < 6; ++component) {
      expected[at + component * count] = fields[component];
    }
  }
  apply(&problem, poisson);
  void *typed_rho = as_type(type, rho, count);
  char *typed_fields = random_bytes(6 * count * value_bytes(type));
  OK(ferry_poisson_solve_fields_host(poisson, typed_rho, count, typed_fields, 3 * count,
                                     typed_fields + 3 * count * value_bytes(type), 3 * count));
  double *fields = as_doubles(type, typed_fields, 6 * count);
  // Second-order differences at four points to a standard deviation.
  check_close(fields, expected, 3 * count, 0.025);
  check_close(fields + 3 * count, expected + 3 * count, 3 * count, 0.025);
  free(fields);
  free(typed_rho);
  free(expected);
  free(rho);
}

TEST(an_image_moves_the_other_way) {
  const ferry_type types[] = {FERRY_DOUBLE, FERRY_FLOAT};
  for (int64_t at = 0; at < LENGTH(types); ++at) {
    ferry_poisson poisson = plan_for(&(Problem){.type = types[at], {side, side, side}, {1, 1, 1}});
    check_bunch(poisson, types[at], 2, 0, 0);
    check_bunch(poisson, types[at], 2, -1, 0.6);
    check_bunch(poisson, types[at], 2, 0, 0);
    check_bunch(poisson, types[at], 30, 1, 2);
    check_bunch(poisson, types[at], 1, -1, 1);
    OK(ferry_poisson_destroy(&poisson));
  }
}

TEST(the_electric_field_is_that_of_the_potential) {
  const Problem problems[] = {
      {FERRY_DOUBLE,
       {7, 5, 3},
       {0.3, 0.11, 0.7},
       .gamma = 3,
       .image_factor = -1,
       .image_plane = -1},
      {FERRY_DOUBLE, {7, 5, 3}, {0.3, 0.11, 0.7}, .gamma = 3, .boundary = FERRY_POISSON_PERIODIC}};
  enum { count = 105 };
  for (int64_t at = 0; at < LENGTH(problems); ++at) {
    ferry_poisson poisson = plan_for(&problems[at]);
    double *rho = random_grid(count);
    double electric[3 * count];
    double magnetic[3 * count];
    double expected[3 * count];
    OK(ferry_poisson_solve_fields_host(poisson, rho, count, electric, LENGTH(electric), magnetic,
                                       LENGTH(magnetic)));
    double *phi = solved(&problems[at], poisson, rho);
    OK(ferry_poisson_field_host(poisson, phi, count, expected, LENGTH(expected)));
    check_close(electric, expected, LENGTH(expected), 1e-15);
    free(phi);
    free(rho);
    OK(ferry_poisson_destroy(&poisson));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_image_moves_the_other_way),
      cmocka_unit_test(the_electric_field_is_that_of_the_potential),
  };
  return RUN_ON_DEVICE(tests);
}
