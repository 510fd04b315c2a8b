// Roots of unity for the tables of the FFT on CPUs, good to the last bit of a double.
#pragma once

#include <complex>
#include <cstdint>
#include <vector>

namespace ferry::fft::cpu {

/// Factors are combined in this type, and rounded once.
struct Exact {
  long double x = 0;
  long double y = 0;

  bool operator==(const Exact &) const = default;
  friend Exact operator+(Exact a, Exact b) { return {a.x + b.x, a.y + b.y}; }
  friend Exact operator-(Exact a, Exact b) { return {a.x - b.x, a.y - b.y}; }
  friend Exact operator*(Exact a, Exact b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
  }
  Exact conjugate() const { return {x, -y}; }
  std::complex<double> rounded() const { return {static_cast<double>(x), static_cast<double>(y)}; }
};

inline constexpr Exact imaginary_unit{0, 1};

/// exp(-2 pi i power / order), as a product from two tables of about sqrt(order) roots each.
class Roots {
public:
  explicit Roots(int64_t order);
  /// The power is not negative.
  Exact operator()(int64_t power) const;

private:
  int64_t order_;
  int fine_bits_;
  std::vector<Exact> fine_, coarse_;
};

} // namespace ferry::fft::cpu
