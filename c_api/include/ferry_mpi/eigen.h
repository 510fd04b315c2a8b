/**
 * @file
 * The lowest eigenpairs of a problem that your code has divided among the ranks.
 */
#ifndef FERRY_MPI_EIGEN_H
#define FERRY_MPI_EIGEN_H

#include "ferry/eigen.h"
#include "ferry_mpi/partition.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Finds the lowest eigenpairs of the global problem, in the same way as ferry_eigensolver_solve()
 * finds those of a local one. The ranks divide the mass in the same way as the stiffness. All get
 * the same status and eigenvalues, and ferry_eigensolver_get_vectors() then gives each rank the
 * eigenvectors for all of its equations. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] eigensolver An eigensolver for this rank's stiffness and mass. Its options must be the
 *   same on all ranks, except for the progress callback.
 * @param[in,out] values {length count} The eigenvalues, in ascending order.
 * @param[in] count The length of `values`, which is the number of eigenpairs to find.
 */
ferry_status ferry_mpi_partition_solve_eigen(ferry_mpi_partition partition,
                                             ferry_eigensolver eigensolver, double *values,
                                             int64_t count);

#ifdef __cplusplus
}
#endif

#endif
