/**
 * @file
 * Linear constraints, supports, extra couplings and sums of matrices. All of them can change
 * between solves, without a new plan, matrix or solver.
 *
 * Constraints and supports are conditions on the solution, which a solve imposes exactly, by
 * elimination. They change neither the matrix's values nor the length of its vectors. They belong
 * to all matrices that share a pattern: those of one finite-element plan, and those that
 * ferry_matrix_create_like() makes. A call that fails leaves the earlier list in force.
 */
#ifndef FERRY_CONSTRAINTS_H
#define FERRY_CONSTRAINTS_H

#include "ferry/sparse.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Which unknown of each constraint is dependent, that is, follows from the others. */
typedef int32_t ferry_dependence;
enum {
  FERRY_FIRST_DEPENDENT = 7102001, /**< The first. Chains are resolved, and a cycle is an error. */
  FERRY_ANY_DEPENDENT = 7102002    /**< Ferry chooses, and skips constraints that others imply. */
};

/**
 * Sets the list of linear constraints, replacing any earlier list. In each constraint, the sum of
 * the coefficients times the unknowns equals a value. An unknown is named by its equation. It may
 * be prescribed, unless it is dependent, and it may belong to no element if the constraints
 * determine it.
 *
 * @param[in] matrix The matrix.
 * @param[in] dependence Which unknowns are dependent.
 * @param[in] type The type of the two integer arrays.
 * @param[in] starts {length starts_count; integer type type} The position in `equations` at which
 *   each constraint starts, followed by the position after the last one. Positions may count from 0
 *   or from 1.
 * @param[in] starts_count The length of `starts`: the number of constraints plus 1. It may be 0 for
 *   an empty list.
 * @param[in] equations {length term_count; integer type type} The equation of each term. A term
 *   whose equation is below the index base counts as zero.
 * @param[in] coefficients {length term_count} The coefficient of each term.
 * @param[in] term_count The length of `equations` and of `coefficients`, which is at least the
 *   number of terms.
 * @param[in] values {length count} The value of each constraint's sum.
 * @param[in] count The length of `values`: the number of constraints.
 */
ferry_status ferry_matrix_set_constraints(ferry_matrix matrix, ferry_dependence dependence,
                                          ferry_type type, const void *starts, int64_t starts_count,
                                          const void *equations, const double *coefficients,
                                          int64_t term_count, const double *values, int64_t count);

/**
 * Sets the list of supports, replacing any earlier list. A support holds one node along one
 * direction: the dot product of the direction and the node's unknowns equals a value. A node may
 * have several supports, and may be in constraints too. A support that the others imply is skipped,
 * and one that contradicts them is an error.
 *
 * @param[in] matrix The matrix.
 * @param[in] type The type of `nodes`.
 * @param[in] nodes {length count; integer type type} The node of each support, counting from the
 *   index base.
 * @param[in] values {length count} The value of each support.
 * @param[in] count The number of supports.
 * @param[in] directions {length directions_count} The directions, laid out as (component, support).
 * @param[in] directions_count The length of `directions`, which is at least the number of
 *   components times the number of supports.
 */
ferry_status ferry_matrix_set_supports(ferry_matrix matrix, ferry_type type, const void *nodes,
                                       const double *values, int64_t count,
                                       const double *directions, int64_t directions_count);

/**
 * Sets the matrix's extra couplings, replacing any earlier list. These are terms that are added to
 * the matrix and need not lie in its sparsity pattern, such as the springs of a contact. They stay
 * through assemblies and new values. Terms at the same position are summed, and a term whose row or
 * column is below the index base is skipped. The values of a matrix cannot be copied out while it
 * has extra couplings.
 *
 * @param[in] matrix The matrix.
 * @param[in] type The type of the two integer arrays.
 * @param[in] rows {length count; integer type type} The row of each term.
 * @param[in] columns {length count; integer type type} The column of each term. Give the terms of
 *   both triangles, even for a symmetric matrix.
 * @param[in] values {length count} The value of each term.
 * @param[in] count The length of the list.
 */
ferry_status ferry_matrix_set_couplings(ferry_matrix matrix, ferry_type type, const void *rows,
                                        const void *columns, const double *values, int64_t count);

/**
 * Creates a matrix of zeros that shares another's sparsity pattern, constraints and supports. It
 * takes its values in the same way as the other, and works with the same storages and partitions.
 *
 * @param[in] model The other matrix.
 * @param[out] matrix The new matrix.
 */
ferry_status ferry_matrix_create_like(ferry_matrix model, ferry_matrix *matrix);

/**
 * Queues the sum result = alpha a + beta b of two matrices, extra couplings included. All three
 * must share their pattern. As after an assembly, a plan's prescribed values must then be applied
 * anew, with the result as the matrix.
 *
 * @param[in] result The matrix that receives the sum. It may be `a` or `b`.
 * @param[in] alpha The factor of `a`.
 * @param[in] a The first matrix. It is not read if its factor is 0.
 * @param[in] beta The factor of `b`.
 * @param[in] b The second matrix. It is not read if its factor is 0.
 */
ferry_status ferry_matrix_combine(ferry_matrix result, double alpha, ferry_matrix a, double beta,
                                  ferry_matrix b);

#ifdef __cplusplus
}
#endif

#endif
