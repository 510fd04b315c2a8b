// Fork-join parallelism on the host, for staged copies and for building plans. The threads are
// joined before each call returns, so none is left running in the caller's program.
#pragma once

#include "core/process/thread_counts.hpp"

#include <functional>

namespace ferry {

/// Runs `work(worker)` for all workers concurrently; the calling thread is worker 0. If several
/// throw, it rethrows the exception of the one with the lowest number.
void run_workers(int64_t worker_count, const std::function<void(int64_t)> &work);

/// Splits [0, count) into one contiguous range for each thread, and calls `work(begin, end)` on
/// each. It uses at most `count / grain` threads.
void parallel_for(int64_t count, int64_t grain, const std::function<void(int64_t, int64_t)> &work);

/// Runs `first` on this thread and `second` on another, and gives each half of the threads for its
/// calls of parallel_for() until the other ends. With only one thread, or unless `is_long`, it runs
/// them in turn.
void run_both(bool is_long, const std::function<void()> &first,
              const std::function<void()> &second);

/// The threads on which a CPU device does its work.
struct Team {
  int64_t (*size)();
  /// Like run_workers(), but one thread may run several workers one after another, so no worker may
  /// wait for another.
  void (*run)(int64_t worker_count, const std::function<void(int64_t)> &work);
};

} // namespace ferry
