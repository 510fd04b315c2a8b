// The eigenpairs of chains of springs that are divided among the ranks, against their formula.
#include "mpi_support.h"

#include <math.h>

enum { SPRINGS = 15, NODES = SPRINGS + 1, MODES = 7 };
static const double pi = 3.14159265358979323846;

/// Of three ranks or more, rank 1 gets nothing.
static int is_idle(void) {
  return rank == 1 && rank_count > 2;
}
static int piece_count(void) {
  return rank_count - (rank_count > 2);
}

/// The sum over this rank's springs of a matrix with that diagonal and that coupling.
static ferry_matrix make_piece(double diagonal, double coupling) {
  const int rows = is_idle() ? 0 : NODES;
  int32_t starts[NODES + 1] = {0};
  int32_t columns[2 * NODES];
  double values[2 * NODES];
  int count = 0;
  for (int row = 0; row < rows; ++row) {
    if (row > 0) {
      columns[count] = row - 1;
      values[count++] = coupling;
    }
    columns[count] = row;
    values[count++] = row % SPRINGS == 0 ? diagonal : 2 * diagonal;
    starts[row + 1] = count;
  }
  ferry_matrix matrix;
  OK(ferry_matrix_create_csr(queue, FERRY_LOWER_TRIANGLE, 1, 0, FERRY_INT32, starts, rows + 1,
                             columns, count, &matrix));
  OK(ferry_matrix_set_values_host(matrix, values, count));
  return matrix;
}

/// A free bar of linear elements with their consistent mass, or one such bar on each rank.
static void check_bars(int is_joined) {
  const int rows = is_idle() ? 0 : NODES;
  const int first = (rank - (rank > 1 && rank_count > 2)) * (is_joined ? SPRINGS : NODES);
  const int length = is_joined ? SPRINGS * piece_count() : SPRINGS;
  int32_t numbers[NODES];
  for (int row = 0; row < NODES; ++row) {
    numbers[row] = first + row;
  }
  ferry_matrix stiffness = make_piece(1, -1);
  ferry_matrix mass = make_piece(1.0 / 3, 1.0 / 6);
  ferry_mpi_partition partition;
  ferry_eigensolver solver;
  OK(ferry_mpi_partition_create_numbered(comm, stiffness, FERRY_INT32, numbers, rows, &partition));
  OK(ferry_eigensolver_create(stiffness, mass, &solver));

  double values[MODES];
  double vectors[MODES * NODES];
  OK(ferry_mpi_partition_solve_eigen(partition, solver, values, MODES));
  OK(ferry_eigensolver_get_vectors_host(solver, vectors, (int64_t)MODES * rows));
  for (int mode = 0; mode < MODES; ++mode) {
    const int waves = is_joined ? mode : mode / piece_count();
    const double angle = pi * waves / length;
    NEAR(values[mode], 6 * (1 - cos(angle)) / (2 + cos(angle)), 1e-11);
    const double size = sqrt((waves == 0 ? 3 : 6) / ((2 + cos(angle)) * length));
    for (int row = 0; row < (is_joined ? rows : 0); ++row) {
      NEAR(fabs(vectors[mode * NODES + row]), size * fabs(cos(angle * (first + row))), 1e-5);
    }
  }
  double of_first_rank[MODES];
  memcpy(of_first_rank, values, sizeof values);
  MPI_Bcast(of_first_rank, MODES, MPI_DOUBLE, 0, communicator);
  assert_memory_equal(values, of_first_rank, sizeof values);

  if (rank_count > 1) {
    REFUSED_EVERYWHERE(ferry_mpi_partition_solve_eigen(partition, solver, values, 1 + (rank == 0)),
                       FERRY_ERROR_ARGUMENT, "ranks differ");
  }
  OK(ferry_eigensolver_destroy(&solver));
  OK(ferry_mpi_partition_destroy(&partition));
  OK(ferry_matrix_destroy(&stiffness));
  OK(ferry_matrix_destroy(&mass));
}

TEST(a_divided_bar_has_its_modes) {
  check_bars(1);
}

TEST(equal_bars_on_all_ranks_repeat_each_mode) {
  check_bars(0);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_divided_bar_has_its_modes),
      cmocka_unit_test(equal_bars_on_all_ranks_repeat_each_mode),
  };
  start_ranks(argc, argv);
  const int failures = RUN_IN_GROUPS(tests, 4, "3,1");
  stop_ranks();
  return failures;
}
