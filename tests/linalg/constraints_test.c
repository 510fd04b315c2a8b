// Constraints, supports, extra couplings and sums of matrices, against dense solves.
#include "conditions.h"
#include "fem/fem_model.h"

#include <math.h>

/// A cube of 2 x 2 x 2 bricks. Only the nodes with three even indices are in an element.
enum { SIDE = 5, NODES = SIDE * SIDE * SIDE, UNKNOWNS = 3 * NODES, USED_NODES = 27 };

static const double axes[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
static const double no_loads[UNKNOWNS];

typedef struct {
  BoxMesh mesh;
  int32_t equations[UNKNOWNS];
  ferry_fem fem;
  ferry_matrix matrix;
  double *dense; ///< Without prescribed equations.
  double loads[UNKNOWNS];
} Cube;

/// The nodes in use count from 0 to 26, x fastest. The first nine have z = 0.
static int32_t used_node(int64_t index) {
  return (int32_t)(2 * (index % 3 + SIDE * (index / 3 % 3 + SIDE * (index / 9))));
}

static int32_t unknown_of(int64_t index, int64_t axis) {
  return 3 * used_node(index) + (int32_t)axis;
}

static double base_motion(int64_t index, int axis) {
  return 1e-3 * (double)((index + axis) % 3 - 1);
}

static void hold_base(Conditions *conditions) {
  for (int held = 0; held < 27; ++held) {
    add_support(conditions, used_node(held / 3), axes[held % 3], base_motion(held / 3, held % 3));
  }
}

/// With `has_ties`, three pairs of unknowns share their equations.
static Cube make_cube(int has_ties, int prescribes_base) {
  Cube cube = {.mesh = make_box_mesh(FERRY_HEX8, 2, 0.1)};
  for (int32_t unknown = 0; unknown < UNKNOWNS; ++unknown) {
    cube.equations[unknown] = unknown;
  }
  for (int axis = 0; axis < 3 && has_ties; ++axis) {
    cube.equations[unknown_of(10 + axis, axis)] = unknown_of(20 + axis, axis);
  }
  for (int32_t unknown = 0; unknown < UNKNOWNS; ++unknown) {
    cube.loads[cube.equations[unknown]] = cube.mesh.is_used[unknown / 3] ? random_real() : 0;
  }
  ferry_fem free_plan = plan_for(&cube.mesh, FERRY_ELASTICITY, 8);
  OK(ferry_fem_set_equations(free_plan, FERRY_INT32, cube.equations, UNKNOWNS));
  cube.dense = take_dense(assembled(free_plan));
  OK(ferry_fem_destroy(&free_plan));

  cube.fem = plan_for(&cube.mesh, FERRY_ELASTICITY, 8);
  OK(ferry_fem_set_equations(cube.fem, FERRY_INT32, cube.equations, UNKNOWNS));
  int32_t held[2][27];
  double values[27];
  for (int index = 0; index < 27; ++index) {
    held[0][index] = used_node(index / 3);
    held[1][index] = index % 3;
    values[index] = base_motion(index / 3, index % 3);
  }
  OK(ferry_fem_set_prescribed(cube.fem, FERRY_INT32, held[0], held[1], values,
                              prescribes_base ? 27 : 0));
  cube.matrix = assembled(cube.fem);
  return cube;
}

static void free_cube(Cube *cube) {
  OK(ferry_matrix_destroy(&cube->matrix));
  OK(ferry_fem_destroy(&cube->fem));
  free_box_mesh(&cube->mesh);
  free(cube->dense);
}

static ferry_solver solver_for(ferry_matrix matrix, ferry_solver_method method) {
  ferry_solver solver;
  OK(ferry_solver_create(matrix, method, &solver));
  OK(ferry_solver_set_tolerance(solver, 1e-10));
  OK(ferry_solver_set_restart(solver, 100));
  return solver;
}

/// It solves in place, and the result is for free().
static double *solve_cube(const Cube *cube, ferry_matrix matrix, ferry_solver solver) {
  double *u = allocate(UNKNOWNS, sizeof(double));
  memcpy(u, cube->loads, sizeof cube->loads);
  OK(ferry_fem_apply_prescribed_host(cube->fem, matrix, u, UNKNOWNS));
  OK(ferry_solver_solve_host(solver, u, UNKNOWNS, u, UNKNOWNS));
  return u;
}

static void check_cube(const Cube *cube, ferry_solver solver, const Conditions *conditions) {
  double *expected =
      solve_with_multipliers(cube->dense, UNKNOWNS, cube->loads, conditions, cube->equations);
  double *u = solve_cube(cube, cube->matrix, solver);
  check_same_values(u, expected, UNKNOWNS, 1e-7);
  free(u);
  free(expected);
}

static void shuffle(int32_t *values, int64_t count) {
  for (int64_t index = count - 1; index > 0; --index) {
    const int64_t other = random_integer(0, index);
    const int32_t kept = values[index];
    values[index] = values[other];
    values[other] = kept;
  }
}

/// Each constraint may use the dependents of those after it, so they form chains without a cycle.
static Conditions *random_conditions(const Cube *cube) {
  Conditions *conditions = allocate(1, sizeof *conditions);
  int32_t order[3 * USED_NODES];
  int64_t count = 0;
  for (int unknown = 27; unknown < 3 * USED_NODES; ++unknown) {
    const int32_t own = unknown_of(unknown / 3, unknown % 3);
    if (cube->equations[own] == own) {
      order[count++] = own;
    }
  }
  shuffle(order, count);
  for (int64_t index = 0, end = random_integer(0, 12); index < end; ++index) {
    add_constraint(conditions, 1e-2 * random_real());
    add_term(conditions, order[index], 2 + random_real());
    for (int64_t terms = random_integer(0, 4); terms > 0; --terms) {
      add_term(conditions, order[random_integer(index + 1, terms == 1 ? index + 3 : count - 1)],
               random_real());
    }
    add_term(conditions, unknown_of(random_integer(0, 8), random_integer(0, 2)), random_real());
  }
  for (int64_t index = 9; index < USED_NODES; index += random_integer(3, 9)) {
    const double direction[3] = {random_real(), random_real(), random_real()};
    add_support(conditions, used_node(index), direction, 1e-2 * random_real());
  }
  for (int64_t springs = random_integer(0, 6); springs > 0; --springs) {
    const int32_t other = unknown_of(random_integer(0, USED_NODES - 1), random_integer(0, 2));
    add_spring(conditions, order[random_integer(0, count - 1)], cube->equations[other],
               pow(10, 3 + 2 * random_real()));
  }
  return conditions;
}

TEST(every_method_and_preconditioner_agrees_with_lagrange_multipliers) {
  seed_random(1);
  for (int variant = 0; variant < 4; ++variant) {
    const int prescribes_base = variant / 2;
    Cube cube = make_cube(variant % 2, prescribes_base);
    for (ferry_solver_method method = FERRY_CG; method <= FERRY_GMRES; ++method) {
      // One solver serves all lists.
      ferry_solver solver = solver_for(cube.matrix, method);
      for (ferry_preconditioner preconditioner = FERRY_JACOBI;
           ferry_solver_set_preconditioner(solver, preconditioner) == FERRY_SUCCESS;
           ++preconditioner) {
        Conditions *conditions = random_conditions(&cube);
        if (!prescribes_base) {
          hold_base(conditions);
        }
        impose(cube.matrix, conditions,
               random_integer(0, 1) ? FERRY_FIRST_DEPENDENT : FERRY_ANY_DEPENDENT);
        if (prescribes_base) {
          hold_base(conditions);
        }
        check_cube(&cube, solver, conditions);
        free(conditions);
      }
      OK(ferry_solver_destroy(&solver));
    }
    free_cube(&cube);
  }
}

/// Nodes 1 and 3 are in no element. They carry the translation and the rotation of the top face.
static void add_rigid_top(const Cube *cube, Conditions *conditions) {
  for (int index = 18; index < USED_NODES; ++index) {
    const double *arm = &cube->mesh.coordinates[3 * (int64_t)used_node(index)];
    for (int axis = 0; axis < 3; ++axis) {
      add_constraint(conditions, 0);
      add_term(conditions, unknown_of(index, axis), 1);
      add_term(conditions, 3 + axis, -1);
      add_term(conditions, 9 + (axis + 1) % 3, -arm[(axis + 2) % 3]);
      add_term(conditions, 9 + (axis + 2) % 3, arm[(axis + 1) % 3]);
    }
  }
}

TEST(a_rigid_body_is_loaded_and_held_through_nodes_in_no_element) {
  seed_random(2);
  Cube cube = make_cube(0, 0);
  for (int axis = 0; axis < 3; ++axis) {
    cube.loads[3 + axis] = random_real();
    cube.loads[9 + axis] = random_real();
  }
  ferry_solver solver = solver_for(cube.matrix, FERRY_CG);
  Conditions *conditions = allocate(1, sizeof *conditions);
  hold_base(conditions);
  add_rigid_top(&cube, conditions);
  const int32_t held[3] = {3, used_node(22), 1};
  for (int step = 0; step < 4; ++step) {
    impose(cube.matrix, conditions, step % 2 ? FERRY_FIRST_DEPENDENT : FERRY_ANY_DEPENDENT);
    check_cube(&cube, solver, conditions);
    add_support(conditions, held[step % 3], (double[]){0.6, 0, 0.8}, 0.01);
  }
  free(conditions);
  OK(ferry_solver_destroy(&solver));
  free_cube(&cube);
}

TEST(long_rows_and_columns_are_summed_whole) {
  seed_random(3);
  Cube cube = make_cube(0, 0);
  ferry_solver solver = solver_for(cube.matrix, FERRY_CG);
  for (int is_average = 0; is_average < 2; ++is_average) {
    Conditions *conditions = allocate(1, sizeof *conditions);
    hold_base(conditions);
    for (int unknown = 27; unknown < 3 * USED_NODES - 1; ++unknown) {
      if (unknown == 27 || !is_average) {
        add_constraint(conditions, 0.01);
      }
      add_term(conditions, unknown_of(unknown / 3, unknown % 3), 1);
      add_term(conditions, unknown_of(26, 2), random_real());
      add_spring(conditions, unknown_of(unknown / 3, unknown % 3), unknown_of(13, 1), 50);
    }
    impose(cube.matrix, conditions, FERRY_FIRST_DEPENDENT);
    check_cube(&cube, solver, conditions);
    free(conditions);
  }
  OK(ferry_solver_destroy(&solver));
  free_cube(&cube);
}

// With one node free, block Jacobi is the exact inverse only if it has the block of T'(K + E)T.
TEST(the_diagonal_blocks_are_those_of_the_constrained_matrix) {
  seed_random(4);
  Cube cube = make_cube(0, 0);
  Conditions *conditions = allocate(1, sizeof *conditions);
  hold_base(conditions);
  for (int unknown = 27; unknown < 3 * (USED_NODES - 1); ++unknown) {
    add_constraint(conditions, 0);
    add_term(conditions, unknown_of(unknown / 3, unknown % 3), 1);
    for (int axis = 0; axis < 3; ++axis) {
      add_term(conditions, unknown_of(26, axis), random_real());
    }
    add_spring(conditions, unknown_of(unknown / 3, unknown % 3),
               unknown_of(random_integer(0, 26), random_integer(0, 2)), 300);
  }
  impose(cube.matrix, conditions, FERRY_FIRST_DEPENDENT);
  ferry_solver solver = solver_for(cube.matrix, FERRY_CG);
  OK(ferry_solver_set_preconditioner(solver, FERRY_BLOCK_JACOBI));
  check_cube(&cube, solver, conditions);
  double history[8];
  OK(ferry_solver_get_history(solver, history, LENGTH(history)));
  assert_true(history[1] < 1e-13);
  free(conditions);
  OK(ferry_solver_destroy(&solver));
  free_cube(&cube);
}

TEST(reactions_lie_along_the_supports_and_balance_the_loads) {
  seed_random(5);
  Cube cube = make_cube(0, 0);
  Conditions *conditions = allocate(1, sizeof *conditions);
  hold_base(conditions);
  const double slope[3] = {2.0 / 7, 3.0 / 7, 6.0 / 7};
  add_support(conditions, used_node(26), slope, 0.01);
  add_spring(conditions, unknown_of(18, 0), unknown_of(17, 0), 1e3);
  impose(cube.matrix, conditions, FERRY_FIRST_DEPENDENT);
  ferry_solver solver = solver_for(cube.matrix, FERRY_CG);
  double *u = solve_cube(&cube, cube.matrix, solver);
  double forces[UNKNOWNS];
  double reactions[UNKNOWNS];
  OK(ferry_matrix_multiply_host(cube.matrix, u, UNKNOWNS, forces, UNKNOWNS));
  OK(ferry_fem_set_solution_host(cube.fem, u, UNKNOWNS));
  OK(ferry_fem_get_reactions_host(cube.fem, cube.matrix, reactions, UNKNOWNS));
  check_same_values(reactions, forces, UNKNOWNS, 1e-13);
  const int32_t corner = unknown_of(26, 0);
  const double size = (forces[corner] - cube.loads[corner]) / slope[0];
  assert_true(fabs(size) > 0.01);
  for (int32_t unknown = unknown_of(9, 0); unknown < UNKNOWNS; ++unknown) {
    NEAR(forces[unknown] - cube.loads[unknown], unknown >= corner ? size * slope[unknown % 3] : 0,
         1e-8);
  }
  free(u);
  free(conditions);
  OK(ferry_solver_destroy(&solver));
  free_cube(&cube);
}

TEST(new_values_and_empty_lists_take_effect) {
  seed_random(6);
  Cube cube = make_cube(1, 1);
  ferry_solver solver = solver_for(cube.matrix, FERRY_CG);
  double *before = solve_cube(&cube, cube.matrix, solver);
  Conditions *conditions = random_conditions(&cube);
  const int64_t support_count = conditions->support_count;
  for (int step = 0; step < 2; ++step) {
    conditions->support_count = support_count;
    conditions->support_values[0] = 0.1 * step;
    OK(set_constraints(cube.matrix, conditions, FERRY_FIRST_DEPENDENT));
    OK(set_supports(cube.matrix, conditions));
    OK(set_couplings(cube.matrix, conditions));
    OK(ferry_fem_assemble(cube.fem, cube.matrix));
    hold_base(conditions);
    check_cube(&cube, solver, conditions);
  }
  memset(conditions, 0, sizeof *conditions);
  impose(cube.matrix, conditions, FERRY_FIRST_DEPENDENT);
  double *after = solve_cube(&cube, cube.matrix, solver);
  assert_memory_equal(before, after, sizeof cube.loads);
  free(before);
  free(after);
  free(conditions);
  OK(ferry_solver_destroy(&solver));
  free_cube(&cube);
}

TEST(a_sum_of_stiffness_and_mass_has_the_constraints_of_the_plan) {
  seed_random(7);
  Cube cube = make_cube(0, 0);
  OK(ferry_fem_set_field_host(cube.fem, FERRY_FIELD_DENSITY, FERRY_UNIFORM, (double[]){3}, 1));
  ferry_matrix mass;
  ferry_matrix sum;
  OK(ferry_fem_create_matrix(cube.fem, &mass));
  OK(ferry_matrix_create_like(mass, &sum));
  REFUSED(ferry_matrix_combine(sum, 1, cube.matrix, 1, mass), FERRY_ERROR_BREAKDOWN, "all zeros");
  OK(ferry_fem_assemble_mass(cube.fem, mass));
  int64_t rows = 0;
  double *dense = to_dense(mass, 0, &rows);
  for (int64_t entry = 0; entry < rows * rows; ++entry) {
    dense[entry] = 0.5 * cube.dense[entry] + 400 * dense[entry];
  }
  Conditions *conditions = random_conditions(&cube);
  add_spring(conditions, unknown_of(3, 0), unknown_of(25, 1), 100);
  impose(cube.matrix, conditions, FERRY_FIRST_DEPENDENT);
  for (int64_t index = 0; index < conditions->coupling_count; ++index) {
    conditions->couplings[index] *= 0.5;
  }
  double *expected = solve_with_multipliers(dense, rows, cube.loads, conditions, NULL);
  const ferry_matrix results[2] = {sum, cube.matrix};
  for (int index = 0; index < 2; ++index) {
    OK(ferry_matrix_combine(results[index], 0.5, cube.matrix, 400, mass));
    ferry_solver solver = solver_for(results[index], FERRY_CG);
    double *u = solve_cube(&cube, results[index], solver);
    check_same_values(u, expected, UNKNOWNS, 1e-7);
    free(u);
    OK(ferry_solver_destroy(&solver));
  }
  REFUSED(ferry_matrix_get_csr_values_host(sum, dense, rows * rows), FERRY_ERROR_STATE,
          "extra couplings");
  free(expected);
  free(dense);
  free(conditions);
  OK(ferry_matrix_destroy(&sum));
  OK(ferry_matrix_destroy(&mass));
  free_cube(&cube);
}

/// Twice the identity, in the caller's own rows that count from 1.
static ferry_matrix diagonal_matrix(int32_t rows) {
  int32_t *numbers = allocate(rows + 1, sizeof(int32_t));
  double *values = allocate(rows, sizeof(double));
  for (int32_t row = 0; row < rows; ++row) {
    numbers[row] = row + 1;
    values[row] = 2;
  }
  numbers[rows] = rows + 1;
  ferry_matrix matrix;
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, 3, 1, FERRY_INT32, numbers, rows + 1,
                             numbers, rows, &matrix));
  OK(ferry_matrix_set_values_host(matrix, values, rows));
  free(numbers);
  free(values);
  return matrix;
}

/// Each constraint is u[first] - u[second] = value.
static ferry_status set_differences(ferry_matrix matrix, ferry_dependence dependence,
                                    const int32_t *pairs, const double *values, int32_t count) {
  int32_t *starts = allocate(count + 1, sizeof(int32_t));
  double *coefficients = allocate(2 * (int64_t)count, sizeof(double));
  for (int32_t term = 0; term < 2 * count; ++term) {
    starts[term / 2 + 1] = term + 1;
    coefficients[term] = term % 2 ? -1 : 1;
  }
  const ferry_status status =
      ferry_matrix_set_constraints(matrix, dependence, FERRY_INT32, starts, count + 1, pairs,
                                   coefficients, 2 * (int64_t)count, values, count);
  free(starts);
  free(coefficients);
  return status;
}

TEST(a_long_chain_on_the_callers_own_matrix_is_resolved) {
  enum { ROWS = 60000 };
  ferry_matrix matrix = diagonal_matrix(ROWS);
  int32_t *pairs = allocate(ROWS, 2 * sizeof(int32_t));
  double *steps = allocate(ROWS, sizeof(double));
  double *u = allocate(ROWS, sizeof(double));
  for (int64_t row = 0; row < ROWS; ++row) {
    pairs[2 * row] = (int32_t)row + 1;
    pairs[2 * row + 1] = (int32_t)(row + 1) % ROWS + 1;
    steps[row] = 1;
  }
  REFUSED(set_differences(matrix, FERRY_FIRST_DEPENDENT, pairs, steps, ROWS), FERRY_ERROR_ARGUMENT,
          "a cycle of 60000 equations");
  ferry_solver solver = solver_for(matrix, FERRY_CG);
  for (ferry_dependence rule = FERRY_FIRST_DEPENDENT; rule <= FERRY_ANY_DEPENDENT; ++rule) {
    OK(set_differences(matrix, rule, pairs, steps, ROWS - 1));
    memset(u, 0, ROWS * sizeof(double));
    u[7] = 2 * ROWS;
    OK(ferry_solver_solve_host(solver, u, ROWS, u, ROWS));
    for (int32_t row = 0; row < ROWS; ++row) {
      NEAR(u[row], 1 + (ROWS - 1) / 2.0 - row, 1e-7);
    }
  }
  free(pairs);
  free(steps);
  free(u);
  OK(ferry_solver_destroy(&solver));
  OK(ferry_matrix_destroy(&matrix));
}

TEST(cycles_and_contradictions_are_named_and_change_nothing) {
  const ferry_status refusal = FERRY_ERROR_ARGUMENT;
  ferry_matrix matrix = diagonal_matrix(6);
  const int32_t cycle[8] = {1, 2, 2, 5, 5, 3, 3, 2};
  // The last of these follows from the others.
  OK(set_differences(matrix, FERRY_ANY_DEPENDENT, cycle, (double[]){0, 0.1, 0.2, -0.3}, 4));
  REFUSED(set_differences(matrix, FERRY_FIRST_DEPENDENT, cycle, no_loads, 4), refusal,
          "2 -> 5 -> 3 -> 2");
  REFUSED(set_differences(matrix, FERRY_ANY_DEPENDENT, cycle, (double[]){0, 0.1, 0.2, 0.3}, 4),
          refusal, "constraint 4, which acts on equation 3, contradicts");
  REFUSED(set_differences(matrix, FERRY_FIRST_DEPENDENT, (int32_t[]){1, 2, 1, 3}, no_loads, 2),
          refusal, "constraint 2 starts with equation 1, as an earlier one does");
  REFUSED(set_differences(matrix, FERRY_FIRST_DEPENDENT, (int32_t[]){4, 4}, no_loads, 1), refusal,
          "coefficient is zero");
  REFUSED(ferry_matrix_set_supports(matrix, FERRY_INT32, (int32_t[]){1, 1}, (double[]){1, 2}, 2,
                                    (double[]){1, 0, 0, 0, 1, 0}, 6),
          refusal, "support 2, which acts on equation 2, contradicts");
  REFUSED(ferry_matrix_set_supports(matrix, FERRY_INT32, (int32_t[]){1}, no_loads, 1, no_loads, 3),
          refusal, "direction of zeros");

  ferry_matrix twin;
  OK(ferry_matrix_create_like(matrix, &twin));
  OK(ferry_matrix_set_values_host(twin, (double[]){1, 1, 1, 1, 1, 1}, 6));
  ferry_solver solver = solver_for(twin, FERRY_CG);
  double u[6];
  OK(ferry_solver_solve_host(solver, no_loads, 6, u, 6));
  check_same_values(u, (double[]){0.1, 0.1, -0.2, 0, 0, 0}, 6, 1e-12);
  OK(ferry_solver_destroy(&solver));
  OK(ferry_matrix_destroy(&twin));
  twin = diagonal_matrix(6);
  REFUSED(ferry_matrix_combine(matrix, 1, matrix, 1, twin), refusal, "b does not share");
  OK(ferry_matrix_destroy(&twin));
  OK(ferry_matrix_destroy(&matrix));
}

TEST(conditions_that_a_plan_cannot_take_are_refused) {
  const ferry_status refusal = FERRY_ERROR_ARGUMENT;
  Cube cube = make_cube(0, 1);
  const int32_t top = unknown_of(26, 0);
  REFUSED(set_differences(cube.matrix, FERRY_FIRST_DEPENDENT, (int32_t[]){0, top}, no_loads, 1),
          refusal, "which is prescribed");
  REFUSED(set_differences(cube.matrix, FERRY_ANY_DEPENDENT, (int32_t[]){0, 1}, no_loads, 1),
          refusal, "acts only on prescribed equations");
  REFUSED(set_differences(cube.matrix, FERRY_ANY_DEPENDENT, (int32_t[]){3, 4}, no_loads, 1),
          refusal, "belongs to no element, and the constraints do not determine it");
  const double one = 1;
  REFUSED(ferry_matrix_set_couplings(cube.matrix, FERRY_INT32, &top, (int32_t[]){3}, &one, 1),
          refusal, "belongs to no element");

  // A coupling to a prescribed equation changes the right-hand side.
  double rhs[UNKNOWNS] = {0};
  OK(ferry_fem_apply_prescribed_host(cube.fem, cube.matrix, rhs, UNKNOWNS));
  OK(ferry_matrix_set_couplings(cube.matrix, FERRY_INT32, &top, (int32_t[]){0}, &one, 1));
  ferry_solver solver = solver_for(cube.matrix, FERRY_GMRES);
  REFUSED(ferry_solver_solve_host(solver, rhs, UNKNOWNS, rhs, UNKNOWNS), FERRY_ERROR_STATE,
          "ferry_fem_apply_prescribed");
  OK(ferry_solver_destroy(&solver));
  free_cube(&cube);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_method_and_preconditioner_agrees_with_lagrange_multipliers),
      cmocka_unit_test(a_rigid_body_is_loaded_and_held_through_nodes_in_no_element),
      cmocka_unit_test(long_rows_and_columns_are_summed_whole),
      cmocka_unit_test(the_diagonal_blocks_are_those_of_the_constrained_matrix),
      cmocka_unit_test(reactions_lie_along_the_supports_and_balance_the_loads),
      cmocka_unit_test(new_values_and_empty_lists_take_effect),
      cmocka_unit_test(a_sum_of_stiffness_and_mass_has_the_constraints_of_the_plan),
      cmocka_unit_test(a_long_chain_on_the_callers_own_matrix_is_resolved),
      cmocka_unit_test(cycles_and_contradictions_are_named_and_change_nothing),
      cmocka_unit_test(conditions_that_a_plan_cannot_take_are_refused),
  };
  return RUN_ON_DEVICE(tests);
}
