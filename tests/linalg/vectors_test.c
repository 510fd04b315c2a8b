// Linear combinations, dot products and norms, against sums in extended precision.
#include "support.h"

#include <math.h>

static const ferry_norm norms[] = {FERRY_ONE_NORM, FERRY_TWO_NORM, FERRY_MAX_NORM};

static double norm_of(ferry_norm kind, const double *x, int64_t count) {
  ferry_vectors vectors;
  double norm = -1;
  OK(ferry_vectors_create(queue, count, &vectors));
  OK(ferry_vectors_norm_host(vectors, kind, x, count, &norm));
  OK(ferry_vectors_destroy(&vectors));
  return norm;
}

static void check_length(int64_t count) {
  // The last value is beyond the plan's length.
  double *x = random_reals(count + 1);
  double *y = random_reals(count + 1);
  double *sum = allocate(count + 1, sizeof(double));
  long double dot = 0;
  long double expected[3] = {0};
  for (int64_t index = 0; index < count; ++index) {
    dot += (long double)x[index] * y[index];
    expected[0] += fabs(x[index]);
    expected[1] = hypotl(expected[1], x[index]);
    expected[2] = fmaxl(expected[2], fabs(x[index]));
  }
  ferry_vectors vectors;
  ferry_buffer buffers[2];
  OK(ferry_vectors_create(queue, count, &vectors));
  OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, x, count + 1, &buffers[0]));
  OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, y, count + 1, &buffers[1]));
  double found[2];
  OK(ferry_vectors_dot(vectors, buffers[0], buffers[1], &found[0]));
  OK(ferry_vectors_dot_host(vectors, x, count, y, count, &found[1]));
  NEAR(found[0], (double)dot, 1e-15 * (double)count);
  assert_true(found[0] == found[1]);
  for (int kind = 0; kind < LENGTH(norms); ++kind) {
    OK(ferry_vectors_norm(vectors, norms[kind], buffers[0], &found[0]));
    NEAR(found[0], (double)expected[kind], 1e-14 * (double)expected[kind]);
    assert_true(found[0] == norm_of(norms[kind], x, count));
  }
  OK(ferry_vectors_axpby(vectors, 2, buffers[0], -0.5, buffers[1]));
  OK(ferry_buffer_read_and_destroy(queue, &buffers[1], sum, count + 1));
  for (int64_t index = 0; index < count; ++index) {
    assert_true(sum[index] == 2 * x[index] - 0.5 * y[index]);
  }
  OK(ferry_vectors_axpby_host(vectors, 2, x, count, -0.5, y, count));
  assert_memory_equal(sum, y, (count + 1) * sizeof(double));
  OK(ferry_buffer_destroy(&buffers[0]));
  OK(ferry_vectors_destroy(&vectors));
  free(x);
  free(y);
  free(sum);
}

TEST(vectors_of_any_length_give_the_sums_and_repeat_the_bits) {
  seed_random(4);
  const int64_t counts[] = {0, 1, 255, 257, 1025, 600001};
  for (int index = 0; index < LENGTH(counts); ++index) {
    check_length(counts[index]);
  }
}

TEST(the_two_norm_neither_overflows_nor_underflows) {
  for (int exponent = -1074; exponent <= 1021; exponent += 5) {
    const double x[] = {ldexp(3, exponent), 0, ldexp(-4, exponent)};
    assert_true(norm_of(FERRY_TWO_NORM, x, 3) == ldexp(5, exponent));
  }
}

TEST(no_norm_hides_nan_or_infinity) {
  for (int kind = 0; kind < LENGTH(norms); ++kind) {
    assert_true(isnan(norm_of(norms[kind], (double[]){1, NAN, 2}, 3)));
    assert_true(norm_of(norms[kind], (double[]){1, -INFINITY, 2}, 3) == INFINITY);
  }
}

TEST(a_vector_with_the_factor_zero_is_not_read) {
  ferry_vectors vectors;
  double y[] = {NAN, INFINITY};
  OK(ferry_vectors_create(queue, 2, &vectors));
  OK(ferry_vectors_axpby_host(vectors, 3, (double[]){1, 2}, 2, 0, y, 2));
  OK(ferry_vectors_axpby_host(vectors, 0, (double[]){NAN, NAN}, 2, 2, y, 2));
  assert_true(y[0] == 6 && y[1] == 12);
  OK(ferry_vectors_destroy(&vectors));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(vectors_of_any_length_give_the_sums_and_repeat_the_bits),
      cmocka_unit_test(the_two_norm_neither_overflows_nor_underflows),
      cmocka_unit_test(no_norm_hides_nan_or_infinity),
      cmocka_unit_test(a_vector_with_the_factor_zero_is_not_read),
  };
  return RUN_ON_DEVICE(tests);
}
