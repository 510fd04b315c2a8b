/**
 * @file
 * Solves with an operator or a preconditioner of your own, and Ferry's preconditioners for a solver
 * of your own.
 *
 * An operator is a linear map between vectors of doubles that have one value for each equation. You
 * give it as a function, which Ferry calls on the thread that started the solve. The function must
 * be the same linear map throughout a solve, and for FERRY_CG it must be symmetric and positive
 * definite. It may call Ferry, but must not use the solver that is running, throw an exception or
 * call longjmp. If it returns a nonzero value, the solve ends with FERRY_ERROR_STOPPED and leaves
 * the solution unchanged.
 */
#ifndef FERRY_OPERATOR_H
#define FERRY_OPERATOR_H

#include "ferry/solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * An operator on buffers. It queues work on the solver's queue that sets every value of `out` from
 * `in`, and returns 0. It need not wait for that work. It must not change `in`, and must not keep
 * or destroy either handle.
 */
typedef int32_t (*ferry_operator)(ferry_buffer in, ferry_buffer out, void *data);

/**
 * An operator on host arrays of `count` values. It sets every value of `out` from `in`, and returns
 * 0. Ferry copies the two vectors from and to the device.
 */
typedef int32_t (*ferry_host_operator)(int64_t count, const double *in, double *out, void *data);

/**
 * Creates a solver that has no matrix. Give it an operator before the first solve. It uses no
 * preconditioner unless you give it a function for that too.
 *
 * @param[in] queue The queue that will run the solver's work.
 * @param[in] count The number of equations.
 * @param[in] method The method.
 * @param[out] solver The new solver.
 */
ferry_status ferry_solver_create_matrix_free(ferry_queue queue, int64_t count,
                                             ferry_solver_method method, ferry_solver *solver);

/**
 * Makes later solves use your operator in place of the product with the solver's matrix. The matrix
 * still gives the preconditioner, the constraints and the prescribed equations. On the last, `in`
 * is zero and `out` is ignored. Under an MPI partition, the function takes the place of this rank's
 * matrix, and Ferry exchanges the shared values before and after it.
 *
 * @param[in] solver The solver.
 * @param[in] apply The function, or NULL to use the matrix again.
 * @param[in] data {address} A pointer that Ferry passes on to the function.
 */
ferry_status ferry_solver_set_operator(ferry_solver solver, ferry_operator apply, void *data);

/**
 * Same as ferry_solver_set_operator(), but the function takes host arrays in place of buffers.
 *
 * @param[in] solver The solver.
 * @param[in] apply The function, or NULL to use the matrix again.
 * @param[in] data {address} A pointer that Ferry passes on to the function.
 */
ferry_status ferry_solver_set_operator_host(ferry_solver solver, ferry_host_operator apply,
                                            void *data);

/**
 * Makes later solves use your preconditioner, an operator that approximates the inverse of the
 * matrix. It takes the place of the one that ferry_solver_set_preconditioner() chooses. Under an
 * MPI partition, `in` has the complete value of each shared equation on every rank, and Ferry takes
 * the value in `out` from the rank that owns the equation.
 *
 * @param[in] solver The solver.
 * @param[in] apply The function, or NULL to remove it.
 * @param[in] data {address} A pointer that Ferry passes on to the function.
 */
ferry_status ferry_solver_set_own_preconditioner(ferry_solver solver, ferry_operator apply,
                                                 void *data);

/**
 * Same as ferry_solver_set_own_preconditioner(), but the function takes host arrays in place of
 * buffers.
 *
 * @param[in] solver The solver.
 * @param[in] apply The function, or NULL to remove it.
 * @param[in] data {address} A pointer that Ferry passes on to the function.
 */
ferry_status ferry_solver_set_own_preconditioner_host(ferry_solver solver,
                                                      ferry_host_operator apply, void *data);

/**
 * Queues one application of the solver's preconditioner. The first call after a change of the
 * matrix's values sets the preconditioner up, and waits for that. Until the next change, the
 * preconditioner is a fixed linear operator, which is symmetric and positive definite if the
 * solver's method is FERRY_CG. On prescribed equations it is the identity.
 *
 * @param[in] solver The solver.
 * @param[in] in The residual: doubles, one per row.
 * @param[in] out The result. It may be the same buffer as `in`.
 */
ferry_status ferry_solver_precondition(ferry_solver solver, ferry_buffer in, ferry_buffer out);

/**
 * Same as ferry_solver_precondition(), but takes host arrays in place of buffers.
 *
 * @param[in] solver The solver.
 * @param[in] in {length in_count} The residual.
 * @param[in] in_count The length of `in`, which is at least the number of rows.
 * @param[in,out] out {length out_count} The result. It must not overlap `in`.
 * @param[in] out_count The length of `out`, which is at least the number of rows.
 */
ferry_status ferry_solver_precondition_host(ferry_solver solver, const double *in, int64_t in_count,
                                            double *out, int64_t out_count);

#ifdef __cplusplus
}
#endif

#endif
