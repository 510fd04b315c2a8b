// Reads a text file of any size line by line.
#pragma once

#include "core/files/open_file.hpp"

#include <optional>
#include <string>

namespace ferry {

/// Lines may end in LF, CR LF or CR. A UTF-8 byte order mark is skipped.
class LineReader {
public:
  /// Refuses a file that is compressed with gzip, or is in UTF-16.
  explicit LineReader(const std::filesystem::path &path);

  /// The next line without its end, valid until the next call. Empty at the end of the file.
  std::optional<std::string_view> next();
  int64_t file_bytes() const { return file_bytes_; }

  [[noreturn]] void refuse(std::string_view cause) const { file_.refuse(cause); }
  /// The same, with the number of the latest line.
  [[noreturn]] void refuse_line(std::string_view cause) const;

private:
  /// Drops the lines that were read, and appends more of the file. False at its end.
  bool refill();

  OpenFile file_;
  int64_t file_bytes_ = file_.status().st_size;
  int64_t offset_ = 0; ///< In the file, of the end of the text.
  std::string text_;
  size_t position_ = 0;
  int64_t line_number_ = 0;
};

} // namespace ferry
