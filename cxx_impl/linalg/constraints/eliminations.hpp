// What turns a stored matrix K into the matrix of a solve, T'(K + E)T, in host arrays. All numbers
// are those of unknowns.
#pragma once

#include <cstdint>
#include <vector>

namespace ferry::linalg {

/// The rows of T that belong to dependent unknowns: u[dependents[i]] is the sum of coefficients[k]
/// times u[independents[k]], for k from starts[i] up to starts[i + 1].
///
/// They cover ties, constraints and supports; a support that leaves no freedom has no terms. T is
/// the identity on the other unknowns that have a free equation, and zero on the rest. Each
/// independent is one of those others. The dependents ascend, as do the independents of each.
struct Eliminations {
  std::vector<int32_t> dependents;
  std::vector<int64_t> starts{0};
  std::vector<int32_t> independents;
  std::vector<double> coefficients;
};

/// The entries of E, which need not lie in the pattern of K. They are sorted by row and then by
/// column, without duplicates. A row or column is the first unknown of an equation, which may be
/// prescribed or dependent.
struct ExtraCouplings {
  std::vector<int32_t> rows;
  std::vector<int32_t> columns;
  std::vector<double> values;

  bool operator==(const ExtraCouplings &) const = default;
};

} // namespace ferry::linalg
