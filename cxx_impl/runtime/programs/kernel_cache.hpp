// The cache of compiled programs on disk. It only saves time, so its errors fail no call: a damaged
// entry counts as a miss, and nothing is stored in a folder that cannot be written. When the cache
// exceeds its size limit, the least recently used (LRU) entries are removed.
#pragma once

#include "core/files/file_lock.hpp"
#include "device/program.hpp"

#include <filesystem>
#include <optional>

namespace ferry {

/// The folder that FERRY_CACHE_DIR, XDG_CACHE_HOME or HOME gives. Fails with Status::file if none
/// is set.
std::filesystem::path cache_folder();

/// False if FERRY_KERNEL_CACHE turns the cache off.
bool is_cache_on();

/// `key` is a digest of everything that the code depends on.
std::optional<device::Binary> find_in_cache(const std::string &key);
void store_in_cache(const std::string &key, const device::Binary &binary);

/// Lets one process of a machine compile a program while the others, such as the ranks of a job,
/// wait for its entry. Look in the cache again after constructing it, and store the entry before
/// destroying it. If the lock cannot be had in time, each process compiles for itself.
class CompileTurn {
public:
  explicit CompileTurn(const std::string &key);
  ~CompileTurn();
  CompileTurn(const CompileTurn &) = delete;
  CompileTurn &operator=(const CompileTurn &) = delete;

private:
  std::filesystem::path path_;
  std::optional<FileLock> lock_;
};

} // namespace ferry
