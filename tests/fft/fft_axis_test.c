// Transforms by axis against their defining sums, and their errors against those of FFTW.
//
// A GPU compiles a program for each length, so the cases share a few. FERRY_TEST_LENGTHS="5 14 100"
// tries every kind on other lengths, in both precisions and on arrays of both sizes.
#include "fft/axis_case.h"

#include <dlfcn.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

#define FOR_EACH_KIND(kind)                                                                        \
  for (ferry_axis_kind kind = FERRY_AXIS_FOURIER; (kind) <= FERRY_AXIS_DST4; ++(kind))

static ferry_type type_for(ferry_axis_kind kind, int is_single) {
  if (kind == FERRY_AXIS_FOURIER) {
    return is_single ? FERRY_FLOAT_COMPLEX : FERRY_DOUBLE_COMPLEX;
  }
  return is_single ? FERRY_FLOAT : FERRY_DOUBLE;
}

/// The length at which every kind needs a Fourier transform of about the same size as the others.
static int64_t length_for(ferry_axis_kind kind, int64_t half) {
  return kind == FERRY_AXIS_DCT1      ? half + 1
         : kind == FERRY_AXIS_DST1    ? half - 1
         : kind == FERRY_AXIS_FOURIER ? half
                                      : 2 * half;
}

/// Lines along the middle axis, which no device gives to its FFT library as they are.
static AxisCase lines_of(ferry_axis_kind kind, int64_t length, int is_single) {
  return (AxisCase){type_for(kind, is_single),
                    3,
                    {3, length, 2},
                    {FERRY_AXIS_NONE, kind, FERRY_AXIS_NONE},
                    .sparse = length > 300};
}

TEST(every_kind_equals_its_sum_on_short_lines) {
  const int64_t lengths[] = {1, 2, 3, 4, 5};
  seed_random(1);
  FOR_EACH_KIND(kind) {
    for (int64_t i = kind == FERRY_AXIS_DCT1; i < LENGTH(lengths); ++i) {
      check_axis_case(lines_of(kind, lengths[i], 0));
    }
  }
}

TEST(every_kind_equals_its_sum_on_a_prime_and_twice_a_prime) {
  seed_random(2);
  FOR_EACH_KIND(kind) {
    check_axis_case(lines_of(kind, length_for(kind, 19), 0));
    if (kind != FERRY_AXIS_DCT1 && kind != FERRY_AXIS_DST1) {
      check_axis_case(lines_of(kind, 19, 0));
    }
  }
}

TEST(every_kind_equals_its_sum_in_single_precision) {
  seed_random(3);
  FOR_EACH_KIND(kind) {
    check_axis_case(lines_of(kind, length_for(kind, 14), 1));
  }
}

TEST(every_kind_equals_its_sum_on_long_lines) {
  seed_random(4);
  FOR_EACH_KIND(kind) {
    AxisCase job = lines_of(kind, length_for(kind, 4096), 0);
    job.in_place = kind % 2;
    check_axis_case(job);
  }
}

// A GPU gives an array of this size a program for each kind and direction.
TEST(large_arrays_equal_the_sum) {
  seed_random(5);
  check_axis_case((AxisCase){FERRY_DOUBLE,
                             3,
                             {345, 12, 8},
                             {FERRY_AXIS_NONE, FERRY_AXIS_DST2, FERRY_AXIS_NONE},
                             .margin = 1,
                             .in_place = 1});
}

TEST(random_shapes_layouts_and_kinds_equal_the_sum) {
  const ferry_scaling scalings[] = {FERRY_SCALE_NONE, FERRY_SCALE_BACKWARD, FERRY_SCALE_FORWARD};
  for (int seed = 0; seed < 400; ++seed) {
    seed_random(100 + seed);
    AxisCase job = {.type = seed % 3 == 0 ? FERRY_DOUBLE_COMPLEX : FERRY_DOUBLE};
    job.ndim = (int32_t)random_integer(1, 4);
    int may_halve = job.type == FERRY_DOUBLE;
    int is_plain = job.ndim < 4;
    for (int axis = 0; axis < job.ndim; ++axis) {
      // The first three kinds come more often.
      ferry_axis_kind kind =
          FERRY_AXIS_NONE + (ferry_axis_kind)random_integer(0, random_integer(0, 1) ? 11 : 2);
      if (kind == FERRY_AXIS_HALVED) {
        kind = may_halve ? kind : FERRY_AXIS_FOURIER;
        may_halve = 0;
      }
      job.kinds[axis] = kind;
      job.shape[axis] = random_integer(kind == FERRY_AXIS_DCT1 ? 2 : 1, 5);
      is_plain &=
          kind <= FERRY_AXIS_HALVED && job.kinds[0] != FERRY_AXIS_NONE &&
          (axis == 0 || kind == FERRY_AXIS_NONE || job.kinds[axis - 1] != FERRY_AXIS_NONE) &&
          (axis == 0 || kind != FERRY_AXIS_HALVED);
    }
    job.batch = random_integer(1, 3);
    job.margin = random_integer(0, 2);
    job.scaling = scalings[random_integer(0, 2)];
    job.in_place = (int)random_integer(0, 1);
    job.moves = random_integer(0, 3) == 0;
    job.overwrite = (int)random_integer(0, 1);
    job.on_host = (int)random_integer(0, 1);
    // The tests of plain plans cover those, for which VkFFT compiles at length.
    if (!is_plain) {
      check_axis_case(job);
    }
  }
}

TEST(a_line_does_not_disturb_its_neighbours) {
  const int64_t shape[] = {2, 4};
  const ferry_axis_kind kinds[] = {FERRY_AXIS_NONE, FERRY_AXIS_DCT2};
  double values[] = {NAN, 1e-200, 1e200, 1e-200, INFINITY, 1e-200, 0, 1e-200};
  ferry_fft fft = {0};
  OK(ferry_fft_create_by_axis(queue, FERRY_DOUBLE, 2, shape, kinds, &fft));
  OK(ferry_fft_forward_in_place_host(fft, values, 8));
  for (int k = 0; k < 4; ++k) {
    NEAR(values[2 * k + 1], k == 0 ? 8e-200 : 0, 1e-214);
  }
  OK(ferry_fft_destroy(&fft));
}

TEST(complex_values_need_no_more_alignment_than_their_parts) {
  const int64_t shape[] = {1, 2};
  const ferry_axis_kind kinds[] = {FERRY_AXIS_NONE, FERRY_AXIS_FOURIER};
  double values[] __attribute__((aligned(16))) = {9, 1, 2, 3, 5, 9};
  const double expected[] = {9, 4, 7, -2, -3, 9};
  ferry_fft fft = {0};
  OK(ferry_fft_create_by_axis(queue, FERRY_DOUBLE_COMPLEX, 2, shape, kinds, &fft));
  OK(ferry_fft_forward_in_place_host(fft, values + 1, 2));
  assert_memory_equal(values, expected, sizeof values);
  OK(ferry_fft_destroy(&fft));
}

TEST(a_plan_follows_new_layouts_and_takes_empty_arrays) {
  const int64_t shape[] = {2, 1};
  const int64_t array[] = {3, 1};
  const int64_t offset[] = {1, 0};
  const ferry_axis_kind kinds[] = {FERRY_AXIS_HALFCOMPLEX, FERRY_AXIS_NONE};
  double values[] = {1, 2, 3, 4, 5, 6};
  ferry_fft fft = {0};
  OK(ferry_fft_create_by_axis(queue, FERRY_DOUBLE, 2, shape, kinds, &fft));
  OK(ferry_fft_set_batch(fft, 2));
  OK(ferry_fft_forward_in_place_host(fft, values, 4));
  OK(ferry_fft_set_signal_layout(fft, 2, array, offset));
  OK(ferry_fft_forward_in_place_host(fft, values, 6));
  OK(ferry_fft_set_batch(fft, 0));
  OK(ferry_fft_forward_in_place_host(fft, values, 6));
  const double expected[] = {3, 6, -8, -1, 11, -1};
  for (int at = 0; at < 6; ++at) {
    NEAR(values[at], expected[at], 1e-14);
  }
  OK(ferry_fft_destroy(&fft));
}

TEST(wrong_kinds_are_refused) {
  const int64_t shape[] = {4, 1, 4, 4, 4};
  ferry_fft fft = {0};
#define REFUSED_KINDS(type, ndim, words, ...)                                                      \
  REFUSED(                                                                                         \
      ferry_fft_create_by_axis(queue, type, ndim, shape, (ferry_axis_kind[5]){__VA_ARGS__}, &fft), \
      FERRY_ERROR_ARGUMENT, words)
  REFUSED_KINDS(FERRY_DOUBLE, 2, "DCT-I needs two", FERRY_AXIS_NONE, FERRY_AXIS_DCT1);
  REFUSED_KINDS(FERRY_DOUBLE, 2, "2 times", FERRY_AXIS_HALVED, FERRY_AXIS_HALVED);
  REFUSED_KINDS(FERRY_DOUBLE_COMPLEX, 1, "needs a real type", FERRY_AXIS_HALVED);
  REFUSED_KINDS(FERRY_DOUBLE, 1, "kinds", FERRY_SCALE_NONE);
  REFUSED_KINDS(FERRY_INT32, 1, "real or complex", FERRY_AXIS_DCT2);
  REFUSED_KINDS(FERRY_DOUBLE, 5, "ndim", FERRY_AXIS_DCT2);
}

/// FFTW is under the GPL, so it is loaded only by this test, and only if it is installed.
typedef struct {
  void *(*plan_r2r_1d)(int n, double *in, double *out, int kind, unsigned flags);
  void (*execute)(void *plan);
  void (*destroy_plan)(void *plan);
} Fftw;

/// FFTW's error on random lines, measured as check_axis_case() does.
static double fftw_error(const Fftw *fftw, ferry_axis_kind kind, int n, int lines) {
  enum { FFTW_ESTIMATE = 1 << 6 };
  const int fftw_kinds[] = {0, 3, 5, 4, 6, 7, 9, 8, 10};
  const int64_t shape[SUM_AXES] = {n, 1, 1, 1, 1};
  const ferry_axis_kind kinds[SUM_AXES] = {kind, FERRY_AXIS_NONE, FERRY_AXIS_NONE, FERRY_AXIS_NONE,
                                           FERRY_AXIS_NONE};
  double *line = allocate(n, sizeof(double));
  Exact *values = allocate(n, sizeof(Exact));
  void *plan =
      fftw->plan_r2r_1d(n, line, line, fftw_kinds[kind - FERRY_AXIS_HALFCOMPLEX], FFTW_ESTIMATE);
  long double error = 0;
  long double norm = 0;
  for (int count = 0; count < lines; ++count) {
    for (int j = 0; j < n; ++j) {
      values[j] = line[j] = random_real();
    }
    Exact *sums = sum_by_axis(shape, kinds, -1, 0, values);
    fftw->execute(plan);
    for (int k = 0; k < n; ++k) {
      error += powl(line[k] - creall(sums[k]), 2);
      norm += powl(creall(sums[k]), 2);
    }
    free(sums);
  }
  fftw->destroy_plan(plan);
  free(values);
  free(line);
  return (double)sqrtl(error / norm) / DBL_EPSILON;
}

// This also shows that the sums are FFTW's kinds.
TEST(errors_are_at_the_level_of_fftw) {
  void *library = dlopen("libfftw3.so.3", RTLD_NOW);
  if (library == NULL || LDBL_EPSILON >= DBL_EPSILON) {
    skip();
  }
  Fftw fftw;
  *(void **)&fftw.plan_r2r_1d = dlsym(library, "fftw_plan_r2r_1d");
  *(void **)&fftw.execute = dlsym(library, "fftw_execute");
  *(void **)&fftw.destroy_plan = dlsym(library, "fftw_destroy_plan");
  const int64_t halves[] = {19, 48};
  seed_random(6);
  for (ferry_axis_kind kind = FERRY_AXIS_HALFCOMPLEX; kind <= FERRY_AXIS_DST4; ++kind) {
    for (int64_t i = 0; i < LENGTH(halves); ++i) {
      AxisCase job = lines_of(kind, length_for(kind, halves[i]), 0);
      job.batch = 3;
      const double ours = check_axis_case(job);
      const double theirs = fftw_error(&fftw, kind, (int)job.shape[1], 18);
      if (!(theirs < 3 && ours < 2.5 * theirs)) {
        fail_msg("kind %d, length %d: an error of %g epsilon, and FFTW's is %g", kind,
                 (int)job.shape[1], ours, theirs);
      }
    }
  }
}

TEST(every_kind_equals_its_sum_on_the_lengths_asked_for) {
  const char *text = getenv("FERRY_TEST_LENGTHS");
  if (text == NULL) {
    skip();
    return;
  }
  char *end = NULL;
  for (int64_t length = strtol(text, &end, 10); length > 1; length = strtol(end, &end, 10)) {
    double worst[2] = {0, 0};
    FOR_EACH_KIND(kind) {
      AxisCase job = lines_of(kind, length, 1);
      worst[0] = fmax(worst[0], check_axis_case(job));
      job = lines_of(kind, length, 0);
      job.shape[0] = (kind + length) % 2 == 0 ? 1 : 37;
      job.shape[2] = 1 + 33000 / (length * job.shape[0]);
      job.sparse = length > 40;
      job.in_place = 1;
      job.margin = job.shape[0] > 1;
      worst[1] = fmax(worst[1], check_axis_case(job));
    }
    print_message("length %ld: errors up to %.2f epsilon in single precision and %.2f in double\n",
                  (long)length, worst[0], worst[1]);
  }
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_kind_equals_its_sum_on_short_lines),
      cmocka_unit_test(every_kind_equals_its_sum_on_a_prime_and_twice_a_prime),
      cmocka_unit_test(every_kind_equals_its_sum_in_single_precision),
      cmocka_unit_test(every_kind_equals_its_sum_on_long_lines),
      cmocka_unit_test(large_arrays_equal_the_sum),
      cmocka_unit_test(random_shapes_layouts_and_kinds_equal_the_sum),
      cmocka_unit_test(a_line_does_not_disturb_its_neighbours),
      cmocka_unit_test(complex_values_need_no_more_alignment_than_their_parts),
      cmocka_unit_test(a_plan_follows_new_layouts_and_takes_empty_arrays),
      cmocka_unit_test(wrong_kinds_are_refused),
      cmocka_unit_test(errors_are_at_the_level_of_fftw),
      cmocka_unit_test(every_kind_equals_its_sum_on_the_lengths_asked_for),
  };
  if (argc > 1) {
    cmocka_set_test_filter(argv[1]);
  }
  return RUN_ON_DEVICE(tests);
}
