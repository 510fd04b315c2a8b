#include "solvers/eigen/lobpcg.hpp"

#include "solvers/eigen/subspace.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::solvers::eigen {
namespace {

/// A bound on the rounding error of Kx, where K has a unit diagonal and x has length 1.
constexpr double rounding = 1e-14;
/// On a very slender part, the errors of the Rayleigh-Ritz step can hold a residual this high.
constexpr double near_rounding = 100 * rounding;
/// The least shift, in the same measure. It keeps K + shift M definite for a free body.
constexpr double least_shift = 100 * rounding;
/// The most by which S'KS and S'MS may differ from their transposes, relative to their diagonals.
constexpr double most_asymmetry = 1e-6;

/// Extra vectors widen the gap to the eigenvalues outside the block, which sets the speed.
int64_t block_size_for(int64_t count) {
  return count + std::max<int64_t>(4, count / 5);
}

/// Sets the last columns and rows of a symmetric matrix, from `first` on.
void set_border(Dense &symmetric, int64_t first, const Dense &columns) {
  symmetric.set_block(first, 0, columns.transposed());
  symmetric.set_block(0, first, columns);
}

Dense side_by_side(const Dense &left, const Dense &right) {
  Dense both(left.rows(), left.columns() + right.columns());
  both.set_block(0, 0, left);
  both.set_block(0, left.columns(), right);
  return both;
}

void require_symmetric(const Dense &projection, std::string_view name) {
  double largest = 0;
  double asymmetry = 0;
  for (int64_t j = 0; j < projection.rows(); ++j) {
    largest = std::max(largest, std::abs(projection(j, j)));
    for (int64_t i = 0; i < j; ++i) {
      asymmetry = std::max(asymmetry, std::abs(projection(i, j) - projection(j, i)));
    }
  }
  if (asymmetry > most_asymmetry * largest) {
    fail(Status::breakdown, "the ", name, " matrix is not symmetric");
  }
}

/// The coefficients of P: the steps of the active columns of `ritz` out of the old X, which had
/// `old_count` columns, made orthonormal and orthogonal to the new X.
Dense step_directions(const Dense &gram, const Dense &ritz, int64_t old_count,
                      std::span<const int64_t> active) {
  const int64_t count = ritz.columns();
  const int64_t height = ritz.rows() - old_count;
  Dense steps(ritz.rows(), std::ranges::lower_bound(active, count) - active.begin());
  for (int64_t column = 0; column < steps.columns(); ++column) {
    steps.set_block(old_count, column, ritz.block(old_count, active[column], height, 1));
  }
  Dense both = side_by_side(ritz, steps);
  both = side_by_side(ritz, both * project_out(in_basis(gram, both), count));
  return both * orthonormal_complement(in_basis(gram, both), count);
}

} // namespace

Lobpcg::Lobpcg(Pencil &pencil, int64_t count, double tolerance)
    : pencil_(pencil), count_(count), tolerance_(tolerance), block_size_(block_size_for(count)) {}

void Lobpcg::start() {
  pencil_.fill_start(basis_, block_size_);
  take_step(block_size_, {});
}

void Lobpcg::iterate() {
  std::vector<int64_t> active;
  for (int64_t column = 0; column < std::ssize(pairs_); ++column) {
    if (!pairs_[column].has_converged) {
      pencil_.precondition(products_, column, basis_, stiffness_.rows() + std::ssize(active));
      active.push_back(column);
    }
  }
  take_step(std::ssize(active), active);
}

std::span<const Lobpcg::Pair> Lobpcg::pairs() const {
  return std::span(pairs_).first(std::min(std::ssize(pairs_), count_));
}

void Lobpcg::take_step(int64_t direction_count, std::span<const int64_t> active) {
  const Dense gram = orthonormalise_directions(direction_count);
  extend_projections(gram.rows() - stiffness_.rows());
  if (pairs_.empty()) {
    require_symmetric(stiffness_, "stiffness");
    require_symmetric(mass_, "mass");
  }

  Dense ritz = ritz_vectors(stiffness_, mass_, choose_shift(), block_size_);
  const Dense lengths = in_basis(gram, ritz);
  for (int64_t column = 0; column < ritz.columns(); ++column) {
    ritz.scale_column(column, 1 / std::sqrt(lengths(column, column)));
  }
  const Dense next = side_by_side(ritz, step_directions(gram, ritz, std::ssize(pairs_), active));
  algebra_.transform(basis_, next, 0, products_);
  stiffness_ = in_basis(stiffness_, next);
  mass_ = in_basis(mass_, next);
  pairs_.resize(ritz.columns());
  evaluate();
}

Dense Lobpcg::orthonormalise_directions(int64_t count) {
  const int64_t fixed = stiffness_.rows();
  const Columns all{basis_, 0, fixed + count};
  Dense gram = algebra_.gram(all, all);
  // W may lie almost wholly along [X P], so the rest of it is accurate only after a second pass.
  algebra_.transform(basis_, project_out(gram, fixed), fixed, products_);
  set_border(gram, fixed, algebra_.gram(all, {basis_, fixed, count}));
  const Dense complement = orthonormal_complement(gram, fixed);
  algebra_.transform(basis_, complement, fixed, products_);

  Dense result = Dense::identity(fixed + complement.columns());
  result.set_block(0, 0, gram.block(0, 0, fixed, fixed));
  return result;
}

void Lobpcg::extend_projections(int64_t direction_count) {
  const int64_t fixed = stiffness_.rows();
  const int64_t size = fixed + direction_count;
  pencil_.multiply({basis_, fixed, direction_count}, products_);
  const Dense borders = algebra_.gram({basis_, 0, size}, {products_, 0, 2 * direction_count});
  const auto extend = [&](Dense &projection, int64_t first_column) {
    Dense larger(size, size);
    larger.set_block(0, 0, projection);
    set_border(larger, fixed, borders.block(0, first_column, size, direction_count));
    projection = std::move(larger);
  };
  extend(stiffness_, 0);
  extend(mass_, direction_count);
}

void Lobpcg::evaluate() {
  const int64_t count = std::ssize(pairs_);
  const int64_t size = stiffness_.rows();
  pencil_.multiply({basis_, 0, count}, products_);
  const Dense borders = algebra_.gram({basis_, 0, size}, {products_, 0, 2 * count});
  set_border(stiffness_, 0, borders.block(0, 0, size, count));
  set_border(mass_, 0, borders.block(0, count, size, count));
  for (int64_t column = 0; column < count; ++column) {
    pairs_[column].mass = mass_(column, column);
    pairs_[column].value = stiffness_(column, column) / mass_(column, column);
  }
  test_convergence();
}

void Lobpcg::test_convergence() {
  // An eigenvalue that is zero but for rounding is measured by the lowest that is not.
  const auto is_zero = [](const Pair &pair) { return std::abs(pair.value) * pair.mass < rounding; };
  const auto nonzero = std::ranges::find_if_not(pairs_, is_zero);
  Dense factors(2, std::ssize(pairs_));
  for (int64_t column = 0; column < factors.columns(); ++column) {
    const Pair &pair = pairs_[column];
    const Pair &measure = is_zero(pair) && nonzero != pairs_.end() ? *nonzero : pair;
    factors(0, column) = pair.value;
    factors(1, column) = std::max(std::abs(measure.value), rounding / pair.mass);
  }
  const Dense squares = algebra_.form_residuals(products_, factors);
  for (int64_t column = 0; column < factors.columns(); ++column) {
    const double residual = std::sqrt(squares(0, column));
    const double inertia = std::sqrt(squares(1, column));
    pairs_[column].residual = residual / inertia;
    pairs_[column].absolute_residual = residual;
    pairs_[column].has_converged = residual <= std::max(tolerance_ * inertia, rounding);
    pairs_[column].is_near_rounding = pairs_[column].has_converged || residual <= near_rounding;
  }
}

// The dense solve loses digits in the lowest pair if the shift is far above it, and in the highest
// if the shift is far below it. The geometric mean shares that loss.
double Lobpcg::choose_shift() const {
  if (pairs_.empty()) {
    double stiffness = 0;
    double mass = 0;
    for (int64_t column = 0; column < mass_.rows(); ++column) {
      stiffness += std::abs(stiffness_(column, column));
      mass += std::abs(mass_(column, column));
    }
    if (!std::isnormal(mass)) {
      fail(Status::breakdown, "the mass is zero on all free equations; has it been assembled?");
    }
    return std::max(stiffness, least_shift) / mass;
  }
  const auto root_of_size = [](const Pair &pair) {
    return std::sqrt(std::abs(pair.value) + least_shift / pair.mass);
  };
  return root_of_size(pairs().front()) * root_of_size(pairs().back()) +
         2 * std::max(-pairs().front().value, 0.0);
}

} // namespace ferry::solvers::eigen
