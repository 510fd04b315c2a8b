#include "core/files/number_text.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace ferry {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

std::string_view without_plus(std::string_view text) {
  return text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
}

/// Rewrites a Fortran exponent for C. Fortran writes 1D5, and drops the letter from an exponent of
/// three digits, as in 0.1-100.
std::string with_c_exponent(std::string word) {
  const size_t at = word.find_first_of("dD+-", 1);
  if (at != nowhere && (is_digit(word[at - 1]) || word[at - 1] == '.')) {
    if (word[at] == 'd' || word[at] == 'D') {
      word[at] = 'e';
    } else if (word.size() - at == 4 && word.find('.') < at) {
      word.insert(at, 1, 'e');
    }
  }
  return word;
}

/// Rewrites "1.20e+02" as "120". It works on the digits, since a double holds only 53 bits.
/// Text that is no whole number stays as it is.
std::string as_plain_integer(const std::string &text) {
  constexpr int64_t too_many_zeros = 20;
  const size_t mantissa_end = std::min(text.find_first_of("eE"), text.size());
  int32_t exponent = 0;
  if (mantissa_end < text.size()) {
    const std::string_view rest = without_plus(std::string_view(text).substr(mantissa_end + 1));
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), exponent);
    if (error != std::errc() || end != rest.data() + rest.size()) {
      return text;
    }
  }
  const size_t signs = text.starts_with('-') ? 1 : 0;
  std::string whole = text.substr(signs, mantissa_end - signs);
  int64_t zeros = exponent;
  if (const size_t point = whole.find('.'); point != nowhere) {
    whole.erase(point, 1);
    zeros -= static_cast<int64_t>(whole.size() - point);
  }
  if (whole.empty() || whole.find_first_not_of(digits) != nowhere) {
    return text;
  }
  for (; zeros < 0 && whole.ends_with('0'); ++zeros) {
    whole.pop_back();
  }
  if (whole.empty()) {
    return "0";
  }
  return zeros < 0
             ? text
             : text.substr(0, signs) + whole + std::string(std::min(zeros, too_many_zeros), '0');
}

template <class Number>
std::string parse_as(std::string_view word, ValueType type, std::byte *destination) {
  std::string text = with_c_exponent(std::string(without_plus(word)));
  if (std::is_integral_v<Number> && text.find_first_of(".eE") != nowhere) {
    text = as_plain_integer(text);
  }
  const char *first = text.data();
  const char *last = first + text.size();
  Number number{};
  auto [end, error] = std::from_chars(first, last, number);
  if constexpr (std::is_floating_point_v<Number>) {
    // A number that underflows is rounded to zero, as in the program that wrote it.
    long double wide = 0;
    if (error == std::errc::result_out_of_range &&
        std::from_chars(first, last, wide).ec == std::errc() && wide > -1 && wide < 1) {
      number = static_cast<Number>(wide);
      error = {};
    }
  }
  if (end != last || error == std::errc::invalid_argument) {
    return std::is_integral_v<Number> ? "is not an integer" : "is not a number";
  }
  if (error != std::errc()) {
    return concat("does not fit ", traits(type).name);
  }
  std::memcpy(destination, &number, sizeof number);
  return "";
}

std::string_view trimmed(std::string_view text) {
  const size_t first = text.find_first_not_of(' ');
  return first == nowhere ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

/// Splits "1e+00-2e+00" at the sign between its parts. Older NumPy writes that sign as "+-".
std::pair<std::string, std::string> split_sum(std::string_view text) {
  for (size_t at = 1; at < text.size(); ++at) {
    if ((text[at] == '+' || text[at] == '-') && text[at - 1] != 'e' && text[at - 1] != 'E') {
      return {std::string(trimmed(text.substr(0, at))),
              concat(text[at] == '-' ? "-" : "", trimmed(text.substr(at + 1)))};
    }
  }
  return {"0", std::string(text)};
}

/// Whether the text starts with exactly three digits.
bool starts_with_group(std::string_view text) {
  return std::min(text.find_first_not_of(digits), text.size()) == 3;
}

} // namespace

std::string parse_number(std::string_view text, ValueType type, std::byte *destination) {
  switch (type) {
  case ValueType::float32:
    return parse_as<float>(text, type, destination);
  case ValueType::float64:
    return parse_as<double>(text, type, destination);
  case ValueType::int32:
    return parse_as<int32_t>(text, type, destination);
  default:
    return parse_as<int64_t>(text, type, destination);
  }
}

std::optional<std::pair<std::string, std::string>> split_complex(std::string_view text) {
  const bool is_enclosed = text.starts_with('(') && text.ends_with(')');
  if (is_enclosed) {
    text = trimmed(text.substr(1, text.size() - 2));
  }
  if (text.ends_with('j') || text.ends_with('i')) {
    return split_sum(text.substr(0, text.size() - 1));
  }
  const size_t gap = text.find(text.find(',') == nowhere ? ' ' : ',');
  if (!is_enclosed || gap == nowhere) {
    return std::nullopt;
  }
  return std::pair(std::string(trimmed(text.substr(0, gap))),
                   std::string(trimmed(text.substr(gap + 1))));
}

bool has_ambiguous_comma(std::string_view text) {
  const size_t comma = text.find(',');
  const size_t point = text.find('.');
  if (comma == nowhere) {
    return false;
  }
  // It could be a decimal comma, perhaps after points that group thousands.
  if (comma == text.rfind(',') && text.find('.', comma) == nowhere) {
    return point == nowhere || starts_with_group(text.substr(point + 1));
  }
  // Otherwise the commas could group thousands.
  for (size_t at = comma; at != nowhere; at = text.find(',', at + 1)) {
    if (point < at || !starts_with_group(text.substr(at + 1))) {
      return false;
    }
  }
  return true;
}

} // namespace ferry
