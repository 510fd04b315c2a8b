#include "linalg/market/market_reader.hpp"

#include "core/files/number_text.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace ferry::linalg {
namespace {

/// A word or a line of the file as a message shows it.
std::string shown_word(std::string_view word) {
  constexpr size_t max_letters = 60;
  const auto is_odd = [](char letter) { return (letter < ' ' && letter != '\t') || letter > '~'; };
  std::string shown(word.substr(0, max_letters));
  const bool has_odd_letters = std::ranges::any_of(shown, is_odd);
  std::ranges::replace_if(shown, is_odd, '?');
  return concat('"', shown, word.size() > max_letters ? "...\"" : "\"",
                has_odd_letters ? " (? marks bytes that are not plain ASCII text)" : "");
}

} // namespace

MarketReader::MarketReader(const std::filesystem::path &path) : lines_(path) {
  read_banner();
  read_size();
}

int64_t MarketReader::max_entries() const {
  // The shortest line has a digit for each number, each followed by one letter.
  const int64_t room = lines_.file_bytes() / (is_dense_ || is_vector_ ? 2 : 4);
  return std::min(listed_count_, room) * (symmetry_ == Symmetry::general ? 1 : 2);
}

void MarketReader::read(const std::function<void(int64_t, int64_t, double)> &use) {
  for (int64_t count = 0; count < listed_count_; ++count) {
    if (!next_words()) {
      refuse(concat("it ends after ", count, " of the ", listed_count_,
                    " entries that its header announces"));
    }
    const auto [row, column, value] = is_dense_ ? array_entry() : coordinate_entry();
    use(row, column, value);
    if (symmetry_ != Symmetry::general && row != column) {
      use(column, row, symmetry_ == Symmetry::skew ? -value : value);
    }
  }
  if (next_words()) {
    lines_.refuse_line(concat("there is more after the ", listed_count_,
                              " entries that the header announces; a comment starts with %"));
  }
}

void MarketReader::read_banner() {
  std::string banner;
  std::string shown;
  while (words_.empty()) {
    const std::optional<std::string_view> line = lines_.next();
    if (!line) {
      refuse("it is empty");
    }
    // A format string for printf turns the two percent signs into one, so any number will do.
    banner = to_lower(line->substr(std::min(line->find_first_not_of("% \t"), line->size())));
    shown = shown_word(*line);
    split(banner);
  }
  if (words_.size() != 5 || words_[0] != "matrixmarket") {
    lines_.refuse_line(concat("a Matrix Market file starts with a line such as \"%%MatrixMarket "
                              "matrix coordinate real general\", but this is ",
                              shown));
  }
  const auto choose = [this](std::string_view word, std::initializer_list<std::string_view> known) {
    const auto *found = std::ranges::find(known, word);
    if (found == known.end()) {
      std::string choices;
      for (const std::string_view choice : known) {
        choices += concat(choices.empty() ? "" : ", ", choice);
      }
      lines_.refuse_line(concat("the banner says ", shown_word(word), "; Ferry reads ", choices));
    }
    return found - known.begin();
  };
  is_vector_ = choose(words_[1], {"matrix", "vector"}) == 1;
  is_dense_ = choose(words_[2], {"coordinate", "array"}) == 1;
  is_pattern_ =
      choose(words_[3], {"real", "pattern", "integer", "unsigned-integer", "double"}) == 1;
  symmetry_ = static_cast<Symmetry>(choose(words_[4], {"general", "symmetric", "skew-symmetric"}));
  if (is_pattern_ && is_dense_) {
    lines_.refuse_line("a pattern must be in coordinate format");
  }
}

void MarketReader::read_size() {
  if (!next_words()) {
    refuse("it ends before the line that gives its size");
  }
  const size_t axes = is_vector_ ? 1 : 2;
  require_words(axes + (is_dense_ ? 0 : 1),
                concat("the number of rows", is_vector_ ? "" : ", of columns",
                       is_dense_ ? "" : ", of entries"));
  rows_ = number<int64_t>(words_[0]);
  columns_ = is_vector_ ? 1 : number<int64_t>(words_[1]);
  listed_count_ = is_dense_ ? 0 : number<int64_t>(words_[axes]);
  if (rows_ < 0 || columns_ < 0 || listed_count_ < 0) {
    lines_.refuse_line("a size is negative");
  }
  if (symmetry_ != Symmetry::general && rows_ != columns_) {
    lines_.refuse_line(concat("a matrix of ", rows_, " x ", columns_, " has no symmetry"));
  }
  if (is_dense_) {
    if (columns_ > 0 && rows_ > std::numeric_limits<int64_t>::max() / 2 / columns_) {
      lines_.refuse_line(concat("no file holds ", rows_, " x ", columns_, " values"));
    }
    const int64_t diagonal = symmetry_ == Symmetry::symmetric ? rows_ : -rows_;
    listed_count_ =
        symmetry_ == Symmetry::general ? rows_ * columns_ : (rows_ * columns_ + diagonal) / 2;
    next_row_ = first_row(0);
  }
}

bool MarketReader::next_words() {
  while (const std::optional<std::string_view> line = lines_.next()) {
    split(line->substr(0, line->find('%')));
    if (!words_.empty()) {
      return true;
    }
  }
  return false;
}

void MarketReader::split(std::string_view line) {
  // Old editors end a file with Ctrl-Z.
  const auto is_blank = [](char letter) {
    return letter == ' ' || letter == '\t' || letter == '\x1a';
  };
  words_.clear();
  for (const char *end = line.begin();;) {
    const char *start = std::find_if_not(end, line.end(), is_blank);
    if (start == line.end()) {
      return;
    }
    end = std::find_if(start, line.end(), is_blank);
    words_.emplace_back(start, end);
  }
}

void MarketReader::require_words(size_t count, std::string_view meaning) const {
  if (words_.size() != count) {
    const std::string_view line(words_.front().begin(), words_.back().end());
    lines_.refuse_line(concat("it should give ", meaning, count > 1 ? ", separated by blanks" : "",
                              ", but is ", shown_word(line)));
  }
}

MarketReader::Entry MarketReader::coordinate_entry() {
  const size_t axes = is_vector_ ? 1 : 2;
  constexpr std::array meanings{"a row and a value", "a row", "a row, a column and a value",
                                "a row and a column"};
  require_words(axes + (is_pattern_ ? 0 : 1), meanings.at(2 * axes - (is_pattern_ ? 1 : 2)));
  const Entry entry{index(words_[0], "row", rows_),
                    is_vector_ ? 0 : index(words_[1], "column", columns_),
                    is_pattern_ ? 1 : number<double>(words_[axes])};
  if (symmetry_ == Symmetry::skew && entry.row == entry.column && entry.value != 0) {
    lines_.refuse_line("the diagonal of a skew-symmetric matrix is zero");
  }
  if (symmetry_ != Symmetry::general && entry.row != entry.column) {
    if (is_lower_ == (entry.row < entry.column)) {
      lines_.refuse_line("entries lie on both sides of the diagonal; list one triangle, or say "
                         "\"general\" in the banner");
    }
    is_lower_ = entry.row > entry.column;
  }
  return entry;
}

MarketReader::Entry MarketReader::array_entry() {
  require_words(1, "one value");
  const Entry entry{next_row_, next_column_, number<double>(words_[0])};
  if (++next_row_ == rows_) {
    next_row_ = first_row(++next_column_);
  }
  return entry;
}

int64_t MarketReader::first_row(int64_t column) const {
  return symmetry_ == Symmetry::general ? 0 : column + (symmetry_ == Symmetry::skew ? 1 : 0);
}

int64_t MarketReader::index(std::string_view word, std::string_view name, int64_t count) const {
  const auto found = number<int64_t>(word);
  if (found < 1 || found > count) {
    lines_.refuse_line(concat("the ", name, " is ", found, "; it must be from 1 to ", count));
  }
  return found - 1;
}

template <class Number>
Number MarketReader::number(std::string_view word) const {
  Number value{};
  if (const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
      error == std::errc() && end == word.end()) {
    return value;
  }
  // This is slower, but also knows the spellings of Fortran and MATLAB.
  const std::string problem =
      parse_number(word, std::is_integral_v<Number> ? ValueType::int64 : ValueType::float64,
                   reinterpret_cast<std::byte *>(&value));
  if (!problem.empty()) {
    const bool has_comma = word.find(',') != std::string_view::npos;
    lines_.refuse_line(concat(shown_word(word), ' ', problem,
                              has_comma ? "; write numbers without commas, as in 1234.5" : ""));
  }
  return value;
}

} // namespace ferry::linalg
