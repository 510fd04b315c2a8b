// The sums of vector_algebra.hpp.

#include "common/sums.cl"

// Leaves each group's largest |x|, sum of |x| and sum of (scale x)(scale y). If `has_copies`, only
// the items that are owned count.
KERNEL measure_vectors(long count, int has_copies, __global const int *restrict is_owned,
                       double scale, __global const double *x, __global const double *y,
                       __global double *restrict partials) {
  USES_GROUP_SUM;
  double largest = 0.0;
  double sum = 0.0;
  double dot = 0.0;
  FOR_EACH(item, count) {
    if (!has_copies || is_owned[item]) {
      const double size = fabs(x[item]);
      largest = size > largest ? size : largest;
      sum += size;
      dot += (scale * x[item]) * (scale * y[item]);
    }
  }
  largest = GROUP_MAX(largest);
  sum = GROUP_SUM(sum);
  dot = GROUP_SUM(dot);
  if (get_local_id(0) == 0) {
    partials[get_group_id(0)] = largest;
    partials[get_num_groups(0) + get_group_id(0)] = sum;
    partials[2 * get_num_groups(0) + get_group_id(0)] = dot;
  }
}
