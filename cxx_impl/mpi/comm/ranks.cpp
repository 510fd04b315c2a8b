#include "mpi/comm/ranks.hpp"

#include "mpi/comm/early_messages.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <thread>
#include <utility>

namespace ferry::mpi {
namespace {

thread_local std::exception_ptr refusal;

Error as_error(const std::exception_ptr &failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Error &error) {
    return error;
  } catch (const std::bad_alloc &) {
    return {Status::memory, "out of host memory"};
  } catch (const std::length_error &) {
    return {Status::memory, "out of host memory"};
  } catch (const std::exception &error) {
    return {Status::internal, error.what()};
  }
}

std::string format_list(std::span<const int64_t> values) {
  std::string text;
  for (const int64_t value : values) {
    text += concat(text.empty() ? "" : ", ", value);
  }
  return values.size() == 1 ? text : concat('(', text, ')');
}

} // namespace

void check(int code, std::string_view action, Status status) {
  if (code != MPI_SUCCESS) {
    std::array<char, MPI_MAX_ERROR_STRING + 1> text{};
    int length = 0;
    MPI_Error_string(code, text.data(), &length);
    fail(status, "MPI could not ", action, ": ", text.data());
  }
}

bool is_running() noexcept {
  int initialized = 0;
  int finalized = 0;
  MPI_Initialized(&initialized);
  MPI_Finalized(&finalized);
  return initialized != 0 && finalized == 0;
}

void require_running() {
  if (!is_running()) {
    fail(Status::state, "MPI is not running; make this call between MPI_Init and MPI_Finalize");
  }
}

void set_refusal(std::exception_ptr failure) noexcept {
  refusal = std::move(failure);
}

void refusing_later(const std::function<void()> &work) {
  try {
    if (!refusal) {
      work();
    }
  } catch (...) {
    refusal = std::current_exception();
  }
}

void throw_refusal() {
  if (refusal) {
    std::rethrow_exception(std::exchange(refusal, nullptr));
  }
}

Ranks Ranks::duplicate(MPI_Comm communicator) {
  require_running();
  require(communicator != MPI_COMM_NULL && communicator != MPI_Comm{},
          "communicator is MPI_COMM_NULL or no communicator; only its members make this call");
  int joins_two_groups = 0;
  check(MPI_Comm_test_inter(communicator, &joins_two_groups), "look at the communicator");
  require(joins_two_groups == 0, "communicator is an intercommunicator; merge it first");
  MPI_Comm copy = MPI_COMM_NULL;
  check(MPI_Comm_dup(communicator, &copy), "duplicate the communicator");
  return Ranks(copy);
}

Ranks Ranks::on_this_node() const {
  MPI_Comm node = MPI_COMM_NULL;
  check(MPI_Comm_split_type(communicator_, MPI_COMM_TYPE_SHARED, rank_, MPI_INFO_NULL, &node),
        "find the ranks of this node");
  return part(node);
}

Ranks Ranks::split(int colour) const {
  MPI_Comm alike = MPI_COMM_NULL;
  check(MPI_Comm_split(communicator_, colour, rank_, &alike), "split a communicator");
  return part(alike);
}

Ranks Ranks::part(MPI_Comm owned) const {
  Ranks ranks(owned);
  ranks.callers_rank_ = callers_rank_;
  return ranks;
}

Ranks::Ranks(MPI_Comm owned) : communicator_(owned) {
  MPI_Comm_set_errhandler(communicator_, MPI_ERRORS_RETURN);
  MPI_Comm_rank(communicator_, &rank_);
  MPI_Comm_size(communicator_, &size_);
  callers_rank_ = rank_;
}

Ranks::Ranks(Ranks &&other) noexcept
    : communicator_(std::exchange(other.communicator_, MPI_COMM_NULL)), rank_(other.rank_),
      size_(other.size_), callers_rank_(other.callers_rank_) {}

Ranks::~Ranks() {
  if (communicator_ != MPI_COMM_NULL && is_running()) {
    MPI_Comm_free(&communicator_);
  }
}

/// An all-reduce by the minimum. It finds the first rank that failed, and the least and the
/// greatest of the serial numbers and of the announced plans.
struct Ranks::Vote {
  enum { failed_rank, serial, negated_serial, plan, negated_plan, negated_result, field_count };
  std::array<int64_t, field_count> own{};
  std::array<int64_t, field_count> least{};
  MPI_Request request = MPI_REQUEST_NULL;
};

// NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker): it cannot follow a request between functions.
void Ranks::agree_on(const std::exception_ptr &failure) const {
  has_open_reports_ = false;
  const std::exception_ptr earlier = std::exchange(reported_, nullptr);
  Vote vote;
  begin(vote, earlier || failure, 0);
  conclude(vote, earlier ? earlier : failure, 0);
}

int64_t Ranks::agree_on_maximum(const std::function<int64_t()> &work) const {
  Vote vote;
  const std::exception_ptr failure = attempt([&] { vote.own[Vote::negated_result] = -work(); });
  if (failure || reported_) {
    agree_on(failure);
  }
  begin(vote, false, 0);
  conclude(vote, nullptr, 0);
  return -vote.least[Vote::negated_result];
}

void Ranks::agree_behind(const std::function<void()> &check, EarlyMessages &messages,
                         const std::function<void()> &send) const {
  if (const std::exception_ptr failure = attempt(check); failure || reported_) {
    agree_on(failure);
  }
  Vote vote;
  begin(vote, false, messages.serial());
  try {
    send();
  } catch (...) {
    MPI_Wait(&vote.request, MPI_STATUS_IGNORE); // MPI is still writing to the vote.
    throw;
  }
  conclude(vote, nullptr, messages.serial());
}

void Ranks::fail_together(const std::exception_ptr &failure, std::chrono::seconds patience) const {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  auto vote = std::make_unique<Vote>();
  begin(*vote, true, 0);
  for (int is_done = 0; is_done == 0; std::this_thread::yield()) {
    check(MPI_Test(&vote->request, &is_done, MPI_STATUS_IGNORE), "reduce over all ranks");
    if (is_done == 0 && std::chrono::steady_clock::now() > deadline) {
      is_out_of_step_ = true;
      // A collective operation cannot be cancelled, so its memory must stay.
      [[maybe_unused]] const Vote *const abandoned = vote.release();
      std::rethrow_exception(failure);
    }
  }
  conclude(*vote, failure, 0);
  std::rethrow_exception(failure);
}

void Ranks::run_batch(const std::function<void()> &steps) const {
  if (std::exchange(is_in_batch_, true)) {
    steps();
    return;
  }
  has_open_reports_ = true;
  try {
    steps();
  } catch (...) {
    is_in_batch_ = false;
    reported_ = nullptr;
    throw;
  }
  is_in_batch_ = false;
  if (has_open_reports_) {
    agree_on(nullptr);
  }
}

void Ranks::report(const std::exception_ptr &failure) const {
  has_open_reports_ = true;
  if (!is_in_batch_) {
    agree_on(failure);
  } else if (!reported_) {
    reported_ = failure;
  }
}

void Ranks::begin(Vote &vote, bool has_failed, int64_t serial) const {
  require_running();
  if (is_out_of_step_) {
    fail(Status::state, "this rank made a collective call with an invalid handle, which the other "
                        "ranks did not join; the ferry_mpi_comm can no longer be used");
  }
  ++agreement_count_;
  const int64_t plan = std::exchange(announced_, 0);
  vote.own = {has_failed ? rank_ : size_,    serial, -serial, plan, -plan,
              vote.own[Vote::negated_result]};
  check(MPI_Iallreduce(vote.own.data(), vote.least.data(), static_cast<int>(vote.own.size()),
                       MPI_INT64_T, MPI_MIN, communicator_, &vote.request),
        "reduce over all ranks");
}

void Ranks::discard_early_messages(int64_t own_serial) const {
  const std::vector<int64_t> by_rank = gather_all(own_serial);
  std::vector<EarlyMessages *> started;
  for (const int64_t serial : std::set(by_rank.begin(), by_rank.end())) {
    if (const auto found = early_messages_.find(serial); found != early_messages_.end()) {
      started.push_back(found->second);
      if (serial != own_serial) {
        found->second->send_blanks();
      }
    }
  }
  for (EarlyMessages *messages : started) {
    messages->discard();
  }
}

void Ranks::conclude(Vote &vote, const std::exception_ptr &failure, int64_t serial) const {
  check(MPI_Wait(&vote.request, MPI_STATUS_IGNORE), "reduce over all ranks");
  const auto first = static_cast<int>(vote.least[Vote::failed_rank]);
  const int64_t greatest_serial = -vote.least[Vote::negated_serial];
  if (first == size_ && vote.least[Vote::serial] == greatest_serial &&
      vote.least[Vote::plan] == -vote.least[Vote::negated_plan]) {
    return;
  }
  if (greatest_serial != 0) {
    discard_early_messages(serial);
  }
  require(first != size_, "the ranks made different calls, or passed different plans; all ranks "
                          "must make the same collective calls in the same order");
  Status status = Status::internal;
  std::string message;
  if (rank_ == first) {
    const Error error = as_error(failure);
    status = error.status();
    message = error.what();
    // The message of a nested agreement already names its rank.
    if (!message.starts_with("on rank ")) {
      message = concat("on rank ", callers_rank_, ": ", message);
    }
  }
  broadcast(&status, sizeof status, first);
  broadcast(message, first);
  throw Error(status, message);
}

// NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker)

void Ranks::require_same(std::span<const int64_t> values, std::string_view name) const {
  std::vector<int64_t> first(values.begin(), values.end());
  broadcast(first.data(), static_cast<int>(values.size_bytes()), 0);
  agree([&] {
    if (!std::ranges::equal(values, first)) {
      fail(Status::argument, name, " is ", format_list(values), ", but ", format_list(first),
           " on rank 0; all ranks must agree");
    }
  });
}

void Ranks::require_same_text(const std::string &text, std::string_view name) const {
  std::string first = text;
  broadcast(first, 0);
  agree([&] {
    require(text == first, name, " is \"", text, "\", but \"", first,
            "\" on rank 0; all ranks must agree");
  });
}

void Ranks::barrier() const {
  require_running();
  check(MPI_Barrier(communicator_), "wait for all ranks");
}

int64_t Ranks::maximum(int64_t value) const {
  require_running();
  int64_t result = 0;
  check(MPI_Allreduce(&value, &result, 1, MPI_INT64_T, MPI_MAX, communicator_),
        "reduce over all ranks");
  return result;
}

void Ranks::broadcast(void *data, int bytes, int root) const {
  require_running();
  check(MPI_Bcast(data, bytes, MPI_BYTE, root, communicator_), "broadcast");
}

void Ranks::broadcast(std::string &text, int root) const {
  auto length = static_cast<int>(text.size());
  broadcast(&length, sizeof length, root);
  text.resize(length);
  broadcast(text.data(), length, root);
}

std::vector<int64_t> Ranks::all_to_all(const std::vector<int64_t> &values) const {
  std::vector<int64_t> received(size_);
  check(MPI_Alltoall(values.data(), 1, MPI_INT64_T, received.data(), 1, MPI_INT64_T, communicator_),
        "exchange with all ranks");
  return received;
}

} // namespace ferry::mpi
