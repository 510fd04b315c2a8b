/**
 * @file
 * Finite-element plans that hold a part of a model, such as one MPI rank's elements, and take the
 * model's global numbers of nodes and equations.
 *
 * The memory of such a plan is proportional to the part. Its vectors have a value for each of the
 * part's own equations, and its arrays by node have values for each of the part's own nodes, both
 * in ascending order of their global numbers. The calls on its matrices number the nodes and the
 * equations in that order too.
 */
#ifndef FERRY_FEM_PART_H
#define FERRY_FEM_PART_H

#include "ferry/fem.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Makes a new plan a part of the model whose number of nodes it was created with. Connectivity,
 * equation numbers and prescribed unknowns are then given in global numbers, and prescribed
 * unknowns at the nodes of other parts are ignored. Call this before you give the plan any of
 * those, or coordinates.
 *
 * @param[in] fem The plan.
 * @param[in] type The type of the array.
 * @param[in] nodes {length count; integer type type} The global numbers of the part's nodes, in any
 *   order and with any repeats, so you may pass the connectivity. Numbers below the index base are
 *   ignored.
 * @param[in] count The length of `nodes`.
 */
ferry_status ferry_fem_set_part(ferry_fem fem, ferry_type type, const void *nodes, int64_t count);

/**
 * Returns how many nodes and equations a plan holds.
 *
 * @param[in] fem The plan.
 * @param[out] node_count The number of its own nodes.
 * @param[out] equation_count The number of its own equations, which is the length of its vectors.
 */
ferry_status ferry_fem_get_counts(ferry_fem fem, int64_t *node_count, int64_t *equation_count);

/**
 * Returns the global number of each of a plan's own nodes.
 *
 * @param[in] fem The plan.
 * @param[in] type The type of the array.
 * @param[in,out] nodes {length count; integer type type} The numbers, in ascending order.
 * @param[in] count The length of `nodes`, which is at least the number of the plan's own nodes.
 */
ferry_status ferry_fem_get_global_nodes(ferry_fem fem, ferry_type type, void *nodes, int64_t count);

/**
 * Returns the global number of each of a plan's own equations.
 *
 * @param[in] fem The plan.
 * @param[in] type The type of the array.
 * @param[in,out] equations {length count; integer type type} The numbers, in ascending order.
 * @param[in] count The length of `equations`, which is at least the number of the plan's own
 *   equations.
 */
ferry_status ferry_fem_get_global_equations(ferry_fem fem, ferry_type type, void *equations,
                                            int64_t count);

#ifdef __cplusplus
}
#endif

#endif
