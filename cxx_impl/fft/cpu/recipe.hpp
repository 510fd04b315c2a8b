// Every kind of transform of a line, as complex Fourier transforms with sparse linear maps around
// them. A line is seen as rows of real numbers, of which a complex line has two for each value.
#pragma once

#include "device/fft_engine.hpp"
#include "fft/cpu/roots.hpp"

#include <functional>

namespace ferry::fft::cpu {

/// The number factor * (row x + i row y).
struct Term {
  int64_t x = 0;
  int64_t y = 0;
  Exact factor{1};

  static Term value(int64_t index) { return {2 * index, 2 * index + 1}; }
  static Term real(int64_t row) { return {row, row, {0.5, -0.5}}; }
  Term conjugate() const { return {y, x, factor.conjugate() * Exact{0, -1}}; }
  friend Term operator*(Exact by, const Term &term) { return {term.x, term.y, by * term.factor}; }
};

/// Sets row x to the real part of a + b, and row y, if it is another, to the imaginary part.
struct Entry {
  int64_t x;
  int64_t y;
  Term a;
  Term b{0, 0, {0}};
};

/// A Fourier transform of the first `count` complex values, or a mix: `count` entries that make a
/// new line from the old one.
struct Phase {
  int64_t count;
  int64_t rows; ///< Of the result.
  bool backward = false;
  int64_t terms = 0; ///< Of each entry of a mix, 1 or 2.
  std::function<Entry(int64_t)> entry = nullptr;

  static Phase fourier(int64_t length, bool backward) { return {length, 2 * length, backward}; }
  static Phase mix(int64_t count, int64_t rows, int64_t terms, std::function<Entry(int64_t)> rule) {
    return {count, rows, false, terms, std::move(rule)};
  }
  bool is_mix() const { return terms > 0; }
};

struct Recipe {
  int64_t rows; ///< Of the input.
  std::vector<Phase> phases;

  int64_t most_rows() const;
};

/// The unscaled transform of that kind, with one Fourier transform. The length is at least 2.
Recipe recipe_for(device::AxisKind kind, int64_t length, bool backward);

} // namespace ferry::fft::cpu
