// Where the lines of a pass lie in its input and its output. Positions and strides count real
// numbers. The lines are numbered along up to five other axes, the first of them fastest.

#define OTHER_AXIS(a) long count_##a, long in_stride_##a, long out_stride_##a
#define PLACE_PARAMETERS                                                                           \
  long in_first, long out_first, long in_step, long out_step, OTHER_AXIS(0), OTHER_AXIS(1),        \
      OTHER_AXIS(2), OTHER_AXIS(3), OTHER_AXIS(4)

// Divides only where it must, since a GPU does so slowly.
#define MOVE_ALONG(a)                                                                              \
  if (rest > 0) {                                                                                  \
    const long beyond = rest < count_##a ? 0 : rest / count_##a;                                   \
    in_first += (rest - beyond * count_##a) * in_stride_##a;                                       \
    out_first += (rest - beyond * count_##a) * out_stride_##a;                                     \
    rest = beyond;                                                                                 \
  }

// Moves `in_first` and `out_first` to the start of that line.
#define MOVE_TO_LINE(line)                                                                         \
  long rest = (line);                                                                              \
  MOVE_ALONG(0) MOVE_ALONG(1) MOVE_ALONG(2) MOVE_ALONG(3) MOVE_ALONG(4)
