/**
 * @file
 * Arrays in a device's memory, pinned host memory, and copies between host and device.
 *
 * A buffer belongs to one device, and may be used with any queue of that device. Sizes and offsets
 * count values of the buffer's type, not bytes. A box is a rectangular section of a 3-D array whose
 * first index varies fastest.
 *
 * Fills and copies within the device are only queued. Reads and writes return when they are done.
 * Their `_async` forms may return earlier, so do not touch the host array until the queue has
 * completed the copy. On a GPU, only a copy of pinned memory is sure to return early.
 */
#ifndef FERRY_BUFFER_H
#define FERRY_BUFFER_H

#include "ferry/queue.h"

#ifdef __cplusplus
extern "C" {
#endif

/** An array in a device's memory, with values of one type. */
typedef struct {
  int64_t id;
} ferry_buffer;

/** Pinned (page-locked) host memory, which a GPU can read and write directly. */
typedef struct {
  int64_t id;
} ferry_pinned;

/**
 * Allocates a buffer and fills it with zeros.
 *
 * @param[in] queue A queue of the device.
 * @param[in] type The type of the values.
 * @param[in] count The number of values.
 * @param[out] buffer The new buffer.
 */
ferry_status ferry_buffer_create(ferry_queue queue, ferry_type type, int64_t count,
                                 ferry_buffer *buffer);

/**
 * Allocates a buffer and copies a host array into it.
 *
 * @param[in] queue A queue of the device.
 * @param[in] type The type of the values.
 * @param[in] values {length count; type type} The host array.
 * @param[in] count The length of `values`.
 * @param[out] buffer The new buffer.
 */
ferry_status ferry_buffer_create_and_write(ferry_queue queue, ferry_type type, const void *values,
                                           int64_t count, ferry_buffer *buffer);

/**
 * Creates a buffer that uses your own array as its memory, so that nothing is copied. This works
 * only on a device that shares the host's memory. The array holds the device's results once the
 * queue has finished. Do not free the array before you destroy the buffer.
 *
 * @param[in] queue A queue of the device.
 * @param[in] type The type of the values.
 * @param[in,out] values {length count; type type; kept} The array, aligned to the size of a value.
 * @param[in] count The length of `values`.
 * @param[out] buffer The new buffer.
 */
ferry_status ferry_buffer_wrap_host(ferry_queue queue, ferry_type type, void *values, int64_t count,
                                    ferry_buffer *buffer);

/**
 * Creates a buffer from device memory that OpenACC or another library has allocated. Ferry never
 * frees that memory.
 *
 * @param[in] queue A queue of the device.
 * @param[in] type The type of the values.
 * @param[in] native {address} On CUDA, a device pointer, and on `host`, an address; either must be
 *   aligned to the size of a value. On OpenCL, a cl_mem of the queue's context.
 * @param[in] count The number of values in that memory.
 * @param[out] buffer The new buffer.
 */
ferry_status ferry_buffer_wrap_native(ferry_queue queue, ferry_type type, void *native,
                                      int64_t count, ferry_buffer *buffer);

/**
 * Releases a buffer. Work that is already queued on it still completes.
 *
 * @param[in,out] buffer The buffer, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_buffer_destroy(ferry_buffer *buffer);

/**
 * Copies a whole buffer to a host array, then destroys the buffer. If the call fails, the buffer is
 * not destroyed.
 *
 * @param[in] queue The queue.
 * @param[in,out] buffer The buffer, which the call sets to null.
 * @param[in,out] values {length count; type ferry_buffer_get_type(buffer)} The host array.
 * @param[in] count The length of `values`, which is at least that of the buffer.
 */
ferry_status ferry_buffer_read_and_destroy(ferry_queue queue, ferry_buffer *buffer, void *values,
                                           int64_t count);

/**
 * Returns the type of a buffer's values.
 *
 * @param[in] buffer The buffer.
 * @param[out] type The type.
 */
ferry_status ferry_buffer_get_type(ferry_buffer buffer, ferry_type *type);

/**
 * Returns the length of a buffer.
 *
 * @param[in] buffer The buffer.
 * @param[out] count The number of values that it holds.
 */
ferry_status ferry_buffer_get_count(ferry_buffer buffer, int64_t *count);

/**
 * Gives a buffer the shape of the array that it holds. Only a twin from `ferry-translate` reads the
 * shape, for an assumed-shape argument. A buffer that is made from a Fortran array has its shape.
 *
 * @param[in] buffer The buffer.
 * @param[in] ndim The number of axes, 1 to 7.
 * @param[in] shape {length ndim} The length of each axis. Their product is the buffer's length.
 */
ferry_status ferry_buffer_set_shape(ferry_buffer buffer, int32_t ndim, const int64_t *shape);

/**
 * Returns the shape of a buffer. One that was given none has a single axis.
 *
 * @param[in] buffer The buffer.
 * @param[out] ndim The number of axes.
 * @param[out] shape {length 7} The length of each axis, and then ones.
 */
ferry_status ferry_buffer_get_shape(ferry_buffer buffer, int32_t *ndim, int64_t shape[7]);

/**
 * Returns the driver's own handle for a buffer: a CUDA device pointer, a cl_mem or, on `host`, an
 * address. Do not free it.
 *
 * @param[in] buffer The buffer.
 * @param[out] native {address} The handle.
 */
ferry_status ferry_buffer_get_native(ferry_buffer buffer, void **native);

/**
 * Sets a range of consecutive values in a buffer to one value.
 *
 * @param[in] queue The queue.
 * @param[in] buffer The buffer.
 * @param[in] offset The number of values to skip at the start of that buffer.
 * @param[in] value {scalar; type ferry_buffer_get_type(buffer)} The value.
 * @param[in] count The number of values to set.
 */
ferry_status ferry_buffer_fill(ferry_queue queue, ferry_buffer buffer, int64_t offset,
                               const void *value, int64_t count);

/**
 * Sets every value in a box of a 3-D array to one value.
 *
 * @param[in] queue The queue.
 * @param[in] box_shape {length 3} The shape of the box.
 * @param[in] buffer The buffer.
 * @param[in] buffer_shape {length 3} The shape of the array that the buffer holds.
 * @param[in] buffer_offset {length 3} The number of values before the box along each axis.
 * @param[in] value {scalar; type ferry_buffer_get_type(buffer)} The value.
 */
ferry_status ferry_buffer_fill_box(ferry_queue queue, const int64_t box_shape[3],
                                   ferry_buffer buffer, const int64_t buffer_shape[3],
                                   const int64_t buffer_offset[3], const void *value);

/**
 * Copies a range of consecutive values between two buffers of the same type and device. The source
 * and the destination must not overlap.
 *
 * @param[in] queue The queue.
 * @param[in] in The buffer to read.
 * @param[in] in_offset The number of values to skip at the start of that buffer.
 * @param[in] out The buffer to write.
 * @param[in] out_offset The number of values to skip at the start of that buffer.
 * @param[in] count The number of values to copy.
 */
ferry_status ferry_buffer_copy(ferry_queue queue, ferry_buffer in, int64_t in_offset,
                               ferry_buffer out, int64_t out_offset, int64_t count);

/**
 * Copies a box from one 3-D array to another, in buffers of the same type and device. If both
 * arrays are in the same buffer, their shapes must be equal and the two boxes must not overlap.
 *
 * @param[in] queue The queue.
 * @param[in] box_shape {length 3} The shape of the box.
 * @param[in] in The buffer to read.
 * @param[in] in_shape {length 3} The shape of the array that this buffer holds.
 * @param[in] in_offset {length 3} The number of values before the box along each axis.
 * @param[in] out The buffer to write.
 * @param[in] out_shape {length 3} The shape of the array that this buffer holds.
 * @param[in] out_offset {length 3} The number of values before the box along each axis.
 */
ferry_status ferry_buffer_copy_box(ferry_queue queue, const int64_t box_shape[3], ferry_buffer in,
                                   const int64_t in_shape[3], const int64_t in_offset[3],
                                   ferry_buffer out, const int64_t out_shape[3],
                                   const int64_t out_offset[3]);

/**
 * Copies a host array into a buffer.
 *
 * @param[in] queue The queue.
 * @param[in] buffer The buffer.
 * @param[in] offset The number of values to skip at the start of that buffer.
 * @param[in] values {length count; type ferry_buffer_get_type(buffer)} The host array.
 * @param[in] count The number of values to copy.
 */
ferry_status ferry_buffer_write(ferry_queue queue, ferry_buffer buffer, int64_t offset,
                                const void *values, int64_t count);

/**
 * Same as ferry_buffer_write(), but may return before the copy is done.
 *
 * @param[in] queue The queue.
 * @param[in] buffer The buffer.
 * @param[in] offset The number of values to skip at the start of that buffer.
 * @param[in] values {length count; type ferry_buffer_get_type(buffer); kept} The host array.
 * @param[in] count The number of values to copy.
 */
ferry_status ferry_buffer_write_async(ferry_queue queue, ferry_buffer buffer, int64_t offset,
                                      const void *values, int64_t count);

/**
 * Copies values from a buffer into a host array.
 *
 * @param[in] queue The queue.
 * @param[in] buffer The buffer.
 * @param[in] offset The number of values to skip at the start of that buffer.
 * @param[out] values {length count; type ferry_buffer_get_type(buffer)} The host array.
 * @param[in] count The number of values to copy.
 */
ferry_status ferry_buffer_read(ferry_queue queue, ferry_buffer buffer, int64_t offset, void *values,
                               int64_t count);

/**
 * Same as ferry_buffer_read(), but may return before the copy is done.
 *
 * @param[in] queue The queue.
 * @param[in] buffer The buffer.
 * @param[in] offset The number of values to skip at the start of that buffer.
 * @param[out] values {length count; type ferry_buffer_get_type(buffer); kept} The host array.
 * @param[in] count The number of values to copy.
 */
ferry_status ferry_buffer_read_async(ferry_queue queue, ferry_buffer buffer, int64_t offset,
                                     void *values, int64_t count);

/**
 * Copies a box of a 3-D host array into a box of a 3-D array in a buffer.
 *
 * @param[in] queue The queue.
 * @param[in] box_shape {length 3} The shape of the box.
 * @param[in] buffer The buffer.
 * @param[in] buffer_shape {length 3} The shape of the array that the buffer holds.
 * @param[in] buffer_offset {length 3} The number of values before the box along each axis.
 * @param[in] values {length count; type ferry_buffer_get_type(buffer)} The whole host array.
 * @param[in] count The length of `values`.
 * @param[in] host_shape {length 3} The shape of the host array.
 * @param[in] host_offset {length 3} The number of values before the box along each axis of the host
 *   array.
 */
ferry_status ferry_buffer_write_box(ferry_queue queue, const int64_t box_shape[3],
                                    ferry_buffer buffer, const int64_t buffer_shape[3],
                                    const int64_t buffer_offset[3], const void *values,
                                    int64_t count, const int64_t host_shape[3],
                                    const int64_t host_offset[3]);

/**
 * Same as ferry_buffer_write_box(), but may return before the copy is done.
 *
 * @param[in] queue The queue.
 * @param[in] box_shape {length 3} The shape of the box.
 * @param[in] buffer The buffer.
 * @param[in] buffer_shape {length 3} The shape of the array that the buffer holds.
 * @param[in] buffer_offset {length 3} The number of values before the box along each axis.
 * @param[in] values {length count; type ferry_buffer_get_type(buffer); kept} The whole host array.
 * @param[in] count The length of `values`.
 * @param[in] host_shape {length 3} The shape of the host array.
 * @param[in] host_offset {length 3} The number of values before the box along each axis of the host
 *   array.
 */
ferry_status ferry_buffer_write_box_async(ferry_queue queue, const int64_t box_shape[3],
                                          ferry_buffer buffer, const int64_t buffer_shape[3],
                                          const int64_t buffer_offset[3], const void *values,
                                          int64_t count, const int64_t host_shape[3],
                                          const int64_t host_offset[3]);

/**
 * Copies a box of a 3-D array in a buffer into a box of a 3-D host array.
 *
 * @param[in] queue The queue.
 * @param[in] box_shape {length 3} The shape of the box.
 * @param[in] buffer The buffer.
 * @param[in] buffer_shape {length 3} The shape of the array that the buffer holds.
 * @param[in] buffer_offset {length 3} The number of values before the box along each axis.
 * @param[in,out] values {length count; type ferry_buffer_get_type(buffer)} The whole host array.
 * @param[in] count The length of `values`.
 * @param[in] host_shape {length 3} The shape of the host array.
 * @param[in] host_offset {length 3} The number of values before the box along each axis of the host
 *   array.
 */
ferry_status ferry_buffer_read_box(ferry_queue queue, const int64_t box_shape[3],
                                   ferry_buffer buffer, const int64_t buffer_shape[3],
                                   const int64_t buffer_offset[3], void *values, int64_t count,
                                   const int64_t host_shape[3], const int64_t host_offset[3]);

/**
 * Same as ferry_buffer_read_box(), but may return before the copy is done.
 *
 * @param[in] queue The queue.
 * @param[in] box_shape {length 3} The shape of the box.
 * @param[in] buffer The buffer.
 * @param[in] buffer_shape {length 3} The shape of the array that the buffer holds.
 * @param[in] buffer_offset {length 3} The number of values before the box along each axis.
 * @param[in,out] values {length count; type ferry_buffer_get_type(buffer); kept} The whole host
 *   array.
 * @param[in] count The length of `values`.
 * @param[in] host_shape {length 3} The shape of the host array.
 * @param[in] host_offset {length 3} The number of values before the box along each axis of the host
 *   array.
 */
ferry_status ferry_buffer_read_box_async(ferry_queue queue, const int64_t box_shape[3],
                                         ferry_buffer buffer, const int64_t buffer_shape[3],
                                         const int64_t buffer_offset[3], void *values,
                                         int64_t count, const int64_t host_shape[3],
                                         const int64_t host_offset[3]);

/**
 * Allocates pinned host memory. The values are not initialised.
 *
 * @param[in] queue A queue of the device that will use the memory.
 * @param[in] type The type of the values.
 * @param[in] count The number of values.
 * @param[out] values {length count; type type} The memory; in Fortran, a rank-1 pointer.
 * @param[out] pinned The handle that owns the memory.
 */
ferry_status ferry_pinned_create(ferry_queue queue, ferry_type type, int64_t count, void **values,
                                 ferry_pinned *pinned);

/**
 * Pins an array of your own. The array must not overlap another pinned array, and must not be freed
 * before the handle is destroyed. Of the OpenCL drivers, only NVIDIA's can pin existing memory.
 * With the others the call succeeds, but Ferry still copies the array through pinned memory of its
 * own.
 *
 * @param[in] queue A queue of the device that will use the array.
 * @param[in] type The type of the values.
 * @param[in,out] values {length count; type type; kept} The array.
 * @param[in] count The length of `values`.
 * @param[out] pinned The handle. The array stays pinned until this is destroyed.
 */
ferry_status ferry_pinned_wrap_host(ferry_queue queue, ferry_type type, void *values, int64_t count,
                                    ferry_pinned *pinned);

/**
 * Waits for all queues of the device. It then frees the memory if Ferry allocated it, or unpins the
 * memory if it is your own array.
 *
 * @param[in,out] pinned The handle, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_pinned_destroy(ferry_pinned *pinned);

#ifdef __cplusplus
}
#endif

#endif
