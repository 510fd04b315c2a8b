// An exclusive advisory lock (flock), which serialises the processes that write one file.
#pragma once

#include <filesystem>

namespace ferry {

/// The system releases the lock if the process dies. On a file system without locks, the
/// constructor succeeds without locking anything.
class FileLock {
public:
  /// Creates the lock file if need be, and never removes it. Fails with Status::file on a timeout.
  explicit FileLock(const std::filesystem::path &path);
  ~FileLock();
  FileLock(const FileLock &) = delete;
  FileLock &operator=(const FileLock &) = delete;

private:
  int descriptor_;
};

} // namespace ferry
