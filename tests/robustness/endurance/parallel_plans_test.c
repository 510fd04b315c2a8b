// OpenMP threads start Ferry together and go through every kind of plan. Each gets the bits that
// one thread gets alone.
#include "cycles.h"

#include <omp.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { thread_count = 8, round_count = 3 };

static double results[thread_count][round_count][kind_count][result_count];
/// ThreadSanitizer does not see that a parallel region ends in a barrier, but it sees this.
static atomic_int finished;

static void go_through_all_kinds(int thread) {
  ferry_queue queue = {0};
  OK(ferry_queue_open("", &queue));
  for (int round = 0; round < round_count; ++round) {
    for (int step = 0; step < kind_count; ++step) {
      // Pairs of threads make equal plans at once, while the other pairs make different ones.
      const int kind = (step + 3 * (thread / 2)) % kind_count;
      kinds[kind].cycle(queue, results[thread][round][kind]);
    }
  }
  OK(ferry_queue_destroy(&queue));
  ++finished;
}

static void compare_with_one_thread(ferry_queue queue, int kind) {
  double alone[result_count] = {0};
  kinds[kind].cycle(queue, alone);
  check(alone[0] != 0, "a cycle gave no result");
  for (int thread = 0; thread < thread_count; ++thread) {
    for (int round = 0; round < round_count; ++round) {
      for (int index = 0; index < result_count; ++index) {
        check(results[thread][round][kind][index] == alone[index], kinds[kind].name);
      }
    }
  }
}

int main(void) {
  omp_set_dynamic(0);
#pragma omp parallel num_threads(thread_count)
  go_through_all_kinds(omp_get_thread_num());
  check(finished == thread_count, "OpenMP gave too few threads");

  ferry_queue queue = {0};
  OK(ferry_queue_open("", &queue));
  for (int kind = 0; kind < kind_count; ++kind) {
    compare_with_one_thread(queue, kind);
  }
  OK(ferry_queue_destroy(&queue));
  return EXIT_SUCCESS;
}
