/**
 * @file
 * Tridiagonal systems, one on each line of an array along one of its axes:
 *
 *     a(k) x(k - 1) + b(k) x(k) + c(k) x(k + 1) = f(k)
 *
 * They are factored once, by Gaussian elimination without pivoting, and then solved any number of
 * times. This is stable for matrices that are diagonally dominant, or symmetric and definite.
 */
#ifndef FERRY_TRIDIAGONAL_H
#define FERRY_TRIDIAGONAL_H

#include "ferry/buffer.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A plan for one shape, type and axis, together with the factors of its systems. */
typedef struct {
  int64_t id;
} ferry_tridiagonal;

/**
 * Creates a plan.
 *
 * @param[in] queue The queue that will run the solves.
 * @param[in] type The type of f and x, real or complex. The coefficients are always real.
 * @param[in] ndim The number of axes, 1 to 4.
 * @param[in] shape {length ndim} The shape of f and x, first index fastest.
 * @param[in] axis {index} The axis along which the lines run.
 * @param[out] tridiagonal The new plan.
 */
ferry_status ferry_tridiagonal_create(ferry_queue queue, ferry_type type, int32_t ndim,
                                      const int64_t *shape, int32_t axis,
                                      ferry_tridiagonal *tridiagonal);

/**
 * Releases a plan. Work that is already queued still completes.
 *
 * @param[in,out] tridiagonal The plan, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_tridiagonal_destroy(ferry_tridiagonal *tridiagonal);

/**
 * Makes the systems cyclic: a line's first a then multiplies its last x, and its last c multiplies
 * its first x. Otherwise these two coefficients are ignored. Call this before you factor.
 *
 * @param[in] tridiagonal The plan.
 * @param[in] enabled 1 or 0; 0 by default.
 */
ferry_status ferry_tridiagonal_set_cyclic(ferry_tridiagonal tridiagonal, int32_t enabled);

/**
 * Declares that f and x are boxes (rectangular sections) within larger arrays. The values outside
 * the box are left unchanged. Call this before you factor.
 *
 * @param[in] tridiagonal The plan.
 * @param[in] ndim The plan's number of axes.
 * @param[in] shape {length ndim} The shape of the larger arrays.
 * @param[in] offset {length ndim; optional} The number of values before the box along each axis; 0
 *   by default.
 */
ferry_status ferry_tridiagonal_set_layout(ferry_tridiagonal tridiagonal, int32_t ndim,
                                          const int64_t *shape, const int64_t *offset);

/**
 * Returns the type of f and x.
 *
 * @param[in] tridiagonal The plan.
 * @param[out] type The type.
 */
ferry_status ferry_tridiagonal_get_type(ferry_tridiagonal tridiagonal, ferry_type *type);

/**
 * Returns the type of the coefficients, which is the real type with the precision of f and x.
 *
 * @param[in] tridiagonal The plan.
 * @param[out] type The type.
 */
ferry_status ferry_tridiagonal_get_coefficient_type(ferry_tridiagonal tridiagonal,
                                                    ferry_type *type);

/**
 * Factors systems that each have their own coefficients, and waits until that is done. If a pivot
 * is zero to rounding error or not finite, the call fails with FERRY_ERROR_BREAKDOWN and names the
 * first such line. The plan then has no factors.
 *
 * @param[in] tridiagonal The plan.
 * @param[in] lower The coefficients a, in an array of the plan's shape without ghost cells.
 * @param[in] diagonal The coefficients b, likewise.
 * @param[in] upper The coefficients c, likewise.
 */
ferry_status ferry_tridiagonal_factor(ferry_tridiagonal tridiagonal, ferry_buffer lower,
                                      ferry_buffer diagonal, ferry_buffer upper);

/**
 * Same as ferry_tridiagonal_factor(), but takes host arrays.
 *
 * @param[in] tridiagonal The plan.
 * @param[in] lower {length lower_count; type ferry_tridiagonal_get_coefficient_type(tridiagonal)}
 * The coefficients a.
 * @param[in] lower_count The length of `lower`.
 * @param[in] diagonal {length diagonal_count; type
 * ferry_tridiagonal_get_coefficient_type(tridiagonal)} The coefficients b.
 * @param[in] diagonal_count The length of `diagonal`.
 * @param[in] upper {length upper_count; type ferry_tridiagonal_get_coefficient_type(tridiagonal)}
 * The coefficients c.
 * @param[in] upper_count The length of `upper`.
 */
ferry_status ferry_tridiagonal_factor_host(ferry_tridiagonal tridiagonal, const void *lower,
                                           int64_t lower_count, const void *diagonal,
                                           int64_t diagonal_count, const void *upper,
                                           int64_t upper_count);

/**
 * Like ferry_tridiagonal_factor(), for systems that all have the same coefficients.
 *
 * @param[in] tridiagonal The plan.
 * @param[in] lower The coefficients a, one for each point of a line.
 * @param[in] diagonal The coefficients b, likewise.
 * @param[in] upper The coefficients c, likewise.
 */
ferry_status ferry_tridiagonal_factor_shared(ferry_tridiagonal tridiagonal, ferry_buffer lower,
                                             ferry_buffer diagonal, ferry_buffer upper);

/**
 * Same as ferry_tridiagonal_factor_shared(), but takes host arrays.
 *
 * @param[in] tridiagonal The plan.
 * @param[in] lower {length lower_count; type ferry_tridiagonal_get_coefficient_type(tridiagonal)}
 * The coefficients a.
 * @param[in] lower_count The length of `lower`.
 * @param[in] diagonal {length diagonal_count; type
 * ferry_tridiagonal_get_coefficient_type(tridiagonal)} The coefficients b.
 * @param[in] diagonal_count The length of `diagonal`.
 * @param[in] upper {length upper_count; type ferry_tridiagonal_get_coefficient_type(tridiagonal)}
 * The coefficients c.
 * @param[in] upper_count The length of `upper`.
 */
ferry_status ferry_tridiagonal_factor_shared_host(ferry_tridiagonal tridiagonal, const void *lower,
                                                  int64_t lower_count, const void *diagonal,
                                                  int64_t diagonal_count, const void *upper,
                                                  int64_t upper_count);

/**
 * Queues the solution of all systems.
 *
 * @param[in] tridiagonal The plan.
 * @param[in] rhs The right-hand sides f.
 * @param[in] solution The solutions x. It may be the same buffer as `rhs`.
 */
ferry_status ferry_tridiagonal_solve(ferry_tridiagonal tridiagonal, ferry_buffer rhs,
                                     ferry_buffer solution);

/**
 * Same as ferry_tridiagonal_solve(), but takes host arrays. In C, `rhs` and `solution` may be the
 * same address.
 *
 * @param[in] tridiagonal The plan.
 * @param[in] rhs {length rhs_count; type ferry_tridiagonal_get_type(tridiagonal)} The right-hand
 * sides f.
 * @param[in] rhs_count The length of `rhs`.
 * @param[in,out] solution {length solution_count; type ferry_tridiagonal_get_type(tridiagonal)} The
 * solutions x.
 * @param[in] solution_count The length of `solution`.
 */
ferry_status ferry_tridiagonal_solve_host(ferry_tridiagonal tridiagonal, const void *rhs,
                                          int64_t rhs_count, void *solution,
                                          int64_t solution_count);

/**
 * Same as ferry_tridiagonal_solve(), but the solution replaces the right-hand side.
 *
 * @param[in] tridiagonal The plan.
 * @param[in] values The array that holds f, and then x.
 */
ferry_status ferry_tridiagonal_solve_in_place(ferry_tridiagonal tridiagonal, ferry_buffer values);

/**
 * Same as ferry_tridiagonal_solve_in_place(), but takes a host array.
 *
 * @param[in] tridiagonal The plan.
 * @param[in,out] values {length count; type ferry_tridiagonal_get_type(tridiagonal)} The array that
 * holds f, and then x.
 * @param[in] count The length of `values`.
 */
ferry_status ferry_tridiagonal_solve_in_place_host(ferry_tridiagonal tridiagonal, void *values,
                                                   int64_t count);

#ifdef __cplusplus
}
#endif

#endif
