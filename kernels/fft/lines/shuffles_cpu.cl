// Moves values between the lanes of a CPU's vectors.

#include "fft/lines/vectors_cpu.cl"

#if WIDTH == 2
#define EACH_LANE(f) f(0), f(1)
#define LOG_WIDTH 1
#elif WIDTH == 4
#define EACH_LANE(f) f(0), f(1), f(2), f(3)
#define LOG_WIDTH 2
#elif WIDTH == 8
#define EACH_LANE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#define LOG_WIDTH 3
#else
#define EACH_LANE(f)                                                                               \
  f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8), f(9), f(10), f(11), f(12), f(13), f(14),   \
      f(15)
#define LOG_WIDTH 4
#endif

// Lane i of the result is lane f(i) of the two vectors, one after the other.
#ifdef __clang__
#define SHUFFLE(a, b, f) __builtin_shufflevector(a, b, EACH_LANE(f))
#else
#define SHUFFLE(a, b, f) __builtin_shuffle(a, b, __typeof__(a < b){EACH_LANE(f)})
#endif
#define EVEN_LANE(i) (2 * (i))
#define ODD_LANE(i) (2 * (i) + 1)
#define LOW_LANE(i) ((i) / 2 + (i) % 2 * WIDTH)
#define HIGH_LANE(i) (LOW_LANE(i) + WIDTH / 2)

// The real and the imaginary parts of the complex values that fill two vectors.
INLINE Pack separate(Vector low, Vector high) {
  return pack_of(SHUFFLE(low, high, EVEN_LANE), SHUFFLE(low, high, ODD_LANE));
}

// Undoes separate().
INLINE Pack interleave(Vector x, Vector y) {
  return pack_of(SHUFFLE(x, y, LOW_LANE), SHUFFLE(x, y, HIGH_LANE));
}

// Each round rotates the bits of a value's position in the square by one.
INLINE void transpose(Vector *square) {
  FOR_EACH(turn, LOG_WIDTH) {
    Vector next[WIDTH];
    FOR_EACH(i, WIDTH / 2) {
      const Pack pair = interleave(square[i], square[i + WIDTH / 2]);
      next[2 * i] = pair.x;
      next[2 * i + 1] = pair.y;
    }
    FOR_EACH(i, WIDTH) {
      square[i] = next[i];
    }
  }
}
