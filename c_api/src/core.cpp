// The entry points for errors and the version, and the conversion of exceptions to a status.
#include "boundary.hpp"
#include "core/log.hpp"

using namespace ferry;
using namespace ferry::api;

static_assert(static_cast<int>(Status::argument) == FERRY_ERROR_ARGUMENT &&
              static_cast<int>(Status::internal) == FERRY_ERROR_INTERNAL &&
              static_cast<int>(Status::mismatch) == FERRY_ERROR_MISMATCH);
static_assert(to_constant(ValueType::float32) == FERRY_FLOAT &&
              to_constant(ValueType::int64) == FERRY_INT64);

namespace {

thread_local std::string last_error;
thread_local int64_t errors_so_far = 0;

ferry_status report(const char *call, Status status, const char *cause) noexcept {
  ++errors_so_far;
  last_error.clear();
  ignoring_errors([&] {
    last_error = concat(call, ": ", cause);
    log_at(LogLevel::error, last_error);
  });
  return static_cast<ferry_status>(status);
}

} // namespace

ferry_status ferry::api::report_current_exception(const char *call) noexcept {
  try {
    throw;
  } catch (const Error &error) {
    return report(call, error.status(), error.what());
  } catch (const std::bad_alloc &) {
    return report(call, Status::memory, "out of host memory");
  } catch (const std::length_error &) {
    return report(call, Status::memory, "out of host memory");
  } catch (const std::exception &error) {
    return report(call, Status::internal, error.what());
  } catch (...) {
    return report(call, Status::internal, "an unknown exception");
  }
}

int64_t ferry::api::error_count() noexcept {
  return errors_so_far;
}

const char *ferry_last_error(void) {
  return last_error.c_str();
}

ferry_status ferry_set_last_error(const char *message) {
  return guarded(__func__, [&] {
    last_error = not_null(message, "message");
    ++errors_so_far;
    log_at(LogLevel::error, last_error);
  });
}

ferry_status ferry_get_version(int32_t *major, int32_t *minor, int32_t *patch) {
  return guarded(__func__, [&] {
    std::tie(output(major, "major"), output(minor, "minor"), output(patch, "patch")) =
        std::tuple(FERRY_VERSION_MAJOR, FERRY_VERSION_MINOR, FERRY_VERSION_PATCH);
  });
}
