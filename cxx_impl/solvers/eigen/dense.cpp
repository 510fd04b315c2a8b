#include "solvers/eigen/dense.hpp"

#include "core/error.hpp"

#include <algorithm>

// Eigen would otherwise block its products by the size of the cache, and ranks on different
// processors would get different bits.
#define EIGEN_NO_CPUID
#define EIGEN_DONT_PARALLELIZE
#define EIGEN_MPL2_ONLY
// A program that links Ferry statically may have an Eigen of its own, with other settings.
#define Eigen FerryEigen
#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace ferry::solvers::eigen {
namespace {

Eigen::MatrixXd to_eigen(const Dense &matrix) {
  Eigen::MatrixXd result(matrix.rows(), matrix.columns());
  std::ranges::copy(matrix.values(), result.data());
  return result;
}

Dense from_eigen(const Eigen::MatrixXd &matrix) {
  Dense result(matrix.rows(), matrix.cols());
  std::copy_n(matrix.data(), matrix.size(), result.values().begin());
  return result;
}

} // namespace

Dense Dense::identity(int64_t size) {
  Dense result(size, size);
  for (int64_t index = 0; index < size; ++index) {
    result(index, index) = 1;
  }
  return result;
}

Dense Dense::block(int64_t first_row, int64_t first_column, int64_t rows, int64_t columns) const {
  Dense result(rows, columns);
  for (int64_t column = 0; column < columns; ++column) {
    for (int64_t row = 0; row < rows; ++row) {
      result(row, column) = (*this)(first_row + row, first_column + column);
    }
  }
  return result;
}

void Dense::set_block(int64_t first_row, int64_t first_column, const Dense &block) {
  for (int64_t column = 0; column < block.columns_; ++column) {
    for (int64_t row = 0; row < block.rows_; ++row) {
      (*this)(first_row + row, first_column + column) = block(row, column);
    }
  }
}

Dense Dense::transposed() const {
  Dense result(columns_, rows_);
  for (int64_t j = 0; j < columns_; ++j) {
    for (int64_t i = 0; i < rows_; ++i) {
      result(j, i) = (*this)(i, j);
    }
  }
  return result;
}

Dense Dense::plus(double factor, const Dense &other) const {
  Dense result(rows_, columns_);
  std::ranges::transform(values_, other.values_, result.values_.begin(),
                         [factor](double own, double added) { return own + factor * added; });
  return result;
}

void Dense::scale_row(int64_t row, double factor) {
  for (int64_t column = 0; column < columns_; ++column) {
    (*this)(row, column) *= factor;
  }
}

void Dense::scale_column(int64_t column, double factor) {
  for (int64_t row = 0; row < rows_; ++row) {
    (*this)(row, column) *= factor;
  }
}

Dense operator*(const Dense &left, const Dense &right) {
  return from_eigen(to_eigen(left) * to_eigen(right));
}

Spectrum spectrum_of(const Dense &symmetric) {
  if (symmetric.rows() == 0) {
    return {};
  }
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(to_eigen(symmetric));
  if (solver.info() != Eigen::Success) {
    fail(Status::breakdown, "the eigensolver broke down: the values of the matrices overflow");
  }
  const double *values = solver.eigenvalues().data();
  return {{values, values + symmetric.rows()}, from_eigen(solver.eigenvectors())};
}

std::optional<Dense> inverse_factor_of(const Dense &symmetric) {
  if (symmetric.rows() == 0) {
    return Dense();
  }
  const Eigen::LLT<Eigen::MatrixXd> factors(to_eigen(symmetric));
  if (factors.info() != Eigen::Success) {
    return std::nullopt;
  }
  Eigen::MatrixXd inverse = to_eigen(Dense::identity(symmetric.rows()));
  factors.matrixL().solveInPlace(inverse);
  return from_eigen(inverse).transposed();
}

} // namespace ferry::solvers::eigen
