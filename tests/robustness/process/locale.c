// A host whose locale has a decimal comma and groups digits.
#include "children.h"
#include "kernels.h"
#include "scratch.h"

#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>

TEST(kernels_compile_and_the_locale_stays) {
  char text[8];
  check_a_kernel_runs(12345);
  snprintf(text, sizeof text, "%.1f", 1.5);
  assert_string_equal(text, "1,5");
  assert_string_equal(setlocale(LC_ALL, NULL), "de_DE");
}

TEST(messages_do_not_group_digits) {
  ferry_buffer buffer;
  REFUSED(ferry_buffer_create(queue, FERRY_FLOAT, -1234567, &buffer), FERRY_ERROR_ARGUMENT,
          "-1234567");
}

TEST(matrix_market_files_have_decimal_points) {
  double values[1000] = {0};
  write_text("x.mtx", "%%MatrixMarket matrix coordinate real general\n1000 1 1\n1 1 +1234.5\n");
  OK(ferry_market_read_array_host("x.mtx", 1000, 1, values, 1000));
  OK(ferry_market_write_array_host("x.mtx", 1000, 1, values, 1000));
  char text[64] = "";
  FILE *file = fopen("x.mtx", "r");
  assert_int_equal(fread(text, 1, sizeof text - 1, file), sizeof text - 1);
  assert_int_equal(fclose(file), 0);
  assert_non_null(strstr(text, "\n1000 1\n1234.5\n0\n"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(kernels_compile_and_the_locale_stays),
      cmocka_unit_test(messages_do_not_group_digits),
      cmocka_unit_test(matrix_market_files_have_decimal_points),
  };
  char locales[PATH_MAX];
  snprintf(locales, sizeof locales, "%s/locales", dirname((char *)program_path()));
  setenv("LOCPATH", locales, 1);
  setenv("LC_ALL", "de_DE", 1);
  if (setlocale(LC_ALL, "") == NULL) {
    puts("skipped: the build could not make a German locale (package locales)");
    return EXIT_SKIPPED;
  }
  use_empty_caches();
  return RUN_ON_DEVICE(tests);
}
