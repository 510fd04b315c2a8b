#include "runtime/programs/kernel_cache.hpp"

#include "core/error.hpp"
#include "core/files/cache_folder.hpp"
#include "core/log.hpp"
#include "runtime/programs/binary_file.hpp"

#include <algorithm>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace ferry {
namespace {

namespace fs = std::filesystem;

constexpr uintmax_t max_cache_bytes = uintmax_t{256} << 20;

/// The folder of the entries. They are executed, so it is refused if another user can write to it.
std::filesystem::path private_folder() {
  std::filesystem::path kernels = cache_folder() / "kernels";
  struct stat status {};
  if (stat(kernels.c_str(), &status) == 0 &&
      (status.st_uid != geteuid() || (status.st_mode & (S_IWGRP | S_IWOTH)) != 0)) {
    const std::string problem = concat("The cache ", kernels, " is not used: others can write it");
    log_at(LogLevel::error, problem);
    fail(Status::file, problem);
  }
  return kernels;
}

std::filesystem::path make_private_folder() {
  std::filesystem::create_directories(cache_folder());
  std::filesystem::path kernels = private_folder();
  mkdir(kernels.c_str(), S_IRWXU);
  return kernels;
}

/// An entry's modification time records its last use. It is updated at most once an hour, since
/// thousands of ranks may load the entry from one file server.
void mark_as_used(const fs::path &entry) {
  std::error_code ignored;
  const auto now = fs::file_time_type::clock::now();
  if (fs::last_write_time(entry, ignored) < now - std::chrono::hours(1)) {
    fs::last_write_time(entry, now, ignored);
  }
}

/// Removes the least recently used entries. Other processes may add and remove entries meanwhile.
void evict_past_limit(const fs::path &kernels, size_t key_length) {
  std::vector<std::tuple<fs::file_time_type, uintmax_t, fs::path>> entries;
  for (const fs::directory_entry &entry : fs::directory_iterator(kernels)) {
    // Only files whose names look like keys count, since the user may keep others in the folder.
    const std::string name = entry.path().filename();
    std::error_code error;
    const uintmax_t bytes = entry.file_size(error);
    if (!error && std::min(name.find_first_not_of("0123456789abcdef"), name.size()) == key_length) {
      entries.emplace_back(entry.last_write_time(error), bytes, entry.path());
    }
  }
  std::ranges::sort(entries, std::greater());
  uintmax_t newer_bytes = 0;
  for (const auto &[time, bytes, path] : entries) {
    newer_bytes += bytes;
    if (std::error_code ignored; newer_bytes > max_cache_bytes) {
      fs::remove(path, ignored);
    }
  }
}

} // namespace

std::optional<device::Binary> find_in_cache(const std::string &key) {
  try {
    const fs::path entry = private_folder() / key;
    device::Binary binary = load_binary(entry, key);
    mark_as_used(entry);
    return binary;
  } catch (const Error &) {
    return std::nullopt;
  }
}

void store_in_cache(const std::string &key, const device::Binary &binary) {
  const std::filesystem::path kernels = make_private_folder();
  save_cache_entry(kernels / key, binary, key);
  evict_past_limit(kernels, key.size());
}

// The lock is named after the machine, so that a large job does not queue on one file of a server.
CompileTurn::CompileTurn(const std::string &key) {
  ignoring_errors([&] {
    utsname machine{};
    uname(&machine);
    path_ = make_private_folder() / concat(key, '.', digest(machine.nodename), ".lock");
    lock_.emplace(path_);
    // The first process has removed the file. If it stored nothing, the others need not take turns.
    if (!fs::exists(path_)) {
      lock_.reset();
    }
  });
}

CompileTurn::~CompileTurn() {
  if (std::error_code ignored; lock_) {
    fs::remove(path_, ignored);
  }
}

} // namespace ferry
