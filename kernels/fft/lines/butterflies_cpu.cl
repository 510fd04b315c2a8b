// Forward Fourier transforms of 2, 3, 4, 5 or 8 packs in a CPU's vector registers. The radix is a
// constant once a call is inlined.

#include "fft/lines/vectors_cpu.cl"

// Gives even - i odd and even + i odd.
INLINE void join(Pack even, Pack odd, Pack *low, Pack *high) {
  *low = pack_of(even.x + odd.y, even.y - odd.x);
  *high = pack_of(even.x - odd.y, even.y + odd.x);
}

INLINE void pack_butterfly(Pack *v, int radix) {
  const Pack a = v[0];
  if (radix == 2) {
    v[0] = plus(a, v[1]);
    v[1] = minus(a, v[1]);
  } else if (radix == 3) {
    const Pack sum = plus(v[1], v[2]);
    v[0] = plus(a, sum);
    join(minus(a, scaled(sum, (REAL)0.5)), scaled(minus(v[1], v[2]), (REAL)0.8660254037844386),
         v + 1, v + 2);
  } else if (radix == 4) {
    const Pack even_sum = plus(a, v[2]);
    const Pack odd_sum = plus(v[1], v[3]);
    join(minus(a, v[2]), minus(v[1], v[3]), v + 1, v + 3);
    v[0] = plus(even_sum, odd_sum);
    v[2] = minus(even_sum, odd_sum);
  } else {
    const REAL cos1 = (REAL)0.30901699437494742, sin1 = (REAL)0.95105651629515357;
    const REAL cos2 = (REAL)-0.80901699437494742, sin2 = (REAL)0.58778525229247313;
    const Pack sum1 = plus(v[1], v[4]);
    const Pack sum2 = plus(v[2], v[3]);
    const Pack difference1 = minus(v[1], v[4]);
    const Pack difference2 = minus(v[2], v[3]);
    v[0] = plus(plus(a, sum1), sum2);
    join(plus(plus(a, scaled(sum1, cos1)), scaled(sum2, cos2)),
         plus(scaled(difference1, sin1), scaled(difference2, sin2)), v + 1, v + 4);
    join(plus(plus(a, scaled(sum1, cos2)), scaled(sum2, cos1)),
         minus(scaled(difference1, sin2), scaled(difference2, sin1)), v + 2, v + 3);
  }
}

// Two transforms of four values, which a stage of radix 2 joins.
INLINE void butterfly_of_eight(Pack *v) {
  const REAL root_half = (REAL)0.70710678118654752;
  Pack even[4] = {v[0], v[2], v[4], v[6]};
  Pack odd[4] = {v[1], v[3], v[5], v[7]};
  pack_butterfly(even, 4);
  pack_butterfly(odd, 4);
  const Pack first = scaled(pack_of(odd[1].x + odd[1].y, odd[1].y - odd[1].x), root_half);
  const Pack third = scaled(pack_of(odd[3].x + odd[3].y, odd[3].y - odd[3].x), root_half);
  v[0] = plus(even[0], odd[0]);
  v[4] = minus(even[0], odd[0]);
  v[1] = plus(even[1], first);
  v[5] = minus(even[1], first);
  join(even[2], odd[2], v + 2, v + 6);
  join(even[3], third, v + 3, v + 7);
}
