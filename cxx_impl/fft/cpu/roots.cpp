#include "fft/cpu/roots.hpp"

#include <array>
#include <bit>
#include <numbers>

namespace ferry::fft::cpu {
namespace {

constexpr std::array<Exact, 4> quarter_turns{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};

/// Takes whole quarter turns out first, so that the angle's rounding is small.
Exact root_of(int64_t power, int64_t order) {
  const int64_t quarters = (4 * power + order / 2) / order;
  const long double angle = -std::numbers::pi_v<long double> / 2 *
                            static_cast<long double>(4 * power - quarters * order) /
                            static_cast<long double>(order);
  return Exact{std::cos(angle), std::sin(angle)} * quarter_turns[quarters % 4];
}

} // namespace

Roots::Roots(int64_t order)
    : order_(order),
      fine_bits_(static_cast<int>(std::bit_width(static_cast<uint64_t>(order))) / 2) {
  const int64_t fine_count = int64_t{1} << fine_bits_;
  for (int64_t power = 0; power < fine_count; ++power) {
    fine_.push_back(root_of(power, order));
  }
  for (int64_t power = 0; power < order; power += fine_count) {
    coarse_.push_back(root_of(power, order));
  }
}

Exact Roots::operator()(int64_t power) const {
  power = power < order_ ? power : power % order_;
  for (int64_t quarters = 1; quarters < 4; ++quarters) {
    if (4 * power == quarters * order_) {
      return quarter_turns[quarters];
    }
  }
  return coarse_[power >> fine_bits_] * fine_[power & (std::ssize(fine_) - 1)];
}

} // namespace ferry::fft::cpu
