// What the MPI tests share. All ranks run every test, with the same random numbers, and the first
// failed assertion ends the job.
#ifndef FERRY_TEST_MPI_SUPPORT_H
#define FERRY_TEST_MPI_SUPPORT_H

#include "support.h"

#include <ferry_mpi.h>

/// MPI_COMM_WORLD or, with the argument --split, one of two parts of it in reverse order.
extern MPI_Comm communicator;
extern int rank;
extern int rank_count;
/// On `communicator` and `queue`.
extern ferry_mpi_comm comm;

/// Starts MPI and sets the above. Another argument is a pattern of the tests to run.
void start_ranks(int argc, char **argv);
/// Finalises MPI, and only then destroys `comm`, as a careless program would.
void stop_ranks(void);
#define RUN_ON_RANKS(tests) cmocka_run_group_tests(tests, NULL, NULL)

/// Replaces `comm` by one with these sizes of FERRY_MPI_GROUP_SIZE, and gives the former one.
ferry_mpi_comm replace_comm(const char *group_sizes);
void restore_comm(ferry_mpi_comm former);
int run_in_groups(const struct CMUnitTest *tests, size_t count, int ranks,
                  const char *const *groupings);
/// As RUN_ON_RANKS. On that many ranks, it runs the tests again with each of the groupings, and on
/// a GPU also with every rank working for itself.
#define RUN_IN_GROUPS(tests, ranks, ...)                                                           \
  run_in_groups(tests, LENGTH(tests), ranks, (const char *const[]){__VA_ARGS__, NULL})

void check_refused_everywhere(ferry_status status, ferry_status expected, const char *words,
                              const char *file, int line);
/// As REFUSED, and all ranks have the same message.
#define REFUSED_EVERYWHERE(call, status, words)                                                    \
  check_refused_everywhere(call, status, words, __FILE__, __LINE__)

#endif
