#include "linalg/sparse/numbering.hpp"

#include "core/process/large_vectors.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::linalg {

Numbering::Numbering(std::vector<int32_t> given, std::vector<int32_t> prescribed,
                     const BlockRows &rows)
    : Numbering(std::move(given), std::move(prescribed), rows.components,
                [&](int64_t node) { return rows.row_length(node) > 0; }) {}

Numbering::Numbering(std::vector<int32_t> given, std::vector<int32_t> prescribed,
                     int32_t components, const std::function<bool(int64_t)> &is_in_use)
    : given_equations(std::move(given)), equations(large_zeros<int32_t>(given_equations.size())),
      is_prescribed(std::move(prescribed)),
      unknown_starts(large_zeros<int32_t>(is_prescribed.size() + 1)) {
  const auto unknown_count = static_cast<int32_t>(equations.size());
  bool is_plain = equation_count() == unknown_count;
  for (int32_t node = 0, unknown = 0; unknown < unknown_count; ++node) {
    const bool has_row = is_in_use(node);
    for (const int32_t end = unknown + components; unknown < end; ++unknown) {
      const int32_t equation = given_equations[unknown];
      const bool is_free = equation != no_equation && is_prescribed[equation] == 0;
      is_plain = is_plain && is_free && equation == unknown;
      equations[unknown] = is_free && has_row ? equation : no_equation;
      if (is_free && has_row && ++unknown_starts[equation] == 2) {
        ties.push_back(equation);
      }
    }
  }
  is_identity = is_plain;
  // Filled from the back, each equation's end becomes its start.
  std::partial_sum(unknown_starts.begin(), unknown_starts.end(), unknown_starts.begin());
  unknowns = large_zeros<int32_t>(unknown_starts.back());
  for (int32_t unknown = unknown_count - 1; unknown >= 0; --unknown) {
    if (equations[unknown] != no_equation) {
      unknowns[--unknown_starts[equations[unknown]]] = unknown;
    }
  }
}

} // namespace ferry::linalg
