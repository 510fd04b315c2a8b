// A real transform of more than 2^31 values, in place. The signal is an impulse at its last point,
// so every value of the spectrum has a phase of its own.
#include "kernels.h"

static const int64_t shape[] = {2048, 1024, 1050};
enum { pitch = 2050, rows = 1024 * 1050 };

// A work-item takes a row.
static const char source[] =
    "__kernel void check_spectrum(__global const float *values, __global int *wrong) {\n"
    "  const long row = get_global_id(0);\n"
    "  __global const float *line = values + row * 2050;\n"
    "  const float row_turns = row % 1024 / 1024.f + row / 1024 / 1050.f;\n"
    "  int count = 0;\n"
    "  for (int x = 0; x <= 1024; ++x) {\n"
    "    const float angle = 6.2831853f * (row_turns + x / 2048.f);\n"
    "    count += !(fabs(line[2 * x] - cos(angle)) + fabs(line[2 * x + 1] - sin(angle)) < 1e-4f);\n"
    "  }\n"
    "  if (count > 0) atomic_inc(wrong);\n"
    "}\n"
    "__kernel void check_signal(__global const float *values, __global int *wrong) {\n"
    "  const long row = get_global_id(0);\n"
    "  int count = 0;\n"
    "  for (int x = 0; x < 2048; ++x) {\n"
    "    const float impulse = row == 1024 * 1050 - 1 && x == 2047;\n"
    "    count += !(fabs(values[row * 2050 + x] / (2048.f * 1024 * 1050) - impulse) < 1e-5f);\n"
    "  }\n"
    "  if (count > 0) atomic_inc(wrong);\n"
    "}\n";

static const int64_t count = (int64_t)pitch * rows;

static int32_t wrong_rows(const char *check, ferry_buffer values) {
  ferry_kernel kernel = build_kernel(source, "", check);
  ferry_buffer wrong;
  int32_t result = -1;
  OK(ferry_buffer_create(queue, FERRY_INT32, 1, &wrong));
  OK(ferry_kernel_set_buffer(kernel, 0, values));
  OK(ferry_kernel_set_buffer(kernel, 1, wrong));
  launch_1d(kernel, rows);
  OK(ferry_buffer_read_and_destroy(queue, &wrong, &result, 1));
  OK(ferry_kernel_destroy(&kernel));
  return result;
}

TEST(an_impulse_goes_there_and_back) {
  ferry_buffer values;
  ferry_fft fft;
  OK(ferry_buffer_create(queue, FERRY_FLOAT, count, &values));
  OK(ferry_buffer_fill(queue, values, count - pitch + shape[0] - 1, &(float){1}, 1));
  OK(ferry_fft_create(queue, FERRY_FLOAT, 3, shape, &fft));
  OK(ferry_fft_forward_in_place(fft, values));
  assert_int_equal(wrong_rows("check_spectrum", values), 0);
  OK(ferry_fft_backward_in_place(fft, values));
  assert_int_equal(wrong_rows("check_signal", values), 0);
  OK(ferry_fft_destroy(&fft));
  OK(ferry_buffer_destroy(&values));
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(an_impulse_goes_there_and_back)};
  // The transform may want a work area as large as the array.
  return takes_large_test(4 * count, 9 * count) ? RUN_ON_DEVICE(tests) : EXIT_SKIPPED;
}
