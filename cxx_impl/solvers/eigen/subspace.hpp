// The small dense steps of an eigensolver. Each takes Gram matrices of a basis S, such as S'S or
// S'KS, and gives the coefficients Z of new vectors SZ.
//
// Vectors are made orthonormal by the Cholesky factor of their scaled Gram matrix. If some depend
// on the others, its eigenvectors serve instead. That is SVQB of Stathopoulos and Wu, SIAM J. Sci.
// Comput. 23, 2002.
#pragma once

#include "solvers/eigen/dense.hpp"

namespace ferry::solvers::eigen {

/// Z'GZ
Dense in_basis(const Dense &gram, const Dense &coefficients);

/// For the basis [Q W], where Q has `fixed` columns: W without its parts along Q.
Dense project_out(const Dense &gram, int64_t fixed);
/// The same, but orthonormal, and without the directions that are lost in rounding. It is accurate
/// if project_out() has been applied to W already.
Dense orthonormal_complement(const Dense &gram, int64_t fixed);

/// The Rayleigh-Ritz step: the vectors of the lowest finite eigenvalues of the pencil (S'KS, S'MS),
/// at most `count` of them, in ascending order and of any length.
///
/// It finds the largest mu = 1 / (lambda + shift) of M z = mu (K + shift M) z, which allows both K
/// and M to be singular. It raises a positive shift until K + shift M is positive definite, and
/// fails if that does not help.
Dense ritz_vectors(const Dense &stiffness, const Dense &mass, double shift, int64_t count);

} // namespace ferry::solvers::eigen
