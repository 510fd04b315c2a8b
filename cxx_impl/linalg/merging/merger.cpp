#include "linalg/merging/merger.hpp"

#include "core/log.hpp"

namespace ferry::linalg {

bool try_merged(MergedMatrix &merged, const std::function<bool()> &solve,
                const std::function<void()> &release) {
  try {
    return solve();
  } catch (const Error &error) {
    if (error.status() != Status::memory) {
      throw;
    }
    log_at(LogLevel::error, "the ranks that share a device take turns on it, since their merged ",
           "system does not fit: ", error.what());
    release();
    merged = {};
    merged.is_too_large = true;
    return false;
  }
}

} // namespace ferry::linalg
