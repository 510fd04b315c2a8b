// The locally optimal block preconditioned conjugate gradient method for the lowest eigenpairs of
// K x = lambda M x. Each iteration takes the lowest Ritz vectors X in the span of
//
//   S = [X P W],   W = T (KX - MX Lambda),
//
// where T is the preconditioner, and P is the part of the previous step that is orthogonal to X.
// See Knyazev, SIAM J. Sci. Comput. 23, 2001, and for the orthonormal P and W, Hetmaniuk and
// Lehoucq, J. Comput. Phys. 218, 2006.
//
// Since K and M may both be singular, P and W are orthonormal in the plain dot product of
// pencil.hpp. The products with X and W are always computed anew, so no error builds up in them.
// A pair that has converged stays in X, but adds nothing to P and W.
#pragma once

#include "solvers/eigen/pencil.hpp"

namespace ferry::solvers::eigen {

/// All calls but the constructor and the getters are collective.
class Lobpcg {
public:
  struct Pair {
    double value = 0;
    double mass = 0;     ///< x'Mx, for the x of length 1 in the block.
    double residual = 0; ///< Relative; docs/eigenvalues.md defines it.
    double absolute_residual = 0;
    bool has_converged = false;
    /// Whether it has converged, or rounding may be all that keeps it from doing so.
    bool is_near_rounding = false;
  };

  /// The pencil outlives this, and has at least `count` free unknowns.
  Lobpcg(Pencil &pencil, int64_t count, double tolerance);

  void start();
  void iterate();

  /// The wanted pairs, by their columns in vectors(). There are fewer than `count` if the others
  /// are infinite.
  std::span<const Pair> pairs() const;
  int64_t block_size() const { return block_size_; }
  const Buffer &vectors() const { return basis_; }

private:
  /// Appends the orthonormalised W to [X P], and replaces those by the next X and P.
  void take_step(int64_t direction_count, std::span<const int64_t> active);
  /// Gives the Gram matrix S'S of the result, which may have fewer columns.
  Dense orthonormalise_directions(int64_t count);
  void extend_projections(int64_t direction_count);
  /// Computes the pairs of X, and leaves their residuals in `products_`.
  void evaluate();
  void test_convergence();
  double choose_shift() const;

  Pencil &pencil_;
  int64_t count_;
  double tolerance_;
  int64_t block_size_;
  BlockAlgebra algebra_{pencil_.space(), 3 * block_size_};
  Buffer basis_ = pencil_.space().doubles(3 * block_size_ * pencil_.space().size());
  Buffer products_ = pencil_.space().doubles(2 * block_size_ * pencil_.space().size());

  /// One for each column of X.
  std::vector<Pair> pairs_;
  // S'KS and S'MS. Between iterations, S is [X P].
  Dense stiffness_;
  Dense mass_;
};

} // namespace ferry::solvers::eigen
