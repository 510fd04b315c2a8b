// Turns linear constraints, sum of c[j] u[j] = g, into the form that elimination needs:
//
//   u[d] = constant + sum of t[i] u[i],   where no u[i] is itself dependent.
//
// This is Gauss-Jordan elimination on the sparse matrix of the constraints. All numbers are those
// of equations, and count from 0.
#pragma once

#include "linalg/operators/sparse_rows.hpp"
#include "linalg/sparse/numbering.hpp"

namespace ferry::linalg {

/// In the order of ferry_dependence.
enum class Dependence : int32_t { first = 1, any };

/// The left sides are rows, whose numbers are their places in the caller's list.
struct ConstraintList {
  Dependence dependence = Dependence::any;
  SparseRows left_sides;
  std::vector<double> values;
};

struct Resolution {
  /// The rows and the columns of each ascend. A column may be prescribed, but one that is free
  /// always belongs to an element.
  SparseRows terms;
  std::vector<double> constants;
};

/// Refuses cycles and contradictions. `base` is for the messages.
Resolution resolve(const ConstraintList &constraints, const ConstraintList &supports,
                   const Numbering &numbering, int32_t base);

} // namespace ferry::linalg
