// Forward Fourier transforms of a few values in registers. A radix p q is split into transforms of
// p and of q values, with twiddle factors between them (Cooley and Tukey, Math. Comp. 19, 1965).
// Every int argument is a constant once the call is inlined.
// Needs MAX_RADIX: the most values of a transform.
// Needs ORDER: a multiple of 4 times each radix. The table `cosines` holds cos(2 pi i / ORDER).

#include "fft/lines/lines.cl"

#define FOR_EACH(i, count) _Pragma("unroll") for (int i = 0; i < (count); ++i)

INLINE COMPLEX times_minus_i(COMPLEX value) {
  return complex_of(value.y, -value.x);
}

// exp(-2 pi i power / order)
INLINE COMPLEX root(int power, int order) {
  const int at = power * (ORDER / order);
  return complex_of((REAL)cosines[at % ORDER], (REAL)cosines[(at + ORDER / 4) % ORDER]);
}

INLINE COMPLEX times_root(COMPLEX value, int power, int order) {
  if (power == 0) {
    return value;
  }
  return 4 * power == order ? times_minus_i(value) : times(value, root(power, order));
}

// The defining sum for an odd count, in which opposite terms share their products.
INLINE void odd_butterfly(COMPLEX *v, int count, int step) {
  const COMPLEX a = v[0];
  COMPLEX sums[MAX_RADIX / 2], differences[MAX_RADIX / 2];
  FOR_EACH(j, count / 2) {
    sums[j] = v[(j + 1) * step] + v[(count - 1 - j) * step];
    differences[j] = times_minus_i(v[(j + 1) * step] - v[(count - 1 - j) * step]);
    v[0] += sums[j];
  }
  FOR_EACH(k, count / 2) {
    COMPLEX even = a, odd = complex_of(0, 0);
    FOR_EACH(j, count / 2) {
      const COMPLEX factor = root((j + 1) * (k + 1), count);
      even += sums[j] * factor.x;
      odd -= differences[j] * factor.y;
    }
    v[(k + 1) * step] = even + odd;
    v[(count - 1 - k) * step] = even - odd;
  }
}

// Transforms `count` values, from 1 to 5 or a prime number of them, that are `step` apart.
INLINE void butterfly(COMPLEX *v, int count, int step) {
  const COMPLEX a = v[0];
  if (count == 2) {
    v[0] = a + v[step];
    v[step] = a - v[step];
  } else if (count == 3) {
    const COMPLEX sum = v[step] + v[2 * step];
    const COMPLEX even = a - sum * (REAL)0.5;
    const COMPLEX odd = times_minus_i(v[step] - v[2 * step]) * (REAL)0.8660254037844386;
    v[0] = a + sum;
    v[step] = even + odd;
    v[2 * step] = even - odd;
  } else if (count == 4) {
    const COMPLEX even_sum = a + v[2 * step];
    const COMPLEX even_difference = a - v[2 * step];
    const COMPLEX odd_sum = v[step] + v[3 * step];
    const COMPLEX odd_difference = times_minus_i(v[step] - v[3 * step]);
    v[0] = even_sum + odd_sum;
    v[step] = even_difference + odd_difference;
    v[2 * step] = even_sum - odd_sum;
    v[3 * step] = even_difference - odd_difference;
  } else if (count == 5) {
    const REAL cos1 = (REAL)0.30901699437494742, sin1 = (REAL)0.95105651629515357;
    const REAL cos2 = (REAL)-0.80901699437494742, sin2 = (REAL)0.58778525229247313;
    const COMPLEX sum1 = v[step] + v[4 * step];
    const COMPLEX sum2 = v[2 * step] + v[3 * step];
    const COMPLEX difference1 = times_minus_i(v[step] - v[4 * step]);
    const COMPLEX difference2 = times_minus_i(v[2 * step] - v[3 * step]);
    const COMPLEX even1 = a + sum1 * cos1 + sum2 * cos2;
    const COMPLEX even2 = a + sum1 * cos2 + sum2 * cos1;
    const COMPLEX odd1 = difference1 * sin1 + difference2 * sin2;
    const COMPLEX odd2 = difference1 * sin2 - difference2 * sin1;
    v[0] = a + sum1 + sum2;
    v[step] = even1 + odd1;
    v[2 * step] = even2 + odd2;
    v[3 * step] = even2 - odd2;
    v[4 * step] = even1 - odd1;
#if ORDER % 7 == 0 || ORDER % 11 == 0 || ORDER % 13 == 0
  } else if (count > 5) {
    odd_butterfly(v, count, step);
#endif
  }
}

// Takes any radix up to 16.
INLINE void transform(COMPLEX *v, int radix) {
  const int first = radix % 4 == 0 ? 4 : radix % 3 == 0 ? 3 : radix % 2 == 0 ? 2 : radix;
  const int second = radix / first;
  COMPLEX middle[MAX_RADIX];
  FOR_EACH(j, second) {
    butterfly(v + j, first, second);
    FOR_EACH(k, first) {
      middle[k * second + j] = times_root(v[k * second + j], j * k, radix);
    }
  }
  FOR_EACH(k, first) {
    butterfly(middle + k * second, second, 1);
    FOR_EACH(j, second) {
      v[k + first * j] = middle[k * second + j];
    }
  }
}
