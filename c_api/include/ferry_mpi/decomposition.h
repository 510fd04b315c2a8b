/**
 * @file
 * Decompositions, which say how a global 3-D array is divided among the ranks.
 *
 * Each rank owns one box, a rectangular section of the global array. An offset is the number of
 * points before the box, so the Fortran section lo:hi has the offset lo - 1. Plans follow a
 * change of the boxes. Changing the ghost cells or the layout does not affect the plans that have
 * already been created, and no change affects a ferry_mpi_array.
 */
#ifndef FERRY_MPI_DECOMPOSITION_H
#define FERRY_MPI_DECOMPOSITION_H

#include "ferry_mpi/comm.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The box that each rank owns, and the position of this rank's box within its local array. */
typedef struct {
  int64_t id;
} ferry_mpi_decomposition;

/**
 * Creates a decomposition from the boxes that your ranks already have. Every point of the global
 * array must be in exactly one box. Collective.
 *
 * @param[in] comm The communicator.
 * @param[in] shape {length 3} The global shape, first index fastest.
 * @param[in] box_shape {length 3} The shape of this rank's box. A length of 0 makes it empty.
 * @param[in] box_offset {length 3} The number of points before this rank's box along each axis.
 * @param[out] decomposition The new decomposition.
 */
ferry_status ferry_mpi_decomposition_create(ferry_mpi_comm comm, const int64_t shape[3],
                                            const int64_t box_shape[3], const int64_t box_offset[3],
                                            ferry_mpi_decomposition *decomposition);

/**
 * Creates a decomposition that divides the array evenly over a px x py x pz grid of ranks. The rank
 * ix + px (iy + py iz) owns part ix of the first axis, part iy of the second and part iz of the
 * third. When N points are divided into p parts, part i has the offset floor(N i / p). Collective.
 *
 * @param[in] comm The communicator.
 * @param[in] shape {length 3} The global shape, first index fastest.
 * @param[in] grid {length 3} px, py and pz, whose product is the number of ranks.
 * @param[out] decomposition The new decomposition.
 */
ferry_status ferry_mpi_decomposition_create_regular(ferry_mpi_comm comm, const int64_t shape[3],
                                                    const int64_t grid[3],
                                                    ferry_mpi_decomposition *decomposition);

/**
 * Releases a decomposition. Collective.
 *
 * @param[in,out] decomposition The decomposition, which the call sets to null. A null handle is
 *   allowed.
 */
ferry_status ferry_mpi_decomposition_destroy(ferry_mpi_decomposition *decomposition);

/**
 * Declares that this rank's local array has layers of ghost cells around its box.
 *
 * @param[in] decomposition The decomposition.
 * @param[in] width {length 3} The number of ghost cells on each side, along each axis; 0 by
 *   default.
 */
ferry_status ferry_mpi_decomposition_set_ghosts(ferry_mpi_decomposition decomposition,
                                                const int64_t width[3]);

/**
 * Declares that this rank's box is at an arbitrary position within a larger local array. Use this
 * for padding, or for different numbers of ghost cells on the two sides.
 *
 * @param[in] decomposition The decomposition.
 * @param[in] shape {length 3} The shape of this rank's array.
 * @param[in] offset {length 3} The number of values before the box along each axis.
 */
ferry_status ferry_mpi_decomposition_set_layout(ferry_mpi_decomposition decomposition,
                                                const int64_t shape[3], const int64_t offset[3]);

/**
 * Gives this rank a new box, for example after load balancing. The plans that were created from the
 * decomposition then work on the new boxes, with the options that they had. Each local array keeps
 * its number of cells on each side of the box. The call moves no values, and if it fails, the
 * decomposition and all of its plans are unchanged. Collective.
 *
 * @param[in] decomposition The decomposition. None of its plans may be between a start and a wait.
 * @param[in] box_shape {length 3} The shape of this rank's box, which may be the same as before.
 * @param[in] box_offset {length 3} The number of points before this rank's box along each axis.
 */
ferry_status ferry_mpi_decomposition_set_box(ferry_mpi_decomposition decomposition,
                                             const int64_t box_shape[3],
                                             const int64_t box_offset[3]);

/**
 * Same as ferry_mpi_decomposition_set_box(), but also says where the new box is in this rank's
 * array, for the decomposition and for all of its plans. Use this if your arrays keep their size.
 * Collective.
 *
 * @param[in] decomposition The decomposition. None of its plans may be between a start and a wait.
 * @param[in] box_shape {length 3} The shape of this rank's box.
 * @param[in] box_offset {length 3} The number of points before this rank's box along each axis.
 * @param[in] shape {length 3} The shape of this rank's array.
 * @param[in] offset {length 3} The number of values before the box along each axis.
 */
ferry_status ferry_mpi_decomposition_set_box_and_layout(ferry_mpi_decomposition decomposition,
                                                        const int64_t box_shape[3],
                                                        const int64_t box_offset[3],
                                                        const int64_t shape[3],
                                                        const int64_t offset[3]);

/**
 * Returns the box of any rank.
 *
 * @param[in] decomposition The decomposition.
 * @param[in] rank The rank.
 * @param[out] box_shape {length 3} The shape of that rank's box.
 * @param[out] box_offset {length 3} The number of points before the box along each axis, or 0 if
 *   the box is empty.
 */
ferry_status ferry_mpi_decomposition_get_box(ferry_mpi_decomposition decomposition, int32_t rank,
                                             int64_t box_shape[3], int64_t box_offset[3]);

/**
 * Returns the length of this rank's local array, including any ghost cells.
 *
 * @param[in] decomposition The decomposition.
 * @param[out] count The number of values that it holds.
 */
ferry_status ferry_mpi_decomposition_get_count(ferry_mpi_decomposition decomposition,
                                               int64_t *count);

/**
 * Returns the rank whose box contains a point.
 *
 * @param[in] decomposition The decomposition.
 * @param[in] point {length 3; index} The point's indices in the global array.
 * @param[out] rank The rank.
 */
ferry_status ferry_mpi_decomposition_get_owner(ferry_mpi_decomposition decomposition,
                                               const int64_t point[3], int32_t *rank);

#ifdef __cplusplus
}
#endif

#endif
