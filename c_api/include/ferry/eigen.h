/**
 * @file
 * The lowest eigenvalues and eigenvectors of K x = lambda M x, on the device.
 *
 * The stiffness K and the mass M are symmetric and positive semi-definite. So a body may be free,
 * which gives eigenvalues of zero, and equations may have no mass. In vibration, lambda is the
 * square of the angular frequency. An eigenvalue that is repeated is found as often as it occurs.
 */
#ifndef FERRY_EIGEN_H
#define FERRY_EIGEN_H

#include "ferry/solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/** An eigensolver for one stiffness and one mass, with its options and its latest results. */
typedef struct {
  int64_t id;
} ferry_eigensolver;

/**
 * Creates an eigensolver. Each solve uses the values that the matrices have at the time of the
 * solve, and the supports and constraints of the stiffness.
 *
 * @param[in] stiffness The matrix K.
 * @param[in] mass The matrix M. It needs the same queue and the same equation numbers as K, but may
 *   have another sparsity pattern.
 * @param[out] eigensolver The new eigensolver.
 */
ferry_status ferry_eigensolver_create(ferry_matrix stiffness, ferry_matrix mass,
                                      ferry_eigensolver *eigensolver);

/**
 * Same as ferry_eigensolver_create(), but for a diagonal mass, which Ferry copies. Masses of 1 give
 * the eigenvalues of K itself.
 *
 * @param[in] stiffness The matrix K.
 * @param[in] masses Doubles, one per equation. None may be negative.
 * @param[out] eigensolver The new eigensolver.
 */
ferry_status ferry_eigensolver_create_lumped(ferry_matrix stiffness, ferry_buffer masses,
                                             ferry_eigensolver *eigensolver);

/**
 * Same as ferry_eigensolver_create_lumped(), but takes a host array in place of a buffer.
 *
 * @param[in] stiffness The matrix K.
 * @param[in] masses {length count} The mass of each equation.
 * @param[in] count The length of `masses`, which is at least the number of equations.
 * @param[out] eigensolver The new eigensolver.
 */
ferry_status ferry_eigensolver_create_lumped_host(ferry_matrix stiffness, const double *masses,
                                                  int64_t count, ferry_eigensolver *eigensolver);

/**
 * Releases an eigensolver.
 *
 * @param[in,out] eigensolver The eigensolver, which the call sets to null. A null handle is
 *   allowed.
 */
ferry_status ferry_eigensolver_destroy(ferry_eigensolver *eigensolver);

/**
 * Chooses the preconditioner, which is built from the stiffness.
 *
 * @param[in] eigensolver The eigensolver.
 * @param[in] preconditioner The choice. The default is FERRY_AUTOMATIC, which here starts with
 *   multigrid, and changes to a band factorisation if a small problem converges slowly.
 */
ferry_status ferry_eigensolver_set_preconditioner(ferry_eigensolver eigensolver,
                                                  ferry_preconditioner preconditioner);

/**
 * Sets the relative tolerance. An eigenpair has converged when the norm of K x - lambda M x is at
 * most the tolerance times the norm of lambda M x, or is as small as rounding allows.
 * docs/eigenvalues.md gives the norm, and the test for an eigenvalue of zero.
 *
 * @param[in] eigensolver The eigensolver.
 * @param[in] tolerance At least 0 and below 1; 1e-6 by default.
 */
ferry_status ferry_eigensolver_set_tolerance(ferry_eigensolver eigensolver, double tolerance);

/**
 * Sets the number of iterations after which a solve gives up.
 *
 * @param[in] eigensolver The eigensolver.
 * @param[in] count The maximum number of iterations; 10,000 by default.
 */
ferry_status ferry_eigensolver_set_max_iterations(ferry_eigensolver eigensolver, int64_t count);

/**
 * Sets a function that Ferry calls at the start of a solve and after each iteration. Its `step` is
 * the number of iterations so far, and its `value` is the largest relative residual.
 *
 * @param[in] eigensolver The eigensolver.
 * @param[in] progress The function, or NULL to remove it.
 * @param[in] data {address} A pointer that Ferry passes on to the function.
 */
ferry_status ferry_eigensolver_set_progress(ferry_eigensolver eigensolver, ferry_progress progress,
                                            void *data);

/**
 * Finds the lowest eigenpairs, and returns when the solve is done. After FERRY_ERROR_NOT_CONVERGED
 * or FERRY_ERROR_STOPPED, the results are those of the last iteration. After any other failure,
 * `values` and the results of an earlier solve are unchanged.
 *
 * @param[in] eigensolver The eigensolver.
 * @param[in,out] values {length count} The eigenvalues, in ascending order.
 * @param[in] count The length of `values`, which is the number of eigenpairs to find: at most 300.
 */
ferry_status ferry_eigensolver_solve(ferry_eigensolver eigensolver, double *values, int64_t count);

/**
 * Queues a copy of the eigenvectors of the latest solve to a buffer. They are orthonormal with
 * respect to the mass, and zero on prescribed equations.
 *
 * @param[in] eigensolver The eigensolver.
 * @param[in] vectors A buffer of doubles, laid out as (equation, eigenpair).
 */
ferry_status ferry_eigensolver_get_vectors(ferry_eigensolver eigensolver, ferry_buffer vectors);

/**
 * Same as ferry_eigensolver_get_vectors(), but takes a host array in place of a buffer.
 *
 * @param[in] eigensolver The eigensolver.
 * @param[in,out] vectors {length count} The array, laid out as (equation, eigenpair).
 * @param[in] count The length of `vectors`, which is at least the number of equations times the
 *   number of eigenpairs.
 */
ferry_status ferry_eigensolver_get_vectors_host(ferry_eigensolver eigensolver, double *vectors,
                                                int64_t count);

/**
 * Returns the relative residual of each eigenpair of the latest solve.
 *
 * @param[in] eigensolver The eigensolver.
 * @param[in,out] residuals {length count} The host array.
 * @param[in] count The length of `residuals`, which is at least the number of eigenpairs.
 */
ferry_status ferry_eigensolver_get_residuals(ferry_eigensolver eigensolver, double *residuals,
                                             int64_t count);

/**
 * Returns the number of iterations that the latest solve took.
 *
 * @param[in] eigensolver The eigensolver.
 * @param[out] count The number.
 */
ferry_status ferry_eigensolver_get_iteration_count(ferry_eigensolver eigensolver, int64_t *count);

#ifdef __cplusplus
}
#endif

#endif
