#include "linalg/merging/merger.hpp"

#include "core/log.hpp"

namespace ferry::linalg {

bool try_merged(const Matrix &part, MergedMatrix &merged, const std::function<bool()> &solve,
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
    merged.too_large_at = part.revision();
    return false;
  }
}

} // namespace ferry::linalg
