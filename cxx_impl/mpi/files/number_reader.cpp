#include "mpi/files/number_reader.hpp"

#include "core/error.hpp"
#include "core/files/number_text.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace ferry::mpi {
namespace {

constexpr size_t longest_word = 1000;
constexpr size_t longest_grouped_number = 40;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr int dos_end_of_file = 0x1a;

bool is_blank(int letter) {
  return letter == ' ' || (letter >= '\t' && letter <= '\r') || letter == dos_end_of_file;
}

bool is_delimiter(int letter) {
  return letter == ',' || letter == ';';
}

} // namespace

NumberReader::NumberReader(std::filesystem::path path, ValueType type)
    : path_(std::move(path)), type_(type) {
  std::error_code error;
  if (std::filesystem::is_directory(path_, error)) {
    fail(Status::file, "cannot read ", path_, ": it is a folder");
  }
  if (file_.open(path_, std::ios::in | std::ios::binary) == nullptr) {
    fail(Status::file, "cannot read ", path_, ": ", std::generic_category().message(errno));
  }
  for (const char letter : byte_order_mark) {
    if (file_.sgetc() == static_cast<unsigned char>(letter)) {
      file_.sbumpc();
    }
  }
}

int64_t NumberReader::read(std::byte *values, int64_t count) {
  const int64_t number_bytes = traits(traits(type_).component).bytes;
  const int64_t parts = is_complex(type_) ? 2 : 1;
  for (int64_t filled = 0; filled < count * parts; filled += item_numbers_, --copies_left_) {
    if (copies_left_ == 0) {
      if (!next_word()) {
        return filled / parts;
      }
      parse_word();
      count_in_table();
    }
    if (filled % item_numbers_ != 0) {
      refuse(word_, "follows a real part that has no imaginary part");
    }
    std::copy_n(item_.data(), item_numbers_ * number_bytes, values + filled * number_bytes);
  }
  return count;
}

void NumberReader::require_end(int64_t count_read) {
  if (copies_left_ > 0) {
    refuse(word_, concat("repeats past the last of the array's ", count_read, " values"));
  }
  if (next_word()) {
    refuse(word_, concat("follows the last of the array's ", count_read, " values"));
  }
}

NumberReader::Table NumberReader::table() const {
  const int64_t parts = is_complex(type_) ? 2 : 1;
  if (!is_table_ || row_numbers_ != first_row_numbers_ || row_numbers_ % parts != 0) {
    return {};
  }
  return {rows_, row_numbers_ / parts};
}

bool NumberReader::next_word() {
  const bool follows_bare_comma = skip_separators();
  word_.clear();
  bool is_enclosed = false;
  int letter = file_.sgetc();
  for (; letter != EOF && letter != '#' && !word_.ends_with(')'); letter = file_.snextc()) {
    if (!is_enclosed && (is_blank(letter) || is_delimiter(letter))) {
      break;
    }
    if (word_.size() == longest_word) {
      refuse(word_, "is too long for a number");
    }
    is_enclosed = is_enclosed || letter == '(';
    line_ += letter == '\n' ? 1 : 0;
    word_ += is_blank(letter) ? ' ' : static_cast<char>(letter);
  }
  if (!commas_separate_) {
    check_commas(follows_bare_comma && !word_.empty());
    if (letter != ',') {
      check_commas(false);
    }
  }
  return !word_.empty();
}

bool NumberReader::skip_separators() {
  int64_t skipped = 0;
  int previous = 0;
  bool in_comment = false;
  bool expects_value = rows_ == 0;
  for (int letter = file_.sgetc(); letter != EOF; letter = file_.snextc(), ++skipped) {
    in_comment = letter == '#' || (in_comment && letter != '\n' && letter != '\r');
    if (!in_comment && !is_blank(letter)) {
      if (!is_delimiter(letter)) {
        break;
      }
      if (std::exchange(expects_value, true)) {
        refuse(std::string(1, static_cast<char>(letter)), "has no value before it");
      }
    }
    line_ += letter == '\r' || (letter == '\n' && previous != '\r') ? 1 : 0;
    previous = letter;
  }
  return skipped == 1 && previous == ',';
}

/// Collects words that are joined by bare commas, as in "1,234.5". When such a run ends, it is
/// refused if it could also be read as one number.
void NumberReader::check_commas(bool follows_bare_comma) {
  if (follows_bare_comma) {
    joined_ += concat(',', word_);
    commas_separate_ = joined_.size() > longest_grouped_number;
    return;
  }
  if (!commas_separate_ && joined_.find(',') != std::string::npos) {
    if (has_ambiguous_comma(joined_)) {
      refuse(joined_, "has a comma that could be a separator or a decimal mark, or group "
                      "thousands; put a space after a separator, and write decimals with a point");
    }
    commas_separate_ = true;
  }
  // A word in parentheses is complete, so a comma after it cannot be part of it.
  joined_ = word_.ends_with(')') ? "" : word_;
}

void NumberReader::parse_word() {
  std::string_view text = word_;
  copies_left_ = 1;
  if (const size_t star = text.find('*'); star != std::string_view::npos) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + star, copies_left_);
    if (error != std::errc() || end != text.data() + star || copies_left_ < 1) {
      refuse(word_, "is not a number");
    }
    text.remove_prefix(star + 1);
    is_table_ = false;
  }
  const ValueType component = traits(type_).component;
  const auto store = [&](std::string_view number, int64_t part) {
    const std::string problem =
        parse_number(number, component, &item_[part * traits(component).bytes]);
    if (!problem.empty()) {
      refuse(word_, problem);
    }
    item_numbers_ = part + 1;
  };
  if (const auto parts = is_complex(type_) ? split_complex(text) : std::nullopt) {
    store(parts->first, 0);
    store(parts->second, 1);
  } else {
    store(text, 0);
  }
}

void NumberReader::count_in_table() {
  if (line_ != row_line_) {
    is_table_ = is_table_ && row_numbers_ == first_row_numbers_;
    row_line_ = line_;
    row_numbers_ = 0;
    ++rows_;
  }
  row_numbers_ += item_numbers_;
  if (rows_ == 1) {
    first_row_numbers_ = row_numbers_;
  }
}

void NumberReader::refuse(std::string_view word, std::string_view problem) const {
  if (word.find('\0') != std::string_view::npos) {
    fail(Status::file, path_,
         " has zero bytes, as UTF-16 and binary files do; save it as ASCII or "
         "UTF-8, or call ferry_mpi_array_load for a .npy file");
  }
  std::string shown(word.substr(0, 40));
  std::ranges::replace_if(
      shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  fail(Status::file, path_, ", line ", line_, ": \"", shown, "\" ", problem);
}

} // namespace ferry::mpi
