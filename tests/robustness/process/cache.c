// The kernel cache under many processes, damage and folders that cannot be used.
#include "children.h"
#include "kernels.h"
#include "scratch.h"

#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <linux/capability.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { ranks = 8 };

static char entry[PATH_MAX];

/// The cache holds exactly one file, whose path goes to `entry`. A rewrite gives it another inode.
static ino_t only_entry(void) {
  glob_t found;
  struct stat status;
  assert_int_equal(glob("ferry/kernels/*", 0, NULL, &found), 0);
  assert_int_equal(found.gl_pathc, 1);
  snprintf(entry, sizeof entry, "%s", found.gl_pathv[0]);
  globfree(&found);
  assert_int_equal(stat(entry, &status), 0);
  return status.st_ino;
}

/// Root writes to any folder while it has its capabilities.
static void obey_permissions(void) {
  struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
  struct __user_cap_data_struct sets[2];
  if (syscall(SYS_capget, &header, sets) == 0) {
    sets[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
    syscall(SYS_capset, &header, sets);
  }
}

/// The lines of the children's common log that have these words.
static int count_in_log(const char *words) {
  FILE *log = fopen("log", "r");
  assert_non_null(log);
  int count = 0;
  for (char line[1024]; fgets(line, sizeof line, log) != NULL;) {
    count += strstr(line, words) != NULL;
  }
  fclose(log);
  return count;
}

TEST(eight_processes_on_an_empty_cache_compile_once) {
  pid_t children[ranks];
  for (int rank = 0; rank < ranks; ++rank) {
    children[rank] = start_child("log");
  }
  for (int rank = 0; rank < ranks; ++rank) {
    check_child_exits(children[rank], EXIT_SUCCESS);
  }
  assert_int_equal(count_in_log("Compiled "), 1);
  assert_int_equal(count_in_log("from the cache"), ranks - 1);
  const ino_t written = only_entry();
  open_queue(NULL);
  check_a_kernel_runs(1);
  assert_int_equal(only_entry(), written);
}

TEST(an_entry_that_is_cut_short_is_replaced) {
  const int64_t lengths[] = {file_bytes(entry) / 2, 0};
  for (int index = 0; index < LENGTH(lengths); ++index) {
    assert_int_equal(truncate(entry, lengths[index]), 0);
    check_a_kernel_runs(1);
    only_entry();
    assert_true(file_bytes(entry) > lengths[index]);
  }
}

/// A sparse file of 100 MiB.
static void add_old_file(const char *path, time_t last_use) {
  write_text(path, "");
  assert_int_equal(truncate(path, 100 << 20), 0);
  const struct timespec times[] = {{last_use, 0}, {last_use, 0}};
  assert_int_equal(utimensat(AT_FDCWD, path, times, 0), 0);
}

TEST(past_the_limit_the_entries_that_were_used_longest_ago_go) {
  const char *const old[] = {"ferry/kernels/notes",
                             "ferry/kernels/cccccccccccccccccccccccccccccccc",
                             "ferry/kernels/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
                             "ferry/kernels/bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"};
  for (int index = 0; index < LENGTH(old); ++index) {
    add_old_file(old[index], 1000 + index);
  }
  // The entry that was written first is in use, and so stays.
  assert_int_equal(utimensat(AT_FDCWD, entry, (struct timespec[]){{1, 0}, {1, 0}}, 0), 0);
  check_a_kernel_runs(1);
  check_a_kernel_runs(3);
  for (int index = 0; index < LENGTH(old); ++index) {
    assert_int_equal(remove(old[index]) == 0, index != 1);
  }
  glob_t found;
  assert_int_equal(glob("ferry/kernels/*", 0, NULL, &found), 0);
  assert_int_equal(found.gl_pathc, 2);
  assert_int_equal(remove(found.gl_pathv[strcmp(found.gl_pathv[0], entry) == 0]), 0);
  globfree(&found);
}

TEST(a_read_only_folder_is_passed_over) {
  obey_permissions();
  assert_int_equal(chmod("ferry/kernels", 0500), 0);
  if (mkdir("ferry/kernels/probe", 0700) == 0) {
    skip();
  }
  check_a_kernel_runs(1);
  check_a_kernel_runs(2);
  assert_int_equal(chmod("ferry/kernels", 0700), 0);
  only_entry();
}

TEST(a_folder_that_cannot_be_made_is_passed_over) {
  write_text("file", "");
  setenv("FERRY_CACHE_DIR", "file/below", 1);
  check_a_kernel_runs(1);
  unsetenv("FERRY_CACHE_DIR");
  unsetenv("XDG_CACHE_HOME");
  unsetenv("HOME");
  check_a_kernel_runs(1);
}

TEST(pocl_without_a_folder_runs_or_says_what_to_set) {
  setenv("POCL_CACHE_DIR", "file/below", 1);
  const pid_t child = start_child("advise");
  setenv("POCL_CACHE_DIR", "pocl", 1);
  check_child_exits(child, EXIT_SUCCESS);
}

static int run_child(const char *task) {
  if (strcmp(task, "advise") == 0 && ferry_queue_open("", &queue) != FERRY_SUCCESS) {
    puts(ferry_last_error());
    return strstr(ferry_last_error(), "POCL_CACHE_DIR") == NULL;
  }
  if (strcmp(task, "log") == 0) {
    setenv("FERRY_LOG", "info", 1);
    dup2(open("log", O_WRONLY | O_CREAT | O_APPEND, 0600), STDERR_FILENO);
  }
  open_queue(NULL);
  check_a_kernel_runs(1);
  return close_queue(NULL);
}

TEST(a_cache_that_others_can_write_is_not_used) {
  glob_t found;
  assert_int_equal(mkdir("open", 0777), 0);
  assert_int_equal(mkdir("open/kernels", 0777), 0);
  assert_int_equal(chmod("open/kernels", 0777), 0);
  setenv("FERRY_CACHE_DIR", "open", 1);
  check_child_exits(start_child("run"), EXIT_SUCCESS);
  assert_int_equal(glob("open/kernels/*", 0, NULL, &found), GLOB_NOMATCH);
}

static void check_a_transpose(void) {
  const int64_t shape[] = {2, 3};
  const int32_t order[] = {1, 0};
  const int32_t in[] = {0, 1, 2, 3, 4, 5};
  const int32_t expected[] = {0, 2, 4, 1, 3, 5};
  int32_t out[6];
  ferry_transpose plan;
  OK(ferry_transpose_create(queue, FERRY_INT32, 2, shape, order, &plan));
  OK(ferry_transpose_run_host(plan, in, 6, out, 6));
  OK(ferry_transpose_destroy(&plan));
  assert_memory_equal(out, expected, sizeof out);
}

TEST(a_cache_that_is_turned_off_stays_empty) {
  glob_t found;
  ferry_program program;
  setenv("FERRY_CACHE_DIR", "unused", 1);
  setenv("FERRY_KERNEL_CACHE", "off", 1);
  check_a_kernel_runs(1);
  check_a_transpose();
  assert_int_equal(glob("unused/kernels/*", 0, NULL, &found), GLOB_NOMATCH);
  setenv("FERRY_KERNEL_CACHE", "of", 1);
  REFUSED(ferry_program_create(queue, "", "", &program), FERRY_ERROR_ARGUMENT,
          "FERRY_KERNEL_CACHE");
  unsetenv("FERRY_KERNEL_CACHE");
}

int main(int word_count, char **words) {
  if (word_count > 1) {
    return run_child(words[1]);
  }
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(eight_processes_on_an_empty_cache_compile_once),
      cmocka_unit_test(an_entry_that_is_cut_short_is_replaced),
      cmocka_unit_test(past_the_limit_the_entries_that_were_used_longest_ago_go),
      cmocka_unit_test(a_read_only_folder_is_passed_over),
      cmocka_unit_test(a_folder_that_cannot_be_made_is_passed_over),
      cmocka_unit_test(pocl_without_a_folder_runs_or_says_what_to_set),
      cmocka_unit_test(a_cache_that_others_can_write_is_not_used),
      cmocka_unit_test(a_cache_that_is_turned_off_stays_empty),
  };
  use_empty_caches();
  return cmocka_run_group_tests(tests, NULL, close_queue);
}
