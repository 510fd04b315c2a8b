// What the C tests share: CMocka, a queue on the device under test, and seeded random numbers.
#ifndef FERRY_TEST_SUPPORT_H
#define FERRY_TEST_SUPPORT_H

#include <ferry.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define LENGTH(array) ((int64_t)(sizeof(array) / sizeof((array)[0])))

/// Open on the FERRY_DEVICE device while RUN_ON_DEVICE runs its tests.
extern ferry_queue queue;
int open_queue(void **state);
int close_queue(void **state);
#define RUN_ON_DEVICE(tests) cmocka_run_group_tests(tests, open_queue, close_queue)

/// A test that takes no state.
#define TEST(name) static void name(void **state __attribute__((unused)))

void check_status(ferry_status status, ferry_status expected, const char *words, const char *file,
                  int line);
#define OK(call) check_status(call, FERRY_SUCCESS, "", __FILE__, __LINE__)
/// The call fails with that status, and its message contains `words`.
#define REFUSED(call, status, words) check_status(call, status, words, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *file, int line);
/// NaN is near nothing.
#define NEAR(actual, expected, tolerance)                                                          \
  check_near(actual, expected, tolerance, __FILE__, __LINE__)

/// The exit code of a program that cannot run here.
#define EXIT_SKIPPED 77

/// A property of the device under test.
int64_t device_integer(ferry_device_property property);
int64_t free_bytes(ferry_queue on);
/// Whether the device is a GPU with that much room; if not, it prints why. With FERRY_TEST_LARGE
/// set, any device counts as a GPU.
int takes_large_test(int64_t largest_buffer_bytes, int64_t total_bytes);
int64_t value_bytes(ferry_type type);

void seed_random(uint64_t seed);
/// From `low` to `high`, both included.
int64_t random_integer(int64_t low, int64_t high);
/// Between -1 and 1.
double random_real(void);
/// That many of them, for free().
double *random_reals(int64_t count);
/// Zeroed memory, for free().
void *allocate(int64_t count, int64_t bytes_each);
/// Memory with any bit patterns, for free().
void *random_bytes(int64_t bytes);

#endif
