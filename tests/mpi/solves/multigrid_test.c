// Multigrid on blocks that are divided among the ranks in both ways, against one rank's answer and
// iterations.
#include "mpi_support.h"
#include "solvers/blocks.h"

#include <math.h>

enum { MAX_RANKS = 16 };

static Shape shape;

/// Of three ranks, the middle one gets nothing. Otherwise the prime factors of their number cut the
/// axes in turn.
static Cells cells_of(int holder) {
  if (rank_count == 3 && holder == 1) {
    return (Cells){{-9, -9, -9}, {-9, -9, -9}};
  }
  int parts[3] = {1, 1, 1};
  int index = rank_count == 3 ? holder / 2 : holder;
  for (int rest = rank_count == 3 ? 2 : rank_count, factor = 2, axis = 0; rest > 1;) {
    if (rest % factor == 0) {
      parts[axis++ % (shape.cells[2] > 1 ? 3 : 2)] *= factor;
      rest /= factor;
    } else {
      ++factor;
    }
  }
  Cells cells;
  for (int axis = 0; axis < 3; index /= parts[axis++]) {
    cells.low[axis] = shape.cells[axis] * (index % parts[axis]) / parts[axis];
    cells.high[axis] = shape.cells[axis] * (index % parts[axis] + 1) / parts[axis];
  }
  return cells;
}

static int contains(Cells cells, const int place[3]) {
  int is_inside = 1;
  for (int axis = 0; axis < 3; ++axis) {
    is_inside &= place[axis] >= 2 * cells.low[axis] && place[axis] <= 2 * cells.high[axis];
  }
  return is_inside;
}

/// The lowest rank that has the node.
static int owner_of(const int place[3]) {
  int owner = 0;
  while (!contains(cells_of(owner), place)) {
    ++owner;
  }
  return owner;
}

static int is_own(const int place[3]) {
  return owner_of(place) == rank;
}

/// In a listed partition, a rank has all cells around the nodes that it owns.
static Cells overlapping_cells_of(int holder) {
  Cells cells = cells_of(holder);
  for (int axis = 0; axis < 3; ++axis) {
    cells.high[axis] += cells.high[axis] > 0 && cells.high[axis] < shape.cells[axis];
  }
  return cells;
}

static ferry_mpi_partition numbered(const Block *part) {
  int64_t *numbers = allocate(part->rows, sizeof *numbers);
  for (int64_t row = 0; row < part->rows; ++row) {
    numbers[row] = place_number(&shape, part->places[row / part->components]) * part->components +
                   row % part->components;
  }
  ferry_mpi_partition partition;
  OK(ferry_mpi_partition_create_numbered(comm, part->matrix, FERRY_INT64, numbers, part->rows,
                                         &partition));
  free(numbers);
  return partition;
}

/// The lists are of imports, then of exports.
static ferry_mpi_partition listed(const Block *part) {
  int64_t neighbours[MAX_RANKS];
  int64_t starts[2][MAX_RANKS + 1] = {{0}, {0}};
  int64_t *nodes[2] = {allocate(part->node_count, 8), allocate(rank_count * part->node_count, 8)};
  int count = 0;
  for (int peer = 0; peer < rank_count; ++peer) {
    if (peer == rank) {
      continue;
    }
    int64_t ends[2] = {starts[0][count], starts[1][count]};
    for (int64_t node = 0; node < part->node_count; ++node) {
      const int owner = owner_of(part->places[node]);
      if (owner == peer) {
        nodes[0][ends[0]++] = node;
      } else if (owner == rank && contains(overlapping_cells_of(peer), part->places[node])) {
        nodes[1][ends[1]++] = node;
      }
    }
    neighbours[count++] = peer;
    starts[0][count] = ends[0];
    starts[1][count] = ends[1];
  }
  ferry_mpi_partition partition;
  OK(ferry_mpi_partition_create_listed(comm, part->matrix, part->components, neighbours, count,
                                       starts[0], starts[1], count + 1, FERRY_INT64, nodes[0],
                                       starts[0][count], nodes[1], starts[1][count], &partition));
  free(nodes[0]);
  free(nodes[1]);
  return partition;
}

static void solve_part(Block *part, ferry_mpi_partition partition, ferry_solver solver) {
  OK(ferry_mpi_partition_solve_host(partition, solver, part->loads, part->rows, part->solution,
                                    part->rows));
}

static void check_against_whole(const Block *part, const Block *whole, double factor) {
  const double tip = whole->solution[whole->rows - 1];
  for (int64_t row = 0, node = 0; row < part->rows; ++row) {
    while (memcmp(whole->places[node], part->places[row / part->components], sizeof(int[3])) != 0) {
      ++node;
    }
    NEAR(part->solution[row],
         factor * whole->solution[node * part->components + row % part->components], 1e-6 * tip);
  }
}

/// Rank 0 solves for all, and gives its iterations.
static int64_t solve_whole(Block *whole, ferry_solver_method method) {
  int64_t iterations = 0;
  if (rank == 0) {
    ferry_solver solver = block_solver(whole, method, FERRY_MULTIGRID);
    OK(solve_block(whole, solver));
    iterations = iterations_of(solver);
    OK(ferry_solver_destroy(&solver));
  }
  MPI_Bcast(whole->solution, (int)whole->rows, MPI_DOUBLE, 0, communicator);
  MPI_Bcast(&iterations, 1, MPI_INT64_T, 0, communicator);
  return iterations;
}

static void check_shape(Shape given, ferry_solver_method method) {
  shape = given;
  Block whole = make_block(&shape);
  const int64_t alone = solve_whole(&whole, method);
  for (int is_listed = 0; is_listed < 2; ++is_listed) {
    Block part =
        make_block_part(&shape, is_listed ? overlapping_cells_of(rank) : cells_of(rank), is_own);
    ferry_mpi_partition partition = is_listed ? listed(&part) : numbered(&part);
    ferry_solver solver = block_solver(&part, method, FERRY_MULTIGRID);
    solve_part(&part, partition, solver);
    check_against_whole(&part, &whole, 1);
    if (rank == 0) {
      print_message("%d iterations, and %d on one rank\n", (int)iterations_of(solver), (int)alone);
    }
    assert_in_range(iterations_of(solver), 2, alone * 3 / 2);

    OK(ferry_matrix_combine(part.matrix, 2, part.matrix, 0, part.matrix));
    solve_part(&part, partition, solver);
    check_against_whole(&part, &whole, 0.5);
    assert_in_range(iterations_of(solver), 2, alone * 3 / 2);
    // The levels' exchanges belong to the partition, so either may go first.
    if (rank % 2 == 0) {
      OK(ferry_solver_destroy(&solver));
    }
    OK(ferry_mpi_partition_destroy(&partition));
    OK(ferry_solver_destroy(&solver));
    free_block(&part);
  }
  free_block(&whole);
}

TEST(a_solid_takes_at_most_half_as_many_iterations_again) {
  check_shape((Shape){FERRY_HEX8, FERRY_ELASTICITY, {22, 14, 14}, {1, 1, 1}, 0.3, 0, 0}, FERRY_CG);
}

TEST(quadratic_elements_coarsen_to_shared_corners) {
  const Shape shape = {FERRY_HEX20, FERRY_ELASTICITY, {10, 6, 6}, {1, 1, 1}, 0.3, 0, 0};
  check_shape(shape, FERRY_CG);
  if (rank_count == 3) {
    const ferry_mpi_comm former = replace_comm("2,1");
    check_shape(shape, FERRY_CG);
    restore_comm(former);
  }
}

TEST(a_scalar_problem_has_several_shared_levels) {
  check_shape((Shape){FERRY_QUAD4, FERRY_DIFFUSION, {330, 260, 1}, {1, 1, 1}, 0, 0, 0},
              FERRY_GMRES);
}

TEST(a_small_system_is_gathered_and_factored) {
  check_shape((Shape){FERRY_HEX8, FERRY_ELASTICITY, {7, 2, 2}, {1, 1, 1}, 0.3, 0, 0}, FERRY_CG);
}

TEST(all_ranks_make_the_same_automatic_choice) {
  shape = (Shape){FERRY_HEX8, FERRY_ELASTICITY, {400, 2, 2}, {1, 1, 1}, 0.3, 0, 0};
  Block whole = make_block(&shape);
  solve_whole(&whole, FERRY_CG);
  Block part = make_block_part(&shape, cells_of(rank), is_own);
  ferry_mpi_partition partition = numbered(&part);
  ferry_solver solver = block_solver(&part, FERRY_CG, FERRY_AUTOMATIC);
  solve_part(&part, partition, solver);
  ferry_preconditioner chosen = 0;
  OK(ferry_solver_get_preconditioner(solver, &chosen));
  assert_int_equal(chosen, FERRY_MULTIGRID);
  // Rounding in the assembly limits the agreement of so slender a beam.
  for (int64_t row = 2; row < part.rows; row += 3) {
    if (part.places[row / 3][0] == 800) {
      NEAR(part.solution[row] / whole.solution[whole.rows - 1], 1, 1e-4);
    }
  }
  if (rank_count > 1) {
    OK(rank == 0 ? ferry_matrix_set_near_null_space_host(part.matrix, 1, part.solution, part.rows)
                 : FERRY_SUCCESS);
    REFUSED_EVERYWHERE(ferry_mpi_partition_solve_host(partition, solver, part.loads, part.rows,
                                                      part.solution, part.rows),
                       FERRY_ERROR_ARGUMENT, "from 1 to 6 vectors");
  }
  OK(ferry_solver_destroy(&solver));
  OK(ferry_mpi_partition_destroy(&partition));
  free_block(&part);
  free_block(&whole);
}

TEST(a_thin_plate_is_gathered_and_factored) {
  shape = (Shape){FERRY_HEX20, FERRY_ELASTICITY, {10, 4, 1}, {30, 30, 1}, 0, 0, 0};
  Block part = make_block_part(&shape, cells_of(rank), is_own);
  ferry_mpi_partition partition = numbered(&part);
  ferry_solver solver = block_solver(&part, FERRY_CG, FERRY_AUTOMATIC);
  solve_part(&part, partition, solver);
  solve_part(&part, partition, solver);
  assert_in_range(iterations_of(solver), 1, 10);
  // With no Poisson's ratio the plate bends as a beam, by P L^3 / (3 E I), under its 23 unit loads.
  for (int64_t row = 2; row < part.rows; row += 3) {
    if (part.places[row / 3][0] == 20) {
      NEAR(part.solution[row] / (23 * pow(300, 3) / (3 * 120.0 / 12)), 1, 0.005);
    }
  }
  OK(ferry_solver_destroy(&solver));
  OK(ferry_mpi_partition_destroy(&partition));
  free_block(&part);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_solid_takes_at_most_half_as_many_iterations_again),
      cmocka_unit_test(quadratic_elements_coarsen_to_shared_corners),
      cmocka_unit_test(a_scalar_problem_has_several_shared_levels),
      cmocka_unit_test(a_small_system_is_gathered_and_factored),
      cmocka_unit_test(a_thin_plate_is_gathered_and_factored),
      cmocka_unit_test(all_ranks_make_the_same_automatic_choice),
  };
  start_ranks(argc, argv);
  const int failures = RUN_ON_RANKS(tests);
  stop_ranks();
  return failures;
}
