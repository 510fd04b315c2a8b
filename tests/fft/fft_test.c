// Transforms against the sum that defines them.
#include "fft_case.h"

#include <math.h>
#include <pthread.h>

static const ferry_type types[] = {FERRY_FLOAT, FERRY_DOUBLE, FERRY_FLOAT_COMPLEX,
                                   FERRY_DOUBLE_COMPLEX};

TEST(axes_of_length_one) {
  const int64_t shapes[][3] = {{1, 8, 8}, {8, 1, 8}, {8, 8, 1}, {1, 1, 1}};
  for (int64_t index = 0; index < LENGTH(shapes); ++index) {
    for (int in_place = 0; in_place < 2; ++in_place) {
      Case job = {.type = FERRY_DOUBLE, .ndim = 3, .in_place = in_place};
      memcpy(job.shape, shapes[index], sizeof job.shape);
      check_case(job);
      job.type = FERRY_DOUBLE_COMPLEX;
      check_case(job);
    }
  }
  check_case((Case){.type = FERRY_FLOAT, 1, {1}, .batch = 5, .scaling = FERRY_SCALE_FORWARD});
}

TEST(prime_lengths) {
  check_case((Case){.type = FERRY_DOUBLE_COMPLEX, 1, {17}});
  check_case((Case){.type = FERRY_FLOAT, 1, {17}, .batch = 3});
  check_case((Case){.type = FERRY_DOUBLE_COMPLEX, 1, {1009}});
  check_case((Case){.type = FERRY_FLOAT_COMPLEX, 1, {1009}, .in_place = 1});
}

TEST(awkward_real_shapes) {
  check_case((Case){.type = FERRY_DOUBLE, 1, {4099}});
  check_case((Case){.type = FERRY_DOUBLE, 3, {34, 19, 23}});
  check_case((Case){.type = FERRY_DOUBLE, 2, {512, 510}});
  check_case((Case){.type = FERRY_FLOAT, 2, {2, 3}, .in_place = 1});
}

TEST(rows_longer_than_local_memory) {
  check_case((Case){.type = FERRY_FLOAT, 1, {16384}, .batch = 2, .sparse = 1});
  check_case((Case){.type = FERRY_DOUBLE, 2, {6000, 3}, .in_place = 1, .sparse = 1});
  check_case((Case){.type = FERRY_FLOAT, 1, {6561}, .batch = 2, .in_place = 1, .sparse = 1});
  check_case((Case){.type = FERRY_DOUBLE_COMPLEX, 2, {2, 8192}, .sparse = 1});
}

TEST(a_batch_with_a_long_prime_third_axis) {
  check_case((Case){.type = FERRY_FLOAT, 3, {5, 2, 1009}, .batch = 3});
}

TEST(more_rows_than_a_gpu_grid_has) {
  check_case((Case){.type = FERRY_FLOAT_COMPLEX, 2, {4, 2}, .batch = 70001});
}

TEST(every_placement_of_one_shape) {
  seed_random(11);
  for (int64_t type = 0; type < LENGTH(types); ++type) {
    for (int choice = 0; choice < 16; ++choice) {
      check_case((Case){.type = types[type],
                        2,
                        {6 - type % 2, 4},
                        .batch = 2,
                        .signal_margin = choice & 2,
                        .spectrum_margin = (choice & 1) ? 2 : 0,
                        .in_place = (choice & 4) != 0,
                        .overwrite = (choice & 8) != 0,
                        .scaling = FERRY_SCALE_NONE + choice % 3,
                        .misaligned = (int)random_integer(0, 1)});
    }
  }
}

// A CPU takes lines in tiles, of which these shapes leave some part empty.
TEST(lines_that_do_not_fill_their_tiles) {
  if (device_integer(FERRY_DEVICE_KIND) != FERRY_CPU || getenv("FERRY_GPU_PATHS") != NULL) {
    skip();
  }
  const int64_t shapes[][3] = {{33, 1, 1}, {34, 1, 1},  {2, 37, 1}, {70, 9, 1},   {3, 2, 35},
                               {4, 33, 5}, {36, 11, 3}, {41, 7, 6}, {32770, 1, 1}};
  seed_random(7);
  for (int64_t index = 0; index < LENGTH(shapes); ++index) {
    const int is_long = shapes[index][0] > 100;
    for (int choice = 0; choice < (is_long ? 2 : 8); ++choice) {
      Case job = {.type = types[choice % 4], .ndim = 3, .in_place = choice / 4, .sparse = is_long};
      memcpy(job.shape, shapes[index], sizeof job.shape);
      job.batch = is_long ? 1 : job.shape[1] == 1 ? 19 : random_integer(1, 5);
      check_case(job);
    }
  }
}

TEST(random_cases) {
  seed_random(2);
  // VkFFT compiles kernels for each shape, which takes a CPU seconds.
  const int is_slow = getenv("FERRY_GPU_PATHS") != NULL;
  const int is_cpu = device_integer(FERRY_DEVICE_KIND) == FERRY_CPU;
  for (int turn = 0; turn < (!is_cpu ? 24 : is_slow ? 6 : 400); ++turn) {
    Case job = {.type = types[turn % 4], .ndim = (int32_t)random_integer(1, 3)};
    for (int axis = 0; axis < job.ndim; ++axis) {
      job.shape[axis] = random_integer(1, job.ndim == 1 ? 200 : 20);
    }
    job.batch = random_integer(1, 3);
    job.signal_margin = 2 * random_integer(0, 1);
    job.spectrum_margin = 2 * random_integer(0, 1);
    job.scaling = (ferry_scaling)random_integer(FERRY_SCALE_NONE, FERRY_SCALE_FORWARD);
    job.in_place = (int)random_integer(0, 1);
    job.overwrite = (int)random_integer(0, 1);
    job.on_host = (int)random_integer(0, 1);
    job.misaligned = (int)random_integer(0, 1);
    check_case(job);
  }
}

TEST(impossible_imaginary_parts_are_ignored) {
  const int64_t length = 8;
  const double spectrum[10] = {0, 0, 0, 1, 0, 2, 0, 3, 0, 4};
  const double expected[8] = {0, -1.20710678, 0.5, -0.20710678, 0, 0.20710678, -0.5, 1.20710678};
  double kept[10];
  double signal[8];
  ferry_fft fft;
  ferry_buffer in;
  ferry_buffer out;
  OK(ferry_fft_create(queue, FERRY_DOUBLE, 1, &length, &fft));
  OK(ferry_fft_set_scaling(fft, FERRY_SCALE_BACKWARD));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE_COMPLEX, 5, &in));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, 8, &out));
  OK(ferry_buffer_write(queue, in, 0, spectrum, 5));
  OK(ferry_fft_backward(fft, in, out));
  OK(ferry_buffer_read(queue, in, 0, kept, 5));
  OK(ferry_buffer_read(queue, out, 0, signal, 8));
  assert_memory_equal(kept, spectrum, sizeof spectrum);
  for (int at = 0; at < 8; ++at) {
    NEAR(signal[at], expected[at], 1e-8);
  }

  double again[8];
  kept[1] = NAN;
  kept[9] = INFINITY;
  OK(ferry_fft_backward_host(fft, kept, 5, again, 8));
  assert_memory_equal(again, signal, sizeof signal);
  OK(ferry_buffer_destroy(&in));
  OK(ferry_buffer_destroy(&out));
  OK(ferry_fft_destroy(&fft));
}

typedef struct {
  const Case *job;
  Data in, out;
  ferry_status status;
} Worker;

// CMocka's checks are for the main thread only.
static void *plan_and_run(void *argument) {
  Worker *worker = argument;
  const Case *job = worker->job;
  ferry_queue own = {0};
  ferry_status status = ferry_queue_open("", &own);
  for (int turn = 0; turn < 6 && status == FERRY_SUCCESS; ++turn) {
    ferry_fft fft = {0};
    status = ferry_fft_create(turn % 2 ? queue : own, job->type, job->ndim, job->shape, &fft);
    if (status == FERRY_SUCCESS) {
      status = ferry_fft_forward_host(fft, worker->in.values, worker->in.count, worker->out.values,
                                      worker->out.count);
    }
    ferry_fft_destroy(&fft);
  }
  ferry_queue_destroy(&own);
  worker->status = status;
  return NULL;
}

TEST(two_threads_create_and_run_equal_plans) {
  Case job = {.type = FERRY_DOUBLE, 2, {48, 20}};
  Array signal;
  Array spectrum;
  ferry_fft unused = make_plan(&job, &signal, &spectrum);
  OK(ferry_fft_destroy(&unused));
  Worker workers[2];
  pthread_t threads[2];
  for (int index = 0; index < 2; ++index) {
    workers[index] = (Worker){&job, random_data(&job, &signal), random_data(&job, &spectrum), -1};
    assert_int_equal(pthread_create(&threads[index], NULL, plan_and_run, &workers[index]), 0);
  }
  for (int index = 0; index < 2; ++index) {
    pthread_join(threads[index], NULL);
  }
  for (int index = 0; index < 2; ++index) {
    const Worker *worker = &workers[index];
    assert_int_equal(worker->status, FERRY_SUCCESS);
    Value *expected = direct_sum(&job, 0, &signal, worker->in.values);
    NEAR(relative_error(&job, &spectrum, worker->out.values, expected), 0, tolerance(job.type));
    free(expected);
    free(worker->in.values);
    free(worker->out.values);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(two_threads_create_and_run_equal_plans),
      cmocka_unit_test(impossible_imaginary_parts_are_ignored),
      cmocka_unit_test(axes_of_length_one),
      cmocka_unit_test(prime_lengths),
      cmocka_unit_test(awkward_real_shapes),
      cmocka_unit_test(rows_longer_than_local_memory),
      cmocka_unit_test(a_batch_with_a_long_prime_third_axis),
      cmocka_unit_test(more_rows_than_a_gpu_grid_has),
      cmocka_unit_test(every_placement_of_one_shape),
      cmocka_unit_test(lines_that_do_not_fill_their_tiles),
      cmocka_unit_test(random_cases),
  };
  return RUN_ON_DEVICE(tests);
}
