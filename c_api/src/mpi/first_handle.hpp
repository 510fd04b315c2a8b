// Makes an invalid first handle fail a collective call on all ranks.
//
// The first handle is what tells a rank which communicator the others are waiting on. Without it, a
// rank can still tell if its process has only one communicator, or, in a call that waits for a
// plan, if only one plan has been started.
#pragma once

#include "handles.hpp"
#include "mpi/comm/communicator.hpp"

#include <mutex>

namespace ferry::api {

/// A list that does not keep its objects alive. Thread-safe.
template <class Object>
class WeakList {
public:
  void add(const std::shared_ptr<Object> &object) {
    const std::lock_guard lock(mutex_);
    std::erase_if(objects_, [](const auto &each) { return each.expired(); });
    objects_.push_back(object);
  }
  void remove(const std::shared_ptr<Object> &object) {
    const std::lock_guard lock(mutex_);
    std::erase_if(objects_, [&](const auto &each) { return each.lock() == object; });
  }
  /// Null unless exactly one object is alive.
  std::shared_ptr<Object> only_one() {
    const std::lock_guard lock(mutex_);
    std::erase_if(objects_, [](const auto &each) { return each.expired(); });
    return objects_.size() == 1 ? objects_.front().lock() : nullptr;
  }

private:
  std::mutex mutex_;
  std::vector<std::weak_ptr<Object>> objects_;
};

/// Those that the caller has created.
inline WeakList<mpi::Communicator> &communicators() {
  static auto *const list = new WeakList<mpi::Communicator>; // Calls may come during exit.
  return *list;
}

template <class Handle>
auto &started_plans() {
  static auto *const list = new WeakList<typename Behind<Handle>::Object>;
  return *list;
}

/// Like find(), for the first handle of a collective call whose first collective step is an
/// agreement of the whole communicator.
template <class Handle>
Shared<Handle> find_first(Handle handle, std::string_view name) {
  // The others may never come, if they too have an invalid handle and cannot tell its communicator.
  constexpr std::chrono::seconds patience{60};
  try {
    return find(handle, name);
  } catch (const Error &error) {
    if (error.status() == Status::handle && mpi::is_running()) {
      mpi::set_refusal(nullptr);
      if (const auto ranks = communicators().only_one()) {
        ranks->fail_together(std::current_exception(), patience);
      }
    }
    throw;
  }
}

/// The same for a call that runs a plan. It fails if another rank makes another kind of call, or
/// passes another plan.
template <class Handle>
Shared<Handle> find_to_run(Handle handle, std::string_view name) {
  Shared<Handle> plan = find_first(handle, name);
  plan->communicator().announce(*plan);
  return plan;
}

/// Waits for a plan that is in started_plans(). If the handle is invalid, the other ranks are still
/// served, so the exchange ends on all of them.
template <class Handle>
void wait_for_plan(Handle handle, std::string_view name) {
  Shared<Handle> plan;
  std::exception_ptr failure;
  try {
    plan = find(handle, name);
  } catch (const Error &error) {
    plan = error.status() == Status::handle ? started_plans<Handle>().only_one() : nullptr;
    if (!plan || plan->communicator().size() == 1) {
      throw;
    }
    failure = std::current_exception();
  }
  started_plans<Handle>().remove(plan);
  plan->communicator().run_batch([&] {
    plan->communicator().report(failure);
    plan->wait();
  });
}

} // namespace ferry::api
