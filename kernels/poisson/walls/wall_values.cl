// Brings a wall's values into a plane of count_i x count_j points of an array.
// Needs REAL: float or double.

// The wall's value at a point is taken from `profile` if `profile_pitch` is positive, and otherwise
// is `constant_value`. It is multiplied by `factor`, and replaces the point's value unless `adds`.
__kernel void helmholtz_apply_wall(__global REAL *values, long first, long count_i, long stride_i,
                                   long count_j, long stride_j, __global const REAL *profile,
                                   long profile_first, long profile_pitch, double constant_value,
                                   double factor, int adds) {
  const long i = get_global_id(0) % count_i;
  const long j = get_global_id(0) / count_i;
  if (j >= count_j) {
    return;
  }
  const double wall =
      profile_pitch > 0 ? (double)profile[profile_first + i + j * profile_pitch] : constant_value;
  __global REAL *value = values + first + i * stride_i + j * stride_j;
  *value = adds ? *value + factor * wall : factor * wall;
}
