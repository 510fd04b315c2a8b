// Tridiagonal systems: each solution is put back into its equations.
#include "support.h"

#include <math.h>

typedef struct {
  ferry_type type;
  int64_t shape[4];
  int32_t axis;
  int is_cyclic, is_shared;
  int64_t ghosts;
} Systems;

static int64_t product(const int64_t *shape, int ndim) {
  return ndim == 0 ? 1 : shape[ndim - 1] * product(shape, ndim - 1);
}

static int is_single(ferry_type type) {
  return type == FERRY_FLOAT || type == FERRY_FLOAT_COMPLEX;
}

/// A buffer of `count` values. The reals in `values` are rounded to its precision too.
static ferry_buffer buffer_of(ferry_type type, double *values, int64_t count) {
  const int64_t reals = count * value_bytes(type) / (is_single(type) ? 4 : 8);
  float *floats = allocate(reals, sizeof *floats);
  for (int64_t i = 0; i < reals && is_single(type); ++i) {
    values[i] = floats[i] = (float)values[i];
  }
  ferry_buffer buffer = {0};
  OK(ferry_buffer_create_and_write(queue, type, is_single(type) ? (void *)floats : values, count,
                                   &buffer));
  free(floats);
  return buffer;
}

static double *read_and_destroy(ferry_buffer buffer, ferry_type type, int64_t count) {
  const int64_t reals = count * value_bytes(type) / (is_single(type) ? 4 : 8);
  double *values = allocate(reals, sizeof *values);
  float *floats = allocate(reals, sizeof *floats);
  OK(ferry_buffer_read_and_destroy(queue, &buffer, is_single(type) ? (void *)floats : values,
                                   count));
  for (int64_t i = 0; i < reals && is_single(type); ++i) {
    values[i] = floats[i];
  }
  free(floats);
  return values;
}

static void check_equations(const Systems *systems, const int64_t *array, double *const *abc,
                            const double *f, const double *x) {
  const int64_t parts = value_bytes(systems->type) / (is_single(systems->type) ? 4 : 8);
  const int64_t n = systems->shape[systems->axis];
  const int64_t stride = parts * product(array, systems->axis);
  for (int64_t at = 0; at < parts * product(array, 4); ++at) {
    int64_t index[4];
    int64_t dense = 0;
    int is_ghost = 0;
    for (int axis = 0; axis < 4; ++axis) {
      index[axis] = at / parts / product(array, axis) % array[axis] - systems->ghosts;
      is_ghost |= index[axis] < 0;
      dense += index[axis] * product(systems->shape, axis);
    }
    if (is_ghost) {
      assert_true(x[at] == f[at]);
      continue;
    }
    const int64_t k = index[systems->axis];
    const int64_t own = systems->is_shared ? k : dense;
    double sum = abc[1][own] * x[at];
    if (k > 0 || systems->is_cyclic) {
      sum += abc[0][own] * x[at + ((k + n - 1) % n - k) * stride];
    }
    if (k < n - 1 || systems->is_cyclic) {
      sum += abc[2][own] * x[at + ((k + 1) % n - k) * stride];
    }
    NEAR(sum, f[at], is_single(systems->type) ? 1e-5 : 2e-14);
  }
}

/// Random diagonally dominant systems, with diagonals of both signs. Ghost cells precede the box.
static void check_systems(Systems systems) {
  int64_t array[4];
  int64_t offset[4];
  for (int axis = 0; axis < 4; ++axis) {
    offset[axis] = systems.ghosts;
    array[axis] = systems.shape[axis] + systems.ghosts;
  }
  ferry_tridiagonal plan = {0};
  ferry_type real = 0;
  OK(ferry_tridiagonal_create(queue, systems.type, 4, systems.shape, systems.axis, &plan));
  OK(ferry_tridiagonal_set_cyclic(plan, systems.is_cyclic));
  OK(ferry_tridiagonal_set_layout(plan, 4, array, offset));
  OK(ferry_tridiagonal_get_coefficient_type(plan, &real));

  const int64_t rows = systems.is_shared ? systems.shape[systems.axis] : product(systems.shape, 4);
  double *abc[3] = {random_reals(rows), random_reals(rows), random_reals(rows)};
  for (int64_t row = 0; row < rows; ++row) {
    abc[1][row] = copysign(fabs(abc[0][row]) + fabs(abc[2][row]) + 0.2, abc[1][row]);
  }
  ferry_buffer buffers[3];
  for (int i = 0; i < 3; ++i) {
    buffers[i] = buffer_of(real, abc[i], rows);
  }
  OK((systems.is_shared ? ferry_tridiagonal_factor_shared
                        : ferry_tridiagonal_factor)(plan, buffers[0], buffers[1], buffers[2]));

  const int64_t count = product(array, 4);
  double *f = random_reals(2 * count);
  const ferry_buffer rhs = buffer_of(systems.type, f, count);
  const ferry_buffer solution = buffer_of(systems.type, f, count);
  OK(ferry_tridiagonal_solve(plan, rhs, solution));
  OK(ferry_tridiagonal_solve_in_place(plan, rhs));
  double *x = read_and_destroy(solution, systems.type, count);
  double *in_place = read_and_destroy(rhs, systems.type, count);
  check_equations(&systems, array, abc, f, x);
  assert_memory_equal(x, in_place, count * sizeof *x);
  for (int i = 0; i < 3; ++i) {
    OK(ferry_buffer_destroy(&buffers[i]));
    free(abc[i]);
  }
  free(f);
  free(x);
  free(in_place);
  OK(ferry_tridiagonal_destroy(&plan));
}

TEST(random_systems_are_solved_along_every_axis) {
  seed_random(1);
  const int64_t lengths[] = {2, 3, 15, 16, 17, 33, 100};
  for (int round = 0; round < 112; ++round) {
    Systems systems = {FERRY_DOUBLE, {0}, round % 4, round / 4 % 2, round / 8 % 2, round % 3 == 0};
    for (int axis = 0; axis < 4; ++axis) {
      systems.shape[axis] = random_integer(2, 5);
    }
    systems.shape[systems.axis] = lengths[round / 16];
    // A CPU takes too long to compile a GPU's kernels for every combination.
    if (getenv("FERRY_GPU_PATHS") == NULL || systems.is_shared == (systems.axis == 0)) {
      check_systems(systems);
    }
  }
}

TEST(wide_arrays_and_long_lines_are_solved) {
  seed_random(2);
  check_systems((Systems){FERRY_DOUBLE, {70, 256, 2, 1}, 1, 1, 0, 1});
  check_systems((Systems){FERRY_DOUBLE, {1500, 9, 1, 1}, 0, 1, 1, 0});
  check_systems((Systems){FERRY_DOUBLE, {2, 5000, 1, 1}, 1, 1, 0, 0});
}

TEST(a_cyclic_line_of_one_value_is_its_own_neighbour) {
  seed_random(3);
  check_systems((Systems){FERRY_DOUBLE, {9, 1, 2, 1}, 1, 1, 0, 0});
}

TEST(complex_values_in_single_precision_are_solved) {
  seed_random(4);
  check_systems((Systems){FERRY_FLOAT_COMPLEX, {37, 5, 3, 1}, 0, 1, 1, 1});
}

TEST(a_zero_pivot_names_its_line) {
  enum { nx = 4, ny = 20, nz = 3, count = nx * ny * nz };
  double a[count], b[count], c[count], x[count];
  for (int i = 0; i < count; ++i) {
    a[i] = c[i] = -1, b[i] = 2, x[i] = 1;
  }
  ferry_tridiagonal plan = {0};
  OK(ferry_tridiagonal_create(queue, FERRY_DOUBLE, 3, (int64_t[]){nx, ny, nz}, 1, &plan));
  REFUSED(ferry_tridiagonal_solve_host(plan, x, count, x, count), FERRY_ERROR_STATE, "no factors");
  // The pivot of row k is b - k / (k + 1). Of two bad lines, the first is named.
  const int broken = 3 + nx * (17 + ny * 1);
  b[broken] = 17.0 / 18;
  b[count - 1] = NAN;
  REFUSED(ferry_tridiagonal_factor_host(plan, a, count, b, count, c, count), FERRY_ERROR_BREAKDOWN,
          "row 17 (18 in Fortran) of the line (3, :, 1), which is (4, :, 2) in Fortran");
  REFUSED(ferry_tridiagonal_solve_host(plan, x, count, x, count), FERRY_ERROR_STATE, "no factors");
  b[broken] = 2;
  REFUSED(ferry_tridiagonal_factor_host(plan, a, count, b, count, c, count), FERRY_ERROR_BREAKDOWN,
          "row 19 (20 in Fortran) of the line (3, :, 2)");

  // The coefficients beyond the ends are not read.
  b[count - 1] = 2;
  a[0] = c[count - 1] = NAN;
  OK(ferry_tridiagonal_factor_host(plan, a, count, b, count, c, count));
  OK(ferry_tridiagonal_solve_in_place_host(plan, x, count));
  for (int i = 0; i < count; ++i) {
    const int k = i / nx % ny;
    NEAR(x[i], (k + 1) * (ny - k) / 2.0, 1e-12);
  }
  OK(ferry_tridiagonal_destroy(&plan));
}

TEST(a_singular_system_is_refused_although_rounding_hides_its_zero_pivot) {
  enum { n = 50 };
  seed_random(5);
  for (int round = 0; round < 20; ++round) {
    const int is_cyclic = round % 2;
    double a[n], b[n], c[n];
    for (int k = 0; k < n; ++k) {
      a[(k + 1) % n] = c[k] = is_cyclic || k < n - 1 ? -1 + random_real() / 2 : 0;
    }
    for (int k = 0; k < n; ++k) {
      b[k] = -a[k] - c[k];
    }
    ferry_tridiagonal plan = {0};
    OK(ferry_tridiagonal_create(queue, FERRY_DOUBLE, 2, (int64_t[]){n, 8}, 0, &plan));
    OK(ferry_tridiagonal_set_cyclic(plan, is_cyclic));
    REFUSED(ferry_tridiagonal_factor_shared_host(plan, a, n, b, n, c, n), FERRY_ERROR_BREAKDOWN,
            "row 49 (50 in Fortran) of every line");
    b[7] += 1e-10;
    OK(ferry_tridiagonal_factor_shared_host(plan, a, n, b, n, c, n));
    OK(ferry_tridiagonal_destroy(&plan));
  }
}

TEST(an_empty_array_needs_no_work) {
  ferry_tridiagonal plan = {0};
  OK(ferry_tridiagonal_create(queue, FERRY_DOUBLE, 2, (int64_t[]){5, 0}, 0, &plan));
  OK(ferry_tridiagonal_factor_host(plan, NULL, 0, NULL, 0, NULL, 0));
  OK(ferry_tridiagonal_solve_host(plan, NULL, 0, NULL, 0));
  OK(ferry_tridiagonal_destroy(&plan));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_systems_are_solved_along_every_axis),
      cmocka_unit_test(wide_arrays_and_long_lines_are_solved),
      cmocka_unit_test(a_cyclic_line_of_one_value_is_its_own_neighbour),
      cmocka_unit_test(complex_values_in_single_precision_are_solved),
      cmocka_unit_test(a_zero_pivot_names_its_line),
      cmocka_unit_test(a_singular_system_is_refused_although_rounding_hides_its_zero_pivot),
      cmocka_unit_test(an_empty_array_needs_no_work),
  };
  return RUN_ON_DEVICE(tests);
}
