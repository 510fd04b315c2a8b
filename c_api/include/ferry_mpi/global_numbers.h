/**
 * @file
 * Distributed solves for codes that keep the global numbers of nodes and equations on every rank.
 *
 * Each rank has a finite-element plan for its own elements; see ferry_fem_set_part(). Such a code
 * often gives each rank a range of the global equations too, for which that rank holds the loads
 * and the solution. A ferry_mpi_range moves vectors between those ranges and the plans.
 */
#ifndef FERRY_MPI_GLOBAL_NUMBERS_H
#define FERRY_MPI_GLOBAL_NUMBERS_H

#include "ferry/fem_part.h"
#include "ferry_mpi/partition.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The range of global equations that each rank holds, and which ranks' plans have each of them. */
typedef struct {
  int64_t id;
} ferry_mpi_range;

/** How the plans' vectors hold the value of an equation that several ranks share. */
typedef int32_t ferry_mpi_vector_kind;
enum {
  FERRY_MPI_ADDITIVE = 7108001,  /**< It is the sum of their values, as for loads. */
  FERRY_MPI_CONSISTENT = 7108002 /**< Each has the complete value, as for a solution. */
};

/**
 * Same as ferry_mpi_partition_create_numbered(), but takes the global equation numbers from the
 * plan. Collective.
 *
 * @param[in] comm The communicator.
 * @param[in] fem This rank's plan, from which a matrix has been created.
 * @param[out] partition The new partition, which serves all matrices of the plan.
 */
ferry_status ferry_mpi_partition_create_from_fem(ferry_mpi_comm comm, ferry_fem fem,
                                                 ferry_mpi_partition *partition);

/**
 * Describes the ranges of global equations that the ranks hold. The ranges may be in any order, but
 * each equation of any rank's plan must be in exactly one. Collective.
 *
 * @param[in] comm The communicator.
 * @param[in] fem This rank's plan, from which a matrix has been created.
 * @param[in] first The global number of the first equation of this rank's range, counting from the
 *   plan's index base.
 * @param[in] count The number of equations in this rank's range, which may be 0.
 * @param[out] range The new handle.
 */
ferry_status ferry_mpi_range_create(ferry_mpi_comm comm, ferry_fem fem, int64_t first,
                                    int64_t count, ferry_mpi_range *range);

/**
 * Releases the ranges. Collective.
 *
 * @param[in,out] range The handle, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_mpi_range_destroy(ferry_mpi_range *range);

/**
 * Turns a vector that lies in the ranges into a vector of each rank's plan. An additive value
 * that is not 0 is refused if no plan has its equation, since it would be lost. Collective.
 *
 * @param[in] range The ranges.
 * @param[in] kind The kind of `out`.
 * @param[in] in Doubles, one for each equation of this rank's range.
 * @param[in] out Doubles, one for each equation of this rank's plan. It must not overlap `in`.
 */
ferry_status ferry_mpi_range_to_part(ferry_mpi_range range, ferry_mpi_vector_kind kind,
                                     ferry_buffer in, ferry_buffer out);

/**
 * Same as ferry_mpi_range_to_part(), but takes host arrays in place of buffers. Collective.
 *
 * @param[in] range The ranges.
 * @param[in] kind The kind of `out`.
 * @param[in] in {length in_count} A value for each equation of this rank's range.
 * @param[in] in_count The length of `in`.
 * @param[in,out] out {length out_count} A value for each equation of this rank's plan.
 * @param[in] out_count The length of `out`.
 */
ferry_status ferry_mpi_range_to_part_host(ferry_mpi_range range, ferry_mpi_vector_kind kind,
                                          const double *in, int64_t in_count, double *out,
                                          int64_t out_count);

/**
 * Turns a vector of each rank's plan into a vector that lies in the ranges. An equation that no
 * plan has gets 0. Collective.
 *
 * @param[in] range The ranges.
 * @param[in] kind The kind of `in`.
 * @param[in] in Doubles, one for each equation of this rank's plan.
 * @param[in] out Doubles, one for each equation of this rank's range. It must not overlap `in`.
 */
ferry_status ferry_mpi_range_from_part(ferry_mpi_range range, ferry_mpi_vector_kind kind,
                                       ferry_buffer in, ferry_buffer out);

/**
 * Same as ferry_mpi_range_from_part(), but takes host arrays in place of buffers. Collective.
 *
 * @param[in] range The ranges.
 * @param[in] kind The kind of `in`.
 * @param[in] in {length in_count} A value for each equation of this rank's plan.
 * @param[in] in_count The length of `in`.
 * @param[in,out] out {length out_count} A value for each equation of this rank's range.
 * @param[in] out_count The length of `out`.
 */
ferry_status ferry_mpi_range_from_part_host(ferry_mpi_range range, ferry_mpi_vector_kind kind,
                                            const double *in, int64_t in_count, double *out,
                                            int64_t out_count);

#ifdef __cplusplus
}
#endif

#endif
