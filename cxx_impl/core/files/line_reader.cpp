#include "core/files/line_reader.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace ferry {
namespace {

/// So much is read at a time, and no line may be longer.
constexpr int64_t line_chunk_bytes = int64_t{1} << 20;

} // namespace

LineReader::LineReader(const std::filesystem::path &path) : file_(OpenFile::for_reading(path)) {
  refill();
  if (text_.starts_with("\x1f\x8b")) {
    refuse("it is compressed; unpack it with gunzip first");
  }
  if (text_.starts_with("\xff\xfe") || text_.starts_with("\xfe\xff")) {
    refuse("it is in UTF-16; save it as ASCII or UTF-8");
  }
  position_ = text_.size() - without_byte_order_mark(text_).size();
}

std::optional<std::string_view> LineReader::next() {
  const auto find_end = [this] {
    const std::string_view rest = std::string_view(text_).substr(position_);
    const auto is_end = [](char letter) { return letter == '\n' || letter == '\r'; };
    return position_ + (std::ranges::find_if(rest, is_end) - rest.begin());
  };
  ++line_number_;
  size_t end = find_end();
  // The letter after the end is needed too, to tell CR from CR LF.
  while (end + 1 >= text_.size() && refill()) {
    end = find_end();
  }
  if (position_ >= text_.size()) {
    return std::nullopt;
  }
  const std::string_view line = std::string_view(text_).substr(position_, end - position_);
  const size_t end_letters = std::string_view(text_).substr(end).starts_with("\r\n") ? 2 : 1;
  position_ = std::min(end + end_letters, text_.size());
  return line;
}

void LineReader::refuse_line(std::string_view cause) const {
  refuse(concat("line ", line_number_, ": ", cause));
}

bool LineReader::refill() {
  const int64_t count = std::min(line_chunk_bytes, file_bytes_ - offset_);
  if (count == 0) {
    return false;
  }
  text_.erase(0, position_);
  position_ = 0;
  if (std::ssize(text_) > line_chunk_bytes) {
    refuse_line(concat("it has more than ", line_chunk_bytes, " characters"));
  }
  text_.resize(text_.size() + count);
  file_.read_at(offset_, std::as_writable_bytes(std::span(text_).last(count)));
  offset_ += count;
  return true;
}

} // namespace ferry
