// FFT plans as objects: refusals, empty work, reuse, and living beside the host program.
#include "support.h"

#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>

#define ARGUMENT(call, words) REFUSED(call, FERRY_ERROR_ARGUMENT, words)
#define SHAPE(...) ((const int64_t[]){__VA_ARGS__})

/// The signal 1, 2, 3, 4 and its spectrum, worked out from the definition.
static const double ramp[4] = {1, 2, 3, 4};
static const double ramp_spectrum[6] = {10, 0, -2, 2, -2, 0};

static ferry_fft plan_ramp(void) {
  ferry_fft fft;
  OK(ferry_fft_create(queue, FERRY_DOUBLE, 1, SHAPE(4), &fft));
  return fft;
}

static void check_values(const double *actual, const double *expected, int count) {
  for (int at = 0; at < count; ++at) {
    NEAR(actual[at], expected[at], 1e-13);
  }
}

static void check_ramp(ferry_fft fft) {
  double spectrum[6];
  OK(ferry_fft_forward_host(fft, ramp, 4, spectrum, 3));
  check_values(spectrum, ramp_spectrum, 6);
}

TEST(a_plan_tells_its_types) {
  const ferry_type types[][2] = {{FERRY_FLOAT, FERRY_FLOAT_COMPLEX},
                                 {FERRY_DOUBLE, FERRY_DOUBLE_COMPLEX},
                                 {FERRY_FLOAT_COMPLEX, FERRY_FLOAT_COMPLEX},
                                 {FERRY_DOUBLE_COMPLEX, FERRY_DOUBLE_COMPLEX}};
  for (int64_t index = 0; index < LENGTH(types); ++index) {
    ferry_fft fft;
    ferry_type type = 0;
    OK(ferry_fft_create(queue, types[index][0], 1, SHAPE(4), &fft));
    OK(ferry_fft_get_signal_type(fft, &type));
    assert_int_equal(type, types[index][0]);
    OK(ferry_fft_get_spectrum_type(fft, &type));
    assert_int_equal(type, types[index][1]);
    OK(ferry_fft_destroy(&fft));
  }
}

TEST(bad_plans_are_refused) {
  const int64_t huge = (int64_t)1 << 31;
  ferry_fft fft = {0};
  ARGUMENT(ferry_fft_create(queue, FERRY_INT32, 1, SHAPE(4), &fft), "FERRY_INT32");
  ARGUMENT(ferry_fft_create(queue, 9, 1, SHAPE(4), &fft), "type is 9");
  ARGUMENT(ferry_fft_create(queue, FERRY_FLOAT, 0, SHAPE(4), &fft), "ndim");
  ARGUMENT(ferry_fft_create(queue, FERRY_FLOAT, 4, SHAPE(2, 2, 2, 2), &fft), "ndim");
  ARGUMENT(ferry_fft_create(queue, FERRY_FLOAT, 1, NULL, &fft), "shape");
  ARGUMENT(ferry_fft_create(queue, FERRY_FLOAT, 2, SHAPE(4, -1), &fft), "shape is 4 x -1");
  ARGUMENT(ferry_fft_create(queue, FERRY_FLOAT, 3, SHAPE(huge, huge, huge), &fft), "64 bits");
  ARGUMENT(ferry_fft_create(queue, FERRY_DOUBLE, 2, SHAPE(huge, huge), &fft), "64 bits");
  ARGUMENT(ferry_fft_create(queue, FERRY_FLOAT, 1, SHAPE(4), NULL), "fft is null");
  assert_int_equal(fft.id, 0);
  REFUSED(ferry_fft_set_batch(fft, 1), FERRY_ERROR_HANDLE, "fft");
}

TEST(a_refused_option_leaves_the_plan_as_it_was) {
  ferry_fft fft = plan_ramp();
  ARGUMENT(ferry_fft_set_batch(fft, -1), "batch is -1");
  ARGUMENT(ferry_fft_set_batch(fft, INT64_MAX / 8), "64 bits");
  ARGUMENT(ferry_fft_set_scaling(fft, 3), "scaling is 3");
  ARGUMENT(ferry_fft_set_overwrite(fft, 2), "enabled is 2");
  ARGUMENT(ferry_fft_set_signal_layout(fft, 2, SHAPE(4, 1), NULL), "ndim is 2");
  ARGUMENT(ferry_fft_set_signal_layout(fft, 1, SHAPE(5), SHAPE(2)), "does not lie within");
  ARGUMENT(ferry_fft_set_signal_layout(fft, 1, SHAPE(INT64_MAX), NULL), "64 bits");
  ARGUMENT(ferry_fft_set_spectrum_layout(fft, 1, SHAPE(2), NULL), "a box of 3");
  check_ramp(fft);
  OK(ferry_fft_destroy(&fft));
}

TEST(bad_host_arrays_are_refused_untouched) {
  ferry_fft fft = plan_ramp();
  double values[12] = {0};
  const double zeros[12] = {0};
  ARGUMENT(ferry_fft_forward_host(fft, ramp, 3, values, 3), "in has 3 values");
  ARGUMENT(ferry_fft_forward_host(fft, ramp, 4, values, 2), "out has 2 values");
  ARGUMENT(ferry_fft_backward_host(fft, ramp_spectrum, 3, values, 3), "out has 3 values");
  ARGUMENT(ferry_fft_forward_host(fft, NULL, 4, NULL, 3), "in is null");
  ARGUMENT(ferry_fft_forward_host(fft, values, 4, values + 2, 3), "out overlaps in");
  ARGUMENT(ferry_fft_forward_host(fft, values, 4, values, 3), "6 are needed");
  ARGUMENT(ferry_fft_backward_in_place_host(fft, values, 4), "values has 4 values");
  assert_memory_equal(values, zeros, sizeof zeros);
  OK(ferry_fft_destroy(&fft));
}

TEST(bad_buffers_are_refused) {
  ferry_fft fft = plan_ramp();
  ferry_buffer signal;
  ferry_buffer spectrum;
  ferry_buffer single;
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, 4, &signal));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE_COMPLEX, 2, &spectrum));
  OK(ferry_buffer_create(queue, FERRY_FLOAT, 64, &single));
  ARGUMENT(ferry_fft_forward(fft, signal, spectrum), "out holds 2 values, but 3");
  ARGUMENT(ferry_fft_forward(fft, single, spectrum), "in holds FERRY_FLOAT");
  ARGUMENT(ferry_fft_backward(fft, signal, spectrum), "FERRY_DOUBLE_COMPLEX is needed");
  ARGUMENT(ferry_fft_forward(fft, signal, signal), "in holds 4 values, but 6");
  ARGUMENT(ferry_fft_forward_in_place(fft, spectrum), "values holds 2 values, but 3");
  ARGUMENT(ferry_fft_forward_in_place(fft, single), "values holds FERRY_FLOAT");
  OK(ferry_buffer_destroy(&signal));
  OK(ferry_buffer_destroy(&spectrum));
  REFUSED(ferry_fft_forward(fft, single, spectrum), FERRY_ERROR_HANDLE, "out");
  OK(ferry_buffer_destroy(&single));
  OK(ferry_fft_destroy(&fft));
}

TEST(layouts_that_cannot_share_an_array_are_refused_in_place) {
  ferry_fft fft = plan_ramp();
  double values[16] = {0};
  OK(ferry_fft_set_signal_layout(fft, 1, SHAPE(4), NULL));
  ARGUMENT(ferry_fft_forward_in_place_host(fft, values, 16), "room for 3 complex values");
  OK(ferry_fft_set_signal_layout(fft, 1, SHAPE(8), SHAPE(1)));
  ARGUMENT(ferry_fft_forward_in_place_host(fft, values, 16), "offset 1");
  OK(ferry_fft_set_spectrum_layout(fft, 1, SHAPE(5), NULL));
  ARGUMENT(ferry_fft_forward_in_place_host(fft, values, 16), "a signal's array of 10");
  OK(ferry_fft_destroy(&fft));
}

TEST(sizes_past_32_bits_are_counted_exactly) {
  ferry_fft fft;
  float values[2];
  OK(ferry_fft_create(queue, FERRY_FLOAT, 3, SHAPE(2048, 1024, 1024), &fft));
  OK(ferry_fft_set_batch(fft, 3));
  ARGUMENT(ferry_fft_forward_host(fft, values, 1, values + 1, 1), "6442450944 are needed");
  ARGUMENT(ferry_fft_forward_in_place_host(fft, values, 2), "6448742400 are needed");
  OK(ferry_fft_destroy(&fft));
}

TEST(empty_work_succeeds) {
  const int64_t shapes[][3] = {{0, 3, 1}, {4, 0, 1}, {4, 3, 0}}; // The last is the batch.
  for (int64_t index = 0; index < LENGTH(shapes); ++index) {
    ferry_fft fft;
    ferry_buffer empty;
    OK(ferry_fft_create(queue, FERRY_FLOAT, 2, shapes[index], &fft));
    OK(ferry_fft_set_batch(fft, shapes[index][2]));
    OK(ferry_fft_set_scaling(fft, FERRY_SCALE_FORWARD));
    OK(ferry_buffer_create(queue, FERRY_FLOAT, 0, &empty));
    OK(ferry_fft_forward_host(fft, NULL, 0, NULL, 0));
    OK(ferry_fft_backward_in_place_host(fft, NULL, 0));
    OK(ferry_fft_forward_in_place(fft, empty));
    OK(ferry_buffer_destroy(&empty));
    OK(ferry_fft_destroy(&fft));
  }
}

TEST(options_may_change_between_runs) {
  ferry_fft fft = plan_ramp();
  check_ramp(fft);
  OK(ferry_fft_set_batch(fft, 2));
  OK(ferry_fft_set_scaling(fft, FERRY_SCALE_FORWARD));
  OK(ferry_fft_set_signal_layout(fft, 1, SHAPE(5), SHAPE(1)));
  const double two[10] = {9, 4, 8, 12, 16, 9, 1, 1, 1, 1};
  double spectra[12];
  OK(ferry_fft_forward_host(fft, two, 10, spectra, 6));
  check_values(spectra, ramp_spectrum, 6);
  check_values(spectra + 6, (const double[]){1, 0, 0, 0, 0, 0}, 6);
  OK(ferry_fft_destroy(&fft));
}

TEST(queued_work_outlives_its_plan) {
  ferry_fft fft = plan_ramp();
  ferry_buffer values;
  double result[6];
  OK(ferry_buffer_create(queue, FERRY_DOUBLE_COMPLEX, 3, &values));
  OK(ferry_buffer_write(queue, values, 0, ramp, 2));
  OK(ferry_fft_set_scaling(fft, FERRY_SCALE_BACKWARD));
  for (int turn = 0; turn < 20; ++turn) {
    OK(ferry_fft_forward_in_place(fft, values));
    OK(ferry_fft_backward_in_place(fft, values));
  }
  OK(ferry_fft_forward_in_place(fft, values));
  OK(ferry_fft_destroy(&fft));
  OK(ferry_buffer_read(queue, values, 0, result, 3));
  check_values(result, ramp_spectrum, 6);
  OK(ferry_buffer_destroy(&values));
}

TEST(a_real_and_a_complex_view_of_one_memory_are_in_place) {
  ferry_fft fft = plan_ramp();
  ferry_buffer signal;
  ferry_buffer spectrum;
  void *native = NULL;
  double result[6];
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, 6, &signal));
  OK(ferry_buffer_write(queue, signal, 0, ramp, 4));
  OK(ferry_buffer_get_native(signal, &native));
  OK(ferry_buffer_wrap_native(queue, FERRY_DOUBLE_COMPLEX, native, 3, &spectrum));
  OK(ferry_fft_forward(fft, signal, spectrum));
  OK(ferry_buffer_read(queue, spectrum, 0, result, 3));
  check_values(result, ramp_spectrum, 6);
  OK(ferry_buffer_destroy(&spectrum));
  OK(ferry_buffer_destroy(&signal));
  OK(ferry_fft_destroy(&fft));
}

TEST(a_foreign_cuda_pointer_needs_only_its_own_alignment) {
  if (device_integer(FERRY_DEVICE_BACKEND) != FERRY_BACKEND_CUDA) {
    skip();
  }
  ferry_fft fft = plan_ramp();
  ferry_buffer whole;
  ferry_buffer part;
  void *native = NULL;
  double result[6];
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, 7, &whole));
  OK(ferry_buffer_write(queue, whole, 1, ramp, 4));
  OK(ferry_buffer_get_native(whole, &native));
  OK(ferry_buffer_wrap_native(queue, FERRY_DOUBLE, (double *)native + 1, 6, &part));
  OK(ferry_fft_forward_in_place(fft, part));
  OK(ferry_buffer_read(queue, whole, 1, result, 6));
  check_values(result, ramp_spectrum, 6);
  OK(ferry_buffer_destroy(&part));
  OK(ferry_buffer_destroy(&whole));
  OK(ferry_fft_destroy(&fft));
}

enum { MOST_VALUES = 512 * 512 };

/// By a new plan.
static double *transform_on(const char *threads, ferry_type type, const int64_t shape[3],
                            const double *signal) {
  ferry_fft fft;
  double *spectrum = allocate(MOST_VALUES, 16);
  setenv("FERRY_THREADS", threads, 1);
  OK(ferry_fft_create(queue, type, 3, shape, &fft));
  OK(ferry_fft_forward_host(fft, signal, MOST_VALUES, spectrum, MOST_VALUES));
  OK(ferry_fft_destroy(&fft));
  unsetenv("FERRY_THREADS");
  return spectrum;
}

TEST(the_bits_do_not_depend_on_the_number_of_threads) {
  // One plane; planes enough for one thread and not for three; many; and one long line.
  const int64_t shapes[][3] = {{512, 512, 1}, {150, 135, 7}, {45, 50, 70}, {MOST_VALUES, 1, 1}};
  // Only the CPU paths run on threads of the host.
  const int has_threads =
      device_integer(FERRY_DEVICE_KIND) == FERRY_CPU && getenv("FERRY_GPU_PATHS") == NULL;
  double *signal = allocate(MOST_VALUES, 16);
  for (int at = 0; at < 2 * MOST_VALUES; ++at) {
    signal[at] = random_real();
  }
  for (int64_t index = 0; index < (has_threads ? 2 * LENGTH(shapes) : 1); ++index) {
    const ferry_type type = index % 2 == 0 ? FERRY_DOUBLE_COMPLEX : FERRY_DOUBLE;
    double *first = transform_on("1", type, shapes[index / 2], signal);
    double *second = transform_on("3", type, shapes[index / 2], signal);
    assert_memory_equal(first, second, (size_t)MOST_VALUES * 16);
    free(first);
    free(second);
  }
  free(signal);
}

TEST(a_decimal_comma_is_neither_used_nor_changed) {
  if (setlocale(LC_ALL, "de_DE") == NULL) {
    skip();
  }
  ferry_fft fft;
  double spectrum[4];
  char text[8];
  OK(ferry_fft_create(queue, FERRY_DOUBLE, 1, SHAPE(3), &fft));
  OK(ferry_fft_forward_host(fft, ramp, 3, spectrum, 2));
  OK(ferry_fft_destroy(&fft));
  snprintf(text, sizeof text, "%.1f", 0.5);
  setlocale(LC_ALL, "C");
  assert_string_equal(text, "0,5");
  check_values(spectrum, (const double[]){6, 0, -1.5, 0.8660254037844386}, 4);
}

int main(int count __attribute__((unused)), char **words) {
  // The build puts a German locale beside the tests, if it can make one.
  char locales[PATH_MAX];
  snprintf(locales, sizeof locales, "%s/locales", dirname(words[0]));
  setenv("LOCPATH", locales, 1);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_plan_tells_its_types),
      cmocka_unit_test(bad_plans_are_refused),
      cmocka_unit_test(a_refused_option_leaves_the_plan_as_it_was),
      cmocka_unit_test(bad_host_arrays_are_refused_untouched),
      cmocka_unit_test(bad_buffers_are_refused),
      cmocka_unit_test(layouts_that_cannot_share_an_array_are_refused_in_place),
      cmocka_unit_test(sizes_past_32_bits_are_counted_exactly),
      cmocka_unit_test(empty_work_succeeds),
      cmocka_unit_test(options_may_change_between_runs),
      cmocka_unit_test(queued_work_outlives_its_plan),
      cmocka_unit_test(a_real_and_a_complex_view_of_one_memory_are_in_place),
      cmocka_unit_test(a_foreign_cuda_pointer_needs_only_its_own_alignment),
      cmocka_unit_test(the_bits_do_not_depend_on_the_number_of_threads),
      cmocka_unit_test(a_decimal_comma_is_neither_used_nor_changed),
  };
  return RUN_ON_DEVICE(tests);
}
