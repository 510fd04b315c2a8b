// A node without a GPU that lacks a compiler or address space. Each case runs in a child.
#include "children.h"
#include "kernels.h"
#include "scratch.h"

#include <dlfcn.h>
#include <stdio.h>
#include <sys/resource.h>

static const rlim_t little_room = 260000 << 10;

static void limit_address_space(void) {
  assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){little_room, little_room}), 0);
}

static void check_no_driver_was_loaded(void) {
  assert_null(dlopen("libpocl.so.2", RTLD_NOW | RTLD_NOLOAD));
}

static void without_compiler(void) {
  setenv("PATH", "/nowhere", 1);
  REFUSED(ferry_queue_open("", &queue), FERRY_ERROR_NO_DEVICE, "no C++ compiler");
  REFUSED(ferry_queue_open("cpu", &queue), FERRY_ERROR_NO_DEVICE, "no C++ compiler");
  check_no_driver_was_loaded();
}

static void with_mistyped_compiler(void) {
  setenv("FERRY_HOST_COMPILER", "g+++", 1);
  REFUSED(ferry_queue_open("", &queue), FERRY_ERROR_NO_DEVICE, "\"g+++\"");
  check_no_driver_was_loaded();
}

static void with_little_room(void) {
  limit_address_space();
  setenv("FERRY_THREADS", "64", 1); // Their stacks would not fit.
  open_queue(NULL);
  check_a_kernel_runs(1);
  ferry_buffer buffer;
  OK(ferry_buffer_create(queue, FERRY_FLOAT, 1 << 22, &buffer));
  assert_int_equal(device_integer(FERRY_DEVICE_BACKEND), FERRY_BACKEND_HOST);
  assert_in_range(free_bytes(queue), 1, little_room - (4 << 22));
  check_no_driver_was_loaded();
  REFUSED(ferry_queue_open("opencl", &queue), FERRY_ERROR_NO_DEVICE,
          FERRY_WITH_OPENCL ? "ulimit -v" : "no OpenCL back end");
}

static void (*const cases[])(void) = {without_compiler, with_mistyped_compiler, with_little_room};

TEST(a_missing_compiler_is_named_and_no_driver_stands_in) {
  check_child_exits(start_child("0"), EXIT_SUCCESS);
  check_child_exits(start_child("1"), EXIT_SUCCESS);
}

TEST(the_host_runs_in_little_address_space_and_pocl_is_refused) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  skip(); // A sanitizer reserves terabytes.
#endif
  check_child_exits(start_child("2"), EXIT_SUCCESS);
}

int main(int word_count, char **words) {
  if (word_count > 1) {
    cases[words[1][0] - '0']();
    return EXIT_SUCCESS;
  }
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_missing_compiler_is_named_and_no_driver_stands_in),
      cmocka_unit_test(the_host_runs_in_little_address_space_and_pocl_is_refused),
  };
  use_empty_caches();
  write_text("pocl.icd", "libpocl.so.2\n");
  setenv("OCL_ICD_VENDORS", ".", 1);
  setenv("CUDA_VISIBLE_DEVICES", "", 1);
  setenv("CMOCKA_TEST_ABORT", "1", 1);
  unsetenv("OCL_ICD_FILENAMES");
  unsetenv("FERRY_HOST_COMPILER");
  unsetenv("FERRY_DEVICE");
  return cmocka_run_group_tests(tests, NULL, NULL);
}
