// Complex arithmetic on LANES lines at once, with one line in each lane of a CPU's vectors. A Pack
// holds one value of WIDTH lines. In an array, value j of all lines fills the PACKS packs that
// start at index j * PACKS.
// Needs LANES: so many values of REAL fill 64 bytes.

#include "fft/lines/lines.cl"

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif
#define WIDTH (LANES * VECTOR_BYTES / 64)
#define PACKS (LANES / WIDTH)
#define FOR_EACH(i, count) _Pragma("GCC unroll 16") for (int i = 0; i < (count); ++i)
#define FOR_EACH_PACK(j, first, end)                                                               \
  for (int j = (first); j < (end); ++j)                                                            \
  FOR_EACH(pack, PACKS)
#define PACK(array, j) (array)[(j)*PACKS + pack]

typedef REAL Vector __attribute__((vector_size(VECTOR_BYTES)));
typedef REAL UnalignedVector
    __attribute__((vector_size(VECTOR_BYTES), aligned(sizeof(REAL)), may_alias));
typedef struct {
  Vector x, y;
} Pack;

INLINE Vector zeros(void) {
  Vector vector;
  FOR_EACH(i, WIDTH) {
    vector[i] = 0;
  }
  return vector;
}

INLINE Pack pack_of(Vector real, Vector imaginary) {
  const Pack pack = {real, imaginary};
  return pack;
}

INLINE Pack plus(Pack a, Pack b) {
  return pack_of(a.x + b.x, a.y + b.y);
}

INLINE Pack minus(Pack a, Pack b) {
  return pack_of(a.x - b.x, a.y - b.y);
}

INLINE Pack scaled(Pack a, REAL factor) {
  return pack_of(a.x * factor, a.y * factor);
}

INLINE Pack rotated(Pack a, COMPLEX root) {
  return pack_of(a.x * root.x - a.y * root.y, a.x * root.y + a.y * root.x);
}

INLINE Pack multiplied(Pack a, Pack b) {
  return pack_of(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
