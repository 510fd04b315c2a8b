/**
 * @file
 * Matrices and vectors in Matrix Market files, the text format that SciPy, MATLAB and many solvers
 * read.
 *
 * Writing is atomic: if it fails, an existing file keeps its content. Every number is written with
 * just enough digits to be read back exactly. The locale has no effect.
 */
#ifndef FERRY_MARKET_H
#define FERRY_MARKET_H

#include "ferry/sparse.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Reads a square matrix. The file may be in coordinate or array format; real, integer or a pattern;
 * and general, symmetric or skew-symmetric. Entries that are listed twice are summed, and those of
 * a pattern are 1. ferry_matrix_set_values() takes new values in the order of
 * ferry_matrix_get_csr_pattern().
 *
 * @param[in] queue The queue that will run the matrix's work.
 * @param[in] path The file.
 * @param[in] components The number of consecutive rows that belong to each node, as in
 *   ferry_matrix_create_csr().
 * @param[in] base The index base of the new matrix, 0 or 1. The file always counts from 1.
 * @param[out] matrix The new matrix.
 */
ferry_status ferry_market_read_matrix(ferry_queue queue, const char *path, int32_t components,
                                      int32_t base, ferry_matrix *matrix);

/**
 * Writes the entries that ferry_matrix_get_csr_values() gives, in coordinate format. If the matrix
 * is exactly symmetric, the file says so and holds only the lower triangle.
 *
 * @param[in] matrix The matrix.
 * @param[in] path The file.
 */
ferry_status ferry_market_write_matrix(ferry_matrix matrix, const char *path);

/**
 * Returns the size of the matrix or array in a file. It reads only the file's header.
 *
 * @param[in] path The file.
 * @param[out] rows The number of rows.
 * @param[out] columns The number of columns, which is 1 for a vector.
 */
ferry_status ferry_market_get_shape(const char *path, int64_t *rows, int64_t *columns);

/**
 * Reads a vector, or several as the columns of a dense array. The file may be in either format, but
 * must have the size that you give. A vector may also be a single row in the file. If the file is
 * refused, `values` is unchanged.
 *
 * @param[in] queue The queue for the copy.
 * @param[in] path The file.
 * @param[in] rows The length of each vector.
 * @param[in] columns The number of vectors.
 * @param[in] values A buffer of doubles, which gets one vector after another.
 */
ferry_status ferry_market_read_array(ferry_queue queue, const char *path, int64_t rows,
                                     int64_t columns, ferry_buffer values);

/**
 * Same as ferry_market_read_array(), but takes a host array in place of a buffer.
 *
 * @param[in] path The file.
 * @param[in] rows The length of each vector.
 * @param[in] columns The number of vectors.
 * @param[in,out] values {length count} The host array.
 * @param[in] count The length of `values`, which is at least `rows` times `columns`.
 */
ferry_status ferry_market_read_array_host(const char *path, int64_t rows, int64_t columns,
                                          double *values, int64_t count);

/**
 * Writes a vector, or several as the columns of a dense array, in array format.
 *
 * @param[in] queue The queue whose work comes before the copy.
 * @param[in] path The file.
 * @param[in] rows The length of each vector.
 * @param[in] columns The number of vectors.
 * @param[in] values A buffer of doubles, with one vector after another.
 */
ferry_status ferry_market_write_array(ferry_queue queue, const char *path, int64_t rows,
                                      int64_t columns, ferry_buffer values);

/**
 * Same as ferry_market_write_array(), but takes a host array in place of a buffer.
 *
 * @param[in] path The file.
 * @param[in] rows The length of each vector.
 * @param[in] columns The number of vectors.
 * @param[in] values {length count} The host array.
 * @param[in] count The length of `values`, which is at least `rows` times `columns`.
 */
ferry_status ferry_market_write_array_host(const char *path, int64_t rows, int64_t columns,
                                           const double *values, int64_t count);

#ifdef __cplusplus
}
#endif

#endif
