// Solves of ranks that let one of them drive their device, on random CSR matrices. The loads are
// made from a known solution.
#include "mpi_support.h"

#include <math.h>
#include <stdio.h>

enum { NODES = 20, LINKS = 45, UNKNOWNS = 3 * NODES };

static int collective_count;

// NOLINTBEGIN(readability-*): the parameters are only passed on.
#define COUNTED(name, parameters, arguments)                                                       \
  __attribute__((visibility("default"))) int MPI_##name parameters {                               \
    ++collective_count;                                                                            \
    return PMPI_##name arguments;                                                                  \
  }
typedef MPI_Datatype Type;
COUNTED(Bcast, (void *a, int n, Type t, int root, MPI_Comm c), (a, n, t, root, c))
COUNTED(Allgather, (const void *a, int n, Type t, void *b, int m, Type u, MPI_Comm c),
        (a, n, t, b, m, u, c))
COUNTED(Allreduce, (const void *a, void *b, int n, Type t, MPI_Op o, MPI_Comm c),
        (a, b, n, t, o, c))
COUNTED(Iallreduce, (const void *a, void *b, int n, Type t, MPI_Op o, MPI_Comm c, MPI_Request *r),
        (a, b, n, t, o, c, r))
// NOLINTEND(readability-*)

/// One rank's links. The components of some nodes are in another order on each rank, so that the
/// driver cannot make one node of them.
typedef struct {
  int32_t rows;
  int32_t numbers[UNKNOWNS];
  double rhs[UNKNOWNS];
  double expected[UNKNOWNS];
  double solution[UNKNOWNS];
  ferry_matrix matrix;
  ferry_mpi_partition partition;
  ferry_solver solver;
} Web;

/// Rank 1 gets no links. `skew` makes the matrix unsymmetric.
static Web make_web(int seed, int32_t components, double skew) {
  seed_random(seed);
  Web web = {0};
  static double dense[UNKNOWNS][UNKNOWNS];
  memset(dense, 0, sizeof dense);
  int32_t firsts[NODES];
  memset(firsts, -1, sizeof firsts);
  for (int link = 0; link < LINKS; ++link) {
    const int one = link % NODES;
    const int ends[2] = {one, (one + (int)random_integer(1, 4)) % NODES};
    const int drawn = (int)random_integer(0, rank_count - 1);
    const double stiffness = 2 + random_real();
    if ((drawn == 1 ? 2 : drawn) != rank) {
      continue;
    }
    for (int end = 0; end < 2; ++end) {
      const int node = ends[end];
      for (int32_t place = 0; place < 3 && (place > 0 || firsts[node] < 0); ++place) {
        firsts[node] = web.rows - place;
        web.numbers[web.rows++] = 3 * node + (place + (node % 4 == 0 ? rank : 0)) % 3;
      }
    }
    for (int one_place = 0; one_place < 6; ++one_place) {
      for (int other_place = 0; other_place < 6; ++other_place) {
        const int row = firsts[ends[one_place / 3]] + one_place % 3;
        const int column = firsts[ends[other_place / 3]] + other_place % 3;
        const int apart = web.numbers[row] % 3 - web.numbers[column] % 3;
        const double block = stiffness * (apart == 0 ? 3 : 1) + skew * apart;
        dense[row][column] += (one_place / 3 == other_place / 3 ? block : -block) + (row == column);
      }
    }
  }

  int32_t starts[UNKNOWNS + 1] = {0};
  static int32_t columns[UNKNOWNS * UNKNOWNS];
  static double values[UNKNOWNS * UNKNOWNS];
  int32_t count = 0;
  for (int32_t row = 0; row < web.rows; starts[++row] = count) {
    web.expected[row] = sin(web.numbers[row]);
    for (int32_t column = 0; column < web.rows; ++column) {
      web.rhs[row] += dense[row][column] * sin(web.numbers[column]);
      if (dense[row][column] != 0) {
        columns[count] = column;
        values[count++] = dense[row][column];
      }
    }
  }
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, components, 0, FERRY_INT32, starts,
                             web.rows + 1, columns, count, &web.matrix));
  OK(ferry_matrix_set_values_host(web.matrix, values, count));
  OK(ferry_mpi_partition_create_numbered(comm, web.matrix, FERRY_INT32, web.numbers, web.rows,
                                         &web.partition));
  OK(ferry_solver_create(web.matrix, skew == 0 ? FERRY_CG : FERRY_GMRES, &web.solver));
  OK(ferry_solver_set_tolerance(web.solver, 1e-11));
  return web;
}

static void free_web(Web *web) {
  OK(ferry_solver_destroy(&web->solver));
  OK(ferry_mpi_partition_destroy(&web->partition));
  OK(ferry_matrix_destroy(&web->matrix));
}

static ferry_status solve(Web *web) {
  return ferry_mpi_partition_solve_host(web->partition, web->solver, web->rhs, web->rows,
                                        web->solution, web->rows);
}

static void check_solve(Web *web) {
  OK(solve(web));
  for (int32_t row = 0; row < web->rows; ++row) {
    NEAR(web->solution[row], web->expected[row], 1e-8);
  }
}

TEST(random_systems_give_their_known_solution) {
  for (int seed = 1; seed <= 6; ++seed) {
    Web web = make_web(seed, 3, seed % 2 == 0 ? 0.5 : 0);
    OK(ferry_solver_set_preconditioner(web.solver, seed < 3 ? FERRY_MULTIGRID : FERRY_JACOBI));
    check_solve(&web);
    free_web(&web);
  }
}

TEST(a_near_null_space_is_needed_on_all_ranks_that_have_equations) {
  Web web = make_web(7, 3, 0);
  OK(ferry_solver_set_preconditioner(web.solver, FERRY_MULTIGRID));
  double modes[3 * UNKNOWNS] = {0};
  for (int32_t row = 0; row < web.rows; ++row) {
    modes[web.numbers[row] % 3 * web.rows + row] = 1;
  }
  if (rank == 0) {
    OK(ferry_matrix_set_near_null_space_host(web.matrix, 1, modes, web.rows));
  }
  REFUSED_EVERYWHERE(solve(&web), FERRY_ERROR_ARGUMENT, "the vectors on all");
  if (web.rows > 0) {
    OK(ferry_matrix_set_near_null_space_host(web.matrix, 3, modes, LENGTH(modes)));
  }
  check_solve(&web);
  free_web(&web);
}

TEST(ranks_may_differ_in_their_components) {
  Web web = make_web(8, rank == 2 ? 1 : 3, 0);
  check_solve(&web);
  free_web(&web);
}

TEST(a_message_names_the_owner_and_its_equation) {
  Web web = make_web(9, 3, 0);
  // The lowest rank that has an equation owns it. All spoil the one that has the highest owner.
  int places[UNKNOWNS];
  for (int number = 0; number < UNKNOWNS; ++number) {
    places[number] = rank_count * UNKNOWNS;
  }
  for (int32_t row = 0; row < web.rows; ++row) {
    places[web.numbers[row]] = rank * UNKNOWNS + row;
  }
  MPI_Allreduce(MPI_IN_PLACE, places, UNKNOWNS, MPI_INT, MPI_MIN, communicator);
  int place = 0;
  for (int number = 0; number < UNKNOWNS; ++number) {
    place = places[number] > place ? places[number] : place;
  }
  assert_true(place >= UNKNOWNS);
  for (int32_t row = 0; row < web.rows; ++row) {
    web.rhs[row] = places[web.numbers[row]] == place ? NAN : web.rhs[row];
  }
  char words[80];
  snprintf(words, sizeof words, "on rank %d: rhs is NaN or infinite at equation %d",
           place / UNKNOWNS, place % UNKNOWNS);
  REFUSED_EVERYWHERE(solve(&web), FERRY_ERROR_BREAKDOWN, words);
  free_web(&web);
}

TEST(the_ranks_of_one_device_do_not_meet_in_the_iterations) {
  ferry_mpi_comm grouped = replace_comm("64");
  Web web = make_web(10, 3, 0);
  check_solve(&web);
  collective_count = 0;
  check_solve(&web);
  assert_in_range(collective_count, 1, 25);
  int64_t iterations = 0;
  OK(ferry_solver_get_iteration_count(web.solver, &iterations));
  assert_true(iterations > 25);

  double dot = 0;
  for (int pass = 0; pass < 2; ++pass) {
    collective_count = 0;
    OK(ferry_mpi_partition_dot_host(web.partition, web.rhs, web.rows, web.rhs, web.rows, &dot));
  }
  assert_in_range(collective_count, 1, 4);
  free_web(&web);
  restore_comm(grouped);
}

// Without IPC, these 50 MB of values reach the driver in three rounds. Each rank has a band matrix
// of its own length, whose diagonal varies from row to row.
TEST(large_values_arrive_whole) {
  enum { HALF_BAND = 20 };
  const int32_t rows = 160001 / rank_count + 7 * rank;
  const int64_t room = (int64_t)rows * (2 * HALF_BAND + 1);
  int32_t *starts = allocate(rows + 1, sizeof *starts), *numbers = allocate(rows, sizeof *numbers);
  int32_t *columns = allocate(room, sizeof *columns), count = 0;
  double *values = allocate(room, sizeof *values), *x = allocate(rows, sizeof *x);
  for (int32_t row = 0; row < rows; starts[++row] = count) {
    numbers[row] = row * rank_count + rank;
    for (int32_t column = row - HALF_BAND; column <= row + HALF_BAND; ++column) {
      if (column >= 0 && column < rows) {
        columns[count] = column;
        values[count] = column == row ? 1e5 + 1e3 * (row % 11) : -1 - (row + column) % 3;
        x[row] += values[count++] * (column % 5);
      }
    }
  }
  const ferry_mpi_comm former = replace_comm("64");
  Web web = {0};
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, 1, 0, FERRY_INT32, starts, rows + 1,
                             columns, count, &web.matrix));
  OK(ferry_matrix_set_values_host(web.matrix, values, count));
  OK(ferry_mpi_partition_create_numbered(comm, web.matrix, FERRY_INT32, numbers, rows,
                                         &web.partition));
  OK(ferry_solver_create(web.matrix, FERRY_CG, &web.solver));
  OK(ferry_solver_set_preconditioner(web.solver, FERRY_JACOBI));
  OK(ferry_solver_set_tolerance(web.solver, 1e-12));
  OK(ferry_mpi_partition_solve_host(web.partition, web.solver, x, rows, x, rows));
  for (int32_t row = 0; row < rows; ++row) {
    NEAR(x[row], row % 5, 1e-8);
  }
  free_web(&web);
  restore_comm(former);
  free(starts);
  free(numbers);
  free(columns);
  free(values);
  free(x);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_systems_give_their_known_solution),
      cmocka_unit_test(a_near_null_space_is_needed_on_all_ranks_that_have_equations),
      cmocka_unit_test(ranks_may_differ_in_their_components),
      cmocka_unit_test(a_message_names_the_owner_and_its_equation),
  };
  const struct CMUnitTest in_one_group[] = {
      cmocka_unit_test(the_ranks_of_one_device_do_not_meet_in_the_iterations),
      cmocka_unit_test(large_values_arrive_whole),
  };
  start_ranks(argc, argv);
  int failures = RUN_IN_GROUPS(tests, 4, "4", "2", "3,1", "1,3");
  failures += RUN_ON_RANKS(in_one_group);
  stop_ranks();
  return failures;
}
