/**
 * @file
 * Communicators, the assignment of devices to ranks, and the ways of moving data between ranks.
 * Ferry never initialises or finalises MPI.
 */
#ifndef FERRY_MPI_COMM_H
#define FERRY_MPI_COMM_H

#include "ferry/buffer.h"

#include <mpi.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Ferry's duplicate of your communicator, together with a queue on each rank. */
typedef struct {
  int64_t id;
} ferry_mpi_comm;

/** A transport: a way of moving data between ranks. */
typedef int32_t ferry_mpi_transport;
enum {
  FERRY_MPI_AUTOMATIC = 7029000,      /**< The first of the following that works. */
  FERRY_MPI_IPC = 7029001,            /**< Kernels read other ranks' memory; CUDA, within a node. */
  FERRY_MPI_SHARED_WINDOW = 7029002,  /**< Host memory that the ranks share; within a node. */
  FERRY_MPI_POINT_TO_POINT = 7029003, /**< MPI_Isend and MPI_Irecv. */
  FERRY_MPI_ALL_TO_ALL = 7029004,     /**< MPI_Ialltoallv. */
  FERRY_MPI_ONE_SIDED = 7029005       /**< MPI_Put between fences. */
};

/**
 * Opens a queue on each rank. The devices that match the selector are assigned to the ranks of each
 * node in rotation, so ranks share a device if there are more ranks than devices. Collective.
 *
 * @param[in] communicator The ranks among which the devices are divided.
 * @param[in] selector A selector, as for ferry_queue_open(). If it includes a device's number, the
 *   rank gets that device.
 * @param[out] queue The new queue.
 */
ferry_status ferry_mpi_queue_open(MPI_Comm communicator, const char *selector, ferry_queue *queue);

/**
 * Creates Ferry's communicator from one of yours. Ferry works on a duplicate, so you may free your
 * communicator afterwards. Collective.
 *
 * @param[in] communicator Your communicator.
 * @param[in] queue The queue that will run this rank's work.
 * @param[out] comm The new handle.
 */
ferry_status ferry_mpi_comm_create(MPI_Comm communicator, ferry_queue queue, ferry_mpi_comm *comm);

/**
 * Releases a communicator, either before or after MPI_Finalize. Objects that were created from it
 * remain usable. Collective.
 *
 * @param[in,out] comm The handle, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_mpi_comm_destroy(ferry_mpi_comm *comm);

/**
 * Chooses the transports for plans that are created afterwards. Collective.
 *
 * @param[in] comm The communicator.
 * @param[in] within_node The transport between ranks on the same node; FERRY_MPI_AUTOMATIC by
 *   default.
 * @param[in] between_nodes The transport between ranks on different nodes, which cannot be one that
 *   works only within a node; FERRY_MPI_AUTOMATIC by default.
 */
ferry_status ferry_mpi_comm_set_transport(ferry_mpi_comm comm, ferry_mpi_transport within_node,
                                          ferry_mpi_transport between_nodes);

/**
 * Returns the transports that a new plan would use. Neither result is ever FERRY_MPI_AUTOMATIC.
 *
 * @param[in] comm The communicator.
 * @param[out] within_node The transport between ranks on the same node.
 * @param[out] between_nodes The transport between ranks on different nodes.
 */
ferry_status ferry_mpi_comm_get_transport(ferry_mpi_comm comm, ferry_mpi_transport *within_node,
                                          ferry_mpi_transport *between_nodes);

/**
 * Chooses whether plans that are created afterwards pass device memory directly to MPI, or copy it
 * through pinned host memory. By default, only point-to-point messages use device memory, and only
 * if the MPI library reports that it is CUDA-aware in this run, or FERRY_MPI_CUDA_AWARE is on.
 * Collective.
 *
 * @param[in] comm The communicator.
 * @param[in] enabled 1 to pass device memory, or 0 to copy it. An MPI library that is not
 *   CUDA-aware crashes if it is given device memory.
 */
ferry_status ferry_mpi_comm_set_cuda_aware(ferry_mpi_comm comm, int32_t enabled);

/**
 * Sets the largest size of a message for plans that are created afterwards. Longer messages are
 * split into parts. Collective.
 *
 * @param[in] comm The communicator.
 * @param[in] bytes From 256 to 2^30; 16 MiB by default.
 */
ferry_status ferry_mpi_comm_set_message_limit(ferry_mpi_comm comm, int64_t bytes);

/**
 * Makes this thread's next collective call fail on all ranks, with the message that
 * ferry_last_error() returns now. Language bindings use this call to report arguments that they
 * refuse themselves.
 *
 * @param[in] status The status with which that call will fail. FERRY_SUCCESS cancels an earlier
 *   request.
 */
ferry_status ferry_mpi_set_refusal(ferry_status status);

#ifdef __cplusplus
}
#endif

#endif
