/**
 * @file
 * Dot products, norms and linear combinations of vectors of doubles. Sums are taken in a fixed
 * order, so on one device they have the same bits on every run.
 */
#ifndef FERRY_VECTORS_H
#define FERRY_VECTORS_H

#include "ferry/buffer.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A plan for operations on vectors of one length. */
typedef struct {
  int64_t id;
} ferry_vectors;

/** A measure of a vector's size. */
typedef int32_t ferry_norm;
enum {
  FERRY_ONE_NORM = 7104001, /**< The sum of the absolute values. */
  FERRY_TWO_NORM = 7104002, /**< The square root of the sum of the squares. */
  FERRY_MAX_NORM = 7104003  /**< The largest absolute value. */
};

/**
 * Creates a plan for vectors of one length. Its calls use the first `count` values of each buffer
 * or array.
 *
 * @param[in] queue The queue that will run the plan's work.
 * @param[in] count The length.
 * @param[out] vectors The new plan.
 */
ferry_status ferry_vectors_create(ferry_queue queue, int64_t count, ferry_vectors *vectors);

/**
 * Releases a plan.
 *
 * @param[in,out] vectors The plan, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_vectors_destroy(ferry_vectors *vectors);

/**
 * Queues y = a x + b y. A vector whose factor is 0 is not read, so it may hold anything.
 *
 * @param[in] vectors The plan.
 * @param[in] a The factor of x.
 * @param[in] x A vector.
 * @param[in] b The factor of y.
 * @param[in] y The other vector, and the result. It may be the same buffer as x.
 */
ferry_status ferry_vectors_axpby(ferry_vectors vectors, double a, ferry_buffer x, double b,
                                 ferry_buffer y);

/**
 * Same as ferry_vectors_axpby(), but takes host arrays in place of buffers.
 *
 * @param[in] vectors The plan.
 * @param[in] a The factor of x.
 * @param[in] x {length x_count} A vector.
 * @param[in] x_count The length of `x`.
 * @param[in] b The factor of y.
 * @param[in,out] y {length y_count} The other vector, and the result. It must not overlap x.
 * @param[in] y_count The length of `y`.
 */
ferry_status ferry_vectors_axpby_host(ferry_vectors vectors, double a, const double *x,
                                      int64_t x_count, double b, double *y, int64_t y_count);

/**
 * Returns the dot product of two vectors. The call waits for the queue.
 *
 * @param[in] vectors The plan.
 * @param[in] x A vector.
 * @param[in] y Another vector, or the same.
 * @param[out] dot The sum of the products of their values.
 */
ferry_status ferry_vectors_dot(ferry_vectors vectors, ferry_buffer x, ferry_buffer y, double *dot);

/**
 * Same as ferry_vectors_dot(), but takes host arrays in place of buffers.
 *
 * @param[in] vectors The plan.
 * @param[in] x {length x_count} A vector.
 * @param[in] x_count The length of `x`.
 * @param[in] y {length y_count} Another vector, or the same.
 * @param[in] y_count The length of `y`.
 * @param[out] dot The sum of the products of their values.
 */
ferry_status ferry_vectors_dot_host(ferry_vectors vectors, const double *x, int64_t x_count,
                                    const double *y, int64_t y_count, double *dot);

/**
 * Returns a norm of a vector. The call waits for the queue. Every norm is NaN if a value is, and
 * the 2-norm is right even where the squares would overflow or underflow.
 *
 * @param[in] vectors The plan.
 * @param[in] kind Which norm.
 * @param[in] x The vector.
 * @param[out] norm The norm.
 */
ferry_status ferry_vectors_norm(ferry_vectors vectors, ferry_norm kind, ferry_buffer x,
                                double *norm);

/**
 * Same as ferry_vectors_norm(), but takes a host array in place of a buffer.
 *
 * @param[in] vectors The plan.
 * @param[in] kind Which norm.
 * @param[in] x {length count} The vector.
 * @param[in] count The length of `x`.
 * @param[out] norm The norm.
 */
ferry_status ferry_vectors_norm_host(ferry_vectors vectors, ferry_norm kind, const double *x,
                                     int64_t count, double *norm);

#ifdef __cplusplus
}
#endif

#endif
