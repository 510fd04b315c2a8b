// Solves the tridiagonal systems along z that remain once x and y have been transformed.
#pragma once

#include "poisson/walls/equation.hpp"
#include "tridiagonal/sweeps.hpp"

#include <optional>

namespace ferry::poisson::walls {

Source columns_source(const tridiagonal::Method &method);

class Columns {
public:
  /// `unknowns` is not empty, and has all the unknowns along z.
  Columns(Queue &queue, const Equation &equation, const Part &unknowns);

  /// Works in place. It also divides by the factor that the transforms there and back bring.
  void solve(Queue &queue, const Buffer &values, double shift);

private:
  void remove_mean(Queue &queue, const Buffer &values) const;

  tridiagonal::Lines lines_;
  tridiagonal::Method method_;
  Source source_;
  tridiagonal::Sweeps sweeps_;
  Kernel factor_;
  Kernel remove_mean_;
  double scale_ = 1;
  Buffer table_;
  Buffer rows_;
  Buffer eigenvalues_;
  /// The control volumes along z over their sum. It has memory only if the first line is singular
  /// without a shift.
  Buffer weights_;
  std::optional<double> factored_shift_;
};

} // namespace ferry::poisson::walls
