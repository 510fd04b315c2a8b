// Constraints, supports and extra couplings across ranks, against a dense solve of the whole
// system. The system is a chain of nodes with three unknowns each, and every rank has a stretch of
// it.
#include "fem/fem_model.h"
#include "linalg/conditions.h"
#include "mpi_support.h"

enum { LINKS_EACH = 4, MAX_NODES = LINKS_EACH + 2, MAX_ROWS = 3 * MAX_NODES };

static const double slope[3] = {2.0 / 7, 3.0 / 7, 6.0 / 7};

typedef struct {
  int32_t first_node;
  int32_t node_count;
  ferry_matrix matrix;
  ferry_mpi_partition partition;
  double loads[MAX_ROWS];
} Stretch;

static int32_t total_nodes(void) {
  return LINKS_EACH * rank_count + 1;
}
static double load_on(int64_t unknown) {
  return (double)(unknown * 7 % 5) - 2;
}

/// The dense matrix of some consecutive links, for free(). Each also rests on a soft foundation.
static double *chain_matrix(int32_t first_link, int32_t link_count) {
  const int64_t rows = 3 * ((int64_t)link_count + 1);
  double *dense = allocate(rows * rows, sizeof(double));
  for (int64_t link = 0; link < link_count; ++link) {
    for (int row = 0; row < 6; ++row) {
      for (int column = 0; column < 6; ++column) {
        const double block =
            (row % 3 == column % 3 ? 3 : 1) * (double)(1 + (first_link + link) % 3);
        dense[(3 * link + row) * rows + 3 * link + column] +=
            (row / 3 == column / 3 ? block : -block) + (row == column ? 0.1 : 0);
      }
    }
  }
  return dense;
}

/// A rank owns the nodes after its first. In a listed partition it also has the next rank's first
/// link, which completes its last row.
static Stretch make_stretch(int is_listed) {
  const int has_next = rank + 1 < rank_count;
  Stretch stretch = {.first_node = LINKS_EACH * rank,
                     .node_count = LINKS_EACH + 1 + (is_listed && has_next)};
  const int32_t rows = 3 * stretch.node_count;
  int32_t starts[MAX_ROWS + 1] = {0};
  int32_t columns[MAX_ROWS * MAX_ROWS];
  int32_t numbers[MAX_ROWS];
  for (int32_t row = 0; row < rows; ++row) {
    starts[row + 1] = (row + 1) * rows;
    numbers[row] = 3 * stretch.first_node + row;
    stretch.loads[row] = row >= 3 || rank == 0 ? load_on(numbers[row]) : 0;
    for (int32_t column = 0; column < rows; ++column) {
      columns[row * rows + column] = column;
    }
  }
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, 3, 0, FERRY_INT32, starts, rows + 1,
                             columns, starts[rows], &stretch.matrix));
  double *dense = chain_matrix(stretch.first_node, stretch.node_count - 1);
  OK(ferry_matrix_set_values_host(stretch.matrix, dense, starts[rows]));
  free(dense);
  if (!is_listed) {
    OK(ferry_mpi_partition_create_numbered(comm, stretch.matrix, FERRY_INT32, numbers, rows,
                                           &stretch.partition));
    return stretch;
  }
  const int skipped = rank == 0;
  const int32_t count = 1 + has_next - skipped;
  const int64_t list_starts[3] = {0, 1, 2};
  OK(ferry_mpi_partition_create_listed(
      comm, stretch.matrix, 3, (int64_t[]){rank - 1, rank + 1} + skipped, count, list_starts,
      list_starts, count + 1, FERRY_INT32, (int32_t[]){0, LINKS_EACH + 1} + skipped, count,
      (int32_t[]){1, LINKS_EACH} + skipped, count, &stretch.partition));
  return stretch;
}

static void free_stretch(Stretch *stretch) {
  OK(ferry_mpi_partition_destroy(&stretch->partition));
  OK(ferry_matrix_destroy(&stretch->matrix));
}

/// The conditions on some consecutive nodes, in their own numbers. The nodes between stretches have
/// supports. Only every other stretch has constraints, which reach its last node, and a spring.
static Conditions *conditions_on(int32_t first_node, int32_t node_count, int has_constraints) {
  Conditions *conditions = allocate(1, sizeof *conditions);
  for (int32_t node = 0; node < node_count; ++node) {
    const int32_t global = first_node + node;
    if (global % LINKS_EACH == 0) {
      add_support(conditions, node, slope, 0.1 * global);
    }
    if (global % (2 * LINKS_EACH) == 2 && has_constraints) {
      add_constraint(conditions, 0.5);
      add_term(conditions, 3 * node, 2);
      add_term(conditions, 3 * (node + 1) + 1, -1);
      add_constraint(conditions, 0);
      add_term(conditions, 3 * (node + 1) + 1, 1);
      add_term(conditions, 3 * (node + 2) + 2, 0.7);
      add_spring(conditions, 3 * (node - 1), 3 * (node + 1) + 1, 40);
    }
  }
  return conditions;
}

static ferry_status solve_stretch(const Stretch *stretch, ferry_solver solver, double *u) {
  return ferry_mpi_partition_solve_host(stretch->partition, solver, stretch->loads, MAX_ROWS, u,
                                        MAX_ROWS);
}

static void check_stretch(const Stretch *stretch, ferry_solver solver, int has_constraints) {
  Conditions *own = conditions_on(stretch->first_node, stretch->node_count, has_constraints);
  OK(set_supports(stretch->matrix, own));
  OK(set_constraints(stretch->matrix, own, FERRY_FIRST_DEPENDENT));
  OK(set_couplings(stretch->matrix, own));
  double u[MAX_ROWS];
  OK(solve_stretch(stretch, solver, u));

  const int64_t rows = 3 * (int64_t)total_nodes();
  Conditions *all = conditions_on(0, total_nodes(), has_constraints);
  double *dense = chain_matrix(0, total_nodes() - 1);
  double *loads = allocate(rows, sizeof(double));
  for (int64_t row = 0; row < rows; ++row) {
    loads[row] = load_on(row);
  }
  double *expected = solve_with_multipliers(dense, rows, loads, all, NULL);
  check_same_values(u, expected + 3 * (int64_t)stretch->first_node,
                    3 * (int64_t)stretch->node_count, 1e-7);
  free(expected);
  free(loads);
  free(dense);
  free(all);
  free(own);
}

TEST(both_kinds_of_partition_give_the_dense_answer_as_the_lists_change) {
  for (int is_listed = 0; is_listed < 2; ++is_listed) {
    Stretch stretch = make_stretch(is_listed);
    ferry_solver solver;
    OK(ferry_solver_create(stretch.matrix, is_listed ? FERRY_GMRES : FERRY_CG, &solver));
    OK(ferry_solver_set_tolerance(solver, 1e-10));
    for (ferry_preconditioner preconditioner = FERRY_JACOBI;
         ferry_solver_set_preconditioner(solver, preconditioner) == FERRY_SUCCESS;
         ++preconditioner) {
      check_stretch(&stretch, solver, 0);
      check_stretch(&stretch, solver, 1);
    }
    OK(ferry_solver_destroy(&solver));
    free_stretch(&stretch);
  }
}

static int32_t multiply_locally(ferry_buffer in, ferry_buffer out, void *matrix) {
  return ferry_matrix_multiply(*(ferry_matrix *)matrix, in, out);
}

TEST(constraints_go_around_an_operator_and_a_preconditioner_alone) {
  for (int is_listed = 0; is_listed < 2; ++is_listed) {
    Stretch stretch = make_stretch(is_listed);
    const ferry_mpi_partition parts = stretch.partition;
    ferry_solver solver;
    OK(ferry_solver_create(stretch.matrix, FERRY_CG, &solver));
    OK(ferry_solver_set_tolerance(solver, 1e-10));
    OK(ferry_solver_set_operator(solver, multiply_locally, &stretch.matrix));
    check_stretch(&stretch, solver, 1);

    double in[2][MAX_ROWS];
    double out[2][MAX_ROWS];
    double dots[2];
    for (int which = 0; which < 2; ++which) {
      for (int row = 0; row < MAX_ROWS; ++row) {
        in[which][row] = load_on(3 * stretch.first_node + row + 5 * which);
      }
      OK(ferry_mpi_partition_precondition_host(parts, solver, in[which], MAX_ROWS, out[which],
                                               MAX_ROWS));
    }
    OK(ferry_mpi_partition_dot_host(parts, in[0], MAX_ROWS, out[1], MAX_ROWS, &dots[0]));
    OK(ferry_mpi_partition_dot_host(parts, in[1], MAX_ROWS, out[0], MAX_ROWS, &dots[1]));
    assert_true(dots[0] != 0);
    NEAR(dots[0] / dots[1], 1, 1e-10);
    const double *held =
        out[0] + 3 * (int64_t)((LINKS_EACH - stretch.first_node % LINKS_EACH) % LINKS_EACH);
    NEAR(held[0] * slope[0] + held[1] * slope[1] + held[2] * slope[2], 0, 1e-13);
    OK(ferry_solver_destroy(&solver));
    free_stretch(&stretch);
  }
}

TEST(constraints_that_the_ranks_cannot_impose_are_refused_by_all) {
  if (rank_count == 1) {
    skip();
  }
  for (int is_listed = 0; is_listed < 2; ++is_listed) {
    Stretch stretch = make_stretch(is_listed);
    ferry_solver solver;
    OK(ferry_solver_create(stretch.matrix, FERRY_CG, &solver));
    Conditions *conditions = allocate(1, sizeof *conditions);
    double u[MAX_ROWS];
    // Only one of the two ranks that have a node holds it.
    if (rank == 0) {
      add_support(conditions, LINKS_EACH, slope, 0);
    }
    impose(stretch.matrix, conditions, FERRY_FIRST_DEPENDENT);
    REFUSED_EVERYWHERE(solve_stretch(&stretch, solver, u), FERRY_ERROR_UNSUPPORTED,
                       "is not constrained here as it is on the rank that owns it");

    // A shared unknown depends on one that each rank has alone.
    memset(conditions, 0, sizeof *conditions);
    if (rank < 2) {
      add_constraint(conditions, 0);
      add_term(conditions, rank == 0 ? 3 * LINKS_EACH : 0, 1);
      add_term(conditions, 6, 1);
    }
    impose(stretch.matrix, conditions, FERRY_FIRST_DEPENDENT);
    REFUSED_EVERYWHERE(solve_stretch(&stretch, solver, u), FERRY_ERROR_UNSUPPORTED,
                       "is not constrained here");

    // An unknown depends on a copy, which only a numbered partition allows.
    memset(conditions, 0, sizeof *conditions);
    if (rank == 1) {
      add_constraint(conditions, 1);
      add_term(conditions, 6, 1);
      add_term(conditions, 0, 1);
    }
    impose(stretch.matrix, conditions, FERRY_FIRST_DEPENDENT);
    if (is_listed) {
      REFUSED_EVERYWHERE(solve_stretch(&stretch, solver, u), FERRY_ERROR_UNSUPPORTED,
                         "one rank must own both");
    } else {
      OK(solve_stretch(&stretch, solver, u));
      assert_true(rank != 1 || (u[6] + u[0] > 1 - 1e-12 && u[6] + u[0] < 1 + 1e-12));
    }
    check_stretch(&stretch, solver, 0);
    free(conditions);
    OK(ferry_solver_destroy(&solver));
    free_stretch(&stretch);
  }
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(both_kinds_of_partition_give_the_dense_answer_as_the_lists_change),
      cmocka_unit_test(constraints_go_around_an_operator_and_a_preconditioner_alone),
      cmocka_unit_test(constraints_that_the_ranks_cannot_impose_are_refused_by_all),
  };
  start_ranks(argc, argv);
  const int failures = RUN_IN_GROUPS(tests, 3, "3", "1,2");
  stop_ranks();
  return failures;
}
