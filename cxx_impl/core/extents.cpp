#include "core/extents.hpp"

#include <algorithm>

namespace ferry {
namespace {

using Lengths = std::span<const int64_t>;

Shape without_ones(Lengths lengths) {
  Shape result(lengths.begin(), lengths.end());
  std::erase(result, 1);
  return result;
}

/// Removes the leading lengths whose product is `product`. Returns false if there are none such.
bool remove_factors(Lengths &lengths, int64_t product) {
  for (; product > 1; lengths = lengths.subspan(1)) {
    if (lengths.empty() || lengths.front() < 0 || product % lengths.front() != 0) {
      return false;
    }
    product /= lengths.front();
  }
  return true;
}

/// Whether the last axis that is longer than 1 follows an axis of length 1, as the axis of a
/// vector's components does on a grid of one plane.
bool last_follows_one(const Shape &shape) {
  const auto last = std::find_if(shape.rbegin(), shape.rend(), [](int64_t n) { return n != 1; });
  return last + 1 != shape.rend() && last[1] == 1;
}

/// Whether the several axes in `given` are a valid split of an expected last axis of that length.
/// All of them but the last must divide the length.
bool splits_last_axis(Lengths given, int64_t length, bool follows_one) {
  if (length == Extents::any) {
    return true;
  }
  // If the caller's last axis already has the expected length, the axes before it are surplus.
  if (given.back() == length && given.front() != length) {
    return false;
  }
  if (follows_one && given.back() >= length) {
    return false;
  }
  for (const int64_t extent : given.first(given.size() - 1)) {
    if (length > 1 && length % extent != 0) {
      return false;
    }
    length /= extent;
  }
  return true;
}

} // namespace

bool fits_extents(Lengths given_extents, const Extents &wanted_extents) {
  if (std::ranges::equal(given_extents, wanted_extents.shape)) {
    return true; // The usual case needs no copies.
  }
  const Shape all_given = without_ones(given_extents);
  const Shape all_wanted = without_ones(wanted_extents.shape);
  if (all_wanted.empty() || std::ranges::count(all_wanted, 0) > 0 ||
      std::ranges::count(all_given, 0) > 0) {
    return true;
  }
  Lengths given = all_given;
  Lengths wanted = all_wanted;
  while (given.size() > 1) {
    if (wanted.size() == 1) {
      return wanted_extents.may_split &&
             splits_last_axis(given, wanted.front(), last_follows_one(wanted_extents.shape));
    }
    if (given.front() >= wanted.front()) {
      if (!remove_factors(wanted, given.front()) || wanted.empty()) {
        return false;
      }
      given = given.subspan(1);
    } else {
      if (!wanted_extents.may_split || !remove_factors(given, wanted.front())) {
        return false;
      }
      wanted = wanted.subspan(1);
    }
  }
  return true;
}

Extents extents_by_equation(std::span<const int32_t> equations, int64_t components, int64_t count,
                            int32_t base) {
  const int64_t length = count / components;
  bool components_first = components > 1 && count % components == 0;
  bool components_last = components_first;
  const auto width = static_cast<int32_t>(components); // Its division is the faster.
  for (int64_t unknown = 0, component = 0;
       unknown < std::ssize(equations) && (components_first || components_last); ++unknown) {
    if (const int32_t equation = equations[unknown]; equation >= 0) {
      components_first = components_first && (equation == unknown || equation % width == component);
      components_last =
          components_last && equation >= component * length && equation < (component + 1) * length;
    }
    component = component + 1 == components ? 0 : component + 1;
  }
  Extents extents{{count}, "the values must lie in the order of the equations"};
  if (components_first || components_last) {
    extents.shape = components_first ? Shape{components, length} : Shape{length, components};
  }
  // Codes that give fixed unknowns the equation number 0 often keep a dummy value at index 0.
  if (base == 1 && count > 0 &&
      std::ranges::any_of(equations, [](int32_t number) { return number < 0; })) {
    extents.length_from_zero = count + 1;
  }
  return extents;
}

} // namespace ferry
