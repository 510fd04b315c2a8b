#include "mpi_support.h"

#include <stdio.h>

MPI_Comm communicator;
int rank;
int rank_count;
ferry_mpi_comm comm;

void start_ranks(int argc, char **argv) {
  // A rank that went on to the next test would leave the others waiting.
  setenv("CMOCKA_TEST_ABORT", "1", 1);
  MPI_Init(NULL, NULL);
  communicator = MPI_COMM_WORLD;
  MPI_Comm_rank(communicator, &rank);
  if (rank > 0 && freopen("/dev/null", "w", stdout) == NULL) {
    abort();
  }
  for (int index = 1; index < argc; ++index) {
    if (strcmp(argv[index], "--split") == 0) {
      MPI_Comm_split(MPI_COMM_WORLD, rank % 2, -rank, &communicator);
    } else {
      cmocka_set_test_filter(argv[index]);
    }
  }
  MPI_Comm_rank(communicator, &rank);
  MPI_Comm_size(communicator, &rank_count);
  OK(ferry_mpi_queue_open(MPI_COMM_WORLD, "", &queue));
  OK(ferry_mpi_comm_create(communicator, queue, &comm));
}

void stop_ranks(void) {
  MPI_Finalize();
  OK(ferry_mpi_comm_destroy(&comm));
  OK(ferry_queue_destroy(&queue));
}

ferry_mpi_comm replace_comm(const char *group_sizes) {
  const ferry_mpi_comm former = comm;
  const char *const name = "FERRY_MPI_GROUP_SIZE";
  char usual[64] = "";
  snprintf(usual, sizeof usual, "%s", getenv(name) != NULL ? getenv(name) : "");
  setenv(name, group_sizes, 1);
  OK(ferry_mpi_comm_create(communicator, queue, &comm));
  assert_int_equal(usual[0] != 0 ? setenv(name, usual, 1) : unsetenv(name), 0);
  return former;
}

void restore_comm(ferry_mpi_comm former) {
  OK(ferry_mpi_comm_destroy(&comm));
  comm = former;
}

static int run_in_group(const struct CMUnitTest *tests, size_t count, const char *sizes) {
  print_message("In groups of %s ranks:\n", sizes);
  const ferry_mpi_comm former = replace_comm(sizes);
  const int failures = _cmocka_run_group_tests(sizes, tests, count, NULL, NULL);
  restore_comm(former);
  return failures;
}

int run_in_groups(const struct CMUnitTest *tests, size_t count, int ranks,
                  const char *const *groupings) {
  int failures = _cmocka_run_group_tests("tests", tests, count, NULL, NULL);
  if (rank_count != ranks) {
    return failures;
  }
  for (; *groupings != NULL; ++groupings) {
    failures += run_in_group(tests, count, *groupings);
  }
  const int is_on_cpu = device_integer(FERRY_DEVICE_KIND) == FERRY_CPU;
  return failures + (is_on_cpu ? 0 : run_in_group(tests, count, "1"));
}

void check_refused_everywhere(ferry_status status, ferry_status expected, const char *words,
                              const char *file, int line) {
  check_status(status, expected, words, file, line);
  char first[1024] = "";
  snprintf(first, sizeof first, "%s", ferry_last_error());
  MPI_Bcast(first, sizeof first, MPI_CHAR, 0, communicator);
  check_status(status, expected, first, file, line);
}
