#include "fem/forms/integrand_checks.hpp"

#include "core/tokens.hpp"
#include "runtime/programs/fault_sites.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace ferry::fem {
namespace {

struct IntegrandArray {
  std::string_view name;
  std::vector<int32_t> extents;
};

/// The fault of an array is its position here, plus 1.
std::array<IntegrandArray, IntegrandFaults::array_count> arrays_of(const Formulation &formulation) {
  const int32_t axes = formulation.dimensions();
  const auto with_components = [&](std::vector<int32_t> extents, size_t count) {
    extents.insert(extents.end(), formulation.components > 1 ? count : 0, formulation.components);
    return extents;
  };
  return std::to_array<IntegrandArray>({{"material", {formulation.integrand.material_size}},
                                        {"parameters", {formulation.integrand.parameter_size}},
                                        {"state", {formulation.integrand.state_size}},
                                        {"x", {3}},
                                        {"u", with_components({}, 1)},
                                        {"du", with_components({axes}, 1)},
                                        {"A", with_components({axes, axes}, 2)},
                                        {"B", with_components({axes}, 2)},
                                        {"T", with_components({axes}, 2)},
                                        {"C", with_components({}, 2)},
                                        {"Q", with_components({axes}, 1)},
                                        {"S", with_components({}, 1)}});
}

/// The names that the source declares. Such a name may hide one of Ferry's arrays.
std::set<std::string> declared_names(const std::vector<Token> &tokens) {
  const std::set<std::string_view> types{"bool",   "char", "double", "double2",  "float",
                                         "float2", "int",  "long",   "short",    "size_t",
                                         "uchar",  "uint", "ulong",  "unsigned", "ushort"};
  std::set<std::string> names;
  int64_t depth = 0;
  int64_t declaration_depth = -1; // -1 outside a declaration.
  bool expects_name = false;
  for (const auto &[kind, token, spacing] : tokens) {
    if (types.contains(token)) {
      declaration_depth = declaration_depth < 0 ? depth : declaration_depth;
      expects_name = true;
    } else if (token != "*" && token != "const") {
      if (expects_name && kind == Token::Kind::name) {
        names.insert(token);
      }
      depth += int{token.find_first_of("([{") == 0} - int{token.find_first_of(")]}") == 0};
      if (token == ";" || depth < declaration_depth) {
        declaration_depth = -1;
      }
      expects_name = token == "," && depth == declaration_depth;
    }
  }
  return names;
}

/// Wraps the subscripts that follow the array's name at `at`.
void check_subscripts(std::vector<Token> &tokens, size_t at, const IntegrandArray &array,
                      int64_t fault) {
  for (size_t axis = 0; axis < array.extents.size() && tokens[at + 1].text == "["; ++axis) {
    const size_t open = at + 1;
    at = closing_bracket(tokens, open);
    if (tokens[at].text != "]") {
      return;
    }
    // The compiler knows the later extents, and itself refuses a literal index beyond them.
    if (axis == 0 || at != open + 2 || tokens[open + 1].kind != Token::Kind::number) {
      tokens[open + 1].spacing.insert(0, "ferry_index((");
      // The operator | makes a floating-point index an error, as it is in a plain subscript.
      tokens[at].spacing += concat(") | 0, ", array.extents[axis], ", ", fault, ", ferry_noted)");
    }
  }
}

} // namespace

IntegrandText split_integrand(std::string_view source) {
  constexpr std::string_view mark = "\n#pragma ferry statements";
  const size_t at = source.find(mark);
  if (at == std::string_view::npos) {
    return {"", source, 1};
  }
  const std::string_view functions = source.substr(0, at + 1);
  return {functions, source.substr(at + mark.size()), std::ranges::count(functions, '\n') + 1};
}

std::string checked_integrand(const Formulation &formulation) {
  std::vector<Token> tokens = tokenize(split_integrand(formulation.integrand.source).statements);
  const std::set<std::string> hidden = declared_names(tokens);
  const auto arrays = arrays_of(formulation);
  for (size_t at = 1; at + 1 < tokens.size(); ++at) {
    const auto *const array = std::ranges::find(arrays, tokens[at].text, &IntegrandArray::name);
    const bool is_member = tokens[at - 1].text == "." || tokens[at - 1].text == "->";
    if (array != arrays.end() && !is_member && !hidden.contains(tokens[at].text)) {
      check_subscripts(tokens, at, *array, array - arrays.begin() + 1);
    }
  }
  return join(tokens);
}

const linalg::DeviceMinima &IntegrandFaults::first_elements() {
  if (first_elements_) {
    return *first_elements_;
  }
  const bool has_integrand = formulation_.physics->has_integrand;
  return first_elements_.emplace(
      queue_,
      has_integrand ? first_site + 2 * count_fault_sites(formulation_.integrand.source) : 0);
}

void IntegrandFaults::watch(const std::function<void()> &launch) {
  if (!formulation_.physics->has_integrand) {
    launch();
    return;
  }
  // A call that failed may have left faults behind.
  if (!std::exchange(is_clear_, false)) {
    first_elements_.reset();
  }
  launch();
  const std::vector<std::optional<int32_t>> found = first_elements().read();
  const auto arrays = arrays_of(formulation_);
  for (size_t index = 0; index < arrays.size(); ++index) {
    if (const std::optional<int32_t> position = found[index + 1]) {
      std::string declaration(arrays[index].name);
      for (const int32_t extent : arrays[index].extents) {
        declaration += concat('[', extent, ']');
      }
      fail(Status::argument, "in element ", mesh_.label(*position),
           ", the integrand has an index outside the array ", declaration,
           "; indices count from 0, and ferry_fem_set_integrand gives the sizes");
    }
  }
  for (size_t index = first_site; index < found.size(); index += 2) {
    if (const std::optional<int32_t> position = found[index]) {
      const FaultSite site = find_fault_site(formulation_.integrand.source,
                                             static_cast<int64_t>(index - first_site) / 2 + 1,
                                             found[index + 1].value_or(0));
      fail(site.status, site.text, ", in element ", mesh_.label(*position));
    }
  }
  if (const std::optional<int32_t> position = found[not_finite]) {
    fail(Status::breakdown, "the integrand gives NaN or infinity in element ",
         mesh_.label(*position), "; check it, the solution and the fields there");
  }
  is_clear_ = true;
}

} // namespace ferry::fem
