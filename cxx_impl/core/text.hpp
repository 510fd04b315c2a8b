// Building messages and generated source.
#pragma once

#include <cstdint>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

namespace ferry {

/// Joins its arguments. The host's locale is ignored: a decimal comma would break kernel source.
template <class... Parts>
std::string concat(const Parts &...parts) {
  std::ostringstream stream;
  stream.imbue(std::locale::classic());
  (stream << ... << parts);
  return stream.str();
}

/// "4 x 5 x 6"
std::string format_shape(std::span<const int64_t> shape);
/// "5 (6 in Fortran)", since the Fortran layers pass a message on as it is.
std::string format_index(int64_t index);

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);

/// The value of an environment variable without surrounding blanks; empty if it is not set.
std::string environment(const char *name);

} // namespace ferry
