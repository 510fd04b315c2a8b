#include "fft/lines/radices.hpp"

#include <algorithm>

namespace ferry::fft {
namespace {

/// Up to this length a line may fit a GPU's local memory, where it must take three stages at most.
constexpr int64_t max_local_length = 2048;

bool has_small_factors(int64_t length) {
  for (const int64_t factor : {2, 3, 5}) {
    while (length % factor == 0) {
      length /= factor;
    }
  }
  return length == 1;
}

} // namespace

std::optional<Radices> find_radices(int64_t length) {
  for (const bool has_middle : {false, true}) {
    for (int64_t outer = 1; outer <= max_radix; ++outer) {
      for (int64_t inner = 1; inner <= outer; ++inner) {
        const int64_t middle = length / (outer * inner);
        if (outer * middle * inner == length && middle <= outer && (middle > 1) == has_middle) {
          return Radices{outer, middle, inner};
        }
      }
    }
  }
  return std::nullopt;
}

int64_t fast_length(int64_t length) {
  int64_t fast = std::max<int64_t>(length, 1);
  while (!has_small_factors(fast) || (fast <= max_local_length && !find_radices(fast))) {
    ++fast;
  }
  return fast;
}

} // namespace ferry::fft
