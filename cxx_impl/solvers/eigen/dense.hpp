// Small dense matrices on the host. Only dense.cpp includes Eigen, which is slow to compile.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ferry::solvers::eigen {

/// Stored by columns.
class Dense {
public:
  Dense() = default;
  /// All zeros.
  Dense(int64_t rows, int64_t columns) : rows_(rows), columns_(columns), values_(rows * columns) {}
  static Dense identity(int64_t size);

  int64_t rows() const { return rows_; }
  int64_t columns() const { return columns_; }
  std::span<double> values() { return values_; }
  std::span<const double> values() const { return values_; }
  double &operator()(int64_t row, int64_t column) { return values_[row + column * rows_]; }
  double operator()(int64_t row, int64_t column) const { return values_[row + column * rows_]; }

  Dense block(int64_t first_row, int64_t first_column, int64_t rows, int64_t columns) const;
  void set_block(int64_t first_row, int64_t first_column, const Dense &block);
  Dense transposed() const;
  /// This matrix plus `factor` times the other.
  Dense plus(double factor, const Dense &other) const;
  void scale_row(int64_t row, double factor);
  void scale_column(int64_t column, double factor);

private:
  int64_t rows_ = 0;
  int64_t columns_ = 0;
  std::vector<double> values_;
};

Dense operator*(const Dense &left, const Dense &right);

struct Spectrum {
  std::vector<double> values; ///< Ascending.
  Dense vectors;              ///< Orthonormal columns.
};

// These take a symmetric matrix with finite entries, and read only its lower triangle.

Spectrum spectrum_of(const Dense &symmetric);
/// The inverse of U in the Cholesky factorisation U'U, if the matrix is positive definite.
std::optional<Dense> inverse_factor_of(const Dense &symmetric);

} // namespace ferry::solvers::eigen
