// A bar of bricks, divided at random among the ranks in both ways, against one rank's answer.
#include "mpi_support.h"
#include "solvers/stiff_systems.h"

#include <math.h>

enum {
  SIDE = 3,
  LAYERS = 7,
  NODES = SIDE * SIDE * LAYERS,
  UNKNOWNS = 3 * NODES,
  ELEMENTS = (SIDE - 1) * (SIDE - 1) * (LAYERS - 1),
  MAX_RANKS = 16
};

typedef enum { WHOLE, NUMBERED, LISTED } Division;

static double coordinates[NODES][3];
static double loads[NODES][3];
static int element_ranks[ELEMENTS];
/// Who owns a node, and takes its load.
static int node_ranks[NODES];

static int node_of(int element, int corner) {
  const int x = element % 2 + (corner % 4 == 1 || corner % 4 == 2);
  const int y = element / 2 % 2 + (corner % 4 >= 2);
  return x + SIDE * (y + SIDE * (element / 4 + corner / 4));
}

/// Of three ranks or more, rank 1 gets nothing.
static void make_bar(void) {
  seed_random(8);
  for (int node = 0; node < NODES; ++node) {
    const int position[3] = {node % SIDE, node / SIDE % SIDE, node / SIDE / SIDE};
    for (int axis = 0; axis < 3; ++axis) {
      coordinates[node][axis] = position[axis] + 0.2 * random_real();
      loads[node][axis] = random_real();
    }
  }
  for (int element = 0; element < ELEMENTS; ++element) {
    const int drawn = (int)random_integer(0, rank_count - 1);
    element_ranks[element] = drawn == 1 && rank_count > 2 ? 2 : drawn;
    for (int corner = 0; corner < 8; ++corner) {
      node_ranks[node_of(element, corner)] = element_ranks[element];
    }
  }
}

static int has_element(Division division, int holder, int element) {
  int owns_a_node = 0;
  for (int corner = 0; corner < 8; ++corner) {
    owns_a_node |= node_ranks[node_of(element, corner)] == holder;
  }
  return division == WHOLE || (division == LISTED ? owns_a_node : element_ranks[element] == holder);
}

static int has_node(Division division, int holder, int node) {
  for (int entry = 0; entry < 8 * ELEMENTS; ++entry) {
    if (node_of(entry / 8, entry % 8) == node && has_element(division, holder, entry / 8)) {
      return 1;
    }
  }
  return 0;
}

/// One rank's piece. Its numbers count from 1, and run against the global ones.
typedef struct {
  Division division;
  int node_count;
  int64_t rows;
  int globals[NODES];
  int32_t locals[NODES];
  double rhs[UNKNOWNS];
  double solution[UNKNOWNS];
  ferry_matrix matrix;
  ferry_mpi_partition partition;
} Piece;

/// The first `held_nodes` are prescribed, as `move` times their loads.
static Piece make_moved_piece(Division division, int held_nodes, double move, int applies) {
  Piece piece = {.division = division};
  double xyz[NODES][3];
  int32_t held[2][UNKNOWNS];
  double values[UNKNOWNS];
  int held_count = 0;
  for (int node = NODES - 1; node >= 0; --node) {
    // One rank also lists a node that none of its elements has.
    if (!has_node(division, rank, node) && !(division == NUMBERED && rank == 0 && node % 10 == 0)) {
      continue;
    }
    for (int axis = 0; axis < 3; ++axis) {
      xyz[piece.node_count][axis] = coordinates[node][axis];
      const double ignored = division == LISTED ? 1e6 : 0;
      piece.rhs[piece.rows++] =
          division == WHOLE || node_ranks[node] == rank ? loads[node][axis] : ignored;
      if (node < held_nodes) {
        held[0][held_count] = piece.node_count + 1;
        held[1][held_count] = axis + 1;
        values[held_count++] = move * loads[node][axis];
      }
    }
    piece.globals[piece.node_count++] = node;
    piece.locals[node] = piece.node_count;
  }
  int32_t connectivity[8 * ELEMENTS];
  int entries = 0;
  for (int entry = 0; entry < 8 * ELEMENTS; ++entry) {
    if (has_element(division, rank, entry / 8)) {
      connectivity[entries++] = piece.locals[node_of(entry / 8, entry % 8)];
    }
  }
  ferry_fem fem;
  OK(ferry_fem_create(queue, FERRY_ELASTICITY, piece.node_count, 1, &fem));
  OK(ferry_fem_add_elements(fem, FERRY_HEX8, 8, FERRY_INT32, connectivity, entries));
  OK(ferry_fem_set_prescribed(fem, FERRY_INT32, held[0], held[1], values, held_count));
  OK(ferry_fem_set_materials(fem, (double[]){200, 0.25}, 2));
  OK(ferry_fem_set_coordinates_host(fem, xyz[0], piece.rows));
  OK(ferry_fem_create_matrix(fem, &piece.matrix));
  OK(ferry_fem_assemble(fem, piece.matrix));
  if (applies) {
    OK(ferry_fem_apply_prescribed_host(fem, piece.matrix, piece.rhs, piece.rows));
  }
  OK(ferry_fem_destroy(&fem));
  return piece;
}

static Piece make_piece(Division division, int held_nodes) {
  return make_moved_piece(division, held_nodes, 0.01, 1);
}

static int global_row(const Piece *piece, int64_t row) {
  return 3 * piece->globals[row / 3] + (int)(row % 3);
}

/// The position in the vectors of the whole bar.
static int whole_row(const Piece *piece, int64_t row) {
  return 3 * (NODES - 1 - piece->globals[row / 3]) + (int)(row % 3);
}

typedef struct {
  int64_t numbers[UNKNOWNS];
  int64_t neighbours[MAX_RANKS];
  int32_t neighbour_count;
  int64_t starts[2][MAX_RANKS + 1];
  int32_t items[2][MAX_RANKS * NODES];
} Description;

/// The lists are of imports, then of exports. Every other rank counts as a neighbour.
static Description describe(const Piece *piece) {
  Description given = {.neighbour_count = 0};
  for (int64_t row = 0; row < piece->rows; ++row) {
    given.numbers[row] = 1 + global_row(piece, row) * 6000000000;
  }
  for (int peer = rank_count - 1; peer >= 0; --peer) {
    if (peer == rank) {
      continue;
    }
    for (int list = 0; list < 2; ++list) {
      int64_t count = given.starts[list][given.neighbour_count];
      for (int node = 0; node < NODES; ++node) {
        if (node_ranks[node] == (list == 0 ? peer : rank) &&
            has_node(LISTED, list == 0 ? rank : peer, node)) {
          given.items[list][count++] = piece->locals[node];
        }
      }
      given.starts[list][given.neighbour_count + 1] = count;
    }
    given.neighbours[given.neighbour_count++] = peer;
  }
  return given;
}

static ferry_status join(Piece *piece, const Description *given) {
  if (piece->division == NUMBERED) {
    return ferry_mpi_partition_create_numbered(comm, piece->matrix, FERRY_INT64, given->numbers,
                                               piece->rows, &piece->partition);
  }
  return ferry_mpi_partition_create_listed(
      comm, piece->matrix, 3, given->neighbours, given->neighbour_count, given->starts[0],
      given->starts[1], MAX_RANKS + 1, FERRY_INT32, given->items[0], LENGTH(given->items[0]),
      given->items[1], LENGTH(given->items[1]), &piece->partition);
}

static Piece joined_piece(Division division, int held_nodes) {
  Piece piece = make_piece(division, held_nodes);
  const Description given = describe(&piece);
  OK(join(&piece, &given));
  return piece;
}

static void free_piece(Piece *piece) {
  OK(ferry_mpi_partition_destroy(&piece->partition));
  OK(ferry_matrix_destroy(&piece->matrix));
}

static ferry_solver make_solver(const Piece *piece, ferry_solver_method method,
                                ferry_preconditioner preconditioner) {
  ferry_solver solver;
  OK(ferry_solver_create(piece->matrix, method, &solver));
  OK(ferry_solver_set_preconditioner(solver, preconditioner));
  OK(ferry_solver_set_tolerance(solver, 1e-11));
  OK(ferry_solver_set_restart(solver, 100));
  return solver;
}

static ferry_status solve(Piece *piece, ferry_solver solver) {
  return ferry_mpi_partition_solve_host(piece->partition, solver, piece->rhs, piece->rows,
                                        piece->solution, piece->rows);
}

static void check_solve(Piece *whole, Piece *piece, ferry_solver_method method,
                        ferry_preconditioner preconditioner) {
  ferry_solver alone = make_solver(whole, method, preconditioner);
  ferry_solver solver = make_solver(piece, method, preconditioner);
  OK(ferry_solver_solve_host(alone, whole->rhs, UNKNOWNS, whole->solution, UNKNOWNS));
  OK(solve(piece, solver));
  for (int64_t row = 0; row < piece->rows; ++row) {
    NEAR(piece->solution[row], whole->solution[whole_row(piece, row)], 1e-9);
  }
  // The same first steps show the same preconditioner. Chebyshev's depends on an estimate.
  double histories[2][1000];
  OK(ferry_solver_get_history(alone, histories[0], LENGTH(histories[0])));
  OK(ferry_solver_get_history(solver, histories[1], LENGTH(histories[1])));
  if (preconditioner != FERRY_CHEBYSHEV) {
    NEAR(histories[1][4], histories[0][4], 1e-10);
  }
  OK(ferry_solver_destroy(&alone));
  OK(ferry_solver_destroy(&solver));
}

TEST(both_kinds_of_partition_give_the_answer_of_one_rank) {
  Piece whole = make_piece(WHOLE, SIDE * SIDE);
  for (Division division = NUMBERED; division <= LISTED; ++division) {
    Piece piece = joined_piece(division, SIDE * SIDE);
    const int shift = division == LISTED;
    for (int index = 0; index < 3; ++index) {
      check_solve(&whole, &piece, FERRY_CG + index, FERRY_JACOBI + (index + 1 + shift) % 3);
    }
    free_piece(&piece);
  }
  free_piece(&whole);
}

TEST(products_and_exchanges_are_whole_on_every_rank) {
  Piece whole = make_piece(WHOLE, SIDE * SIDE);
  OK(ferry_matrix_multiply_host(whole.matrix, whole.rhs, UNKNOWNS, whole.solution, UNKNOWNS));
  for (Division division = NUMBERED; division <= LISTED; ++division) {
    Piece piece = joined_piece(division, SIDE * SIDE);
    double values[UNKNOWNS];
    for (int64_t row = 0; row < piece.rows; ++row) {
      const int is_imported = division == LISTED && node_ranks[piece.globals[row / 3]] != rank;
      values[row] = is_imported ? NAN : whole.rhs[whole_row(&piece, row)];
    }
    OK(ferry_mpi_partition_multiply_host(piece.partition, piece.matrix, values, piece.rows,
                                         piece.solution, piece.rows));
    for (int64_t row = 0; row < piece.rows; ++row) {
      NEAR(piece.solution[row], whole.solution[whole_row(&piece, row)], 1e-10);
      values[row] = 1 << rank;
    }
    OK(ferry_mpi_partition_exchange_host(piece.partition, values, piece.rows));
    for (int64_t row = 0; row < piece.rows; ++row) {
      const int node = piece.globals[row / 3];
      int holders = node % 10 == 0;
      for (int holder = 0; holder < rank_count; ++holder) {
        holders |= has_node(NUMBERED, holder, node) << holder;
      }
      assert_true(values[row] == (division == LISTED ? 1 << node_ranks[node] : holders));
    }
    free_piece(&piece);
  }
  free_piece(&whole);
}

TEST(the_bits_repeat_whatever_the_transport) {
  Piece first = joined_piece(NUMBERED, SIDE * SIDE);
  ferry_solver solver = make_solver(&first, FERRY_CG, FERRY_BLOCK_JACOBI);
  OK(solve(&first, solver));
  OK(ferry_solver_destroy(&solver));
  OK(ferry_mpi_comm_set_transport(comm, FERRY_MPI_POINT_TO_POINT, FERRY_MPI_AUTOMATIC));
  Piece second = joined_piece(NUMBERED, SIDE * SIDE);
  OK(ferry_mpi_comm_set_transport(comm, FERRY_MPI_AUTOMATIC, FERRY_MPI_AUTOMATIC));
  // This time on a buffer and in place, and with none on the empty rank.
  solver = make_solver(&second, FERRY_CG, FERRY_BLOCK_JACOBI);
  ferry_buffer values = {0};
  if (second.rows > 0) {
    OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, second.rhs, second.rows, &values));
  }
  OK(ferry_mpi_partition_solve(second.partition, solver, values, values));
  if (second.rows > 0) {
    OK(ferry_buffer_read_and_destroy(queue, &values, second.solution, second.rows));
  }
  assert_memory_equal(first.solution, second.solution, sizeof first.solution);

  OK(ferry_solver_set_initial_guess(solver, 1));
  OK(ferry_solver_set_tolerance(solver, 1e-9));
  OK(solve(&second, solver));
  int64_t iterations = -1;
  OK(ferry_solver_get_iteration_count(solver, &iterations));
  assert_int_equal(iterations, 0);
  free_piece(&first);
  free_piece(&second);
  OK(ferry_solver_destroy(&solver));
}

static void check_against_fresh_solver(Piece *piece, ferry_solver solver) {
  double kept[UNKNOWNS];
  OK(solve(piece, solver));
  memcpy(kept, piece->solution, sizeof kept);
  ferry_solver fresh = make_solver(piece, FERRY_CG, FERRY_CHEBYSHEV);
  OK(solve(piece, fresh));
  assert_memory_equal(kept, piece->solution, sizeof kept);
  OK(ferry_solver_destroy(&fresh));
}

static void stiffen_the_last_rank(const Piece *piece) {
  for (int32_t row = 1; rank == rank_count - 1 && row <= piece->rows; ++row) {
    OK(ferry_matrix_add_entries(piece->matrix, FERRY_INT32, &row, &row, (double[]){50}, 1));
  }
}

TEST(a_change_on_one_rank_renews_the_set_up_of_all) {
  Piece piece = joined_piece(NUMBERED, SIDE * SIDE);
  ferry_solver solver = make_solver(&piece, FERRY_CG, FERRY_CHEBYSHEV);
  ferry_solver other = make_solver(&piece, FERRY_CG, FERRY_CHEBYSHEV);
  OK(solve(&piece, solver));
  check_against_fresh_solver(&piece, solver);
  stiffen_the_last_rank(&piece);
  check_against_fresh_solver(&piece, solver);
  // The other ranks' first solver misses this change, and their own values stay the same.
  stiffen_the_last_rank(&piece);
  OK(solve(&piece, rank == rank_count - 1 ? solver : other));
  check_against_fresh_solver(&piece, solver);
  OK(ferry_solver_destroy(&solver));
  OK(ferry_solver_destroy(&other));
  free_piece(&piece);
}

static int32_t stop_at_three(int64_t step, double value, void *data) {
  *(double *)data = value;
  return step == 3;
}

TEST(a_solve_that_fails_on_one_rank_fails_on_all) {
  const int is_last = rank == rank_count - 1;
  Piece piece = joined_piece(NUMBERED, SIDE * SIDE);
  ferry_solver solver = make_solver(&piece, FERRY_CG, FERRY_BLOCK_JACOBI);
  double seen = 0;
  OK(ferry_solver_set_progress(solver, is_last ? stop_at_three : NULL, &seen));
  REFUSED_EVERYWHERE(solve(&piece, solver), FERRY_ERROR_STOPPED, "after 3 iterations");
  assert_int_equal(seen > 0, is_last);

  REFUSED_EVERYWHERE(solve(&piece, is_last ? (ferry_solver){0} : solver), FERRY_ERROR_HANDLE,
                     "solver");
  REFUSED_EVERYWHERE(ferry_mpi_partition_solve_host(piece.partition, solver, piece.rhs, piece.rows,
                                                    piece.solution, piece.rows - is_last),
                     FERRY_ERROR_ARGUMENT, "solution has");
  if (rank_count > 1) {
    OK(ferry_solver_set_max_iterations(solver, 50 + is_last));
    REFUSED_EVERYWHERE(solve(&piece, solver), FERRY_ERROR_ARGUMENT, "from 50 to 51");
    OK(ferry_solver_set_max_iterations(solver, 50));
  }
  piece.rhs[0] = rank == 0 ? NAN : piece.rhs[0];
  REFUSED_EVERYWHERE(solve(&piece, solver), FERRY_ERROR_BREAKDOWN, "rhs is NaN");

  Piece floating = joined_piece(NUMBERED, 0);
  REFUSED_EVERYWHERE(solve(&floating, solver), FERRY_ERROR_ARGUMENT, "another pattern");
  OK(ferry_solver_destroy(&solver));
  solver = make_solver(&floating, FERRY_CG, FERRY_BLOCK_JACOBI);
  REFUSED_EVERYWHERE(solve(&floating, solver), FERRY_ERROR_BREAKDOWN, "singular");
  OK(ferry_solver_destroy(&solver));
  free_piece(&floating);
  free_piece(&piece);
}

TEST(a_description_that_is_wrong_on_one_rank_is_refused_by_all) {
  const ferry_status bad = FERRY_ERROR_ARGUMENT;
  Piece piece = make_piece(NUMBERED, SIDE * SIDE);
  Description given = describe(&piece);
  given.numbers[4] = given.numbers[rank == 0 ? 1 : 4];
  REFUSED_EVERYWHERE(join(&piece, &given), bad, "to both equation 2 and 5");
  free_piece(&piece);
  if (rank_count == 1) {
    return;
  }
  piece = make_piece(NUMBERED, rank == 0 ? NODES : 0);
  given = describe(&piece);
  REFUSED_EVERYWHERE(join(&piece, &given), bad, "prescribe it on every rank");
  free_piece(&piece);

  piece = make_piece(LISTED, SIDE * SIDE);
  const Description good = describe(&piece);
  const int is_faulty = rank == node_ranks[NODES / 2];
  given = good;
  given.neighbours[0] = is_faulty ? rank : given.neighbours[0];
  REFUSED_EVERYWHERE(join(&piece, &given), bad, "must be another rank");
  given = good;
  given.items[0][0] = is_faulty ? 1000 : given.items[0][0];
  REFUSED_EVERYWHERE(join(&piece, &given), bad, "imports has 1000 at position 1");
  given = good;
  given.items[1][0] = given.items[is_faulty ? 0 : 1][0];
  REFUSED_EVERYWHERE(join(&piece, &given), bad, "in both imports and exports");
  given = good;
  given.neighbour_count *= !is_faulty;
  REFUSED_EVERYWHERE(join(&piece, &given), bad, "but that rank imports");
  assert_int_equal(piece.partition.id, 0);
  OK(join(&piece, &good));
  free_piece(&piece);
}

static void check_prescribed(Division division, double move, int applies, ferry_status status,
                             const char *words) {
  Piece piece = make_moved_piece(division, NODES / 2, move, applies);
  const Description given = describe(&piece);
  OK(join(&piece, &given));
  ferry_solver solver = make_solver(&piece, FERRY_CG, FERRY_JACOBI);
  REFUSED_EVERYWHERE(solve(&piece, solver), status, words);
  OK(ferry_solver_destroy(&solver));
  free_piece(&piece);
}

TEST(ranks_that_differ_on_a_prescribed_value_are_refused) {
  const int is_odd_one = rank == node_ranks[NODES / 3];
  for (Division division = NUMBERED; division <= LISTED; ++division) {
    // Without ferry_fem_apply_prescribed(), the loads on the held nodes are still there.
    check_prescribed(division, 0, !is_odd_one, FERRY_ERROR_STATE, "rhs has a load on equation");
    check_prescribed(division, 1, !is_odd_one, FERRY_ERROR_STATE, "ferry_fem_apply_prescribed");
    if (rank_count > 1) {
      check_prescribed(division, is_odd_one ? 3 : 1, 1, FERRY_ERROR_ARGUMENT, "one value on all");
      check_prescribed(division, is_odd_one ? 0 : 1, 1, FERRY_ERROR_ARGUMENT, "one value on all");
    }
  }
}

TEST(success_on_a_random_stiff_system_means_an_error_below_a_millionth) {
  const ferry_solver_method methods[] = {FERRY_CG, FERRY_BICGSTAB, FERRY_GMRES};
  const char *wanted = getenv("FERRY_TEST_SYSTEMS");
  const int64_t count = wanted ? strtol(wanted, NULL, 10) : rank_count > 2 ? 3 : 12;
  int64_t successes = 0;
  for (int64_t seed = 0; seed < count; ++seed) {
    seed_random(2000 + seed);
    DenseSystem system = random_stiff_system(rank_count, seed % 3 != 0 && seed % 2 == 1);
    const int64_t n = system.rows;
    int64_t *numbers = allocate(n, sizeof *numbers);
    for (int64_t row = 0; row < n; ++row) {
      numbers[row] = row;
    }
    ferry_matrix matrix = upload_part(&system, rank);
    ferry_mpi_partition partition;
    ferry_solver solver;
    OK(ferry_mpi_partition_create_numbered(comm, matrix, FERRY_INT64, numbers, n, &partition));
    OK(ferry_solver_create(matrix, methods[seed % 3], &solver));
    OK(ferry_solver_set_max_iterations(solver, 2 * n + 200));
    double *x = allocate(n, sizeof *x);
    if (ferry_mpi_partition_solve_host(partition, solver, system.loads + rank * n, n, x, n) ==
        FERRY_SUCCESS) {
      double *exact = solve_precisely(&system);
      NEAR(solution_error(x, exact, n), 0, 1e-6);
      free(exact);
      ++successes;
    }
    free(x);
    free(numbers);
    OK(ferry_solver_destroy(&solver));
    OK(ferry_mpi_partition_destroy(&partition));
    OK(ferry_matrix_destroy(&matrix));
    free_dense_system(&system);
  }
  assert_true(3 * successes >= count);
}

/// The product with this rank's matrix, which fails in call number `failing_call`.
typedef struct {
  const Piece *piece;
  int calls;
  int failing_call;
} LocalProduct;

static int32_t multiply_locally(ferry_buffer in, ferry_buffer out, void *data) {
  LocalProduct *product = data;
  return ++product->calls == product->failing_call
             ? 5
             : ferry_matrix_multiply(product->piece->matrix, in, out);
}

typedef struct {
  ferry_mpi_partition partition;
  ferry_solver solver;
} GlobalPreconditioner;

static int32_t precondition_globally(int64_t count, const double *in, double *out, void *data) {
  const GlobalPreconditioner *global = data;
  return ferry_mpi_partition_precondition_host(global->partition, global->solver, in, count, out,
                                               count);
}

TEST(callbacks_give_the_answer_of_one_rank_and_fail_on_all) {
  Piece whole = make_piece(WHOLE, SIDE * SIDE);
  for (Division division = NUMBERED; division <= LISTED; ++division) {
    Piece piece = joined_piece(division, SIDE * SIDE);
    const ferry_solver_method method = division == NUMBERED ? FERRY_CG : FERRY_GMRES;
    ferry_solver alone = make_solver(&whole, method, FERRY_BLOCK_JACOBI);
    OK(ferry_solver_solve_host(alone, whole.rhs, UNKNOWNS, whole.solution, UNKNOWNS));
    ferry_solver solver = make_solver(&piece, method, FERRY_JACOBI);
    GlobalPreconditioner global = {piece.partition,
                                   make_solver(&piece, method, FERRY_BLOCK_JACOBI)};
    LocalProduct product = {&piece, 0, rank == rank_count - 1 ? 6 : 0};
    OK(ferry_solver_set_operator(solver, multiply_locally, &product));
    if (rank > 0) {
      OK(ferry_solver_set_own_preconditioner_host(solver, precondition_globally, &global));
    }
    if (rank_count > 1) {
      REFUSED_EVERYWHERE(solve(&piece, solver), FERRY_ERROR_ARGUMENT, "preconditioner callback");
    }
    OK(ferry_solver_set_own_preconditioner_host(solver, precondition_globally, &global));
    REFUSED_EVERYWHERE(solve(&piece, solver), FERRY_ERROR_STOPPED, "operator callback returned 5");
    assert_int_equal(product.calls, 6);
    OK(solve(&piece, solver));
    for (int64_t row = 0; row < piece.rows; ++row) {
      NEAR(piece.solution[row], whole.solution[whole_row(&piece, row)], 1e-9);
    }
    double histories[2][1000];
    OK(ferry_solver_get_history(alone, histories[0], LENGTH(histories[0])));
    OK(ferry_solver_get_history(solver, histories[1], LENGTH(histories[1])));
    NEAR(histories[1][4], histories[0][4], 1e-10);
    OK(ferry_solver_destroy(&alone));
    OK(ferry_solver_destroy(&solver));
    OK(ferry_solver_destroy(&global.solver));
    free_piece(&piece);
  }
  OK(ferry_matrix_destroy(&whole.matrix));
}

TEST(dot_products_and_norms_count_a_shared_equation_once) {
  for (Division division = NUMBERED; division <= LISTED; ++division) {
    Piece piece = joined_piece(division, 0);
    double ones[UNKNOWNS];
    double numbers[UNKNOWNS];
    for (int64_t row = 0; row < piece.rows; ++row) {
      ones[row] = 1;
      numbers[row] = -global_row(&piece, row);
    }
    const ferry_mpi_partition parts = piece.partition;
    double found[4];
    OK(ferry_mpi_partition_dot_host(parts, ones, piece.rows, numbers, piece.rows, &found[0]));
    OK(ferry_mpi_partition_norm_host(parts, FERRY_ONE_NORM, numbers, piece.rows, &found[1]));
    OK(ferry_mpi_partition_norm_host(parts, FERRY_TWO_NORM, ones, piece.rows, &found[2]));
    OK(ferry_mpi_partition_norm_host(parts, FERRY_MAX_NORM, numbers, piece.rows, &found[3]));
    const double sum = UNKNOWNS * (UNKNOWNS - 1) / 2.0;
    assert_true(found[0] == -sum && found[1] == sum);
    assert_true(found[2] == sqrt(UNKNOWNS) && found[3] == UNKNOWNS - 1);
    free_piece(&piece);
  }
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(both_kinds_of_partition_give_the_answer_of_one_rank),
      cmocka_unit_test(products_and_exchanges_are_whole_on_every_rank),
      cmocka_unit_test(callbacks_give_the_answer_of_one_rank_and_fail_on_all),
      cmocka_unit_test(dot_products_and_norms_count_a_shared_equation_once),
      cmocka_unit_test(the_bits_repeat_whatever_the_transport),
      cmocka_unit_test(a_change_on_one_rank_renews_the_set_up_of_all),
      cmocka_unit_test(a_solve_that_fails_on_one_rank_fails_on_all),
      cmocka_unit_test(a_description_that_is_wrong_on_one_rank_is_refused_by_all),
      cmocka_unit_test(ranks_that_differ_on_a_prescribed_value_are_refused),
      cmocka_unit_test(success_on_a_random_stiff_system_means_an_error_below_a_millionth),
  };
  start_ranks(argc, argv);
  make_bar();
  const int failures = RUN_IN_GROUPS(tests, 4, "4", "1,2");
  stop_ranks();
  return failures;
}
