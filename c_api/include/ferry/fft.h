/**
 * @file
 * Fast Fourier, cosine and sine transforms with up to 4 axes of any length.
 *
 * The forward transform turns a signal into its spectrum, using exp(-2 pi i jk/n). The backward
 * transform uses exp(+2 pi i jk/n). The first index varies fastest. The spectrum of a real signal
 * has n/2 + 1 values along the first axis. For a transform in place, a real signal's first axis is
 * padded to twice that length. A backward real transform ignores any part of its input that the
 * spectrum of a real signal cannot have, such as an imaginary part at frequency 0.
 */
#ifndef FERRY_FFT_H
#define FERRY_FFT_H

#include "ferry/buffer.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A plan for the transforms of one shape and type, in both directions. */
typedef struct {
  int64_t id;
} ferry_fft;

/**
 * How an axis of n values is transformed. The kinds from FERRY_AXIS_HALFCOMPLEX on turn n real
 * values into n real values, and transform the real and imaginary parts of complex values
 * separately. Each is the unscaled kind of FFTW that its comment names first. The backward
 * transform is the kind that it names second.
 */
typedef int32_t ferry_axis_kind;
enum {
  FERRY_AXIS_NONE = 7109000,    /**< Not transformed. */
  FERRY_AXIS_FOURIER = 7109001, /**< The Fourier transform. */
  FERRY_AXIS_HALVED = 7109002,  /**< The same, along which a real signal keeps n/2 + 1 values. */
  FERRY_AXIS_HALFCOMPLEX = 7109003, /**< R2HC and HC2R: real parts, then imaginary ones reversed. */
  FERRY_AXIS_DCT1 = 7109004,        /**< REDFT00 both ways. It needs two values or more. */
  FERRY_AXIS_DCT2 = 7109005,        /**< REDFT10 and REDFT01. */
  FERRY_AXIS_DCT3 = 7109006,        /**< REDFT01 and REDFT10. */
  FERRY_AXIS_DCT4 = 7109007,        /**< REDFT11 both ways. */
  FERRY_AXIS_DST1 = 7109008,        /**< RODFT00 both ways. */
  FERRY_AXIS_DST2 = 7109009,        /**< RODFT10 and RODFT01. */
  FERRY_AXIS_DST3 = 7109010,        /**< RODFT01 and RODFT10. */
  FERRY_AXIS_DST4 = 7109011         /**< RODFT11 both ways. */
};

/**
 * Which transform divides its result by N, the factor of a round trip. For ferry_fft_create(), that
 * is the number of values in the signal.
 */
typedef int32_t ferry_scaling;
enum {
  FERRY_SCALE_NONE = 7016000, /**< Neither, so a forward and a backward transform multiply by N. */
  FERRY_SCALE_BACKWARD = 7016001, /**< The backward transform. */
  FERRY_SCALE_FORWARD = 7016002   /**< The forward transform. */
};

/**
 * Creates a plan. By default, it transforms one whole array and does not scale the result.
 *
 * @param[in] queue The queue that will run the transforms.
 * @param[in] type The type of the signal. With a real type, the forward transform is
 *   real-to-complex.
 * @param[in] ndim The number of axes, 1 to 3.
 * @param[in] shape {length ndim} The shape of the signal.
 * @param[out] fft The new plan.
 */
ferry_status ferry_fft_create(ferry_queue queue, ferry_type type, int32_t ndim,
                              const int64_t *shape, ferry_fft *fft);

/**
 * Creates a plan with a kind of transform for each axis. The other calls take it like any plan.
 *
 * The spectrum has the signal's type and shape, unless the signal is real and has a Fourier axis.
 * Then the spectrum is complex, and one axis is halved: that of kind FERRY_AXIS_HALVED, or else the
 * first of kind FERRY_AXIS_FOURIER. For a transform in place, that axis of the signal is padded to
 * 2 (n/2 + 1) values.
 *
 * A round trip multiplies by a factor for each transformed axis: n for the Fourier and half-complex
 * kinds, 2 (n - 1) for DCT-I, 2 (n + 1) for DST-I, and 2 n for the others.
 *
 * @param[in] queue The queue that will run the transforms.
 * @param[in] type The type of the signal.
 * @param[in] ndim The number of axes, 1 to 4.
 * @param[in] shape {length ndim} The shape of the signal.
 * @param[in] kinds {length ndim} The kind of each axis.
 * @param[out] fft The new plan.
 */
ferry_status ferry_fft_create_by_axis(ferry_queue queue, ferry_type type, int32_t ndim,
                                      const int64_t *shape, const ferry_axis_kind *kinds,
                                      ferry_fft *fft);

/**
 * Releases a plan. Work that is already queued still completes.
 *
 * @param[in,out] fft The plan, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_fft_destroy(ferry_fft *fft);

/**
 * Makes the plan transform several arrays in each call. The arrays are stored one after another, as
 * if along an additional last axis.
 *
 * @param[in] fft The plan.
 * @param[in] batch The number of arrays; 1 by default.
 */
ferry_status ferry_fft_set_batch(ferry_fft fft, int64_t batch);

/**
 * Declares that the signal is a box (a rectangular section) within a larger array. A transform out
 * of place leaves the values outside the box unchanged.
 *
 * @param[in] fft The plan.
 * @param[in] ndim The plan's number of axes.
 * @param[in] shape {length ndim} The shape of the larger array, without the batch.
 * @param[in] offset {length ndim; optional} The number of values before the box along each axis; 0
 *   by default.
 */
ferry_status ferry_fft_set_signal_layout(ferry_fft fft, int32_t ndim, const int64_t *shape,
                                         const int64_t *offset);

/**
 * Declares that the spectrum is a box (a rectangular section) within a larger array. A transform
 * out of place leaves the values outside the box unchanged.
 *
 * @param[in] fft The plan.
 * @param[in] ndim The plan's number of axes.
 * @param[in] shape {length ndim} The shape of the larger array, without the batch.
 * @param[in] offset {length ndim; optional} The number of values before the box along each axis; 0
 *   by default.
 */
ferry_status ferry_fft_set_spectrum_layout(ferry_fft fft, int32_t ndim, const int64_t *shape,
                                           const int64_t *offset);

/**
 * Chooses which transform, if any, is scaled.
 *
 * @param[in] fft The plan.
 * @param[in] scaling The choice. The default is FERRY_SCALE_NONE.
 */
ferry_status ferry_fft_set_scaling(ferry_fft fft, ferry_scaling scaling);

/**
 * Allows a backward real transform to overwrite its input buffer, which saves a copy and the memory
 * for that copy. A host array that is passed as input is never overwritten.
 *
 * @param[in] fft The plan.
 * @param[in] enabled 1 for on, or 0 for off, which is the default.
 */
ferry_status ferry_fft_set_overwrite(ferry_fft fft, int32_t enabled);

/**
 * Returns the type of a plan's signal.
 *
 * @param[in] fft The plan.
 * @param[out] type The type.
 */
ferry_status ferry_fft_get_signal_type(ferry_fft fft, ferry_type *type);

/**
 * Returns the type of a plan's spectrum.
 *
 * @param[in] fft The plan.
 * @param[out] type The type.
 */
ferry_status ferry_fft_get_spectrum_type(ferry_fft fft, ferry_type *type);

/**
 * Queues a forward transform. If `in` and `out` are the same buffer, the transform is in place.
 *
 * @param[in] fft The plan.
 * @param[in] in The signal.
 * @param[in] out The spectrum.
 */
ferry_status ferry_fft_forward(ferry_fft fft, ferry_buffer in, ferry_buffer out);

/**
 * Computes the forward transform of a host array. In C, if `in` and `out` are the same address, the
 * transform is in place.
 *
 * @param[in] fft The plan.
 * @param[in] in {length in_count; type ferry_fft_get_signal_type(fft)} The signal.
 * @param[in] in_count The length of `in`.
 * @param[in,out] out {length out_count; type ferry_fft_get_spectrum_type(fft)} The spectrum.
 * @param[in] out_count The length of `out`.
 */
ferry_status ferry_fft_forward_host(ferry_fft fft, const void *in, int64_t in_count, void *out,
                                    int64_t out_count);

/**
 * Queues a forward transform in place.
 *
 * @param[in] fft The plan.
 * @param[in] values A buffer of the signal's or the spectrum's type.
 */
ferry_status ferry_fft_forward_in_place(ferry_fft fft, ferry_buffer values);

/**
 * Computes the forward transform of a host array in place.
 *
 * @param[in] fft The plan.
 * @param[in,out] values {length count; type ferry_fft_get_signal_type(fft)} The signal, which
 *   becomes the spectrum.
 * @param[in] count The length of `values`, in values of the signal's type.
 */
ferry_status ferry_fft_forward_in_place_host(ferry_fft fft, void *values, int64_t count);

/**
 * Queues a backward transform. If `in` and `out` are the same buffer, the transform is in place.
 *
 * @param[in] fft The plan.
 * @param[in] in The spectrum.
 * @param[in] out The signal.
 */
ferry_status ferry_fft_backward(ferry_fft fft, ferry_buffer in, ferry_buffer out);

/**
 * Computes the backward transform of a host array. In C, if `in` and `out` are the same address,
 * the transform is in place.
 *
 * @param[in] fft The plan.
 * @param[in] in {length in_count; type ferry_fft_get_spectrum_type(fft)} The spectrum.
 * @param[in] in_count The length of `in`.
 * @param[in,out] out {length out_count; type ferry_fft_get_signal_type(fft)} The signal.
 * @param[in] out_count The length of `out`.
 */
ferry_status ferry_fft_backward_host(ferry_fft fft, const void *in, int64_t in_count, void *out,
                                     int64_t out_count);

/**
 * Queues a backward transform in place.
 *
 * @param[in] fft The plan.
 * @param[in] values A buffer of the signal's or the spectrum's type.
 */
ferry_status ferry_fft_backward_in_place(ferry_fft fft, ferry_buffer values);

/**
 * Computes the backward transform of a host array in place.
 *
 * @param[in] fft The plan.
 * @param[in,out] values {length count; type ferry_fft_get_signal_type(fft)} The spectrum, which
 *   becomes the signal.
 * @param[in] count The length of `values`, in values of the signal's type.
 */
ferry_status ferry_fft_backward_in_place_host(ferry_fft fft, void *values, int64_t count);

#ifdef __cplusplus
}
#endif

#endif
