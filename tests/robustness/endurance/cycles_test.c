// 100,000 cycles of create, run and destroy, after which the heap and the device hold what they
// did.
#include "cycles.h"
#include "device_double.h"

#include <stdio.h>
#include <stdlib.h>

static ferry_queue queue;

static void repeat(const Kind *kind, int count) {
  double out[result_count];
  for (int cycle = 0; cycle < count; ++cycle) {
    kind->cycle(queue, out);
  }
  OK(ferry_queue_finish(queue));
}

int main(void) {
  OK(ferry_queue_open("", &queue));
  int is_flat = 1;
  for (int index = 0; index < kind_count; ++index) {
    const Kind *kind = &kinds[index];
    printf("%s: ", kind->name);
    repeat(kind, 20);
    const int64_t objects = double_live_objects();
    const int64_t bytes = double_live_bytes();
    const int64_t heap = double_heap_bytes();
    repeat(kind, kind->count);
    const int64_t growth = double_heap_bytes() - heap;
    printf("%d cycles, after which the heap has grown by %lld bytes\n", kind->count,
           (long long)growth);
    check(double_live_objects() == objects && double_live_bytes() == bytes,
          "the device holds more");
    // The least that malloc hands out is 32 bytes, so a leak in every fourth cycle shows.
    is_flat = is_flat && growth < 8 * (int64_t)kind->count;
  }
  OK(ferry_queue_destroy(&queue));
  check(is_flat, "the heap grows");
  return EXIT_SUCCESS;
}
