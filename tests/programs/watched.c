// Known work for the tests of FERRY_LOG, FERRY_PROFILE and NVTX. It ends with its handles alive.
// With an argument it also computes, for much longer than it copies.
#include <ferry.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void check(ferry_status status) {
  if (status != FERRY_SUCCESS) {
    (void)fprintf(stderr, "%s\n", ferry_last_error());
    exit(EXIT_FAILURE);
  }
}

static void compute(ferry_queue queue) {
  const int64_t count = 4096;
  ferry_buffer buffer;
  ferry_program program;
  ferry_kernel kernel;
  ferry_fft fft;
  check(ferry_buffer_create(queue, FERRY_FLOAT_COMPLEX, count, &buffer));
  check(ferry_program_create(queue,
                             "__kernel void spin(__global float2 *z) {"
                             "  float x = z[get_global_id(0)].x;"
                             "  for (int i = 0; i < 20000; ++i) x = 0.5f * x * x + 0.25f;"
                             "  z[get_global_id(0)].x = x; }",
                             "", &program));
  check(ferry_kernel_create(program, "spin", &kernel));
  check(ferry_kernel_set_buffer(kernel, 0, buffer));
  check(ferry_kernel_launch(queue, kernel, 1, &count, NULL, NULL));
  check(ferry_fft_create(queue, FERRY_FLOAT_COMPLEX, 1, &count, &fft));
  check(ferry_fft_forward_in_place(fft, buffer));
  usleep(300000); // No part of the transform's time.
  check(ferry_queue_finish(queue));
}

static void copy(ferry_queue queue) {
  const int64_t count = 3000000; // Enough for several threads to stage it.
  double *values = calloc(count, sizeof *values);
  ferry_buffer buffer;
  check(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, values, count, &buffer));
  for (int pass = 0; pass < 3; ++pass) {
    check(ferry_buffer_read(queue, buffer, 0, values, 1000));
  }
  free(values);
}

int main(int argc, char **argv) {
  (void)argv;
  ferry_queue queue;
  check(ferry_queue_open("", &queue));
  if (ferry_queue_finish((ferry_queue){0}) != FERRY_ERROR_HANDLE) {
    return EXIT_FAILURE;
  }
  (argc > 1 ? compute : copy)(queue);
  return chdir("/");
}
