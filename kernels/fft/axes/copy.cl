// Copies an array with any strides and scales it. This is the transform that has no axis left.
// Needs REAL: float or double.

#include "fft/axes/places.cl"

// A work-item takes a line, which is usually one number. With `makes_complex`, each number that it
// stores gets an imaginary part of zero.
__kernel void fft_axis_copy(__global const REAL *in, __global REAL *out, PLACE_PARAMETERS,
                            long lines, long length, int makes_complex, REAL scale) {
  if ((long)get_global_id(0) >= lines) {
    return;
  }
  MOVE_TO_LINE((long)get_global_id(0));
  for (long j = 0; j < length; ++j) {
    out[out_first + j * out_step] = in[in_first + j * in_step] * scale;
    if (makes_complex) {
      out[out_first + j * out_step + 1] = 0;
    }
  }
}
