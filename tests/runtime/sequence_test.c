// Recorded sequences against closed forms, and what they refuse.
#include "support.h"

#include <sys/resource.h>

enum { COUNT = 64 };

static const char source[] = "__kernel void add(__global long *values, long amount) {\n"
                             "  values[get_global_id(0)] += amount;\n"
                             "}\n"
                             "__kernel void add_to(__global const long *in, __global long *out) {\n"
                             "  out[get_global_id(0)] += in[get_global_id(0)];\n"
                             "}\n";

static ferry_kernel make_kernel(const char *name) {
  ferry_program program;
  ferry_kernel kernel;
  OK(ferry_program_create(queue, source, "", &program));
  OK(ferry_kernel_create(program, name, &kernel));
  OK(ferry_program_destroy(&program));
  return kernel;
}

static ferry_buffer zeros(void) {
  ferry_buffer buffer;
  OK(ferry_buffer_create(queue, FERRY_INT64, COUNT, &buffer));
  return buffer;
}

static ferry_status add(ferry_kernel kernel, ferry_buffer buffer, int64_t amount, int64_t offset) {
  const int64_t shape = COUNT - offset;
  OK(ferry_kernel_set_buffer(kernel, 0, buffer));
  OK(ferry_kernel_set_value(kernel, 1, FERRY_INT64, &amount));
  return ferry_kernel_launch(queue, kernel, 1, &shape, NULL, &offset);
}

static int64_t value_at(ferry_buffer buffer, int64_t index) {
  int64_t value = 0;
  OK(ferry_buffer_read(queue, buffer, index, &value, 1));
  return value;
}

TEST(replays_in_order_with_the_recorded_arguments) {
  ferry_kernel adder = make_kernel("add");
  ferry_kernel summer = make_kernel("add_to");
  ferry_buffer counter = zeros();
  ferry_buffer sum = zeros();
  const int64_t shape = COUNT;
  ferry_sequence sequence;
  OK(ferry_sequence_begin(queue));
  OK(add(adder, counter, 3, 0));
  OK(ferry_kernel_set_buffer(summer, 0, counter));
  OK(ferry_kernel_set_buffer(summer, 1, sum));
  OK(ferry_kernel_launch(queue, summer, 1, &shape, NULL, NULL));
  OK(add(adder, counter, -2, 0));
  OK(ferry_sequence_end(queue, &sequence));
  OK(ferry_kernel_destroy(&adder));
  OK(ferry_kernel_destroy(&summer));
  assert_int_equal(value_at(counter, 0), 0);

  const int64_t counts[] = {0, 1, 5, 500};
  int64_t runs = 0;
  for (int64_t index = 0; index < LENGTH(counts); ++index) {
    OK(ferry_sequence_run(sequence, counts[index]));
    runs += counts[index];
    assert_int_equal(value_at(counter, 7), runs);
    assert_int_equal(value_at(sum, COUNT - 1), runs * (runs + 5) / 2);
  }
  OK(ferry_sequence_run(sequence, 100));
  OK(ferry_sequence_destroy(&sequence));
  assert_int_equal(value_at(counter, 7), runs + 100);
  OK(ferry_buffer_destroy(&counter));
  OK(ferry_buffer_destroy(&sum));
}

/// Each kind of work, on two buffers that are also 4 x 4 x 4 arrays.
static void shuffle(ferry_transpose transpose, ferry_buffer a, ferry_buffer b) {
  const int64_t cube[3] = {4, 4, 4};
  const int64_t box[3] = {2, 3, 2};
  const int64_t from[3] = {1, 0, 2};
  const int64_t to[3] = {2, 1, 1};
  const int64_t equal_words = -1;
  const int64_t unequal_words = 77;
  OK(ferry_transpose_run(transpose, a, b));
  OK(ferry_buffer_copy(queue, b, 3, a, 9, 50));
  OK(ferry_buffer_copy_box(queue, box, b, cube, from, a, cube, to));
  OK(ferry_buffer_fill(queue, a, 60, &equal_words, 2));
  OK(ferry_buffer_fill_box(queue, box, b, cube, to, &unequal_words));
}

TEST(copies_fills_and_transposes_do_what_the_calls_do) {
  const int64_t cube[3] = {4, 4, 4};
  const int32_t order[3] = {1, 2, 0};
  ferry_transpose transpose;
  OK(ferry_transpose_create(queue, FERRY_INT64, 3, cube, order, &transpose));
  int64_t *start = random_bytes(COUNT * sizeof *start);
  ferry_buffer buffers[4];
  for (int index = 0; index < 4; ++index) {
    OK(ferry_buffer_create_and_write(queue, FERRY_INT64, start, COUNT, &buffers[index]));
  }
  shuffle(transpose, buffers[0], buffers[1]);
  shuffle(transpose, buffers[0], buffers[1]);

  ferry_sequence sequence;
  OK(ferry_sequence_begin(queue));
  shuffle(transpose, buffers[2], buffers[3]);
  OK(ferry_sequence_end(queue, &sequence));
  OK(ferry_transpose_destroy(&transpose));
  OK(ferry_sequence_run(sequence, 2));

  int64_t results[4][COUNT];
  for (int index = 0; index < 4; ++index) {
    OK(ferry_buffer_read_and_destroy(queue, &buffers[index], results[index], COUNT));
  }
  assert_memory_not_equal(results[0], start, sizeof results[0]);
  assert_memory_equal(results[0], results[2], 2 * sizeof results[0]);
  OK(ferry_sequence_destroy(&sequence));
  free(start);
}

static long peak_kilobytes(void) {
  struct rusage usage;
  assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
  return usage.ru_maxrss;
}

// With an offset, CUDA too replays call by call.
TEST(a_long_run_needs_no_more_memory) {
  ferry_kernel adder = make_kernel("add");
  for (int64_t offset = 0; offset <= 32; offset += 32) {
    ferry_buffer buffer = zeros();
    ferry_sequence sequence;
    OK(ferry_sequence_begin(queue));
    OK(add(adder, buffer, 1, offset));
    OK(ferry_sequence_end(queue, &sequence));
    OK(ferry_sequence_run(sequence, 2000));
    OK(ferry_queue_finish(queue));
    const long before = peak_kilobytes();
    OK(ferry_sequence_run(sequence, 30000));
    assert_int_equal(value_at(buffer, 32), 32000);
    assert_int_equal(value_at(buffer, 31), offset == 0 ? 32000 : 0);
    assert_in_range(peak_kilobytes() - before, 0, 8000);
    OK(ferry_sequence_destroy(&sequence));
    OK(ferry_buffer_destroy(&buffer));
  }
  OK(ferry_kernel_destroy(&adder));
}

TEST(other_work_is_refused_and_the_recording_goes_on) {
  const int64_t shape[1] = {COUNT};
  const int32_t order[1] = {0};
  int64_t values[COUNT] = {0};
  int64_t results[COUNT] = {0};
  ferry_kernel adder = make_kernel("add");
  ferry_buffer buffer = zeros();
  ferry_buffer signal;
  ferry_transpose transpose;
  ferry_fft fft;
  ferry_event event;
  ferry_sequence empty;
  ferry_sequence sequence;
  OK(ferry_buffer_create(queue, FERRY_FLOAT_COMPLEX, COUNT, &signal));
  OK(ferry_transpose_create(queue, FERRY_INT64, 1, shape, order, &transpose));
  OK(ferry_fft_create(queue, FERRY_FLOAT_COMPLEX, 1, shape, &fft));
  OK(ferry_sequence_begin(queue));
  OK(ferry_sequence_end(queue, &empty));
  OK(ferry_sequence_run(empty, INT64_MAX));

  const char *const words = "cannot be recorded";
  OK(ferry_sequence_begin(queue));
  OK(add(adder, buffer, 1, 0));
  REFUSED(ferry_buffer_write(queue, buffer, 0, values, COUNT), FERRY_ERROR_STATE, words);
  REFUSED(ferry_buffer_read(queue, buffer, 0, values, COUNT), FERRY_ERROR_STATE, words);
  REFUSED(ferry_event_create(queue, &event), FERRY_ERROR_STATE, words);
  REFUSED(ferry_transpose_run_host(transpose, values, COUNT, results, COUNT), FERRY_ERROR_STATE,
          words);
  REFUSED(ferry_fft_forward(fft, signal, signal), FERRY_ERROR_STATE, words);
  REFUSED(ferry_sequence_run(empty, 1), FERRY_ERROR_STATE, words);
  REFUSED(ferry_sequence_begin(queue), FERRY_ERROR_STATE, "already recording");
  REFUSED(ferry_sequence_end(queue, NULL), FERRY_ERROR_ARGUMENT, "sequence is null");
  OK(add(adder, buffer, 10, 0));
  OK(ferry_sequence_end(queue, &sequence));
  REFUSED(ferry_sequence_end(queue, &sequence), FERRY_ERROR_STATE, "not recording");

  REFUSED(ferry_sequence_run(sequence, -1), FERRY_ERROR_ARGUMENT, "count is -1");
  OK(ferry_sequence_run(sequence, 2));
  assert_int_equal(value_at(buffer, 0), 22);
  OK(ferry_buffer_destroy(&buffer));
  REFUSED(ferry_sequence_run(sequence, 1), FERRY_ERROR_HANDLE, "buffer that was destroyed");

  OK(ferry_sequence_destroy(&sequence));
  OK(ferry_sequence_destroy(&empty));
  OK(ferry_fft_destroy(&fft));
  OK(ferry_transpose_destroy(&transpose));
  OK(ferry_buffer_destroy(&signal));
  OK(ferry_kernel_destroy(&adder));
}

TEST(an_endless_recording_is_refused) {
  const int64_t zero = 0;
  ferry_buffer buffer = zeros();
  ferry_sequence sequence;
  OK(ferry_sequence_begin(queue));
  for (int command = 0; command < 65536; ++command) {
    OK(ferry_buffer_fill(queue, buffer, 0, &zero, 1));
  }
  REFUSED(ferry_buffer_fill(queue, buffer, 0, &zero, 1), FERRY_ERROR_UNSUPPORTED, "at most 65536");
  OK(ferry_buffer_destroy(&buffer));
  REFUSED(ferry_sequence_end(queue, &sequence), FERRY_ERROR_HANDLE, "buffer that was destroyed");
  REFUSED(ferry_sequence_end(queue, &sequence), FERRY_ERROR_STATE, "not recording");
}

TEST(a_plan_outlives_a_queue_that_was_recording) {
  const int64_t shape[2] = {2, 2};
  const int32_t order[2] = {1, 0};
  const int64_t in[4] = {1, 2, 3, 4};
  int64_t out[4] = {0};
  ferry_queue other;
  ferry_transpose transpose;
  OK(ferry_queue_open("", &other));
  OK(ferry_transpose_create(other, FERRY_INT64, 2, shape, order, &transpose));
  OK(ferry_sequence_begin(other));
  OK(ferry_queue_destroy(&other));
  OK(ferry_transpose_run_host(transpose, in, 4, out, 4));
  assert_int_equal(out[1], 3);
  OK(ferry_transpose_destroy(&transpose));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_long_run_needs_no_more_memory),
      cmocka_unit_test(replays_in_order_with_the_recorded_arguments),
      cmocka_unit_test(copies_fills_and_transposes_do_what_the_calls_do),
      cmocka_unit_test(other_work_is_refused_and_the_recording_goes_on),
      cmocka_unit_test(an_endless_recording_is_refused),
      cmocka_unit_test(a_plan_outlives_a_queue_that_was_recording),
  };
  return RUN_ON_DEVICE(tests);
}
