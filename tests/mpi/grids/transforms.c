#include "fft/axis_sums.h"
#include "grids.h"

#include <math.h>

static bool is_real(ferry_type type) {
  return type == FERRY_FLOAT || type == FERRY_DOUBLE;
}

static bool is_single(ferry_type type) {
  return type == FERRY_FLOAT || type == FERRY_FLOAT_COMPLEX;
}

static ferry_type spectrum_type(ferry_type type) {
  return is_single(type) ? FERRY_FLOAT_COMPLEX : FERRY_DOUBLE_COMPLEX;
}

static void *random_values(ferry_type type, int64_t count) {
  void *values = allocate(count, value_bytes(type));
  for (int64_t index = 0; index < count * (is_real(type) ? 1 : 2); ++index) {
    if (is_single(type)) {
      ((float *)values)[index] = (float)random_real();
    } else {
      ((double *)values)[index] = random_real();
    }
  }
  return values;
}

/// Within rounding of the largest value of the box. The filler around it is too large to pass
/// unless it is untouched. Frees both arrays.
static void check_close(const Grid *grid, ferry_type type, void *actual, void *expected,
                        double scale) {
  for (int64_t index = 0; index < grid->count * (is_real(type) ? 1 : 2); ++index) {
    if (is_single(type)) {
      NEAR(((float *)actual)[index], ((float *)expected)[index], 2e-5 * scale);
    } else {
      NEAR(((double *)actual)[index], ((double *)expected)[index], 1e-13 * scale);
    }
  }
  free(actual);
  free(expected);
}

typedef enum { ON_BUFFERS, ON_HOST, IN_PLACE } Form;

typedef struct {
  ferry_type type;
  ferry_mpi_fft_method method;
  ferry_scaling scaling;
  Form form;
  int32_t order[3];
  const ferry_axis_kind *kinds; ///< Null for a plain plan.
} Options;

/// -1 if there is none.
static int halved_axis(Options options) {
  if (!is_real(options.type)) {
    return -1;
  }
  return options.kinds != NULL ? halved_axis_of(options.kinds, 3) : 0;
}

/// Gives the rank's array of the result. Frees `in`.
static void *run(ferry_mpi_fft fft, bool backward, Form form, const Grid *from, ferry_type in_type,
                 void *in, const Grid *to, ferry_type out_type) {
  void *out = blank(to, out_type);
  if (form == ON_HOST) {
    OK((backward ? ferry_mpi_fft_backward_host : ferry_mpi_fft_forward_host)(fft, in, from->count,
                                                                             out, to->count));
    free(in);
    return out;
  }
  ferry_buffer source, result;
  OK(ferry_buffer_create(queue, in_type, from->count + to->count, &source));
  OK(ferry_buffer_write(queue, source, 0, in, from->count));
  OK(ferry_buffer_create_and_write(queue, out_type, out, to->count, &result));
  const ferry_buffer target = form == IN_PLACE ? source : result;
  OK((backward ? ferry_mpi_fft_backward : ferry_mpi_fft_forward)(fft, source, target));
  OK(ferry_buffer_read(queue, target, 0, out, to->count));
  if (form == IN_PLACE) {
    free(in);
  } else {
    check_buffer(from, in_type, source, in);
  }
  OK(ferry_buffer_destroy(&source));
  OK(ferry_buffer_destroy(&result));
  return out;
}

/// Each direction on random values, against the serial transform. Destroys the grids.
static void check_fft(Grid *signal, Grid *spectrum, Options options) {
  ferry_fft serial;
  ferry_mpi_fft fft;
  double factor = (double)volume(signal->shape);
  if (options.kinds == NULL) {
    OK(ferry_fft_create(queue, options.type, 3, signal->shape, &serial));
    OK(ferry_mpi_fft_create(signal->handle, spectrum->handle, options.type, options.order, &fft));
  } else {
    OK(ferry_fft_create_by_axis(queue, options.type, 3, signal->shape, options.kinds, &serial));
    OK(ferry_mpi_fft_create_by_axis(signal->handle, spectrum->handle, options.type, options.kinds,
                                    options.order, &fft));
    factor = 1;
    for (int axis = 0; axis < 3; ++axis) {
      factor *= (double)round_trip_of(options.kinds[axis], signal->shape[axis]);
    }
  }
  options.scaling = options.scaling != 0 ? options.scaling : FERRY_SCALE_NONE;
  OK(ferry_fft_set_scaling(serial, options.scaling));
  OK(ferry_mpi_fft_set_scaling(fft, options.scaling));
  if (options.method != 0 && options.method != FERRY_MPI_FFT_AUTOMATIC) {
    OK(ferry_mpi_fft_set_method(fft, options.method));
  }
  const Grid *grids[2] = {signal, spectrum};
  const ferry_type types[2] = {options.type, halved_axis(options) >= 0 ? spectrum_type(options.type)
                                                                       : options.type};
  const int32_t *orders[2] = {xyz, options.order};
  const double root = sqrt(factor);
  for (int from = 0, to = 1; from < 2; ++from, --to) {
    const int64_t in_count = volume(grids[from]->shape);
    const int64_t out_count = volume(grids[to]->shape);
    void *in = random_values(types[from], in_count);
    void *expected = allocate(out_count, value_bytes(types[to]));
    OK((from ? ferry_fft_backward_host : ferry_fft_forward_host)(serial, in, in_count, expected,
                                                                 out_count));
    const bool scales = options.scaling == (from ? FERRY_SCALE_BACKWARD : FERRY_SCALE_FORWARD);
    check_close(grids[to], types[to],
                run(fft, from, options.form, grids[from], types[from],
                    cut_out(grids[from], orders[from], in, types[from]), grids[to], types[to]),
                cut_out(grids[to], orders[to], expected, types[to]), scales ? 1 / root : root);
    free(in);
    free(expected);
  }
  OK(ferry_fft_destroy(&serial));
  OK(ferry_mpi_fft_destroy(&fft));
  destroy_grid(signal);
  destroy_grid(spectrum);
}

static void spectrum_shape(const int64_t shape[3], Options options, int64_t result[3]) {
  int64_t lengths[3];
  for (int axis = 0; axis < 3; ++axis) {
    lengths[axis] =
        axis == halved_axis(options) && shape[axis] > 0 ? shape[axis] / 2 + 1 : shape[axis];
  }
  permute(lengths, options.order, result);
}

static void check_regular(const int64_t shape[3], const int64_t signal_ranks[3],
                          const int64_t spectrum_ranks[3], Options options) {
  int64_t result[3];
  spectrum_shape(shape, options, result);
  Grid signal = regular_grid(shape, signal_ranks);
  Grid spectrum = regular_grid(result, spectrum_ranks);
  check_fft(&signal, &spectrum, options);
}

static void check_random_fft(void) {
  static int cases = 0;
  Options options = {FERRY_FLOAT + cases % 4,
                     FERRY_MPI_FFT_AUTOMATIC + cases % 3,
                     (ferry_scaling)random_integer(FERRY_SCALE_NONE, FERRY_SCALE_FORWARD),
                     (Form)random_integer(ON_BUFFERS, IN_PLACE),
                     {0},
                     NULL};
  ++cases;
  random_order(options.order);
  int64_t shape[3], result[3];
  for (int axis = 0; axis < 3; ++axis) {
    shape[axis] = random_integer(1, 11);
  }
  spectrum_shape(shape, options, result);
  Grid signal = random_grid(shape);
  Grid spectrum = random_grid(result);
  if (options.form == IN_PLACE && is_real(options.type)) {
    options.form = ON_BUFFERS;
  }
  if (options.form != IN_PLACE && random_integer(0, 1)) {
    pad_at_random(&signal, COMPOUND(0));
    pad_at_random(&spectrum, COMPOUND(0));
  }
  check_fft(&signal, &spectrum, options);
}

/// VkFFT compiles each local shape anew, which takes a CPU a second or so.
static bool compiles_each_shape(void) {
  return device_integer(FERRY_DEVICE_BACKEND) == FERRY_BACKEND_OPENCL &&
         getenv("FERRY_GPU_PATHS") != NULL;
}

static void skip_if_shapes_are_compiled(void) {
  if (compiles_each_shape()) {
    skip();
  }
}

TEST(random_ffts_equal_the_serial_ones_on_each_transport) {
  skip_if_shapes_are_compiled();
  seed_random(9);
  on_each_transport(check_random_fft);
  for (int repeat = 0; repeat < 24; ++repeat) {
    check_random_fft();
  }
}

static void check_transposed_slabs(void) {
  const int64_t slabs[3] = {1, 1, rank_count};
  check_regular(COMPOUND(6, 2 * (int64_t)rank_count, rank_count), slabs, slabs,
                (Options){FERRY_DOUBLE, .scaling = FERRY_SCALE_BACKWARD, .order = {2, 0, 1}});
}

TEST(slabs_stay_transposed) {
  seed_random(10);
  if (!compiles_each_shape()) {
    on_each_transport(check_transposed_slabs);
  } else if (rank_count <= 2) {
    check_transposed_slabs();
  } else {
    skip();
  }
}

TEST(pencils_and_bricks_of_each_type) {
  skip_if_shapes_are_compiled();
  seed_random(11);
  const int64_t p = rank_count % 2 == 0 ? 2 : 1;
  const int64_t pencils[3] = {1, p, rank_count / p};
  const int64_t bricks[3] = {p, rank_count / p, 1};
  for (ferry_type type = FERRY_FLOAT; type <= FERRY_DOUBLE_COMPLEX; ++type) {
    const Form form = is_real(type) ? ON_BUFFERS : IN_PLACE;
    check_regular(COMPOUND(10, 9, 8), pencils, pencils,
                  (Options){type, .form = form, .order = {2, 1, 0}});
    check_regular(COMPOUND(9, 8, 10), bricks, bricks,
                  (Options){type, .form = form, .order = {0, 1, 2}});
  }
  // N x N x 1, on which half of these ranks are empty; and nothing at all.
  check_regular(COMPOUND(8, 8, 1), pencils, pencils, (Options){FERRY_DOUBLE, .order = {0, 1, 2}});
  check_regular(COMPOUND(8, 0, 2), pencils, pencils, (Options){FERRY_DOUBLE, .order = {0, 1, 2}});
}

TEST(a_cube_of_128_on_three_ranks_and_on_one) {
  if (compiles_each_shape() || (rank_count != 1 && rank_count != 3)) {
    skip();
  }
  seed_random(12);
  const int64_t slabs[3] = {1, 1, rank_count};
  check_regular(COMPOUND(128, 128, 128), slabs, slabs, (Options){FERRY_DOUBLE, .order = {0, 1, 2}});
}

TEST(random_transforms_by_axis_equal_the_serial_ones) {
  skip_if_shapes_are_compiled();
  seed_random(13);
  for (int repeat = 0; repeat < 36; ++repeat) {
    ferry_axis_kind kinds[3];
    int64_t shape[3], result[3];
    for (int axis = 0; axis < 3; ++axis) {
      const int64_t place = random_integer(0, random_integer(0, 1) ? 11 : 1);
      kinds[axis] = place == 2 ? FERRY_AXIS_FOURIER : FERRY_AXIS_NONE + (ferry_axis_kind)place;
      shape[axis] = random_integer(kinds[axis] == FERRY_AXIS_DCT1 ? 2 : 1, 5);
    }
    if (repeat % 4 == 1) {
      kinds[repeat % 3] = FERRY_AXIS_HALVED;
    }
    Options options = {
        repeat % 4 == 0 ? FERRY_DOUBLE_COMPLEX : FERRY_DOUBLE,
        (ferry_mpi_fft_method)random_integer(FERRY_MPI_FFT_AUTOMATIC, FERRY_MPI_FFT_PENCILS),
        (ferry_scaling)random_integer(FERRY_SCALE_NONE, FERRY_SCALE_FORWARD), .kinds = kinds};
    options.form = (Form)random_integer(ON_BUFFERS, halved_axis(options) < 0 ? IN_PLACE : ON_HOST);
    random_order(options.order);
    spectrum_shape(shape, options, result);
    Grid signal = random_grid(shape);
    Grid spectrum = random_grid(result);
    if (options.form != IN_PLACE && random_integer(0, 1)) {
      pad_at_random(&signal, COMPOUND(0));
      pad_at_random(&spectrum, COMPOUND(0));
    }
    check_fft(&signal, &spectrum, options);
  }
}

TEST(pencils_along_z_halve_that_axis) {
  if (compiles_each_shape() && rank_count > 2) {
    skip();
  }
  seed_random(14);
  const int64_t p = rank_count % 2 == 0 ? 2 : 1;
  const ferry_axis_kind kinds[3] = {FERRY_AXIS_DCT2, FERRY_AXIS_FOURIER, FERRY_AXIS_HALVED};
  check_regular(COMPOUND(8, 4, 8), COMPOUND(p, rank_count / p, 1), COMPOUND(1, p, rank_count / p),
                (Options){FERRY_DOUBLE, .order = {0, 1, 2}, .kinds = kinds});
}

TEST(one_bad_argument_of_an_fft_fails_all_ranks) {
  const bool is_last = rank == rank_count - 1;
  Grid grid = regular_grid(COMPOUND(8, 8, 8), COMPOUND(1, 1, rank_count));
  ferry_mpi_fft fft = {0};
  REFUSED_EVERYWHERE(ferry_mpi_fft_create(grid.handle, grid.handle, FERRY_DOUBLE, zxy, &fft),
                     FERRY_ERROR_ARGUMENT, "in this order needs 8 x 5 x 8");
  REFUSED_EVERYWHERE(ferry_mpi_fft_create(grid.handle, grid.handle,
                                          is_last ? FERRY_INT32 : FERRY_DOUBLE_COMPLEX, xyz, &fft),
                     FERRY_ERROR_ARGUMENT, "needs a real or complex type");
  const ferry_axis_kind kinds[3] = {FERRY_AXIS_DCT2, FERRY_AXIS_NONE,
                                    is_last ? FERRY_AXIS_DST2 : FERRY_AXIS_DCT2};
  if (rank_count > 1) {
    REFUSED_EVERYWHERE(
        ferry_mpi_fft_create_by_axis(grid.handle, grid.handle, FERRY_DOUBLE, kinds, xyz, &fft),
        FERRY_ERROR_ARGUMENT, "kinds");
  }
  OK(ferry_mpi_fft_create(grid.handle, grid.handle, FERRY_DOUBLE_COMPLEX, xyz, &fft));
  REFUSED_EVERYWHERE(ferry_mpi_fft_set_method(fft, is_last ? 4 : FERRY_MPI_FFT_AUTOMATIC),
                     FERRY_ERROR_ARGUMENT, "not a ferry_mpi_fft_method");
  ferry_buffer values;
  OK(ferry_buffer_create(queue, is_last ? FERRY_DOUBLE : FERRY_DOUBLE_COMPLEX, 512, &values));
  REFUSED_EVERYWHERE(ferry_mpi_fft_forward(fft, values, values), FERRY_ERROR_ARGUMENT,
                     "in holds FERRY_DOUBLE, but");
  OK(ferry_buffer_destroy(&values));
  OK(ferry_mpi_fft_destroy(&fft));
  destroy_grid(&grid);
}

int run_fft_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_ffts_equal_the_serial_ones_on_each_transport),
      cmocka_unit_test(slabs_stay_transposed),
      cmocka_unit_test(pencils_and_bricks_of_each_type),
      cmocka_unit_test(a_cube_of_128_on_three_ranks_and_on_one),
      cmocka_unit_test(random_transforms_by_axis_equal_the_serial_ones),
      cmocka_unit_test(pencils_along_z_halve_that_axis),
      cmocka_unit_test(one_bad_argument_of_an_fft_fails_all_ranks),
  };
  return RUN_ON_RANKS(tests);
}
