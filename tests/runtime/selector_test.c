// Selectors, against whatever devices the tables list.
#include "support.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

static int32_t device_count(void) {
  int32_t count = 0;
  OK(ferry_device_get_count(&count));
  return count;
}

static int32_t selected(const char *selector) {
  int32_t device = -1;
  OK(ferry_device_select(selector, &device));
  return device;
}

static const char *text_of(int32_t device, ferry_device_property property) {
  const char *text = "";
  OK(ferry_device_get_text(device, property, &text));
  return text;
}

static int64_t integer_of(int32_t device, ferry_device_property property) {
  int64_t value = 0;
  OK(ferry_device_get_integer(device, property, &value));
  return value;
}

/// The selector gives a device with that value, or is refused if there is none.
static void check_picks(const char *selector, ferry_device_property property, int64_t value) {
  int32_t device = 0;
  while (device < device_count() && integer_of(device, property) != value) {
    ++device;
  }
  if (device < device_count()) {
    assert_int_equal(integer_of(selected(selector), property), value);
  } else {
    REFUSED(ferry_device_select(selector, &device), FERRY_ERROR_NO_DEVICE, selector);
  }
}

TEST(each_device_answers_to_its_selector_and_its_index) {
  for (int32_t device = 0; device < device_count(); ++device) {
    char text[64];
    assert_int_equal(selected(text_of(device, FERRY_DEVICE_SELECTOR)), device);
    snprintf(text, sizeof text, " %s  \r\n", text_of(device, FERRY_DEVICE_SELECTOR));
    for (char *letter = text; *letter != '\0'; ++letter) {
      *letter = (char)toupper(*letter);
    }
    assert_int_equal(selected(text), device);
    snprintf(text, sizeof text, "%d", (int)device);
    assert_int_equal(selected(text), device);
  }
}

TEST(kinds_and_back_ends_never_fall_back) {
  check_picks("cpu", FERRY_DEVICE_KIND, FERRY_CPU);
  int32_t device = 0;
  if (ferry_device_select("opencl : CPU : 0", &device) == FERRY_SUCCESS) {
    assert_int_equal(integer_of(device, FERRY_DEVICE_KIND), FERRY_CPU);
    assert_int_equal(integer_of(device, FERRY_DEVICE_BACKEND), FERRY_BACKEND_OPENCL);
  }
  check_picks("Host", FERRY_DEVICE_BACKEND, FERRY_BACKEND_HOST);
  check_picks("gpu", FERRY_DEVICE_KIND, FERRY_GPU);
  check_picks("Gpu:0", FERRY_DEVICE_KIND, FERRY_GPU);
  check_picks("accelerator", FERRY_DEVICE_KIND, FERRY_ACCELERATOR);
  check_picks("cuda", FERRY_DEVICE_BACKEND, FERRY_BACKEND_CUDA);
  check_picks("opencl", FERRY_DEVICE_BACKEND, FERRY_BACKEND_OPENCL);
}

TEST(names_and_vendors_are_selectors) {
  for (int32_t device = 0; device < device_count(); ++device) {
    const char *name = text_of(device, FERRY_DEVICE_NAME);
    const char *vendor = text_of(device, FERRY_DEVICE_VENDOR);
    if (strchr(name, ':') == NULL) {
      assert_non_null(strstr(text_of(selected(name), FERRY_DEVICE_NAME), name));
    }
    assert_non_null(strstr(text_of(selected(vendor), FERRY_DEVICE_VENDOR), vendor));
  }
}

TEST(an_absent_device_gets_the_list_of_those_present) {
  const char *absent[] = {"cuda:99",  "opencl:99",        "opencl:0:99", "gpu:99",
                          "cuda:cpu", "opencl:no-vendor", "99",          "99999999999999999999999"};
  for (int index = 0; index < LENGTH(absent); ++index) {
    ferry_queue opened = {0};
    REFUSED(ferry_queue_open(absent[index], &opened), FERRY_ERROR_NO_DEVICE,
            text_of(0, FERRY_DEVICE_NAME));
    assert_int_equal(opened.id, 0);
  }
}

TEST(malformed_selectors_are_refused) {
  const char *malformed[] = {":", "cuda:", "opencl::0", "cuda:-1", "cuda:0:0", "0:gpu"};
  int32_t device = 0;
  for (int index = 0; index < LENGTH(malformed); ++index) {
    REFUSED(ferry_device_select(malformed[index], &device), FERRY_ERROR_ARGUMENT, "malformed");
  }
  REFUSED(ferry_device_select(NULL, &device), FERRY_ERROR_ARGUMENT, "selector is null");
}

/// Takes out, replaces or puts in a few letters.
static void damage(char *text) {
  static const char letters[] = ":::  \t--+.,0011299acgpuxO%\"\\\x80\xff";
  for (int64_t edits = random_integer(1, 3); edits > 0; --edits) {
    char *place = text + random_integer(0, (int64_t)strlen(text));
    const int64_t edit = random_integer(0, 2);
    if (edit < 2 && *place != '\0') {
      memmove(place, place + 1, strlen(place));
    }
    if (edit > 0) {
      memmove(place + 1, place, strlen(place) + 1);
      *place = letters[random_integer(0, LENGTH(letters) - 2)];
    }
  }
}

TEST(a_damaged_selector_picks_what_it_says_or_is_refused) {
  const char *sound[] = {"cuda:1", "opencl:0:0", "opencl:cpu:0", "gpu:0", "cpu", "host", "0"};
  int outcomes[2] = {0, 0};
  seed_random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    char text[32];
    snprintf(text, sizeof text, "%s", sound[random_integer(0, LENGTH(sound) - 1)]);
    damage(text);
    int32_t device = -1;
    const ferry_status status = ferry_device_select(text, &device);
    ++outcomes[status == FERRY_SUCCESS];
    if (status != FERRY_SUCCESS) {
      assert_true(status == FERRY_ERROR_ARGUMENT || status == FERRY_ERROR_NO_DEVICE);
      assert_non_null(strstr(ferry_last_error(), text_of(0, FERRY_DEVICE_NAME)));
      assert_int_equal(device, -1);
      continue;
    }
    assert_in_range(device, 0, device_count() - 1);
    assert_null(strstr(text, "::"));
    if (strncmp(text, "gpu:", 4) == 0) {
      assert_int_equal(integer_of(device, FERRY_DEVICE_KIND), FERRY_GPU);
    } else if (strncmp(text, "cuda:", 5) == 0) {
      assert_int_equal(integer_of(device, FERRY_DEVICE_BACKEND), FERRY_BACKEND_CUDA);
    } else if (strncmp(text, "opencl:", 7) == 0) {
      assert_int_equal(integer_of(device, FERRY_DEVICE_BACKEND), FERRY_BACKEND_OPENCL);
    } else if (text[0] != '\0' && text[strspn(text, "0123456789")] == '\0') {
      assert_int_equal(device, strtol(text, NULL, 10));
    }
  }
  assert_true(outcomes[0] > 100 && outcomes[1] > 100);
}

TEST(the_variable_serves_only_an_empty_selector) {
  const int32_t last = device_count() - 1;
  int32_t device = 0;
  setenv("FERRY_DEVICE", text_of(last, FERRY_DEVICE_SELECTOR), 1);
  assert_int_equal(selected("   "), last);
  setenv("FERRY_DEVICE", "cuda:99", 1);
  REFUSED(ferry_device_select("", &device), FERRY_ERROR_NO_DEVICE, "FERRY_DEVICE \"cuda:99\"");
  assert_int_equal(selected("0"), 0);
}

TEST(the_best_device_is_a_gpu_if_one_has_double_precision) {
  unsetenv("FERRY_DEVICE");
  const int32_t best = selected("");
  for (int32_t device = 0; device < device_count(); ++device) {
    if (integer_of(device, FERRY_DEVICE_HAS_DOUBLE) == 1) {
      assert_int_equal(integer_of(best, FERRY_DEVICE_HAS_DOUBLE), 1);
      assert_true(integer_of(device, FERRY_DEVICE_KIND) != FERRY_GPU ||
                  integer_of(best, FERRY_DEVICE_KIND) == FERRY_GPU);
    }
  }
  const bool is_host = integer_of(best, FERRY_DEVICE_KIND) == FERRY_CPU;
  assert_int_equal(integer_of(best, FERRY_DEVICE_BACKEND),
                   is_host ? FERRY_BACKEND_HOST : integer_of(0, FERRY_DEVICE_BACKEND));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_device_answers_to_its_selector_and_its_index),
      cmocka_unit_test(kinds_and_back_ends_never_fall_back),
      cmocka_unit_test(names_and_vendors_are_selectors),
      cmocka_unit_test(an_absent_device_gets_the_list_of_those_present),
      cmocka_unit_test(malformed_selectors_are_refused),
      cmocka_unit_test(a_damaged_selector_picks_what_it_says_or_is_refused),
      cmocka_unit_test(the_variable_serves_only_an_empty_selector),
      cmocka_unit_test(the_best_device_is_a_gpu_if_one_has_double_precision),
  };
  return RUN_ON_DEVICE(tests);
}
