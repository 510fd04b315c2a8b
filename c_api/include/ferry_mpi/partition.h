/**
 * @file
 * Matrix-vector products and solves with a matrix that your code has divided among the ranks.
 *
 * Each rank creates and assembles an ordinary matrix in its local equation numbers, using the queue
 * of the ferry_mpi_comm. A partition tells Ferry which equations are shared by several ranks. A
 * shared equation must either be prescribed on all of those ranks, with the same value, or on none
 * of them. A rank that has no equations may pass null buffers.
 */
#ifndef FERRY_MPI_PARTITION_H
#define FERRY_MPI_PARTITION_H

#include "ferry/solver.h"
#include "ferry/vectors.h"
#include "ferry_mpi/comm.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Which equations the ranks share. It works for all matrices of one finite-element plan. */
typedef struct {
  int64_t id;
} ferry_mpi_partition;

/**
 * Creates a numbered partition, for a mesh in which each element is on one rank. Equations that
 * have the same global number are shared, and their matrix rows and right-hand sides are summed
 * over the ranks. Collective.
 *
 * @param[in] comm The communicator.
 * @param[in] matrix This rank's matrix.
 * @param[in] type The type of the array.
 * @param[in] numbers {length count; integer type type} The global number of each local equation.
 *   The numbers may have gaps. A number below the matrix's index base means that no other rank has
 *   the equation.
 * @param[in] count The length of `numbers`, which is at least the number of rows.
 * @param[out] partition The new partition.
 */
ferry_status ferry_mpi_partition_create_numbered(ferry_mpi_comm comm, ferry_matrix matrix,
                                                 ferry_type type, const void *numbers,
                                                 int64_t count, ferry_mpi_partition *partition);

/**
 * Creates a listed partition, in which each equation has one owner that holds its complete row. A
 * rank imports the values of the other equations that it needs from their owners; its own rows and
 * right-hand sides for those equations are ignored. A rank must list its imports from a neighbour
 * in the same order as that neighbour lists its exports to this rank. Collective.
 *
 * @param[in] comm The communicator.
 * @param[in] matrix This rank's matrix.
 * @param[in] block_size The number of consecutive equations that each item in the lists stands for:
 *   1 if the lists contain equations, or the number of components if they contain nodes. Items
 *   count from the matrix's index base.
 * @param[in] neighbours {length neighbour_count} The rank of each neighbour.
 * @param[in] neighbour_count The number of neighbours.
 * @param[in] import_starts {length starts_count} The position in `imports` at which each
 *   neighbour's items start, followed by the position after the last item. Positions may count from
 *   0 or from 1.
 * @param[in] export_starts {length starts_count} The corresponding positions in `exports`.
 * @param[in] starts_count The length of each array of starts, which is at least the number of
 *   neighbours plus 1.
 * @param[in] type The type of the two lists.
 * @param[in] imports {length import_count; integer type type} The items that this rank imports from
 *   their owners.
 * @param[in] import_count The length of `imports`, which is at least what `import_starts`
 *   describes.
 * @param[in] exports {length export_count; integer type type} The items that this rank owns and its
 *   neighbours import.
 * @param[in] export_count The length of `exports`, which is at least what `export_starts`
 *   describes.
 * @param[out] partition The new partition.
 */
ferry_status ferry_mpi_partition_create_listed(
    ferry_mpi_comm comm, ferry_matrix matrix, int32_t block_size, const int64_t *neighbours,
    int32_t neighbour_count, const int64_t *import_starts, const int64_t *export_starts,
    int32_t starts_count, ferry_type type, const void *imports, int64_t import_count,
    const void *exports, int64_t export_count, ferry_mpi_partition *partition);

/**
 * Releases a partition. Collective.
 *
 * @param[in,out] partition The partition, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_mpi_partition_destroy(ferry_mpi_partition *partition);

/**
 * Makes a vector consistent, so that each shared equation has the same value on all ranks that have
 * it. That value is the sum of the ranks' values in a numbered partition, and the owner's value in
 * a listed partition. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] values Doubles, one for each of this rank's equations.
 */
ferry_status ferry_mpi_partition_exchange(ferry_mpi_partition partition, ferry_buffer values);

/**
 * Same as ferry_mpi_partition_exchange(), but takes a host array in place of a buffer. Collective.
 *
 * @param[in] partition The partition.
 * @param[in,out] values {length count} The array.
 * @param[in] count The length of `values`, which is at least the number of rows.
 */
ferry_status ferry_mpi_partition_exchange_host(ferry_mpi_partition partition, double *values,
                                               int64_t count);

/**
 * Multiplies a vector by the global matrix. Any work that you queue after this call sees the
 * product. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] matrix This rank's matrix.
 * @param[in] in This rank's part of the vector. A shared equation must have the same value on all
 *   ranks that have it, except that the values of imported equations are not read.
 * @param[in] out This rank's part of the product, with the complete value for every shared
 *   equation. It must not overlap `in`.
 */
ferry_status ferry_mpi_partition_multiply(ferry_mpi_partition partition, ferry_matrix matrix,
                                          ferry_buffer in, ferry_buffer out);

/**
 * Same as ferry_mpi_partition_multiply(), but takes host arrays in place of buffers. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] matrix This rank's matrix.
 * @param[in] in {length in_count} The vector.
 * @param[in] in_count The length of `in`, which is at least the number of rows.
 * @param[in,out] out {length out_count} The product.
 * @param[in] out_count The length of `out`, which is at least the number of rows.
 */
ferry_status ferry_mpi_partition_multiply_host(ferry_mpi_partition partition, ferry_matrix matrix,
                                               const double *in, int64_t in_count, double *out,
                                               int64_t out_count);

/**
 * Solves the global system, in the same way as ferry_solver_solve() solves a local one. All ranks
 * get the same status, number of iterations and history of residuals. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] solver A solver for this rank's matrix. Its options must be the same on all ranks,
 *   except for the progress callback.
 * @param[in] rhs This rank's part of the right-hand side.
 * @param[in] solution The result, for all of this rank's equations. It may be the same buffer as
 *   rhs.
 */
ferry_status ferry_mpi_partition_solve(ferry_mpi_partition partition, ferry_solver solver,
                                       ferry_buffer rhs, ferry_buffer solution);

/**
 * Same as ferry_mpi_partition_solve(), but takes host arrays in place of buffers. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] solver A solver of this rank's matrix.
 * @param[in] rhs {length rhs_count} This rank's part of the right-hand side.
 * @param[in] rhs_count The length of `rhs`.
 * @param[in,out] solution {length solution_count} The result.
 * @param[in] solution_count The length of `solution`.
 */
ferry_status ferry_mpi_partition_solve_host(ferry_mpi_partition partition, ferry_solver solver,
                                            const double *rhs, int64_t rhs_count, double *solution,
                                            int64_t solution_count);

/**
 * Applies the preconditioner of the global system, in the same way as ferry_solver_precondition()
 * applies a local one. Any work that you queue after this call sees the result. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] solver A solver for this rank's matrix, with the same options on all ranks.
 * @param[in] in This rank's part of the residual, with the complete value for every shared
 *   equation, as ferry_mpi_partition_exchange() gives it.
 * @param[in] out The result, with the complete value for every shared equation. It may be the same
 *   buffer as `in`.
 */
ferry_status ferry_mpi_partition_precondition(ferry_mpi_partition partition, ferry_solver solver,
                                              ferry_buffer in, ferry_buffer out);

/**
 * Same as ferry_mpi_partition_precondition(), but takes host arrays in place of buffers.
 * Collective.
 *
 * @param[in] partition The partition.
 * @param[in] solver A solver for this rank's matrix.
 * @param[in] in {length in_count} The residual.
 * @param[in] in_count The length of `in`, which is at least the number of rows.
 * @param[in,out] out {length out_count} The result. It must not overlap `in`.
 * @param[in] out_count The length of `out`, which is at least the number of rows.
 */
ferry_status ferry_mpi_partition_precondition_host(ferry_mpi_partition partition,
                                                   ferry_solver solver, const double *in,
                                                   int64_t in_count, double *out,
                                                   int64_t out_count);

/**
 * Returns the dot product of two global vectors, with the same bits on all ranks. A shared equation
 * counts once, with the values of the rank that owns it. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] x This rank's part of a vector, with the complete value for every shared equation.
 * @param[in] y This rank's part of another such vector, or of the same.
 * @param[out] dot The sum of the products of their values.
 */
ferry_status ferry_mpi_partition_dot(ferry_mpi_partition partition, ferry_buffer x, ferry_buffer y,
                                     double *dot);

/**
 * Same as ferry_mpi_partition_dot(), but takes host arrays in place of buffers. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] x {length x_count} A vector.
 * @param[in] x_count The length of `x`, which is at least the number of rows.
 * @param[in] y {length y_count} Another vector, or the same.
 * @param[in] y_count The length of `y`, which is at least the number of rows.
 * @param[out] dot The sum of the products of their values.
 */
ferry_status ferry_mpi_partition_dot_host(ferry_mpi_partition partition, const double *x,
                                          int64_t x_count, const double *y, int64_t y_count,
                                          double *dot);

/**
 * Returns a norm of a global vector, with the same bits on all ranks. A shared equation counts
 * once, with the value of the rank that owns it. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] kind Which norm. It must be the same on all ranks.
 * @param[in] x This rank's part of the vector, with the complete value for every shared equation.
 * @param[out] norm The norm.
 */
ferry_status ferry_mpi_partition_norm(ferry_mpi_partition partition, ferry_norm kind,
                                      ferry_buffer x, double *norm);

/**
 * Same as ferry_mpi_partition_norm(), but takes a host array in place of a buffer. Collective.
 *
 * @param[in] partition The partition.
 * @param[in] kind Which norm. It must be the same on all ranks.
 * @param[in] x {length count} The vector.
 * @param[in] count The length of `x`, which is at least the number of rows.
 * @param[out] norm The norm.
 */
ferry_status ferry_mpi_partition_norm_host(ferry_mpi_partition partition, ferry_norm kind,
                                           const double *x, int64_t count, double *norm);

#ifdef __cplusplus
}
#endif

#endif
