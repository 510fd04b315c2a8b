// What a solver needs from the ranks that share a system. This base class is the case of one rank.
//
// Each shared equation has one owner, and a copy on every other rank that has it. All calls are
// collective, unless they say otherwise.
#pragma once

#include "runtime/memory/host_form.hpp"

#include <functional>

namespace ferry::linalg {

class Merger;
class Peers;

class Partition {
public:
  /// What a vector has a value for.
  enum class Over { equations, unknowns };

  Partition() = default;
  virtual ~Partition() = default;
  Partition(const Partition &) = delete;
  Partition &operator=(const Partition &) = delete;

  virtual bool is_alone() const { return true; }
  // These five are not collective.
  /// Null if this rank is alone.
  virtual Peers *peers() { return nullptr; }
  /// Null unless some ranks share a device, and one of them drives it.
  virtual Merger *merger() { return nullptr; }
  virtual int32_t rank() const { return 0; }
  virtual bool owns(int64_t /*equation*/) const { return true; }
  /// Whether the copies hold parts of a sum. If not, only the owner's row counts.
  virtual bool sums_copies() const { return true; }

  /// Gives each copy its owner's value.
  virtual void spread(Over /*over*/, const Buffer & /*vector*/) {}
  /// Zeroes the copies. If they hold parts of a sum, it first adds them to their owners' values, in
  /// a fixed order.
  virtual void collect(Over /*over*/, const Buffer & /*vector*/) {}

  /// Both reduce over all ranks in a fixed order, and give the same bits on all.
  virtual void sum(std::span<double> /*values*/) {}
  virtual void minimum(std::span<double> /*values*/) {}
  /// Runs a step that does not communicate. If it fails on any rank, all fail with one message.
  virtual void agree(const std::function<void()> &step) { step(); }
  /// The same for a function of the caller's. That may communicate, so it runs on all ranks or, if
  /// a queue has failed, on none.
  void call_back(const std::function<void()> &callback) {
    agree([] {});
    agree(callback);
  }
  /// Runs work that communicates. Outside agree(), that work may fail only in a queue; if a queue
  /// fails on any rank, all fail with one message. spread() and collect() are called only within
  /// it.
  virtual void together(const std::function<void()> &work) { work(); }
  /// HostForm::run(), but arrays that one rank refuses are refused by all. The first collective
  /// step of `operation` must be agree().
  virtual void run_on_host(HostForm &form, Queue &queue, std::initializer_list<HostArray> arrays,
                           const HostForm::Operation &operation) {
    form.run(queue, arrays, operation);
  }

  /// Counts a solve or a set-up, and gives its number, from 1. That is the same on all ranks.
  int64_t count_solve() { return ++solve_count_; }

private:
  int64_t solve_count_ = 0;
};

} // namespace ferry::linalg
