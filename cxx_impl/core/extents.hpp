// Checks the extents of a caller's multidimensional array, such as a Fortran array, against the
// shape that a call expects. This catches arrays of the right size whose axes are in the wrong
// order.
#pragma once

#include "core/layout.hpp"

#include <span>

namespace ferry {

/// The shape in which a call reads or writes an array, first index fastest.
struct Extents {
  /// Allowed as the last length, where it means that the caller's array decides how long that axis
  /// is.
  static constexpr int64_t any = -1;

  Shape shape;
  std::string_view advice = {}; ///< Appended to the message if the array is refused.
  /// Whether the caller's array may split one of these axes into several.
  bool may_split = true;
  /// The length of an axis that was probably declared as (0:neq), so that all values would be
  /// shifted by one. An array whose first axis longer than 1 has this length is refused.
  int64_t length_from_zero = 0;
  /// The shape of a longer array that callers pass by mistake. An array with that many values, and
  /// at least that many axes, is refused with the words in `mistake`.
  Shape mistaken_shape = {};
  std::string_view mistake = {};
};

/// Whether an array with the extents `given` has its values where `wanted` expects them. Each axis
/// of `given` must merge whole axes of `wanted`, or be a factor of one of them. Axes of length 1
/// are ignored. The last axis may have any length, because the array's count is checked separately.
bool fits_extents(std::span<const int64_t> given, const Extents &wanted);

/// The extents expected of an array that has one value for each equation. `equations` gives the
/// equation of each unknown, indexed by (component, node), and is negative for an unknown that has
/// none.
Extents extents_by_equation(std::span<const int32_t> equations, int64_t components, int64_t count,
                            int32_t base);

} // namespace ferry
