// A short life of each kind of object: create, run and destroy.
#ifndef FERRY_TEST_CYCLES_H
#define FERRY_TEST_CYCLES_H

#include <ferry.h>

enum { kind_count = 10, result_count = 64 };

typedef struct {
  const char *name;
  /// Writes the same results each time, `result_count` at most.
  void (*cycle)(ferry_queue queue, double *out);
  int count; ///< Its part of 100,000 cycles: fewer of those that take longer.
} Kind;

extern const Kind kinds[kind_count];

/// Ends the program unless the condition holds. Any thread may call it, unlike CMocka's checks.
void check(int condition, const char *message);
#define OK(call) check_success(call)
void check_success(ferry_status status);

#endif
