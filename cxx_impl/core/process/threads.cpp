#include "core/process/threads.hpp"

#include "core/current_call.hpp"
#include "core/sizes.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <utility>
#include <vector>

namespace ferry {
namespace {

/// The most threads that this one may keep busy, if another has work of its own; or else null.
thread_local const std::atomic<int64_t> *thread_share = nullptr;

class ThreadShare {
public:
  explicit ThreadShare(const std::atomic<int64_t> &count)
      : before_(std::exchange(thread_share, &count)) {}
  ~ThreadShare() { thread_share = before_; }
  ThreadShare(const ThreadShare &) = delete;
  ThreadShare &operator=(const ThreadShare &) = delete;

private:
  const std::atomic<int64_t> *before_;
};

int64_t available_threads() {
  return thread_share != nullptr ? thread_share->load() : host_thread_count();
}

} // namespace

void run_workers(int64_t worker_count, const std::function<void(int64_t)> &work) {
  const auto work_for_this_call = [&work, call = current_call](int64_t worker) {
    current_call = call;
    work(worker);
  };
  std::vector<std::future<void>> others;
  for (int64_t worker = 1; worker < worker_count; ++worker) {
    // With both launch policies, a worker whose thread cannot be started runs here, in get().
    others.push_back(
        std::async(std::launch::async | std::launch::deferred, work_for_this_call, worker));
  }
  work(0);
  for (std::future<void> &other : others) {
    other.get();
  }
}

void parallel_for(int64_t count, int64_t grain, const std::function<void(int64_t, int64_t)> &work) {
  const int64_t workers = std::clamp<int64_t>(count / grain, 1, available_threads());
  const int64_t share = divide_up(count, workers);
  run_workers(workers, [&](int64_t worker) {
    work(std::min(count, worker * share), std::min(count, (worker + 1) * share));
  });
}

void run_both(bool is_long, const std::function<void()> &first,
              const std::function<void()> &second) {
  const int64_t threads = is_long ? available_threads() : 1;
  if (threads == 1) {
    first();
    second();
    return;
  }
  std::atomic<int64_t> each = threads / 2;
  run_workers(2, [&](int64_t worker) {
    const ThreadShare share(each);
    (worker == 0 ? first : second)();
    each = threads;
  });
}

} // namespace ferry
