// Building messages and generated source.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

namespace ferry {

/// Refers to anything that a stream can print. Its type is erased, since Ferry has thousands of
/// messages, and compiling a stream's code for each would take a tenth of the build.
class Printable {
public:
  template <class Value>
  Printable(const Value &value)
      : value_(&value), print_([](std::ostream &stream, const void *erased) {
          stream << *static_cast<const Value *>(erased);
        }) {}
  /// Literals of all lengths share this.
  Printable(const char *text)
      : value_(text), print_([](std::ostream &stream, const void *erased) {
          stream << static_cast<const char *>(erased);
        }) {}
  /// For std::hex and the like.
  using Manipulator = std::ios_base &(std::ios_base &);
  Printable(Manipulator &manipulator)
      : value_(reinterpret_cast<const void *>(&manipulator)),
        print_([](std::ostream &stream, const void *erased) {
          stream << reinterpret_cast<Manipulator *>(const_cast<void *>(erased));
        }) {}

  void print(std::ostream &stream) const { print_(stream, value_); }

private:
  const void *value_;
  void (*print_)(std::ostream &, const void *);
};

/// The host's locale is ignored: a decimal comma would break kernel source.
[[gnu::noinline]] inline std::string concat_list(std::initializer_list<Printable> parts) {
  std::ostringstream stream;
  stream.imbue(std::locale::classic());
  for (const Printable &part : parts) {
    part.print(stream);
  }
  return stream.str();
}

/// Joins its arguments.
template <class... Parts>
std::string concat(const Parts &...parts) {
  return concat_list({parts...});
}

/// Formats a shape as "4 x 5 x 6".
std::string format_shape(std::span<const int64_t> shape);
/// Formats an index as "5 (6 in Fortran)", since the Fortran layers do not translate messages.
std::string format_index(int64_t index);

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);
/// Editors on Windows put UTF-8's mark at the start of a file.
std::string_view without_byte_order_mark(std::string_view text);

/// The value of an environment variable without surrounding blanks; empty if it is not set.
std::string environment(const char *name);
/// True for 1, on, yes and true, and false for 0, off, no and false, in any case. Otherwise empty.
std::optional<bool> parse_switch(std::string_view setting);

} // namespace ferry
