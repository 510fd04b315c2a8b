/**
 * @file
 * What multigrid needs to know about a matrix of your own.
 *
 * Multigrid is fast only if it knows the matrix's near null space: the vectors that the matrix
 * would hardly change if it had no supports. By default, these are a constant for each component.
 * A matrix from a finite-element plan knows the rigid-body motions of its mesh already.
 */
#ifndef FERRY_MULTIGRID_H
#define FERRY_MULTIGRID_H

#include "ferry/sparse.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Gives the coordinates of a matrix's nodes, so that multigrid uses their rigid-body motions. Ferry
 * copies them. The first components of a node must be its displacements along the axes. A node may
 * also have rotations, as in a shell or a frame: about x, y and z if it has 6 components in three
 * dimensions, and about z if it has 3 components in two.
 *
 * @param[in] matrix The matrix.
 * @param[in] dimensions 2 or 3.
 * @param[in] coordinates Doubles, as (axis, node).
 */
ferry_status ferry_matrix_set_coordinates(ferry_matrix matrix, int32_t dimensions,
                                          ferry_buffer coordinates);

/**
 * Same as ferry_matrix_set_coordinates(), but takes a host array in place of a buffer.
 *
 * @param[in] matrix The matrix.
 * @param[in] dimensions 2 or 3.
 * @param[in] coordinates {length count} The coordinates, as (axis, node).
 * @param[in] count The length of `coordinates`.
 */
ferry_status ferry_matrix_set_coordinates_host(ferry_matrix matrix, int32_t dimensions,
                                               const double *coordinates, int64_t count);

/**
 * Gives the vectors of a matrix's near null space, in place of the constants or the rigid-body
 * motions. Ferry copies them. They need not be orthogonal or normalised.
 *
 * @param[in] matrix The matrix.
 * @param[in] vector_count The number of vectors, from 1 to 8.
 * @param[in] vectors Doubles, as (row, vector).
 */
ferry_status ferry_matrix_set_near_null_space(ferry_matrix matrix, int32_t vector_count,
                                              ferry_buffer vectors);

/**
 * Same as ferry_matrix_set_near_null_space(), but takes a host array in place of a buffer.
 *
 * @param[in] matrix The matrix.
 * @param[in] vector_count The number of vectors, from 1 to 8.
 * @param[in] vectors {length count} The vectors, as (row, vector).
 * @param[in] count The length of `vectors`.
 */
ferry_status ferry_matrix_set_near_null_space_host(ferry_matrix matrix, int32_t vector_count,
                                                   const double *vectors, int64_t count);

#ifdef __cplusplus
}
#endif

#endif
