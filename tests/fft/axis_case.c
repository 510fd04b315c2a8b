#include "fft/axis_case.h"

#include <float.h>
#include <math.h>

/// A batch of arrays with a box in each. Axes past the plan's have length 1.
typedef struct {
  ferry_type type;
  int64_t box[SUM_AXES], shape[SUM_AXES], offset[SUM_AXES];
} Boxes;

static int is_single(ferry_type type) {
  return type == FERRY_FLOAT || type == FERRY_FLOAT_COMPLEX;
}

static int64_t parts_of(ferry_type type) {
  return type == FERRY_FLOAT || type == FERRY_DOUBLE ? 1 : 2;
}

static int64_t product(const int64_t *lengths) {
  return lengths[0] * lengths[1] * lengths[2] * lengths[3] * lengths[4];
}

/// Where the value of the box with that index starts, counted in real numbers.
static int64_t place_of(const Boxes *boxes, int64_t index) {
  int64_t place = 0;
  int64_t stride = parts_of(boxes->type);
  for (int axis = 0; axis < SUM_AXES; ++axis) {
    place += (index % boxes->box[axis] + boxes->offset[axis]) * stride;
    index /= boxes->box[axis];
    stride *= boxes->shape[axis];
  }
  return place;
}

static double get(ferry_type type, const void *reals, int64_t at) {
  return is_single(type) ? ((const float *)reals)[at] : ((const double *)reals)[at];
}

static void put(ferry_type type, void *reals, int64_t at, double value) {
  if (is_single(type)) {
    ((float *)reals)[at] = (float)value;
  } else {
    ((double *)reals)[at] = value;
  }
}

static Exact value_of(const Boxes *boxes, const void *reals, int64_t index) {
  const int64_t at = place_of(boxes, index);
  return get(boxes->type, reals, at) +
         (parts_of(boxes->type) == 2 ? get(boxes->type, reals, at + 1) * I : 0);
}

static void *random_array(const AxisCase *job, const Boxes *boxes) {
  const int64_t count = product(boxes->shape) * parts_of(boxes->type);
  void *reals = allocate(product(boxes->shape), value_bytes(boxes->type));
  for (int64_t i = 0; i < (job->sparse ? 40 : count); ++i) {
    put(boxes->type, reals, job->sparse ? random_integer(0, count - 1) : i, random_real());
  }
  return reals;
}

static void add_margins(Boxes *boxes, const AxisCase *job) {
  for (int axis = 0; axis < SUM_AXES; ++axis) {
    const int64_t margin = axis < job->ndim ? job->margin : 0;
    boxes->offset[axis] = random_integer(0, margin);
    boxes->shape[axis] = boxes->offset[axis] + boxes->box[axis] + random_integer(0, margin);
  }
}

static ferry_fft make_axis_plan(const AxisCase *job, int halved, Boxes *signal, Boxes *spectrum) {
  ferry_fft fft = {0};
  OK(ferry_fft_create_by_axis(queue, job->type, job->ndim, job->shape, job->kinds, &fft));
  OK(ferry_fft_set_batch(fft, job->shape[SUM_AXES - 1]));
  OK(ferry_fft_set_scaling(fft, job->scaling ? job->scaling : FERRY_SCALE_NONE));
  OK(ferry_fft_set_overwrite(fft, job->overwrite));
  signal->type = job->type;
  OK(ferry_fft_get_spectrum_type(fft, &spectrum->type));
  assert_int_equal(parts_of(spectrum->type), halved >= 0 ? 2 : parts_of(job->type));
  for (int axis = 0; axis < SUM_AXES; ++axis) {
    signal->box[axis] = job->shape[axis];
    spectrum->box[axis] = axis == halved ? job->shape[axis] / 2 + 1 : job->shape[axis];
  }
  add_margins(signal, job);
  add_margins(spectrum, job);
  for (int axis = 0; axis < SUM_AXES && job->in_place; ++axis) {
    signal->shape[axis] = spectrum->shape[axis] * (axis == halved ? 2 : 1);
    signal->offset[axis] = job->moves && job->margin > 0
                               ? random_integer(0, signal->shape[axis] - signal->box[axis])
                               : spectrum->offset[axis] * (axis == halved ? 2 : 1);
  }
  if (job->margin > 0) {
    OK(ferry_fft_set_signal_layout(fft, job->ndim, signal->shape, signal->offset));
  }
  if (job->margin > 0 && (!job->in_place || job->moves)) {
    OK(ferry_fft_set_spectrum_layout(fft, job->ndim, spectrum->shape, spectrum->offset));
  }
  return fft;
}

static void run_on_buffers(ferry_fft fft, int backward, const Boxes *from, void *in,
                           const Boxes *to, void *out) {
  ferry_buffer source = {0};
  ferry_buffer result = {0};
  OK(ferry_buffer_create(queue, from->type, product(from->shape), &source));
  OK(ferry_buffer_write(queue, source, 0, in, product(from->shape)));
  if (in == out) {
    OK((backward ? ferry_fft_backward_in_place : ferry_fft_forward_in_place)(fft, source));
  } else {
    OK(ferry_buffer_create(queue, to->type, product(to->shape), &result));
    OK(ferry_buffer_write(queue, result, 0, out, product(to->shape)));
    OK((backward ? ferry_fft_backward : ferry_fft_forward)(fft, source, result));
    OK(ferry_buffer_read(queue, result, 0, out, product(to->shape)));
  }
  OK(ferry_buffer_read(queue, source, 0, in, product(from->shape)));
  OK(ferry_buffer_destroy(&source));
  OK(ferry_buffer_destroy(&result));
}

/// Copies the values of the box from one array to another.
static void copy_box(const Boxes *boxes, const char *from, char *to) {
  const int64_t bytes = value_bytes(boxes->type);
  for (int64_t index = 0; index < product(boxes->box); ++index) {
    const int64_t at = place_of(boxes, index) * bytes / parts_of(boxes->type);
    memcpy(to + at, from + at, bytes);
  }
}

static double error_of(const AxisCase *job, int backward, const Boxes *to, const void *out,
                       const Exact *sums) {
  long double scale = 1;
  if (job->scaling == (backward ? FERRY_SCALE_BACKWARD : FERRY_SCALE_FORWARD)) {
    for (int axis = 0; axis < job->ndim; ++axis) {
      scale /= round_trip_of(job->kinds[axis], job->shape[axis]);
    }
  }
  long double error = 0;
  long double norm = 0;
  for (int64_t index = 0; index < product(to->box); ++index) {
    const Exact difference = value_of(to, out, index) - scale * sums[index];
    error += creall(difference * conjl(difference));
    norm += scale * scale * creall(sums[index] * conjl(sums[index]));
  }
  return (double)sqrtl(error / norm) / (is_single(job->type) ? FLT_EPSILON : DBL_EPSILON);
}

static double check_direction(const AxisCase *job, ferry_fft fft, int halved, int backward,
                              const Boxes *from, const Boxes *to) {
  const int64_t in_bytes = product(from->shape) * value_bytes(from->type);
  const int64_t out_bytes = product(to->shape) * value_bytes(to->type);
  void *in = random_array(job, from);
  void *out = job->in_place ? in : random_array(job, to);
  char *old_in = memcpy(allocate(in_bytes, 1), in, in_bytes);
  char *old_out = memcpy(allocate(out_bytes, 1), out, out_bytes);
  Exact *values = allocate(product(from->box), sizeof(Exact));
  for (int64_t index = 0; index < product(from->box); ++index) {
    values[index] = value_of(from, in, index);
  }
  Exact *sums = sum_by_axis(job->shape, job->kinds, halved, backward, values);

  if (job->on_host) {
    OK((backward ? ferry_fft_backward_host : ferry_fft_forward_host)(fft, in, product(from->shape),
                                                                     out, product(to->shape)));
  } else {
    run_on_buffers(fft, backward, from, in, to, out);
  }
  const double error = error_of(job, backward, to, out, sums);
  copy_box(to, out, old_out);
  if (job->in_place) {
    copy_box(from, out, old_out);
  } else if (!(job->overwrite && backward && halved >= 0 && !job->on_host)) {
    assert_memory_equal(in, old_in, in_bytes);
  }
  // The padding of a real signal is undefined after a transform in place, but is in the spectrum.
  assert_memory_equal(out, old_out, out_bytes);
  free(sums);
  free(values);
  free(old_out);
  free(old_in);
  free(job->in_place ? NULL : out);
  free(in);
  return error;
}

double check_axis_case(AxisCase job) {
  for (int axis = job.ndim; axis < SUM_AXES; ++axis) {
    job.shape[axis] = 1;
    job.kinds[axis] = FERRY_AXIS_NONE;
  }
  job.shape[SUM_AXES - 1] = job.batch > 0 ? job.batch : 1;
  const int halved = parts_of(job.type) == 1 ? halved_axis_of(job.kinds, job.ndim) : -1;
  Boxes signal;
  Boxes spectrum;
  ferry_fft fft = make_axis_plan(&job, halved, &signal, &spectrum);
  const double forward = check_direction(&job, fft, halved, 0, &signal, &spectrum);
  const double backward = check_direction(&job, fft, halved, 1, &spectrum, &signal);
  OK(ferry_fft_destroy(&fft));
  if (!(forward < 6 && backward < 6)) {
    for (int axis = 0; axis < job.ndim; ++axis) {
      print_error("axis %d: length %ld, kind %d\n", axis, (long)job.shape[axis], job.kinds[axis]);
    }
    fail_msg("type %d: errors of %g epsilon forward and %g backward", job.type, forward, backward);
  }
  return fmax(forward, backward);
}
