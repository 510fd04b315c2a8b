#include "support.h"

#include <math.h>
#include <stdio.h>

ferry_queue queue;

static uint64_t random_state = 1;

int open_queue(void **state __attribute__((unused))) {
  OK(ferry_queue_open("", &queue));
  return 0;
}

int close_queue(void **state __attribute__((unused))) {
  OK(ferry_queue_destroy(&queue));
  return 0;
}

void check_status(ferry_status status, ferry_status expected, const char *words, const char *file,
                  int line) {
  if (status != expected || strstr(ferry_last_error(), words) == NULL) {
    print_error("status %d, expected %d with \"%s\"; last error: %s\n", status, expected, words,
                ferry_last_error());
    _fail(file, line);
  }
}

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
  if (!(fabs(actual - expected) <= tolerance)) {
    print_error("%.17g is not within %g of %.17g\n", actual, tolerance, expected);
    _fail(file, line);
  }
}

int64_t device_integer(ferry_device_property property) {
  int32_t device = 0;
  int64_t value = 0;
  OK(ferry_queue_get_device(queue, &device));
  OK(ferry_device_get_integer(device, property, &value));
  return value;
}

int64_t free_bytes(ferry_queue on) {
  int32_t device = 0;
  int64_t total = 0;
  int64_t available = 0;
  OK(ferry_queue_get_device(on, &device));
  OK(ferry_device_get_memory(device, &total, &available));
  return available;
}

int takes_large_test(int64_t largest_buffer_bytes, int64_t total_bytes) {
  open_queue(NULL);
  const int takes =
      (device_integer(FERRY_DEVICE_KIND) == FERRY_GPU || getenv("FERRY_TEST_LARGE") != NULL) &&
      device_integer(FERRY_DEVICE_MAX_BUFFER_BYTES) >= largest_buffer_bytes &&
      free_bytes(queue) > total_bytes;
  close_queue(NULL);
  if (!takes) {
    printf("skipped: it needs a GPU with %.0f GB free\n", (double)total_bytes / 1e9);
  }
  return takes;
}

int64_t value_bytes(ferry_type type) {
  if (type == FERRY_FLOAT || type == FERRY_INT32) {
    return 4;
  }
  return type == FERRY_DOUBLE_COMPLEX ? 16 : 8;
}

void seed_random(uint64_t seed) {
  random_state = seed;
}

// The high bits of Knuth's linear congruential generator: the same numbers with every C library.
static uint32_t random_word(void) {
  random_state = random_state * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)(random_state >> 32);
}

int64_t random_integer(int64_t low, int64_t high) {
  return low + random_word() % (high - low + 1);
}

double random_real(void) {
  return random_word() / 2147483648.0 - 1;
}

void *allocate(int64_t count, int64_t bytes_each) {
  void *memory = calloc(count + 1, bytes_each);
  if (memory == NULL) {
    abort();
  }
  return memory;
}

double *random_reals(int64_t count) {
  double *values = allocate(count, sizeof *values);
  for (int64_t index = 0; index < count; ++index) {
    values[index] = random_real();
  }
  return values;
}

void *random_bytes(int64_t bytes) {
  uint32_t *words = allocate(bytes / 4, 4);
  for (int64_t index = 0; index <= bytes / 4; ++index) {
    words[index] = random_word();
  }
  return words;
}
