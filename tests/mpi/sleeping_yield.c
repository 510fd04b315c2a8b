// Preloaded into ranks that share cores. A rank that waits calls sched_yield in a loop, which takes
// the cores from the ranks and tests that have work, so it sleeps instead. But if launch.sh has put
// all ranks on one core, yielding reaches the others far sooner, and only a long wait sleeps.
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { MAX_IDLE_YIELDS = 100, MAX_POLL_NANOSECONDS = 5000 };

static int has_one_core;

__attribute__((constructor)) static void count_cores(void) {
  cpu_set_t cores;
  has_one_core = sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) == 1;
}

static long long nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int sched_yield(void) {
  static __thread long long last_return;
  static __thread long long idle_yields;
  idle_yields = nanoseconds() - last_return < MAX_POLL_NANOSECONDS ? idle_yields + 1 : 0;
  if (has_one_core && idle_yields < MAX_IDLE_YIELDS) {
    syscall(SYS_sched_yield);
  } else {
    nanosleep(&(struct timespec){.tv_nsec = has_one_core ? 500000 : 50000}, NULL);
  }
  last_return = nanoseconds();
  return 0;
}
