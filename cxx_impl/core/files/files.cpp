#include "core/files/files.hpp"

#include "core/error.hpp"
#include "core/files/atomic_file.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

namespace ferry {
namespace {

constexpr uintmax_t max_file_bytes = uintmax_t{1} << 30;

std::error_code last_os_error() {
  return {errno, std::generic_category()};
}

} // namespace

std::string read_file(const std::filesystem::path &path) {
  std::error_code error;
  std::ignore = std::filesystem::file_size(path, error); // Refuses folders and pipes.
  if (error) {
    fail(Status::file, "cannot read ", path, ": ", error.message());
  }
  // The length must be that of the open file, since another process may replace the one at `path`.
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  const auto bytes = static_cast<uintmax_t>(std::max<std::streamoff>(file.tellg(), 0));
  if (bytes > max_file_bytes) {
    fail(Status::file, path, " has ", bytes, " bytes; the limit is ", max_file_bytes);
  }
  std::string content(bytes, '\0');
  if (!file.seekg(0).read(content.data(), std::ssize(content))) {
    fail(Status::file, "cannot read ", path, ": ", last_os_error().message());
  }
  return content;
}

void copy_access(const std::filesystem::path &from, const std::filesystem::path &to) {
  struct stat status {};
  if (stat(from.c_str(), &status) == 0) {
    std::ignore = chown(to.c_str(), static_cast<uid_t>(-1), status.st_gid);
    chmod(to.c_str(), status.st_mode & ACCESSPERMS);
  }
}

void replace_file(const std::filesystem::path &path, std::string_view content) {
  AtomicFile draft(path);
  draft.file().write_at(0, std::as_bytes(std::span(content)));
  draft.commit(std::ssize(content));
}

} // namespace ferry
