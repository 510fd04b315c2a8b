// The one exception that Ferry throws. The C interface turns it into a status and a message.
#pragma once

#include "core/text.hpp"

#include <stdexcept>

namespace ferry {

/// The enumerators have the values of the ferry_status constants.
enum class Status : int32_t {
  argument = 1,
  handle,
  state,
  no_device,
  memory,
  unsupported,
  build,
  file,
  driver,
  internal,
  inverted_element,
  not_converged,
  breakdown,
  stopped,
  mismatch,
};

class Error : public std::runtime_error {
public:
  Error(Status status, const std::string &message) : std::runtime_error(message), status_(status) {}
  Status status() const { return status_; }

private:
  Status status_;
};

[[noreturn, gnu::cold, gnu::noinline]] inline void
fail_with_list(Status status, std::initializer_list<Printable> message) {
  throw Error(status, concat_list(message));
}

template <class... Parts>
[[noreturn]] void fail(Status status, const Parts &...message) {
  fail_with_list(status, {message...});
}

/// Checks a precondition on the caller's arguments, and fails with Status::argument. The message
/// should name the argument, its value and how to correct it.
template <class... Parts>
void require(bool condition, const Parts &...message) {
  if (!condition) {
    fail_with_list(Status::argument, {message...});
  }
}

/// Runs `action` and discards its exception. Destructors use it, since they cannot report an error;
/// a fault that lasts is reported by the next call.
template <class Action>
void ignoring_errors(const Action &action) noexcept {
  try {
    action();
  } catch (const std::exception &) {
    return;
  }
}

} // namespace ferry
