/**
 * @file
 * Iterative solvers for sparse matrices, on the device.
 */
#ifndef FERRY_SOLVER_H
#define FERRY_SOLVER_H

#include "ferry/sparse.h"

#ifdef __cplusplus
extern "C" {
#endif

/** An iterative solver for one matrix, with its options and work space. */
typedef struct {
  int64_t id;
} ferry_solver;

/** An iterative method. */
typedef int32_t ferry_solver_method;
enum {
  FERRY_CG = 7025001,       /**< Conjugate gradients, for symmetric positive definite matrices. */
  FERRY_BICGSTAB = 7025002, /**< Stabilised biconjugate gradients; two products per iteration. */
  FERRY_GMRES = 7025003     /**< Restarted GMRES, for any matrix. */
};

/** A preconditioner. */
typedef int32_t ferry_preconditioner;
enum {
  FERRY_JACOBI = 7026001,       /**< The inverse of the diagonal. */
  FERRY_BLOCK_JACOBI = 7026002, /**< The inverse of each node's diagonal block. */
  FERRY_CHEBYSHEV =
      7026003, /**< A polynomial after block Jacobi, for eigenvalues near the real axis. */
  FERRY_MULTIGRID = 7026004, /**< Algebraic multigrid by smoothed aggregation. */
  FERRY_AUTOMATIC = 7026005  /**< Jacobi for easy or small systems, and multigrid for the others. */
};

/**
 * Creates a solver for a matrix. Each solve uses the values that the matrix has at the time of the
 * solve.
 *
 * @param[in] matrix The matrix.
 * @param[in] method The method.
 * @param[out] solver The new solver.
 */
ferry_status ferry_solver_create(ferry_matrix matrix, ferry_solver_method method,
                                 ferry_solver *solver);

/**
 * Releases a solver.
 *
 * @param[in,out] solver The solver, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_solver_destroy(ferry_solver *solver);

/**
 * Chooses the preconditioner.
 *
 * @param[in] solver The solver.
 * @param[in] preconditioner The choice. The default is FERRY_AUTOMATIC.
 */
ferry_status ferry_solver_set_preconditioner(ferry_solver solver,
                                             ferry_preconditioner preconditioner);

/**
 * Chooses whether later solves keep the coarse levels of multigrid when the matrix's values have
 * changed. That saves most of the set-up, and may cost iterations. The solves still use the new
 * values, and meet the same tolerance.
 *
 * @param[in] solver The solver.
 * @param[in] enabled 1 to keep the levels, or 0, the default, to bring them up to date.
 */
ferry_status ferry_solver_keep_preconditioner(ferry_solver solver, int32_t enabled);

/**
 * Returns the preconditioner that the next solve will start with. After a solve that succeeded,
 * that is the one which FERRY_AUTOMATIC ended with.
 *
 * @param[in] solver The solver.
 * @param[out] preconditioner The preconditioner, which is never FERRY_AUTOMATIC.
 */
ferry_status ferry_solver_get_preconditioner(ferry_solver solver,
                                             ferry_preconditioner *preconditioner);

/**
 * Sets the relative tolerance. For a solve to converge, the 2-norm of the residual must be at most
 * the tolerance times the 2-norm of the right-hand side. Both norms leave out prescribed equations.
 * A solve must also pass further tests, which keep rows with large values from hiding an error in
 * the other rows; docs/solvers.md describes them.
 *
 * @param[in] solver The solver.
 * @param[in] tolerance At least 0 and below 1; 1e-8 by default.
 */
ferry_status ferry_solver_set_tolerance(ferry_solver solver, double tolerance);

/**
 * Sets the absolute tolerance. A solve also succeeds, without further tests, as soon as the 2-norm
 * of the residual is at most this. To use it alone, set the relative tolerance to 0.
 *
 * @param[in] solver The solver.
 * @param[in] tolerance In the units of the right-hand side, finite and at least 0; 0 by default.
 */
ferry_status ferry_solver_set_absolute_tolerance(ferry_solver solver, double tolerance);

/**
 * Sets the number of iterations after which a solve gives up.
 *
 * @param[in] solver The solver.
 * @param[in] count The maximum number of iterations; 100,000 by default.
 */
ferry_status ferry_solver_set_max_iterations(ferry_solver solver, int64_t count);

/**
 * Sets the number of iterations after which GMRES restarts. GMRES stores one vector for each of
 * these iterations.
 *
 * @param[in] solver The solver.
 * @param[in] count From 1 to 1,000; 30 by default.
 */
ferry_status ferry_solver_set_restart(ferry_solver solver, int32_t count);

/**
 * Sets the number of matrix-vector products in each application of FERRY_CHEBYSHEV.
 *
 * @param[in] solver The solver.
 * @param[in] degree An even number from 2 to 64; 4 by default.
 */
ferry_status ferry_solver_set_chebyshev_degree(ferry_solver solver, int32_t degree);

/**
 * Chooses the initial guess of later solves.
 *
 * @param[in] solver The solver.
 * @param[in] enabled 1 to start from the values in the solution array, or 0, the default, to start
 *   from zero.
 */
ferry_status ferry_solver_set_initial_guess(ferry_solver solver, int32_t enabled);

/**
 * Sets a function that Ferry calls at the start of a solve and after each iteration. Its `step` is
 * the number of iterations so far, and its `value` is the relative residual.
 *
 * @param[in] solver The solver.
 * @param[in] progress The function, or NULL to remove it.
 * @param[in] data {address} A pointer that Ferry passes on to the function.
 */
ferry_status ferry_solver_set_progress(ferry_solver solver, ferry_progress progress, void *data);

/**
 * Solves the system, and returns when the solve is done. After FERRY_ERROR_NOT_CONVERGED, or if the
 * progress callback stopped the solve, `solution` holds the last iterate. After any other failure,
 * it is unchanged.
 *
 * @param[in] solver The solver.
 * @param[in] rhs The right-hand side.
 * @param[in] solution The result. It may be the same buffer as rhs.
 */
ferry_status ferry_solver_solve(ferry_solver solver, ferry_buffer rhs, ferry_buffer solution);

/**
 * Same as ferry_solver_solve(), but takes host arrays in place of buffers.
 *
 * @param[in] solver The solver.
 * @param[in] rhs {length rhs_count} The right-hand side.
 * @param[in] rhs_count The length of `rhs`.
 * @param[in,out] solution {length solution_count} The result.
 * @param[in] solution_count The length of `solution`.
 */
ferry_status ferry_solver_solve_host(ferry_solver solver, const double *rhs, int64_t rhs_count,
                                     double *solution, int64_t solution_count);

/**
 * Returns the number of iterations that the latest solve took.
 *
 * @param[in] solver The solver.
 * @param[out] count The number.
 */
ferry_status ferry_solver_get_iteration_count(ferry_solver solver, int64_t *count);

/**
 * Returns the relative residual at the end of the latest solve.
 *
 * @param[in] solver The solver.
 * @param[out] residual The norm of b - Ax, computed anew from the solution x, divided by the norm
 *   of b.
 */
ferry_status ferry_solver_get_residual(ferry_solver solver, double *residual);

/**
 * Returns the relative residuals of the latest solve, at its start and after each iteration. These
 * are the residuals from the method's own recurrence.
 *
 * @param[in] solver The solver.
 * @param[in,out] residuals {length count} The host array.
 * @param[in] count The length of `residuals`, which is at least the number of iterations plus 1.
 */
ferry_status ferry_solver_get_history(ferry_solver solver, double *residuals, int64_t count);

#ifdef __cplusplus
}
#endif

#endif
