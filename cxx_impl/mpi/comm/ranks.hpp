// Ferry's private MPI communicator, and collective error handling on it.
//
// If one rank threw while the others entered a collective call, they would wait for ever. So a step
// that can fail on some ranks only is run within agree(): an all-reduce finds the lowest rank that
// failed, that rank broadcasts its error, and every rank throws it. This is called an agreement.
//
// An agreement makes all ranks meet, so a call that runs a plan needs as few as its promises allow:
// one on the arguments before anything is written, and one after a batch of all its steps. The
// all-reduce is non-blocking, which lets the first one complete behind a plan's messages.
#pragma once

#include "core/error.hpp"
#include "core/value_type.hpp"

#include <chrono>
#include <exception>
#include <functional>
#include <map>
#include <mpi.h>
#include <optional>
#include <vector>

namespace ferry::mpi {

/// `action` completes "MPI could not ...".
void check(int code, std::string_view action, Status status = Status::driver);

/// True between MPI_Init and MPI_Finalize. At other times, destructors must not call MPI.
bool is_running() noexcept;
void require_running();

/// Makes this thread's next agreement fail with `failure` instead of running its work. This is how
/// an argument that one rank has refused fails the call on all ranks. Null cancels it.
void set_refusal(std::exception_ptr failure) noexcept;

/// Runs `work`, and turns its failure into a refusal. Does nothing if there is a refusal already.
void refusing_later(const std::function<void()> &work);
/// Throws this thread's refusal, if it has one, and cancels it.
void throw_refusal();

class EarlyMessages;

/// A plan whose number is the same on all ranks, so that they can tell if they run different ones.
struct NumberedPlan {
  int64_t number = 0;
};

/// Every method but the plain getters is collective, and so is destruction.
class Ranks {
public:
  /// Duplicates the communicator, which keeps the caller's messages and error handler separate from
  /// Ferry's.
  static Ranks duplicate(MPI_Comm communicator);
  /// The ranks that can share memory with this one, in the same relative order.
  Ranks on_this_node() const;
  Ranks split(int colour) const;

  Ranks(Ranks &&other) noexcept;
  ~Ranks();

  MPI_Comm native() const { return communicator_; }
  int rank() const { return rank_; }
  int size() const { return size_; }

  /// Runs `work` and returns its result. If it throws on any rank, all ranks throw the failure of
  /// the lowest such rank. `work` may make a collective call only if nothing before that call can
  /// fail on just some of the ranks.
  template <class Work>
  auto agree(const Work &work) const {
    if constexpr (std::is_void_v<decltype(work())>) {
      agree_on(attempt(work));
    } else {
      std::optional<decltype(work())> result;
      agree_on(attempt([&] { result.emplace(work()); }));
      return std::move(*result); // NOLINT(bugprone-unchecked-optional-access): or it has thrown.
    }
  }
  /// An agreement on a failure that was caught earlier. Ranks that had none pass null.
  void agree_on(const std::exception_ptr &failure) const;
  /// Like agree(), and returns the greatest of the ranks' results in the same meeting.
  int64_t agree_on_maximum(const std::function<int64_t()> &work) const;
  /// Like agree(check), but a rank that passes the check calls `send` at once, which must start
  /// `messages` without waiting for another rank. If this throws, they have been discarded.
  void agree_behind(const std::function<void()> &check, EarlyMessages &messages,
                    const std::function<void()> &send) const;
  /// Like agree_on(failure), for a rank that only guesses that the others are in an agreement. If
  /// they do not come in time, it throws `failure` alone, and refuses all later agreements.
  [[noreturn]] void fail_together(const std::exception_ptr &failure,
                                  std::chrono::seconds patience) const;

  /// Makes the next agreement fail unless all ranks have announced this plan. Not collective.
  void announce(const NumberedPlan &plan) const { announced_ = plan.number; }
  /// It is equal on all ranks. Not collective.
  int64_t agreement_count() const { return agreement_count_; }

  /// Runs `steps`, whose reports share one agreement at the end, unless an agreement of its own
  /// has followed the last. Batches may be nested.
  void run_batch(const std::function<void()> &steps) const;
  /// Within a batch, keeps the failure for the next agreement. Otherwise the same as agree_on().
  void report(const std::exception_ptr &failure) const;
  /// Runs `work`, unless this rank has a failure in the batch already, and reports its outcome.
  /// `work` must make no collective call.
  void step(const std::function<void()> &work) const {
    report(reported_ ? nullptr : attempt(work));
  }

  /// Fails on all ranks if the values differ between ranks. Every rank must pass the same number of
  /// values. `name` is the argument's name in the message.
  void require_same(std::span<const int64_t> values, std::string_view name) const;
  void require_same(int64_t value, std::string_view name) const { require_same({&value, 1}, name); }
  void require_same(ValueType type, std::string_view name) const {
    require_same_text(std::string(traits(type).name), name);
  }
  void require_same_text(const std::string &text, std::string_view name) const;

  void barrier() const;
  int64_t maximum(int64_t value) const;
  bool any(bool condition) const { return maximum(condition ? 1 : 0) != 0; }
  void broadcast(void *data, int bytes, int root) const;
  void broadcast(std::string &text, int root) const;

  /// MPI_Allgather: returns every rank's value, indexed by rank.
  template <class Value>
  std::vector<Value> gather_all(const Value &value) const {
    static_assert(std::is_trivially_copyable_v<Value>);
    std::vector<Value> values(size_);
    check(MPI_Allgather(&value, sizeof value, MPI_BYTE, values.data(), sizeof value, MPI_BYTE,
                        communicator_),
          "gather from all ranks");
    return values;
  }
  /// MPI_Alltoall: sends `values[r]` to rank r, and returns the value from each rank.
  std::vector<int64_t> all_to_all(const std::vector<int64_t> &values) const;

private:
  friend class EarlyMessages;
  struct Vote;

  explicit Ranks(MPI_Comm owned);
  Ranks part(MPI_Comm owned) const;

  /// `serial` is that of the early messages that this rank starts, or 0.
  void begin(Vote &vote, bool has_failed, int64_t serial) const;
  void conclude(Vote &vote, const std::exception_ptr &failure, int64_t serial) const;
  void discard_early_messages(int64_t own_serial) const;

  template <class Work>
  static std::exception_ptr attempt(const Work &work) {
    try {
      throw_refusal();
      work();
      return nullptr;
    } catch (...) {
      return std::current_exception();
    }
  }

  MPI_Comm communicator_;
  int rank_ = 0;
  int size_ = 0;
  int callers_rank_ = 0; ///< The number by which messages name this rank.
  mutable bool is_in_batch_ = false;
  mutable bool has_open_reports_ = false; ///< No agreement has followed the last report.
  mutable bool is_out_of_step_ = false;
  mutable std::exception_ptr reported_; ///< This rank's first failure in the batch.
  mutable std::map<int64_t, EarlyMessages *> early_messages_; ///< By their serial numbers.
  mutable int64_t last_serial_ = 0;
  mutable int64_t announced_ = 0;
  mutable int64_t agreement_count_ = 0;
};

} // namespace ferry::mpi
