#include "runtime/programs/parameters.hpp"

#include "core/error.hpp"

#include <algorithm>
#include <optional>

namespace ferry {
namespace {

/// The type that a parameter holds or points to, if it is one of the six. This runs for each
/// argument of a launch, so it allocates nothing.
std::optional<ValueType> declared_type(std::string_view spelling) {
  std::optional<ValueType> type;
  const char *const end = spelling.data() + spelling.size();
  for (const char *next = spelling.data(); next != end;) {
    const char *const start = next;
    while (next != end && *next != ' ' && *next != '*') {
      ++next;
    }
    std::string_view word(start, next - start);
    next += next != end ? 1 : 0;
    word.remove_prefix(word == "uint" || word == "ulong" ? 1 : 0);
    const auto *found = std::ranges::find(value_traits, word, &ValueTraits::kernel_name);
    if (found != value_traits.end()) {
      type = static_cast<ValueType>(found - value_traits.begin() + 1);
    }
  }
  return type;
}

bool accepts_memory(const device::Parameter &parameter) {
  return parameter.type.empty() ? parameter.bytes == 0 || parameter.bytes == 8
                                : is_pointer(parameter);
}

bool accepts_bytes(const device::Parameter &parameter, int64_t bytes) {
  return !is_pointer(parameter) && (parameter.bytes == 0 || parameter.bytes == bytes);
}

bool accepts(const device::Parameter &parameter, const device::Argument &argument) {
  if (argument.memory != nullptr) {
    return argument.type ? accepts_buffer(parameter, *argument.type) : accepts_memory(parameter);
  }
  return argument.type ? accepts_value(parameter, *argument.type)
                       : accepts_bytes(parameter, argument.bytes);
}

} // namespace

bool is_pointer(const device::Parameter &parameter) {
  return parameter.type.find('*') != std::string::npos;
}

bool accepts_buffer(const device::Parameter &parameter, ValueType type) {
  const ValueType pointee = declared_type(parameter.type).value_or(type);
  return accepts_memory(parameter) && traits(pointee).component == traits(type).component;
}

bool accepts_value(const device::Parameter &parameter, ValueType type) {
  return accepts_bytes(parameter, traits(type).bytes) &&
         declared_type(parameter.type).value_or(type) == type;
}

void check_launch(const device::Signature &signature, std::span<const device::Argument> arguments) {
  if (arguments.size() != signature.parameters.size()) {
    fail(Status::internal, "kernel ", signature.name, " has ", signature.parameters.size(),
         " parameters, but was launched with ", arguments.size(), " arguments");
  }
  for (size_t index = 0; index < arguments.size(); ++index) {
    const device::Argument &argument = arguments[index];
    if (!accepts(signature.parameters[index], argument)) {
      fail(Status::internal, "parameter ", index, " of kernel ", signature.name, " is ",
           signature.parameters[index].type, ", but was given ",
           argument.memory != nullptr ? "a buffer" : "a value", " of ",
           argument.type ? traits(*argument.type).name : "no stated type");
    }
  }
}

} // namespace ferry
