/**
 * @file
 * Status codes, value types and the version.
 */
#ifndef FERRY_CORE_H
#define FERRY_CORE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The result of a call. After a failure, ferry_last_error() returns a message with the details. */
typedef int32_t ferry_status;
enum {
  FERRY_SUCCESS = 0,                 /**< The call succeeded. */
  FERRY_ERROR_ARGUMENT = 1,          /**< An argument is out of range or contradicts another. */
  FERRY_ERROR_HANDLE = 2,            /**< A handle is null, destroyed or of the wrong kind. */
  FERRY_ERROR_STATE = 3,             /**< The object is not in a state that allows this call. */
  FERRY_ERROR_NO_DEVICE = 4,         /**< No device matches the selector. */
  FERRY_ERROR_MEMORY = 5,            /**< Host or device memory ran out. */
  FERRY_ERROR_UNSUPPORTED = 6,       /**< This device or build cannot do what was asked. */
  FERRY_ERROR_BUILD = 7,             /**< Kernel source did not compile; the message has the log. */
  FERRY_ERROR_FILE = 8,              /**< A file cannot be read, written or understood. */
  FERRY_ERROR_DRIVER = 9,            /**< The driver or a vendor library failed. */
  FERRY_ERROR_INTERNAL = 10,         /**< Ferry itself has a bug. */
  FERRY_ERROR_INVERTED_ELEMENT = 11, /**< An element is inside out or flat. */
  FERRY_ERROR_NOT_CONVERGED = 12,    /**< A solve or a time step did not reach its tolerance. */
  FERRY_ERROR_BREAKDOWN = 13,        /**< NaN, a singular or indefinite matrix, or instability. */
  FERRY_ERROR_STOPPED = 14,          /**< A callback, or a STOP in a kernel, ended the run. */
  FERRY_ERROR_MISMATCH = 15 /**< A translated loop and its original gave different results. */
};

/** The type of the values in a buffer or an array. A complex number counts as one value. */
typedef int32_t ferry_type;
enum {
  FERRY_FLOAT = 7001001,          /**< 32-bit real. */
  FERRY_DOUBLE = 7001002,         /**< 64-bit real. */
  FERRY_FLOAT_COMPLEX = 7001003,  /**< Two 32-bit reals, the real part first. */
  FERRY_DOUBLE_COMPLEX = 7001004, /**< Two 64-bit reals, the real part first. */
  FERRY_INT32 = 7001005,          /**< 32-bit signed integer. */
  FERRY_INT64 = 7001006           /**< 64-bit signed integer. */
};

/**
 * A function of yours that Ferry calls to report the progress of a long run, on the thread that
 * started the run. The call that installs the function says what `step` and `value` mean, and takes
 * the pointer that is passed here as `data`. If the function returns a nonzero value, the run ends
 * with FERRY_ERROR_STOPPED. The function must not use the object that is running, throw an
 * exception or call longjmp.
 */
typedef int32_t (*ferry_progress)(int64_t step, double value, void *data);

/**
 * Returns the message of this thread's latest failed call, or "" if no call has failed. The text
 * stays valid until another call fails on this thread.
 */
const char *ferry_last_error(void);

/**
 * Replaces this thread's error message. Language bindings use this call to report arguments that
 * they refuse themselves.
 *
 * @param[in] message The text that ferry_last_error() will return.
 */
ferry_status ferry_set_last_error(const char *message);

/**
 * Declares the shape of a host array that this thread will pass to its next call. That call then
 * refuses the array if the shape does not fit its plan. This is meant for language bindings; the
 * Fortran module calls it automatically.
 *
 * @param[in] name The name of the array's parameter in that call.
 * @param[in] ndim The number of axes, 1 to 15.
 * @param[in] extents {length ndim} The length of each axis, first index fastest. A single value of
 *   -1 means that the array looks empty but may really be an assumed-size array, whose length is
 *   unknown.
 */
ferry_status ferry_set_extents(const char *name, int32_t ndim, const int64_t *extents);

/**
 * Returns the version of the library in use.
 *
 * @param[out] major The major version number.
 * @param[out] minor The minor version number.
 * @param[out] patch The patch number.
 */
ferry_status ferry_get_version(int32_t *major, int32_t *minor, int32_t *patch);

#ifdef __cplusplus
}
#endif

#endif
