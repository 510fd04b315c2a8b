// Converts one number as C, Fortran or NumPy writes it, whatever the locale.
#pragma once

#include "core/value_type.hpp"

#include <optional>
#include <string>

namespace ferry {

/// Parses a value of a real or integer type. Returns what is wrong with the text, or "" on success.
std::string parse_number(std::string_view text, ValueType type, std::byte *destination);

/// The real and imaginary parts of "(1,2)", "(1 2)", "(1+2j)", "1+2i" or "2j"; nothing otherwise.
std::optional<std::pair<std::string, std::string>> split_complex(std::string_view text);

/// Whether text such as "1,5" or "1,234.5" could be read both as one number and as several.
bool has_ambiguous_comma(std::string_view text);

} // namespace ferry
