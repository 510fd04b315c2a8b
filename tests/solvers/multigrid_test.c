// FERRY_MULTIGRID. Each solution is checked on the host, and the iterations show that the levels
// are right, since a wrong level only makes a solve slow.
#include "blocks.h"
#include "fem/fem_model.h"

#include <math.h>

static Shape solid(ferry_element element, int x, int y, int z) {
  return (Shape){element, FERRY_ELASTICITY, {x, y, z}, {1, 1, 1}, 0.3, 0, 0};
}

static Shape conductor(ferry_element element, int x, int y, int z) {
  return (Shape){element, FERRY_DIFFUSION, {x, y, z}, {1, 1, 1}, 0, 0, 0};
}

static int64_t checked_iterations(Block *block, ferry_solver solver) {
  OK(solve_block(block, solver));
  assert_true(host_residual(block->matrix, block->loads, block->solution) < 1e-7);
  return iterations_of(solver);
}

static int64_t fresh_iterations(Block *block, ferry_solver_method method) {
  ferry_solver solver = block_solver(block, method, FERRY_MULTIGRID);
  const int64_t count = checked_iterations(block, solver);
  OK(ferry_solver_destroy(&solver));
  return count;
}

static int64_t shape_iterations(Shape shape) {
  Block block = make_block(&shape);
  const int64_t count = fresh_iterations(&block, FERRY_CG);
  free_block(&block);
  return count;
}

/// Replaces the block's matrix by the caller's own.
static void take_csr(Block *block, Csr *csr) {
  OK(ferry_matrix_destroy(&block->matrix));
  block->matrix = upload_csr(csr, block->components);
  free_csr(csr);
}

TEST(iterations_stay_flat_over_a_refinement_of_64) {
  const int64_t coarse = shape_iterations(solid(FERRY_HEX8, 5, 5, 5));
  assert_in_range(shape_iterations(solid(FERRY_HEX8, 20, 20, 20)), 5, coarse + 3);
  assert_in_range(coarse, 5, 13);
  assert_in_range(shape_iterations(solid(FERRY_QUAD4, 14, 14, 1)), 5, 16);
  assert_in_range(shape_iterations(solid(FERRY_QUAD4, 112, 112, 1)), 5, 20);
  assert_in_range(shape_iterations(conductor(FERRY_HEX8, 7, 7, 7)), 3, 10);
  assert_in_range(shape_iterations(conductor(FERRY_HEX8, 28, 28, 28)), 3, 11);
}

TEST(slender_quadratic_and_mixed_models_take_few_iterations) {
  assert_in_range(shape_iterations(solid(FERRY_HEX8, 90, 3, 3)), 5, 20);
  assert_in_range(shape_iterations(solid(FERRY_HEX20, 7, 7, 7)), 5, 22);
  assert_in_range(shape_iterations(solid(FERRY_HEX20, 14, 14, 1)), 5, 45);
  Shape shape = solid(FERRY_HEX8, 12, 12, 12);
  shape.contrast = 1e4;
  assert_in_range(shape_iterations(shape), 5, 25);
  shape.contrast = 0;
  shape.poissons_ratio = 0.49;
  assert_in_range(shape_iterations(shape), 5, 55);
}

TEST(a_matrix_of_the_callers_gets_its_modes_from_coordinates_or_vectors) {
  const Shape shape = solid(FERRY_HEX8, 90, 3, 3);
  Block block = make_block(&shape);
  const int64_t of_plan = fresh_iterations(&block, FERRY_CG);
  Csr csr = download_csr(block.matrix);
  take_csr(&block, &csr);
  ferry_solver solver = block_solver(&block, FERRY_CG, FERRY_MULTIGRID);
  assert_true(checked_iterations(&block, solver) > 3 * of_plan);

  double *modes = allocate(6 * block.rows, sizeof *modes);
  for (int64_t row = 0; row < block.rows; ++row) {
    const int64_t next = row - row % 3 + (row + 1) % 3;
    modes[row % 3 * block.rows + row] = 1;
    modes[(3 + row % 3) * block.rows + row] = block.coordinates[next];
    modes[(3 + row % 3) * block.rows + next] = -block.coordinates[row];
  }
  // Far from the origin, the rotations are almost parallel to the translations.
  for (int64_t row = 0; row < block.rows; ++row) {
    block.coordinates[row] += 1e6;
  }
  OK(ferry_matrix_set_coordinates_host(block.matrix, 3, block.coordinates, block.rows));
  assert_in_range(checked_iterations(&block, solver), of_plan - 2, of_plan + 2);
  OK(ferry_matrix_set_near_null_space_host(block.matrix, 6, modes, 6 * block.rows));
  assert_in_range(checked_iterations(&block, solver), of_plan - 2, of_plan + 2);

  REFUSED(ferry_matrix_set_coordinates_host(block.matrix, 4, modes, block.rows),
          FERRY_ERROR_ARGUMENT, "2 or 3");
  modes[7] = NAN;
  REFUSED(ferry_matrix_set_near_null_space_host(block.matrix, 6, modes, 6 * block.rows),
          FERRY_ERROR_ARGUMENT, "at position 7");
  assert_in_range(checked_iterations(&block, solver), of_plan - 2, of_plan + 2);
  free(modes);
  OK(ferry_solver_destroy(&solver));
  free_block(&block);
}

TEST(all_methods_solve_convection_and_diffusion) {
  const Shape shape = conductor(FERRY_HEX8, 16, 12, 12);
  Block block = make_block(&shape);
  Csr csr = download_csr(block.matrix);
  for (int64_t row = 0; row < csr.rows; ++row) {
    for (int64_t at = csr.starts[row]; at < csr.starts[row + 1] && block.places[row][0] > 2; ++at) {
      csr.values[at] += 0.3 * ((csr.columns[at] == row) - (csr.columns[at] == row - 1));
    }
  }
  take_csr(&block, &csr);
  assert_in_range(fresh_iterations(&block, FERRY_GMRES), 3, 16);
  assert_in_range(fresh_iterations(&block, FERRY_BICGSTAB), 2, 10);
  free_block(&block);
}

TEST(new_values_give_the_bits_of_a_new_solver_unless_the_levels_are_kept) {
  const Shape shape = solid(FERRY_HEX8, 12, 9, 9);
  Block block = make_block(&shape);
  ferry_solver solver = block_solver(&block, FERRY_CG, FERRY_MULTIGRID);
  ferry_solver keeper = block_solver(&block, FERRY_CG, FERRY_MULTIGRID);
  OK(ferry_solver_keep_preconditioner(keeper, 1));
  assert_int_equal(checked_iterations(&block, solver), checked_iterations(&block, keeper));

  OK(ferry_fem_set_materials(block.fem, (double[]){3, 0.35, 3, 0.35}, 4));
  OK(ferry_fem_assemble(block.fem, block.matrix));
  const int64_t count = fresh_iterations(&block, FERRY_CG);
  double *expected = allocate(block.rows, sizeof *expected);
  memcpy(expected, block.solution, block.rows * sizeof *expected);
  checked_iterations(&block, solver);
  assert_memory_equal(block.solution, expected, block.rows * sizeof *expected);
  assert_in_range(checked_iterations(&block, keeper), count + 1, 2 * count);
  OK(ferry_solver_keep_preconditioner(keeper, 0));
  checked_iterations(&block, keeper);
  assert_memory_equal(block.solution, expected, block.rows * sizeof *expected);
  free(expected);
  OK(ferry_solver_destroy(&keeper));
  OK(ferry_solver_destroy(&solver));
  free_block(&block);
}

TEST(aggregates_follow_values_that_change_the_connections) {
  const Shape shape = conductor(FERRY_HEX8, 16, 12, 12);
  Block block = make_block(&shape);
  Csr csr = download_csr(block.matrix);
  OK(ferry_matrix_destroy(&block.matrix));
  block.matrix = upload_csr(&csr, 1);
  ferry_solver solver = block_solver(&block, FERRY_CG, FERRY_MULTIGRID);
  const int64_t entries = csr.starts[csr.rows];
  double *values = allocate(entries, sizeof *values);
  // With a diagonal matrix there is nothing to coarsen, and with weak couplings coarsening stalls.
  const double shares[] = {0, 0.1, 1, 0.1};
  for (int index = 0; index < LENGTH(shares); ++index) {
    for (int64_t row = 0; row < csr.rows; ++row) {
      for (int64_t at = csr.starts[row]; at < csr.starts[row + 1]; ++at) {
        values[at] = csr.values[at] * (csr.columns[at] == row ? 1 : shares[index]);
      }
    }
    OK(ferry_matrix_set_values_host(block.matrix, values, entries));
    assert_in_range(checked_iterations(&block, solver), 1, 10);
  }
  free(values);
  free_csr(&csr);
  OK(ferry_solver_destroy(&solver));
  free_block(&block);
}

// One unknown is coupled to all others, so every smoothed column would reach every row.
TEST(a_dense_row_does_not_fill_the_levels) {
  enum { ROWS = 20000 };
  Csr csr = {ROWS, allocate(ROWS + 1, 8), allocate(5 * (int64_t)ROWS, 8),
             allocate(5 * (int64_t)ROWS, 8)};
  Block block = {.components = 1, .rows = ROWS, .solution = allocate(ROWS, 8)};
  int64_t count = 0;
  for (int64_t row = 0; row < ROWS; ++row) {
    const int64_t end = row + 2 < ROWS ? row + 2 : ROWS - 1;
    for (int64_t column = row == 0 || row == ROWS - 1 ? 0 : row - 1; column < end; ++column) {
      csr.columns[count] = column;
      csr.values[count++] = row == ROWS - 1 ? -0.01 : column == row ? 2.01 : -1;
    }
    csr.columns[count] = ROWS - 1;
    csr.values[count++] = row == ROWS - 1 ? 0.01 * ROWS : -0.01;
    csr.starts[row + 1] = count;
  }
  seed_random(4);
  block.loads = random_reals(ROWS);
  take_csr(&block, &csr);
  assert_in_range(fresh_iterations(&block, FERRY_CG), 3, 30);
  free_block(&block);
}

TEST(a_free_body_is_solved_under_balanced_loads_and_refused_under_others) {
  Shape shape = solid(FERRY_HEX8, 12, 6, 6);
  shape.is_free = 1;
  Block block = make_block(&shape);
  ferry_solver solver = block_solver(&block, FERRY_CG, FERRY_MULTIGRID);
  REFUSED(solve_block(&block, solver), FERRY_ERROR_BREAKDOWN, "singular");
  for (int64_t row = 0; row < block.rows; ++row) {
    const int x = block.places[row / 3][0];
    block.loads[row] = row % 3 == 0 ? (x == 24) - (x == 0) : 0;
  }
  assert_in_range(checked_iterations(&block, solver), 5, 14);

  // Supports by a penalty leave the rest of the body to the coarse levels.
  for (int64_t row = 0; row < block.rows; ++row) {
    if (block.places[row / 3][row % 3] == 0) {
      OK(ferry_matrix_add_entries(block.matrix, FERRY_INT64, &row, &row, (double[]){1e20}, 1));
    }
  }
  assert_in_range(checked_iterations(&block, solver), 5, 16);
  OK(ferry_solver_destroy(&solver));
  free_block(&block);
}

static void check_against_jacobi(Block *block, int64_t most_iterations) {
  ferry_solver solver = block_solver(block, FERRY_CG, FERRY_JACOBI);
  double *expected = allocate(block->rows, sizeof *expected);
  OK(ferry_solver_solve_host(solver, block->loads, block->rows, expected, block->rows));
  OK(ferry_solver_set_preconditioner(solver, FERRY_MULTIGRID));
  OK(solve_block(block, solver));
  check_same_values(block->solution, expected, block->rows, 1e-7);
  assert_in_range(iterations_of(solver), 5, most_iterations);
  free(expected);
  OK(ferry_solver_destroy(&solver));
}

TEST(the_levels_know_of_constraints_and_couplings) {
  const Shape shapes[2] = {solid(FERRY_HEX8, 14, 7, 7), solid(FERRY_HEX20, 8, 4, 4)};
  for (int index = 0; index < 2; ++index) {
    Block block = make_block(&shapes[index]);
    // The block is periodic in y, and its far end moves along x as one.
    int64_t *starts = allocate(block.rows + 1, sizeof *starts);
    int64_t *equations = allocate(4 * block.rows, sizeof *equations);
    double *coefficients = allocate(4 * block.rows, sizeof *coefficients);
    int64_t count = 0;
    for (int64_t row = 0; row < block.rows - 3; ++row) {
      const int *place = block.places[row / 3];
      int64_t other = place[0] == 2 * shapes[index].cells[0] && row % 3 == 0 ? block.rows - 3 : -1;
      for (int64_t node = 0; other < 0 && place[0] > 0 && place[1] == 0; ++node) {
        const int *at = block.places[node];
        const int is_opposite = at[0] == place[0] && at[1] == 2 * shapes[index].cells[1];
        other = is_opposite && at[2] == place[2] ? 3 * node + row % 3 : -1;
      }
      if (other >= 0) {
        equations[2 * count] = row;
        equations[2 * count + 1] = other;
        coefficients[2 * count] = 1;
        coefficients[2 * count + 1] = -1;
        starts[count + 1] = 2 * (count + 1);
        ++count;
      }
    }
    OK(ferry_matrix_set_constraints(block.matrix, FERRY_FIRST_DEPENDENT, FERRY_INT64, starts,
                                    count + 1, equations, coefficients, 2 * count, block.solution,
                                    count));
    check_against_jacobi(&block, 28);

    // Springs between the same pairs, in place of the constraints.
    int64_t *columns = allocate(4 * count, sizeof *columns);
    for (int64_t term = 0; term < 2 * count; ++term) {
      columns[term] = equations[2 * count + term] = equations[term];
      columns[2 * count + term] = equations[term ^ 1];
      coefficients[term] = 2;
      coefficients[2 * count + term] = -2;
    }
    OK(ferry_matrix_set_constraints(block.matrix, FERRY_FIRST_DEPENDENT, FERRY_INT64, starts, 1,
                                    equations, coefficients, 0, block.solution, 0));
    OK(ferry_matrix_set_couplings(block.matrix, FERRY_INT64, equations, columns, coefficients,
                                  4 * count));
    check_against_jacobi(&block, 32);
    free(starts);
    free(equations);
    free(columns);
    free(coefficients);
    free_block(&block);
  }
}

static ferry_preconditioner choice_of(ferry_solver solver) {
  ferry_preconditioner chosen = 0;
  OK(ferry_solver_get_preconditioner(solver, &chosen));
  return chosen;
}

static int32_t count_steps(int64_t step, double value, void *data) {
  assert_int_equal(step, (*(int64_t *)data)++);
  return !isfinite(value);
}

TEST(the_default_keeps_jacobi_for_an_easy_system_and_leaves_it_for_a_hard_one) {
  const Shape easy = solid(FERRY_HEX8, 8, 8, 8);
  Block block = make_block(&easy);
  ferry_solver solver;
  OK(ferry_solver_create(block.matrix, FERRY_CG, &solver));
  checked_iterations(&block, solver);
  assert_int_equal(choice_of(solver), FERRY_JACOBI);
  OK(ferry_solver_destroy(&solver));
  free_block(&block);

  const Shape hard = solid(FERRY_HEX8, 400, 2, 2);
  block = make_block(&hard);
  OK(ferry_solver_create(block.matrix, FERRY_CG, &solver));
  int64_t steps = 0;
  OK(ferry_solver_set_progress(solver, count_steps, &steps));
  OK(solve_block(&block, solver));
  assert_int_equal(choice_of(solver), FERRY_MULTIGRID);
  assert_int_equal(steps, iterations_of(solver) + 1);
  assert_in_range(steps, 100, 1100);
  // The second solve starts with multigrid, and still gives the same bits.
  double *again = allocate(block.rows, sizeof *again);
  OK(ferry_solver_set_progress(solver, NULL, NULL));
  OK(ferry_solver_solve_host(solver, block.loads, block.rows, again, block.rows));
  assert_memory_equal(again, block.solution, block.rows * sizeof *again);
  assert_in_range(iterations_of(solver), 5, 40);
  free(again);
  OK(ferry_solver_destroy(&solver));
  free_block(&block);
}

// Central differences of so strong a wind have eigenvalues far from the real axis.
TEST(the_default_returns_to_jacobi_where_multigrid_fails) {
  const Shape shape = conductor(FERRY_QUAD4, 600, 20, 1);
  Block block = make_block(&shape);
  Csr csr = download_csr(block.matrix);
  for (int64_t row = 0; row < csr.rows; ++row) {
    const int x = block.places[row][0];
    for (int64_t at = csr.starts[row]; at < csr.starts[row + 1] && x > 2 && x < 1200; ++at) {
      csr.values[at] += 6 * ((csr.columns[at] == row + 1) - (csr.columns[at] == row - 1));
    }
    block.loads[row] = x > 0;
  }
  take_csr(&block, &csr);
  ferry_solver solver = block_solver(&block, FERRY_GMRES, FERRY_MULTIGRID);
  OK(ferry_solver_set_max_iterations(solver, 100));
  assert_int_not_equal(solve_block(&block, solver), FERRY_SUCCESS);
  OK(ferry_solver_set_max_iterations(solver, 20000));
  OK(ferry_solver_set_preconditioner(solver, FERRY_JACOBI));
  const int64_t of_jacobi = checked_iterations(&block, solver);
  OK(ferry_solver_set_preconditioner(solver, FERRY_AUTOMATIC));
  assert_in_range(checked_iterations(&block, solver), of_jacobi + 1, 2 * of_jacobi);
  assert_int_equal(choice_of(solver), FERRY_JACOBI);
  assert_int_equal(checked_iterations(&block, solver), of_jacobi);
  OK(ferry_solver_destroy(&solver));
  free_block(&block);
}

// With no Poisson's ratio the plate bends as a beam, by P L^3 / (3 E I).
TEST(the_default_solves_a_plate_of_a_thousand_thicknesses) {
  const Shape shape = {FERRY_HEX20, FERRY_ELASTICITY, {10, 4, 1}, {100, 100, 1}, 0, 0, 0};
  Block block = make_block(&shape);
  ferry_solver solver = block_solver(&block, FERRY_CG, FERRY_AUTOMATIC);
  OK(solve_block(&block, solver));
  double load = 0;
  for (int64_t row = 0; row < block.rows; ++row) {
    load += block.loads[row];
  }
  NEAR(block.solution[block.rows - 1] / (load * 1e9 / (3 * 400.0 / 12)), 1, 0.005);
  // The solver has changed to a factorisation, whose band takes several fronts.
  OK(solve_block(&block, solver));
  assert_in_range(iterations_of(solver), 1, 10);
  OK(ferry_solver_destroy(&solver));
  free_block(&block);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(iterations_stay_flat_over_a_refinement_of_64),
      cmocka_unit_test(slender_quadratic_and_mixed_models_take_few_iterations),
      cmocka_unit_test(a_matrix_of_the_callers_gets_its_modes_from_coordinates_or_vectors),
      cmocka_unit_test(all_methods_solve_convection_and_diffusion),
      cmocka_unit_test(new_values_give_the_bits_of_a_new_solver_unless_the_levels_are_kept),
      cmocka_unit_test(aggregates_follow_values_that_change_the_connections),
      cmocka_unit_test(a_dense_row_does_not_fill_the_levels),
      cmocka_unit_test(a_free_body_is_solved_under_balanced_loads_and_refused_under_others),
      cmocka_unit_test(the_levels_know_of_constraints_and_couplings),
      cmocka_unit_test(the_default_keeps_jacobi_for_an_easy_system_and_leaves_it_for_a_hard_one),
      cmocka_unit_test(the_default_returns_to_jacobi_where_multigrid_fails),
      cmocka_unit_test(the_default_solves_a_plate_of_a_thousand_thicknesses),
  };
  cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
  return RUN_ON_DEVICE(tests);
}
