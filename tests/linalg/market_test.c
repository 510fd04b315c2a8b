// Matrix Market files: what they mean, exact round trips, and refusals.
#include "fem/box_mesh.h"
#include "scratch.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

#define BANNER "%%MatrixMarket matrix "
#define GENERAL BANNER "coordinate real general\n"

static ferry_status read_text(const char *text, ferry_matrix *matrix) {
  write_text("a.mtx", text);
  return ferry_market_read_matrix(queue, "a.mtx", 1, 1, matrix);
}

/// The text is that 3 x 3 matrix, by rows, both as a sparse matrix and as an array.
static void check_reads_as(const char *text, const double expected[9]) {
  ferry_matrix matrix;
  int64_t rows = 0;
  double array[9];
  OK(read_text(text, &matrix));
  OK(ferry_market_read_array_host("a.mtx", 3, 3, array, 9));
  double *dense = to_dense(matrix, 1, &rows);
  assert_int_equal(rows, 3);
  for (int entry = 0; entry < 9; ++entry) {
    assert_true(dense[entry] == expected[entry]);
    assert_true(array[entry % 3 * 3 + entry / 3] == expected[entry]);
  }
  free(dense);
  OK(ferry_matrix_destroy(&matrix));
}

TEST(each_format_field_and_symmetry_has_its_meaning) {
  const double general[9] = {1.5, 0, -2, 0, 0, 0, 0, 7, 0};
  check_reads_as(GENERAL "3 3 4\n3 2 7\n1 3 -2\n1 1 1\n1 1 0.5\n", general);
  check_reads_as(BANNER "array real general\n3 3\n1.5\n0\n0\n0\n0\n7\n-2\n0\n0\n", general);
  const double symmetric[9] = {1, 2, 3, 2, 0, 5, 3, 5, 6};
  check_reads_as(BANNER "coordinate integer symmetric\n3 3 5\n1 1 1\n2 1 2\n3 1 3\n3 2 5\n3 3 6\n",
                 symmetric);
  check_reads_as(BANNER "coordinate real symmetric\n3 3 5\n1 1 1\n1 2 2\n1 3 3\n2 3 5\n3 3 6\n",
                 symmetric);
  check_reads_as(BANNER "array real symmetric\n3 3\n1\n2\n3\n0\n5\n6\n", symmetric);
  const double skew[9] = {0, -2, -3, 2, 0, -5, 3, 5, 0};
  check_reads_as(BANNER "coordinate real skew-symmetric\n3 3 3\n2 1 2\n3 1 3\n3 2 5\n", skew);
  check_reads_as(BANNER "array integer skew-symmetric\n3 3\n2\n3\n5\n", skew);
  check_reads_as(BANNER "coordinate pattern symmetric\n3 3 2\n2 2\n3 1\n",
                 (double[]){0, 0, 1, 0, 1, 0, 1, 0, 0});
  check_reads_as(GENERAL "3 3 0\n", (double[9]){0});
}

TEST(a_file_reads_the_same_however_it_was_saved) {
  const char *const texts[] = {
      GENERAL "3 3 2\n1 2 150\n3 3 -0.25",
      "\xef\xbb\xbf" BANNER "coordinate real general\r\n%\r\n3 3 2\r\n1 2 150\r\n3 3 -.25\r\n\x1a",
      BANNER "coordinate real general\r% caf\xe9\r3 3 2\r1 2 150\r3 3 -.25\r",
      "\n %MATRIXMARKET Matrix Coordinate Real General \n\n 3\t3\t2 \n\n1 2 +150 % one\n% two\n"
      "3 3 -2.5E-001\n\n\n",
      GENERAL "3 3 2\n 1 2 0.15D+03\n3.0000000e+00 3.0000000e+00 -2.5d-1\n",
  };
  for (int index = 0; index < LENGTH(texts); ++index) {
    check_reads_as(texts[index], (double[9]){[1] = 150, [8] = -0.25});
  }
  const char *const vectors[] = {
      BANNER "array real general\n3 1\n4\n0\n6\n",
      BANNER "array real general\n1 3\n4\n0\n6\n",
      GENERAL "3 1 2\n3 1 6\n1 1 4\n",
      "%%MatrixMarket vector array real general\n3\n4\n0\n6\n",
      "%%MatrixMarket vector coordinate real general\n3 2\n3 6\n1 4\n",
  };
  for (int index = 0; index < LENGTH(vectors); ++index) {
    double x[3] = {9, 9, 9};
    write_text("x.mtx", vectors[index]);
    OK(ferry_market_read_array_host("x.mtx", 3, 1, x, 3));
    assert_true(x[0] == 4 && x[1] == 0 && x[2] == 6);
  }
}

TEST(a_bad_file_is_refused_with_its_line_and_cause) {
  const char *const cases[][2] = {
      {"", "it is empty"},
      {"3 3 1\n1 1 1\n", "line 1: a Matrix Market file starts with"},
      {"\x1f\x8b\x08", "gunzip"},
      {"\xff\xfe%", "UTF-16"},
      {BANNER "coordinate complex general\n1 1 1\n1 1 1 0\n", "the banner says \"complex\""},
      {BANNER "array pattern general\n1 1\n", "a pattern must be in coordinate format"},
      {GENERAL "% only this\n", "ends before the line that gives its size"},
      {GENERAL "3 3\n", "line 2: it should give the number of rows, of columns, of entries"},
      {GENERAL "3 3 -1\n", "a size is negative"},
      {GENERAL "3 2 0\n", "must be square"},
      {GENERAL "3000000000 3000000000 0\n", "a matrix may have 2147483646"},
      {BANNER "array real general\n4000000000 4000000000\n", "no file holds"},
      {GENERAL "3 3 9000000000000\n1 1 1\n", "ends after 1 of the 9000000000000 entries"},
      {GENERAL "3 3 1\n1 1 1\n2 2 1\n", "line 4: there is more after the 1 entries"},
      {GENERAL "3 3 1\r\n\r\n0 1 1\r\n", "line 4: the row is 0; it must be from 1 to 3"},
      {GENERAL "3 3 1\n1 4 1\n", "the column is 4"},
      {GENERAL "3 3 1\n1 1.5 1\n", "\"1.5\" is not an integer"},
      {GENERAL "3 3 1\n1 1 1,5\n", "without commas"},
      {GENERAL "3 3 1\n1 1 1e999\n", "does not fit"},
      {GENERAL "3 3 1\n1,1,5\n", "separated by blanks"},
      {BANNER "array real general\n2 2\n1 2\n3 4\n", "line 3: it should give one value"},
      {BANNER "coordinate real symmetric\n3 3 2\n2 1 1\n1 2 1\n", "line 4: entries lie on both"},
      {BANNER "coordinate real skew-symmetric\n3 3 1\n2 2 1\n", "the diagonal of a skew"},
  };
  ferry_matrix matrix = {0};
  for (int index = 0; index < LENGTH(cases); ++index) {
    REFUSED(read_text(cases[index][0], &matrix), FERRY_ERROR_FILE, cases[index][1]);
  }
  double x[3] = {9, 9, 9};
  write_text("x.mtx", BANNER "array real general\n3 1\n4\n5\nsix\n");
  REFUSED(ferry_market_read_array_host("x.mtx", 3, 1, x, 3), FERRY_ERROR_FILE, "line 5");
  REFUSED(ferry_market_read_array_host("x.mtx", 2, 1, x, 3), FERRY_ERROR_ARGUMENT, "is 3 x 1");
  assert_true(x[0] == 9);
}

/// Any bits but those of NaN, and the edge cases first.
static double *awkward_values(int64_t count) {
  const double edges[] = {-0.0, DBL_MAX, -DBL_MIN, 0x1p-1074, 0.1, 1e23, INFINITY, 123456789e12};
  double *values = random_bytes(count * (int64_t)sizeof(double));
  for (int64_t index = 0; index < count; ++index) {
    values[index] = index < LENGTH(edges) ? edges[index] : isnan(values[index]) ? 0 : values[index];
  }
  return values;
}

TEST(an_array_comes_back_bit_for_bit) {
  // The file is longer than two of the pieces in which it is written and read.
  enum { ROWS = 40000, COUNT = 3 * ROWS };
  seed_random(1);
  double *values = awkward_values(COUNT);
  double *again = allocate(COUNT, sizeof(double));
  ferry_buffer buffer;
  int64_t shape[2];
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, COUNT, &buffer));
  OK(ferry_market_write_array_host("x.mtx", ROWS, 3, values, COUNT));
  OK(ferry_market_get_shape("x.mtx", &shape[0], &shape[1]));
  assert_true(shape[0] == ROWS && shape[1] == 3);
  OK(ferry_market_read_array(queue, "x.mtx", ROWS, 3, buffer));
  OK(ferry_market_write_array(queue, "y.mtx", COUNT, 1, buffer));
  OK(ferry_market_read_array_host("y.mtx", COUNT, 1, again, COUNT));
  assert_memory_equal(values, again, COUNT * sizeof(double));
  OK(ferry_buffer_destroy(&buffer));
  free(values);
  free(again);
}

static int is_symmetric_file(const char *path) {
  char banner[80];
  FILE *file = fopen(path, "r");
  assert_non_null(fgets(banner, sizeof banner, file));
  assert_int_equal(fclose(file), 0);
  return strstr(banner, "symmetric") != NULL;
}

static void check_round_trip(ferry_matrix matrix, int32_t components) {
  ferry_matrix again;
  int64_t rows[2];
  OK(ferry_market_write_matrix(matrix, "a.mtx"));
  OK(ferry_market_read_matrix(queue, "a.mtx", components, 0, &again));
  double *dense[2] = {to_dense(matrix, 0, &rows[0]), to_dense(again, 0, &rows[1])};
  assert_int_equal(rows[0], rows[1]);
  assert_memory_equal(dense[0], dense[1], rows[0] * rows[0] * sizeof(double));
  free(dense[0]);
  free(dense[1]);
  OK(ferry_matrix_destroy(&again));
}

TEST(a_random_matrix_comes_back_bit_for_bit) {
  enum { MAX_ROWS = 12 };
  seed_random(2);
  for (int round = 0; round < 20; ++round) {
    const int is_symmetric = round % 2;
    const int32_t components = (int32_t)random_integer(1, 3);
    const int64_t rows = components * random_integer(2, MAX_ROWS / 3);
    int32_t starts[MAX_ROWS + 1] = {0};
    int32_t columns[MAX_ROWS * MAX_ROWS];
    int32_t count = 0;
    for (int32_t row = 0; row < rows; starts[++row] = count) {
      for (int32_t column = 0; column < (is_symmetric ? row + 1 : rows); ++column) {
        if (random_integer(0, 2) == 0 || (row == 0 && column == 1)) {
          columns[count++] = column;
        }
      }
    }
    double *values = awkward_values(count);
    ferry_matrix matrix;
    OK(ferry_matrix_create_csr(queue, is_symmetric ? FERRY_LOWER_TRIANGLE : FERRY_WHOLE_MATRIX,
                               components, 0, FERRY_INT32, starts, rows + 1, columns, count,
                               &matrix));
    OK(ferry_matrix_set_values_host(matrix, values, count));
    check_round_trip(matrix, components);
    assert_int_equal(is_symmetric_file("a.mtx"), is_symmetric);
    OK(ferry_matrix_destroy(&matrix));
    free(values);
  }
}

TEST(the_matrix_of_a_mesh_comes_back_bit_for_bit) {
  BoxMesh mesh = make_box_mesh(FERRY_HEX8, 2, 0.2);
  ferry_fem fem = plan_for(&mesh, FERRY_ELASTICITY, 8);
  OK(ferry_fem_set_prescribed(fem, FERRY_INT32, (int32_t[]){0}, (int32_t[]){1}, (double[]){0}, 1));
  ferry_matrix matrix = assembled(fem);
  check_round_trip(matrix, 3);
  OK(ferry_matrix_destroy(&matrix));
  OK(ferry_fem_destroy(&fem));
  free_box_mesh(&mesh);
}

TEST(new_values_follow_the_pattern_that_the_matrix_reports) {
  ferry_matrix matrix;
  double product[2];
  OK(read_text(GENERAL "2 2 1\n1 2 5\n", &matrix));
  OK(ferry_matrix_set_values_host(matrix, (double[]){1, 2, 3}, 3));
  OK(ferry_matrix_multiply_host(matrix, (double[]){10, 1}, 2, product, 2));
  assert_true(product[0] == 12 && product[1] == 3);
  OK(ferry_matrix_destroy(&matrix));
}

TEST(a_write_that_fails_keeps_the_old_file) {
  enum { COUNT = 100000 };
  double *values = random_reals(COUNT);
  OK(ferry_market_write_array_host("x.mtx", 1, 1, (double[]){42}, 1));
  struct rlimit usual;
  assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
  assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1500000, usual.rlim_max}), 0);
  const ferry_status status = ferry_market_write_array_host("x.mtx", COUNT, 1, values, COUNT);
  assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
  REFUSED(status, FERRY_ERROR_FILE, "limit on the size of a file");
  OK(ferry_market_read_array_host("x.mtx", 1, 1, values, 1));
  assert_true(values[0] == 42);
  free(values);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_format_field_and_symmetry_has_its_meaning),
      cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
      cmocka_unit_test(a_bad_file_is_refused_with_its_line_and_cause),
      cmocka_unit_test(an_array_comes_back_bit_for_bit),
      cmocka_unit_test(a_random_matrix_comes_back_bit_for_bit),
      cmocka_unit_test(the_matrix_of_a_mesh_comes_back_bit_for_bit),
      cmocka_unit_test(new_values_follow_the_pattern_that_the_matrix_reports),
      cmocka_unit_test(a_write_that_fails_keeps_the_old_file),
  };
  enter_scratch_folder();
  return RUN_ON_DEVICE(tests);
}
