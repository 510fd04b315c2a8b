// Estimates the rows of an operator from its products; see row_probe.hpp.

#include "common/sums.cl"
#include "solvers/partials.cl"

// Ratios that differ by less than this share differ by rounding: the row is coupled to nothing.
#define ROUNDING_SHARE (16 * DBL_EPSILON)
// The ratios of an ordinary row hardly ever differ by less than this share.
#define ORDINARY_SHARE 1e-5
// An estimate can be far too small by chance, but not much too large.
#define LEAST_LEVELLED (1.0 / 512)
#define MOST_LEVELLED 16.0

// The values have either sign, and sizes from 1 to 2.
KERNEL fill_probe(long count, __global const int *restrict owned_equations, int index,
                  __global double *restrict probe) {
  FOR_EACH(item, count) {
    uint bits = ((uint)item + 1u) * 2654435761u;
    bits = ((bits ^ bits >> 15) + (uint)index * 0x6a09e667u) * 2654435761u;
    bits = (bits ^ bits >> 13) * 2654435761u;
    bits = (bits ^ bits >> 16) * 2654435761u;
    const double centred = bits / 2147483648.0 - 1.0;
    probe[item] = owned_equations[item] < 0 ? 0.0 : centred + (centred < 0.0 ? -1.0 : 1.0);
  }
}

KERNEL record_ratios(long count, __global const int *restrict owned_equations, int is_first,
                     __global const double *restrict probe, __global const double *restrict product,
                     __global double *restrict highest, __global double *restrict lowest) {
  FOR_EACH(item, count) {
    double ratio = owned_equations[item] < 0 ? 0.0 : product[item] / probe[item];
    ratio = fabs(ratio) <= DBL_MAX ? ratio : INFINITY; // fmax would ignore NaN.
    highest[item] = is_first ? ratio : fmax(highest[item], ratio);
    lowest[item] = is_first ? ratio : fmin(lowest[item], ratio);
  }
}

// Turns the highest and lowest ratios into scales and couplings. The results are the sum of the
// logarithms of the ordinary rows' scales, which is infinite if any scale is, and their number.
KERNEL estimate_rows(long count, __global double *restrict scales,
                     __global double *restrict couplings, __global double *restrict partials) {
  USES_GROUP_SUM;
  double logarithms = 0.0;
  double ordinary_rows = 0.0;
  FOR_EACH(item, count) {
    const double scale = fmax(fabs(scales[item]), fabs(couplings[item]));
    const double spread = scales[item] - couplings[item];
    const bool is_ordinary = spread > ORDINARY_SHARE * scale || scale > DBL_MAX;
    scales[item] = scale;
    couplings[item] = is_ordinary ? scale : spread > ROUNDING_SHARE * scale ? spread : 0.0;
    logarithms += is_ordinary ? log(scale) : 0.0;
    ordinary_rows += is_ordinary ? 1.0 : 0.0;
  }
  STORE_PARTIAL(0, GROUP_SUM(logarithms))
  STORE_PARTIAL(1, GROUP_SUM(ordinary_rows))
}

KERNEL level_rows(long count, double mean, __global double *restrict scales,
                  __global double *restrict couplings) {
  FOR_EACH(item, count) {
    const double scale = scales[item];
    if (scale >= LEAST_LEVELLED * mean && scale <= MOST_LEVELLED * mean) {
      scales[item] = couplings[item] = mean;
    } else if (scale > mean) {
      // Rounding hides the coupling of a large penalty, and chance may hide part of a smaller
      // one's.
      couplings[item] = fmax(couplings[item], mean);
    }
  }
}
