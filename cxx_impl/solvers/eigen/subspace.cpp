#include "solvers/eigen/subspace.hpp"

#include "core/error.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ferry::solvers::eigen {
namespace {

// Eigenvalues of a Gram matrix with a unit diagonal.
/// Below this, a direction is rounding alone.
constexpr double dependent = 1e-14;
/// Below this, a new direction could not be made orthogonal to the others in one step.
constexpr double nearly_dependent = 1e-10;

/// A mu below this share of the largest counts as 0, that is, as an infinite eigenvalue.
constexpr double massless = 1e-12;
/// A mu below minus this share of the largest is no rounding error.
constexpr double negative_mass = 1e-6;
constexpr int max_shift_raises = 12;

struct Orthonormal {
  Dense coefficients;
  /// Whether the Gram matrix was positive semi-definite, but for rounding.
  bool is_definite;
};

/// For a Gram matrix that is scaled already.
Orthonormal orthonormalise_scaled(const Dense &gram, double threshold) {
  // The sum of the squares bounds the inverse of the least eigenvalue.
  if (const std::optional<Dense> inverse = inverse_factor_of(gram)) {
    const std::span<const double> entries = inverse->values();
    if (threshold * std::inner_product(entries.begin(), entries.end(), entries.begin(), 0.0) < 1) {
      return {*inverse, true};
    }
  }
  const auto [values, vectors] = spectrum_of(gram);
  const int64_t dropped = std::ranges::upper_bound(values, threshold) - values.begin();
  Dense kept = vectors.block(0, dropped, gram.rows(), gram.rows() - dropped);
  for (int64_t column = 0; column < kept.columns(); ++column) {
    kept.scale_column(column, 1 / std::sqrt(values[dropped + column]));
  }
  return {kept, values.front() > -nearly_dependent};
}

/// The diagonal of `lengths` has the squared lengths to which `threshold` refers.
Orthonormal orthonormalise(const Dense &gram, const Dense &lengths, double threshold) {
  const auto scale = [&](int64_t index) {
    const double square = std::abs(lengths(index, index));
    return std::isnormal(square) ? 1 / std::sqrt(square) : 0;
  };
  Dense scaled = gram;
  for (int64_t index = 0; index < gram.rows(); ++index) {
    scaled.scale_row(index, scale(index));
    scaled.scale_column(index, scale(index));
  }
  Orthonormal result = orthonormalise_scaled(scaled, threshold);
  for (int64_t index = 0; index < gram.rows(); ++index) {
    result.coefficients.scale_row(index, scale(index));
  }
  return result;
}

} // namespace

Dense in_basis(const Dense &gram, const Dense &coefficients) {
  return coefficients.transposed() * (gram * coefficients);
}

Dense project_out(const Dense &gram, int64_t fixed) {
  const int64_t count = gram.rows() - fixed;
  const Dense of_fixed = gram.block(0, 0, fixed, fixed);
  const Dense unit = orthonormalise(of_fixed, of_fixed, dependent).coefficients;
  const Dense parts = unit * (unit.transposed() * gram.block(0, fixed, fixed, count));
  Dense result(gram.rows(), count);
  result.set_block(0, 0, Dense(fixed, count).plus(-1, parts));
  result.set_block(fixed, 0, Dense::identity(count));
  return result;
}

Dense orthonormal_complement(const Dense &gram, int64_t fixed) {
  const Dense projected = project_out(gram, fixed);
  const Dense before = gram.block(fixed, fixed, projected.columns(), projected.columns());
  return projected *
         orthonormalise(in_basis(gram, projected), before, nearly_dependent).coefficients;
}

Dense ritz_vectors(const Dense &stiffness, const Dense &mass, double shift, int64_t count) {
  for (int raises = 0; raises <= max_shift_raises; ++raises, shift *= 16) {
    const Dense shifted = stiffness.plus(shift, mass);
    const auto [unit, is_definite] = orthonormalise(shifted, shifted, dependent);
    if (!is_definite || unit.columns() == 0) {
      continue;
    }
    const auto [values, vectors] = spectrum_of(in_basis(mass, unit));
    if (values.front() < -negative_mass * values.back()) {
      break;
    }
    const int64_t size = std::ssize(values);
    const int64_t finite =
        values.end() - std::ranges::upper_bound(values, massless * values.back());
    Dense lowest(size, std::min(count, finite));
    for (int64_t column = 0; column < lowest.columns(); ++column) {
      lowest.set_block(0, column, vectors.block(0, size - 1 - column, size, 1));
    }
    return unit * lowest;
  }
  fail(Status::breakdown, "the mass matrix is not positive semi-definite, or a motion without "
                          "mass has no positive stiffness");
}

} // namespace ferry::solvers::eigen
