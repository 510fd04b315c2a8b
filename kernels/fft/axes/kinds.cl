// Every kind of transform of a line of n values, as one forward Fourier transform Z of m complex
// values z. No two lines share a transform, so a line's error depends on its own values alone.
//
// Most kinds are the spectrum V of a real sequence v with the period L, or the reverse:
//   halved, half-complex   v is the line x, and L = n.
//   DCT-I, DST-I           v is the even or odd extension of x, and L = 2 (n - 1) or 2 (n + 1).
//   DCT-II                 v is x(0), x(2), ..., x(3), x(1), and y(k) - i y(n - k) = 2 w(k) V(k)
//                          with w(k) = exp(-i pi k / 2n). DCT-III takes these steps backwards
//                          (Makhoul, IEEE Trans. Acoust. Speech Signal Process. 28, 1980).
// For an odd L, z is v. For an even L, m = L / 2, z(j) = v(2j) + i v(2j + 1), and
//   2 V(k) = Z(k) + conj Z(m - k) - i exp(-2 pi i k / L) (Z(k) - conj Z(m - k)).
// DCT-IV multiplies by a phase before and after. For an even n, z(j) is x(2j) + i x(n - 1 - 2j).
// DST-II is DCT-II with every other input negated and the output reversed. DST-III and DST-IV are
// their DCTs with the input reversed and every other output negated.
//
// Needs COMPLEX_LINE, TO_HALVED, FROM_HALVED, TO_HALFCOMPLEX, FROM_HALFCOMPLEX: values of `form`.
// Needs TYPE_1, TYPE_2, TYPE_3, TYPE_4: the other values of `form`.
// May have FORM, IS_TWIN, VALUES: constants that replace the arguments `form`, `is_twin` and `n`.
// May have UNIT_STEPS: set if `in_step` and `out_step` are 1.

#include "fft/axes/places.cl"
#include "fft/lines/lines.cl"

typedef struct {
  __global const REAL *in;
  __global REAL *out;
  long in_step, out_step;
  // First m factors, which split a packed spectrum or come before a DCT-IV. Then the phases.
  __global const COMPLEX *factors;
  int form;
  int is_twin; // The backward transform of a complex line, or the DST of a type.
  int n;
  int is_aligned; // Whether a complex value can be loaded or stored in one piece.
  REAL scale;
  int m;
  int is_packed; // Whether each value of z holds two real numbers.
} Line;

#define LINE_PARAMETERS                                                                            \
  __global const REAL *in, __global REAL *out, PLACE_PARAMETERS,                                   \
      __global const COMPLEX *restrict factors, int form, int is_twin, int n, int is_aligned,      \
      REAL scale

INLINE Line with_lengths(Line l) {
#ifdef FORM
  l.form = FORM;
  l.is_twin = IS_TWIN;
  l.n = VALUES;
#endif
#ifdef UNIT_STEPS
  l.in_step = l.out_step = 1;
#endif
  const int period = l.form != TYPE_1 ? l.n : l.is_twin ? 2 * (l.n + 1) : 2 * (l.n - 1);
  l.is_packed = l.form != COMPLEX_LINE && period % 2 == 0;
  l.m = l.is_packed ? period / 2 : period;
  return l;
}

// Declares `l`, the line with that number.
#define DESCRIBE_LINE(line)                                                                        \
  MOVE_TO_LINE(line);                                                                              \
  in += in_first;                                                                                  \
  out += out_first;                                                                                \
  const Line given = {in, out, in_step, out_step, factors, form, is_twin, n, is_aligned, scale};   \
  const Line l = with_lengths(given)

INLINE COMPLEX conjugate(COMPLEX value) {
  return complex_of(value.x, -value.y);
}

INLINE int reversed_if_twin(Line l, int j) {
  return l.is_twin ? l.n - 1 - j : j;
}

INLINE int starts_from_spectrum(Line l) {
  return l.form == FROM_HALVED || l.form == FROM_HALFCOMPLEX || l.form == TYPE_3;
}

// Whether the spectrum of n real values is real at frequency k.
INLINE int is_real_at(Line l, int k) {
  return k == 0 || 2 * k == l.n;
}

INLINE REAL load_real(Line l, int j) {
  return l.in[j * l.in_step];
}

INLINE COMPLEX load_complex(Line l, int j) {
  __global const REAL *from = l.in + j * l.in_step;
  return l.is_aligned ? *(__global const COMPLEX *)from : complex_of(from[0], from[1]);
}

INLINE void store_real(Line l, int k, REAL value) {
  l.out[k * l.out_step] = value * l.scale;
}

INLINE void store_complex(Line l, int k, COMPLEX value) {
  __global REAL *to = l.out + k * l.out_step;
  if (l.is_aligned) {
    *(__global COMPLEX *)to = value * l.scale;
  } else {
    to[0] = value.x * l.scale;
    to[1] = value.y * l.scale;
  }
}

// The place in a line of Makhoul's v(j).
INLINE int evens_then_odds(Line l, int j) {
  return 2 * j < l.n ? 2 * j : 2 * (l.n - j) - 1;
}

// v(j)
INLINE REAL load_sequence(Line l, int j) {
  int at = j;
  int is_negated = 0;
  if (l.form == TYPE_1) {
    const int folded = j <= l.m ? j : 2 * l.m - j;
    if (l.is_twin && (folded == 0 || folded == l.m)) {
      return 0;
    }
    at = folded - l.is_twin;
    is_negated = l.is_twin && j > l.m;
  } else if (l.form == TYPE_2) {
    at = evens_then_odds(l, j);
    is_negated = l.is_twin && 2 * j >= l.n;
  }
  const REAL value = load_real(l, at);
  return is_negated ? -value : value;
}

// V(k), for k <= n / 2.
INLINE COMPLEX load_spectrum(Line l, int k) {
  COMPLEX value;
  if (l.form == FROM_HALVED) {
    value = load_complex(l, k);
  } else {
    value.x = load_real(l, reversed_if_twin(l, k));
    value.y = load_real(l, reversed_if_twin(l, k == 0 ? 0 : l.n - k));
    value.y = k == 0 ? 0 : value.y;
    if (l.form == TYPE_3) {
      value = conjugate(times(value, l.factors[l.m + k]));
    }
  }
  return complex_of(value.x, is_real_at(l, k) ? 0 : value.y);
}

// Whether z(k) and z(m - k) come from the same values, and so are loaded together.
INLINE int loads_pairs(Line l) {
  return starts_from_spectrum(l) && l.is_packed;
}

// z(k) and, if k > 0, z(m - k), for k <= m / 2.
INLINE void load_pair(Line l, int k, COMPLEX *pair) {
  const COMPLEX own = conjugate(load_spectrum(l, k));
  const COMPLEX opposite = load_spectrum(l, l.m - k);
  const COMPLEX turned = times(own - opposite, l.factors[k]);
  const COMPLEX odd = complex_of(turned.y, -turned.x);
  pair[0] = own + opposite + odd;
  pair[1] = conjugate(own + opposite - odd);
}

// z(j), for j < m, in a form that does not load pairs.
INLINE COMPLEX load_input(Line l, int j) {
  if (l.form == COMPLEX_LINE) {
    const COMPLEX value = load_complex(l, j);
    return l.is_twin ? conjugate(value) : value;
  }
  if (l.form == TYPE_4) {
    const REAL first = load_real(l, reversed_if_twin(l, evens_then_odds(l, j)));
    const REAL second = l.is_packed ? load_real(l, reversed_if_twin(l, l.n - 1 - 2 * j)) : 0;
    return times(complex_of(2 * j < l.n ? first : -first, second), l.factors[j]);
  }
  if (!starts_from_spectrum(l)) {
    return complex_of(load_sequence(l, l.is_packed ? 2 * j : j),
                      l.is_packed ? load_sequence(l, 2 * j + 1) : 0);
  }
  // The backward transform is the conjugate of the forward transform of the conjugate.
  const int is_stored = 2 * j <= l.n;
  const COMPLEX own = load_spectrum(l, is_stored ? j : l.n - j);
  return is_stored ? conjugate(own) : own;
}

INLINE int load_count(Line l) {
  return loads_pairs(l) ? l.m / 2 + 1 : l.m;
}

// One of load_count() steps that put all of z into an array, whose value j is AT(j).
#define LOAD_STEP(step, AT)                                                                        \
  do {                                                                                             \
    if (loads_pairs(l)) {                                                                          \
      COMPLEX pair[2];                                                                             \
      load_pair(l, step, pair);                                                                    \
      AT(step) = pair[0];                                                                          \
      if ((step) > 0 && 2 * (step) != l.m) {                                                       \
        AT(l.m - (step)) = pair[1];                                                                \
      }                                                                                            \
    } else {                                                                                       \
      AT(step) = load_input(l, step);                                                              \
    }                                                                                              \
  } while (0)

// Stores what follows from V(k), for k <= L / 2.
INLINE void store_spectrum(Line l, int k, COMPLEX value) {
  if (l.form == TO_HALVED) {
    store_complex(l, k, complex_of(value.x, is_real_at(l, k) ? 0 : value.y));
  } else if (l.form == TYPE_1) {
    if (!l.is_twin || (k > 0 && k < l.m)) {
      store_real(l, k - l.is_twin, l.is_twin ? -value.y : value.x);
    }
  } else {
    if (l.form == TYPE_2) {
      value = conjugate(times(value, l.factors[l.m + k])) * (REAL)2;
    }
    store_real(l, reversed_if_twin(l, k), value.x);
    if (!is_real_at(l, k)) {
      store_real(l, reversed_if_twin(l, l.n - k), value.y);
    }
  }
}

// The output is stored in steps, of which neighbours store neighbours. A step takes Z at
// own_frequency(), and may take it at the opposite frequency.
INLINE int is_step_a_value(Line l) {
  return l.form != TO_HALVED && l.form != TO_HALFCOMPLEX && l.form != TYPE_1 && l.form != TYPE_2;
}

INLINE int step_count(Line l) {
  return is_step_a_value(l) ? l.n : l.m / 2 + 1;
}

// The place in v of the value that a step of a backward form stores.
INLINE int place_in_sequence(Line l, int step) {
  return l.form != TYPE_3 ? step : step % 2 == 0 ? step / 2 : l.n - 1 - step / 2;
}

INLINE int own_frequency(Line l, int step) {
  if (l.form == TYPE_4 && l.is_packed) {
    return (step % 2 == 0 ? step : l.n - 1 - step) / 2;
  }
  return starts_from_spectrum(l) ? place_in_sequence(l, step) >> l.is_packed : step;
}

INLINE int opposite_frequency(Line l, int k) {
  return k == 0 ? 0 : l.m - k;
}

INLINE void store_step(Line l, int step, COMPLEX own, COMPLEX opposite) {
  if (l.form == COMPLEX_LINE) {
    store_complex(l, step, l.is_twin ? conjugate(own) : own);
  } else if (is_step_a_value(l)) {
    const int takes_second = place_in_sequence(l, step) % 2;
    if (l.form == TYPE_4) {
      own = times(own, l.factors[l.m + own_frequency(l, step)]) * (REAL)2;
    }
    const REAL value = l.is_packed && takes_second ? -own.y : own.x;
    store_real(l, step, l.is_twin && step % 2 == 1 ? -value : value);
  } else if (!l.is_packed) {
    store_spectrum(l, step, own);
  } else {
    const COMPLEX even = (own + conjugate(opposite)) * (REAL)0.5f;
    const COMPLEX turned = times(own - conjugate(opposite), l.factors[step]) * (REAL)0.5f;
    const COMPLEX odd = complex_of(turned.y, -turned.x);
    store_spectrum(l, step, even + odd);
    if (2 * step != l.m) {
      store_spectrum(l, l.m - step, conjugate(even - odd));
    }
  }
}
