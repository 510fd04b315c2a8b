/**
 * @file
 * 3-D FFTs of distributed arrays, with the same conventions as the serial FFT.
 *
 * The signal and the spectrum may each have any decomposition. A transform preserves its input, and
 * leaves the values outside the box of the result unchanged. A rank whose local array is empty may
 * pass a null buffer.
 */
#ifndef FERRY_MPI_FFT_H
#define FERRY_MPI_FFT_H

#include "ferry/fft.h"
#include "ferry_mpi/decomposition.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A plan for two decompositions and a type. */
typedef struct {
  int64_t id;
} ferry_mpi_fft;

/** How the array is divided among the ranks while it is being transformed. */
typedef int32_t ferry_mpi_fft_method;
enum {
  FERRY_MPI_FFT_AUTOMATIC =
      7030000, /**< The one that needs fewer exchanges and keeps the ranks busy. */
  FERRY_MPI_FFT_SLABS = 7030001,   /**< Ranks hold whole xy planes, then whole lines along z. */
  FERRY_MPI_FFT_PENCILS = 7030002, /**< Ranks hold whole lines along x, then y, then z. */
  FERRY_MPI_FFT_TUNED =
      7030003 /**< The tuner chooses the method and grid, which affects rounding. */
};

/**
 * Creates a plan. By default, it does not scale the result. You can save one exchange between the
 * ranks by leaving the spectrum transposed. To do so, give an order that starts with z, such as
 * (2,0,1) in C or (3,1,2) in Fortran, and give the spectrum boxes that span all of z. Collective.
 *
 * @param[in] signal The decomposition of the signal.
 * @param[in] spectrum The decomposition of the spectrum, in the spectrum's order of axes.
 * @param[in] type The type of the signal. With a real type, the spectrum has nx/2 + 1 values along
 *   x.
 * @param[in] order {length 3; index} Axis k of the spectrum is axis order[k] of the signal.
 * @param[out] fft The new plan.
 */
ferry_status ferry_mpi_fft_create(ferry_mpi_decomposition signal, ferry_mpi_decomposition spectrum,
                                  ferry_type type, const int32_t order[3], ferry_mpi_fft *fft);

/**
 * Creates a plan with a kind of transform for each axis, as ferry_fft_create_by_axis() does. It
 * starts with the axes that the signal's boxes span, and ends with those that the spectrum's span.
 * Collective.
 *
 * @param[in] signal The decomposition of the signal.
 * @param[in] spectrum The decomposition of the spectrum, in the spectrum's order of axes. A halved
 *   axis of n values has n/2 + 1 there.
 * @param[in] type The type of the signal.
 * @param[in] kinds {length 3} The kind of each axis of the signal.
 * @param[in] order {length 3; index} Axis k of the spectrum is axis order[k] of the signal.
 * @param[out] fft The new plan.
 */
ferry_status ferry_mpi_fft_create_by_axis(ferry_mpi_decomposition signal,
                                          ferry_mpi_decomposition spectrum, ferry_type type,
                                          const ferry_axis_kind kinds[3], const int32_t order[3],
                                          ferry_mpi_fft *fft);

/**
 * Releases a plan. Collective.
 *
 * @param[in,out] fft The plan, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_mpi_fft_destroy(ferry_mpi_fft *fft);

/**
 * Chooses the method, and sets the plan up again for it. Collective.
 *
 * @param[in] fft The plan.
 * @param[in] method The choice. The default is FERRY_MPI_FFT_AUTOMATIC.
 */
ferry_status ferry_mpi_fft_set_method(ferry_mpi_fft fft, ferry_mpi_fft_method method);

/**
 * Chooses which transform, if any, is scaled. Collective.
 *
 * @param[in] fft The plan.
 * @param[in] scaling The choice. The default is FERRY_SCALE_NONE.
 */
ferry_status ferry_mpi_fft_set_scaling(ferry_mpi_fft fft, ferry_scaling scaling);

/**
 * Returns the type of a plan's signal.
 *
 * @param[in] fft The plan.
 * @param[out] type The type.
 */
ferry_status ferry_mpi_fft_get_signal_type(ferry_mpi_fft fft, ferry_type *type);

/**
 * Returns the type of a plan's spectrum.
 *
 * @param[in] fft The plan.
 * @param[out] type The type.
 */
ferry_status ferry_mpi_fft_get_spectrum_type(ferry_mpi_fft fft, ferry_type *type);

/**
 * Computes the forward transform. Any work that you queue after this call sees the result.
 * Collective.
 *
 * @param[in] fft The plan.
 * @param[in] in This rank's array of the signal.
 * @param[in] out This rank's array of the spectrum. If that has the signal's type, it may be the
 *   same buffer as the input.
 */
ferry_status ferry_mpi_fft_forward(ferry_mpi_fft fft, ferry_buffer in, ferry_buffer out);

/**
 * Same as ferry_mpi_fft_forward(), but takes host arrays in place of buffers. Collective.
 *
 * @param[in] fft The plan.
 * @param[in] in {length in_count; type ferry_mpi_fft_get_signal_type(fft)} This rank's array of the
 *   signal.
 * @param[in] in_count The length of `in`.
 * @param[in,out] out {length out_count; type ferry_mpi_fft_get_spectrum_type(fft)} This rank's
 *   array of the spectrum, which must not overlap `in`.
 * @param[in] out_count The length of `out`.
 */
ferry_status ferry_mpi_fft_forward_host(ferry_mpi_fft fft, const void *in, int64_t in_count,
                                        void *out, int64_t out_count);

/**
 * Computes the backward transform. Any work that you queue after this call sees the result.
 * Collective.
 *
 * @param[in] fft The plan.
 * @param[in] in This rank's array of the spectrum.
 * @param[in] out This rank's array of the signal. If that has the spectrum's type, it may be the
 *   same buffer as the input.
 */
ferry_status ferry_mpi_fft_backward(ferry_mpi_fft fft, ferry_buffer in, ferry_buffer out);

/**
 * Same as ferry_mpi_fft_backward(), but takes host arrays in place of buffers. Collective.
 *
 * @param[in] fft The plan.
 * @param[in] in {length in_count; type ferry_mpi_fft_get_spectrum_type(fft)} This rank's array of
 *   the spectrum.
 * @param[in] in_count The length of `in`.
 * @param[in,out] out {length out_count; type ferry_mpi_fft_get_signal_type(fft)} This rank's array
 *   of the signal, which must not overlap `in`.
 * @param[in] out_count The length of `out`.
 */
ferry_status ferry_mpi_fft_backward_host(ferry_mpi_fft fft, const void *in, int64_t in_count,
                                         void *out, int64_t out_count);

#ifdef __cplusplus
}
#endif

#endif
