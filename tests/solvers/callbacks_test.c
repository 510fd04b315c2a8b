// Operators and preconditioners of the caller's, Ferry's preconditioner alone, and the absolute
// tolerance.
#include "fem/textbook_fem.h"
#include "linalg/conditions.h"
#include "solvers/stiff_systems.h"

#include <math.h>

enum { CHAIN = 60 };

static const ferry_solver_method methods[] = {FERRY_CG, FERRY_BICGSTAB, FERRY_GMRES};

/// A dense matrix as a callback, which fails in call number `failing_call`.
typedef struct {
  const double *entries;
  int64_t calls;
  int64_t failing_call;
} Dense;

static int32_t multiply_dense(int64_t count, const double *in, double *out, void *data) {
  Dense *dense = data;
  for (int64_t row = 0; row < count; ++row) {
    out[row] = 0;
    for (int64_t column = 0; column < count; ++column) {
      out[row] += dense->entries[row * count + column] * in[column];
    }
  }
  return ++dense->calls == dense->failing_call ? 7 : 0;
}

static int32_t divide_by_diagonal(int64_t count, const double *in, double *out, void *data) {
  Dense *dense = data;
  for (int64_t row = 0; row < count; ++row) {
    out[row] = in[row] / dense->entries[row * count + row];
  }
  return ++dense->calls == dense->failing_call ? -2 : 0;
}

static int32_t multiply_on_device(ferry_buffer in, ferry_buffer out, void *matrix) {
  return ferry_matrix_multiply(*(ferry_matrix *)matrix, in, out);
}

static int32_t precondition_on_device(ferry_buffer in, ferry_buffer out, void *solver) {
  return ferry_solver_precondition(*(ferry_solver *)solver, in, out);
}

/// Springs of unequal stiffness in a row, each also tied to the ground, under random loads.
static DenseSystem make_chain(double stiffness, double drift) {
  seed_random(3);
  DenseSystem system = make_dense_system(CHAIN, 1);
  for (int64_t row = 0; row < CHAIN; ++row) {
    double *diagonal = &system.matrices[row * CHAIN + row];
    const double spring = stiffness * (2 + random_real());
    *diagonal += 0.05 * stiffness;
    if (row > 0) {
      diagonal[0] += spring * (1 + drift);
      diagonal[-1] -= spring * (1 + drift);
      diagonal[-CHAIN] -= spring;
      diagonal[-CHAIN - 1] += spring;
    }
    system.loads[row] = random_real();
  }
  return system;
}

static int64_t iterations(ferry_solver solver) {
  int64_t count = -1;
  OK(ferry_solver_get_iteration_count(solver, &count));
  return count;
}

/// Solves, compares with elimination, and gives the number of iterations.
static int64_t check_solve(ferry_solver solver, const DenseSystem *system) {
  double solution[CHAIN];
  double *exact = solve_precisely(system);
  OK(ferry_solver_solve_host(solver, system->loads, CHAIN, solution, CHAIN));
  NEAR(solution_error(solution, exact, CHAIN), 0, 1e-6);
  free(exact);
  return iterations(solver);
}

TEST(every_method_solves_without_a_matrix_in_any_units) {
  for (int index = 0; index < LENGTH(methods); ++index) {
    int64_t counts[3];
    for (int units = 0; units < 3; ++units) {
      DenseSystem system = make_chain(ldexp(1, 40 * (units - 1)), index == 0 ? 0 : 0.1);
      ferry_matrix matrix = upload_part(&system, 0);
      Dense dense = {.entries = system.matrices};
      ferry_solver solver;
      OK(ferry_solver_create_matrix_free(queue, CHAIN, methods[index], &solver));
      OK(ferry_solver_set_operator_host(solver, multiply_dense, &dense));
      counts[units] = check_solve(solver, &system);
      assert_true(dense.calls > counts[units]);
      OK(ferry_solver_set_operator(solver, multiply_on_device, &matrix));
      dense.calls = 0;
      check_solve(solver, &system);
      assert_int_equal(dense.calls, 0);
      OK(ferry_solver_set_own_preconditioner_host(solver, divide_by_diagonal, &dense));
      assert_true(check_solve(solver, &system) <= dense.calls);
      OK(ferry_solver_destroy(&solver));
      OK(ferry_matrix_destroy(&matrix));
      free_dense_system(&system);
    }
    assert_int_equal(counts[0], counts[1]);
    assert_int_equal(counts[2], counts[1]);
  }
}

TEST(a_matrix_preconditions_an_operator_that_differs_from_it) {
  DenseSystem rough = make_chain(1e-9, 0);
  DenseSystem system = make_chain(1, 0.1);
  ferry_matrix matrix = upload_part(&rough, 0);
  Dense dense = {.entries = system.matrices};
  ferry_solver solver;
  OK(ferry_solver_create(matrix, FERRY_GMRES, &solver));
  OK(ferry_solver_set_preconditioner(solver, FERRY_JACOBI));
  const int64_t of_matrix = check_solve(solver, &rough);
  OK(ferry_solver_set_operator_host(solver, multiply_dense, &dense));
  const int64_t with_jacobi = check_solve(solver, &system);
  OK(ferry_solver_set_preconditioner(solver, FERRY_CHEBYSHEV));
  assert_true(2 * check_solve(solver, &system) < with_jacobi);
  OK(ferry_solver_set_preconditioner(solver, FERRY_JACOBI));
  check_solve(solver, &system);
  OK(ferry_solver_set_operator_host(solver, NULL, NULL));
  assert_int_equal(check_solve(solver, &rough), of_matrix);
  OK(ferry_solver_destroy(&solver));
  OK(ferry_matrix_destroy(&matrix));
  free_dense_system(&rough);
  free_dense_system(&system);
}

/// Unit springs in a row, of which the first is tied to a wall.
static int32_t stretch_chain(int64_t count, const double *in, double *out, void *data) {
  (void)data;
  for (int64_t row = 0; row < count; ++row) {
    out[row] =
        in[row] - (row > 0 ? in[row - 1] : 0) + (row + 1 < count ? in[row] - in[row + 1] : 0);
  }
  return 0;
}

TEST(the_automatic_choice_stays_with_jacobi_for_a_diagonal) {
  enum { ROWS = 4000 };
  int32_t *starts = allocate(ROWS + 1, sizeof *starts);
  double *diagonal = allocate(ROWS, sizeof *diagonal);
  double *x = allocate(ROWS, sizeof *x);
  for (int32_t row = 0; row < ROWS; ++row) {
    starts[row + 1] = row + 1;
    diagonal[row] = 2;
  }
  ferry_matrix matrix;
  ferry_solver solver;
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, 1, 0, FERRY_INT32, starts, ROWS + 1, starts,
                             ROWS, &matrix));
  OK(ferry_matrix_set_values_host(matrix, diagonal, ROWS));
  OK(ferry_solver_create(matrix, FERRY_CG, &solver));
  OK(ferry_solver_set_operator_host(solver, stretch_chain, NULL));
  x[ROWS - 1] = 1;
  OK(ferry_solver_solve_host(solver, x, ROWS, x, ROWS));
  NEAR(x[ROWS - 1], ROWS, 1e-4);
  // A load at the end reaches one more node in each iteration, and a restart would lose that.
  assert_in_range(iterations(solver), ROWS, ROWS + 10);
  OK(ferry_solver_destroy(&solver));
  OK(ferry_matrix_destroy(&matrix));
  free(starts);
  free(diagonal);
  free(x);
}

TEST(an_exact_preconditioner_needs_one_iteration) {
  DenseSystem system = make_chain(1, 0);
  ferry_matrix matrix = upload_part(&system, 0);
  double *copy = allocate(CHAIN, sizeof(double[CHAIN]));
  double *inverse = allocate(CHAIN, sizeof(double[CHAIN]));
  memcpy(copy, system.matrices, sizeof(double[CHAIN][CHAIN]));
  for (int row = 0; row < CHAIN; ++row) {
    inverse[row * CHAIN + row] = 1;
  }
  solve_dense(CHAIN, copy, CHAIN, inverse);
  Dense dense = {.entries = inverse};
  for (int index = 0; index < LENGTH(methods); ++index) {
    ferry_solver solver;
    OK(ferry_solver_create(matrix, methods[index], &solver));
    OK(ferry_solver_set_preconditioner(solver, FERRY_JACOBI));
    OK(ferry_solver_set_own_preconditioner_host(solver, multiply_dense, &dense));
    assert_int_equal(check_solve(solver, &system), 1);
    OK(ferry_solver_set_own_preconditioner(solver, NULL, NULL));
    assert_true(check_solve(solver, &system) > 10);
    OK(ferry_solver_destroy(&solver));
  }
  OK(ferry_matrix_destroy(&matrix));
  free(copy);
  free(inverse);
  free_dense_system(&system);
}

TEST(a_callback_that_fails_ends_the_solve_and_keeps_the_solution) {
  DenseSystem system = make_chain(1, 0);
  for (int index = 0; index < LENGTH(methods); ++index) {
    Dense product = {.entries = system.matrices};
    Dense inverse = product;
    double solution[CHAIN] = {42};
    ferry_solver solver;
    OK(ferry_solver_create_matrix_free(queue, CHAIN, methods[index], &solver));
    OK(ferry_solver_set_operator_host(solver, multiply_dense, &product));
    OK(ferry_solver_set_own_preconditioner_host(solver, divide_by_diagonal, &inverse));
    const int64_t needed = check_solve(solver, &system);
    for (int call = 1; call < 10; ++call) {
      Dense *failing = call % 2 == 0 ? &inverse : &product;
      failing->failing_call = failing->calls + call;
      REFUSED(ferry_solver_solve_host(solver, system.loads, CHAIN, solution, CHAIN),
              FERRY_ERROR_STOPPED,
              call % 2 == 0 ? "preconditioner callback returned -2"
                            : "operator callback returned 7");
      assert_int_equal(failing->calls, failing->failing_call);
      assert_true(solution[0] == 42);
    }
    assert_int_equal(check_solve(solver, &system), needed);
    OK(ferry_solver_destroy(&solver));
  }
  free_dense_system(&system);
}

static int32_t destroy_own_solver(ferry_buffer in, ferry_buffer out, void *solver) {
  OK(ferry_buffer_destroy(&in));
  OK(ferry_buffer_destroy(&out));
  OK(ferry_solver_destroy(solver));
  return 1;
}

TEST(mistakes_with_callbacks_are_named) {
  DenseSystem system = make_chain(1, 0);
  double solution[CHAIN];
  ferry_solver solver;
  OK(ferry_solver_create_matrix_free(queue, CHAIN, FERRY_CG, &solver));
#define SOLVE ferry_solver_solve_host(solver, system.loads, CHAIN, solution, CHAIN)
  REFUSED(SOLVE, FERRY_ERROR_STATE, "call ferry_solver_set_operator");
  REFUSED(ferry_solver_set_preconditioner(solver, FERRY_JACOBI), FERRY_ERROR_STATE, "no matrix");
  ferry_matrix none = {0};
  OK(ferry_solver_set_operator(solver, multiply_on_device, &none));
  REFUSED(SOLVE, FERRY_ERROR_STOPPED, "after this error: ferry_matrix_multiply: matrix");
  OK(ferry_solver_set_operator(solver, precondition_on_device, &solver));
  REFUSED(SOLVE, FERRY_ERROR_STOPPED, "the solver is running");
  Dense dense = {.entries = system.matrices};
  OK(ferry_solver_set_operator_host(solver, multiply_dense, &dense));
  system.matrices[0] = -100;
  REFUSED(SOLVE, FERRY_ERROR_BREAKDOWN, "is linear, symmetric and positive definite");
  system.matrices[0] = NAN;
  REFUSED(SOLVE, FERRY_ERROR_BREAKDOWN, "the operator gives NaN");
  OK(ferry_solver_set_operator(solver, destroy_own_solver, &solver));
  REFUSED(SOLVE, FERRY_ERROR_STOPPED, "returned 1");
#undef SOLVE
  free_dense_system(&system);
}

TEST(a_singular_operator_is_not_solved) {
  DenseSystem system = make_chain(1e9, 0);
  for (int row = 0; row < CHAIN; ++row) {
    system.matrices[row * CHAIN + row] -= 0.05 * 1e9;
    system.loads[row] += 1;
  }
  Dense dense = {.entries = system.matrices};
  double solution[CHAIN];
  ferry_solver solver;
  OK(ferry_solver_create_matrix_free(queue, CHAIN, FERRY_CG, &solver));
  OK(ferry_solver_set_operator_host(solver, multiply_dense, &dense));
  REFUSED(ferry_solver_solve_host(solver, system.loads, CHAIN, solution, CHAIN),
          FERRY_ERROR_BREAKDOWN, "singular");
  OK(ferry_solver_destroy(&solver));
  free_dense_system(&system);
}

TEST(penalties_and_rows_of_the_identity_hide_no_error_of_an_operator) {
  const double diagonals[] = {1, 1e17, 1e20, 1e30};
  for (int index = 0; index < LENGTH(diagonals) * LENGTH(methods); ++index) {
    DenseSystem system = make_chain(1e10, 0);
    const double diagonal = diagonals[index / LENGTH(methods)];
    system.matrices[0] = diagonal;
    system.loads[0] = diagonal * 1e-9;
    if (diagonal == 1) {
      system.matrices[1] = system.matrices[CHAIN] = 0;
    }
    Dense dense = {.entries = system.matrices};
    ferry_solver solver;
    OK(ferry_solver_create_matrix_free(queue, CHAIN, methods[index % LENGTH(methods)], &solver));
    OK(ferry_solver_set_operator_host(solver, multiply_dense, &dense));
    OK(ferry_solver_set_own_preconditioner_host(solver, divide_by_diagonal, &dense));
    check_solve(solver, &system);
    OK(ferry_solver_destroy(&solver));
    free_dense_system(&system);
  }
}

/// A cube of bricks whose bottom is prescribed, and whose two last nodes are tied.
static ferry_matrix make_cube(int64_t *rows, double **rhs) {
  seed_random(5);
  BoxMesh mesh = make_box_mesh(FERRY_HEX8, 2, 0.2);
  ferry_fem fem = plan_for(&mesh, FERRY_ELASTICITY, 8);
  int64_t *equations = allocate(3 * mesh.node_count, sizeof *equations);
  int64_t nodes[27];
  int64_t components[27];
  double values[27];
  int held = 0;
  *rows = 0;
  for (int64_t unknown = 0; unknown < 3 * mesh.node_count; ++unknown) {
    const int64_t node = unknown / 3;
    equations[unknown] = node == mesh.node_count - 1 ? *rows - 3 + unknown % 3
                         : mesh.is_used[node]        ? (*rows)++
                                                     : -1;
    if (mesh.is_used[node] && mesh.coordinates[3 * node + 2] == 0) {
      nodes[held] = node;
      components[held] = unknown % 3;
      values[held++] = 0.01 * random_real();
    }
  }
  OK(ferry_fem_set_equations(fem, FERRY_INT64, equations, 3 * mesh.node_count));
  OK(ferry_fem_set_prescribed(fem, FERRY_INT64, nodes, components, values, held));
  ferry_matrix matrix = assembled(fem);
  *rhs = random_reals(*rows);
  OK(ferry_fem_apply_prescribed_host(fem, matrix, *rhs, *rows));
  OK(ferry_fem_destroy(&fem));
  free(equations);
  free_box_mesh(&mesh);
  return matrix;
}

TEST(callbacks_see_the_equations_of_a_mesh) {
  int64_t rows = 0;
  double *rhs = NULL;
  ferry_matrix matrix = make_cube(&rows, &rhs);
  double *entries = to_dense(matrix, 0, &rows);
  Dense dense = {.entries = entries};
  double *solution = allocate(rows, sizeof(double));
  ferry_solver solver;
  ferry_solver inner;
  OK(ferry_solver_create(matrix, FERRY_CG, &solver));
  OK(ferry_solver_create(matrix, FERRY_CG, &inner));
  OK(ferry_solver_set_operator_host(solver, multiply_dense, &dense));
  OK(ferry_solver_set_own_preconditioner(solver, precondition_on_device, &inner));
  OK(ferry_solver_solve_host(solver, rhs, rows, solution, rows));
  solve_dense(rows, entries, 1, rhs);
  NEAR(solution_error(solution, rhs, rows), 0, 1e-7);
  OK(ferry_solver_destroy(&solver));
  OK(ferry_solver_destroy(&inner));
  OK(ferry_matrix_destroy(&matrix));
  free(entries);
  free(solution);
  free(rhs);
}

static double dot(const double *x, const double *y, int64_t count) {
  double sum = 0;
  for (int64_t index = 0; index < count; ++index) {
    sum += x[index] * y[index];
  }
  return sum;
}

TEST(a_preconditioner_alone_is_fixed_and_symmetric) {
  int64_t rows = 0;
  double *rhs = NULL;
  ferry_matrix matrix = make_cube(&rows, &rhs);
  double *entries = to_dense(matrix, 0, &rows);
  double *other = random_reals(rows);
  double *results = allocate(4 * rows, sizeof(double));
  // 0 stands for the default.
  const ferry_preconditioner kinds[] = {0, FERRY_MULTIGRID, FERRY_CHEBYSHEV, FERRY_JACOBI};
  ferry_solver solver;
  OK(ferry_solver_create(matrix, FERRY_CG, &solver));
  for (int index = 0; index < LENGTH(kinds); ++index) {
    if (kinds[index] != 0) {
      OK(ferry_solver_set_preconditioner(solver, kinds[index]));
    }
    OK(ferry_solver_precondition_host(solver, rhs, rows, results, rows));
    OK(ferry_solver_precondition_host(solver, other, rows, results + rows, rows));
    NEAR(dot(other, results, rows), dot(rhs, results + rows, rows), 1e-13);
    assert_true(dot(rhs, results, rows) > 0);
    OK(ferry_solver_solve_host(solver, rhs, rows, results + 3 * rows, rows));
    OK(ferry_solver_precondition_host(solver, rhs, rows, results + 2 * rows, rows));
    assert_memory_equal(results, results + 2 * rows, rows * sizeof(double));
  }
  // Jacobi follows a change of the values.
  const int64_t last = rows - 1;
  OK(ferry_matrix_add_entries(matrix, FERRY_INT64, &last, &last, (double[]){500}, 1));
  entries[rows * rows - 1] += 500;
  OK(ferry_solver_precondition_host(solver, rhs, rows, results, rows));
  for (int64_t row = 0; row < rows; ++row) {
    NEAR(results[row], rhs[row] / entries[row * rows + row], 1e-15);
  }
  OK(ferry_solver_destroy(&solver));
  OK(ferry_matrix_destroy(&matrix));
  free(entries);
  free(other);
  free(results);
  free(rhs);
}

TEST(constraints_go_around_an_operator_and_a_preconditioner) {
  DenseSystem rough = make_chain(3, 0);
  DenseSystem system = make_chain(1, 0);
  ferry_matrix matrix = upload_part(&rough, 0);
  Conditions *conditions = allocate(1, sizeof *conditions);
  add_constraint(conditions, 5);
  add_term(conditions, 7, 1);
  add_term(conditions, 30, -2);
  add_term(conditions, 41, 0.5);
  OK(set_constraints(matrix, conditions, FERRY_FIRST_DEPENDENT));
  double *exact = solve_with_multipliers(system.matrices, CHAIN, system.loads, conditions, NULL);
  Dense dense = {.entries = system.matrices};
  double x[CHAIN];
  double y[CHAIN];
  ferry_solver solver;
  OK(ferry_solver_create(matrix, FERRY_CG, &solver));
  OK(ferry_solver_set_operator_host(solver, multiply_dense, &dense));
  for (int round = 0; round < 2; ++round) {
    OK(ferry_solver_solve_host(solver, system.loads, CHAIN, x, CHAIN));
    NEAR(solution_error(x, exact, CHAIN), 0, 1e-6);
    // Alone, the preconditioner is symmetric, and its results keep the constraint's sum.
    OK(ferry_solver_precondition_host(solver, system.loads, CHAIN, x, CHAIN));
    OK(ferry_solver_precondition_host(solver, exact, CHAIN, y, CHAIN));
    NEAR(x[7] - 2 * x[30] + 0.5 * x[41], 0, 1e-14);
    NEAR(dot(x, exact, CHAIN), dot(y, system.loads, CHAIN), 1e-12);
    OK(ferry_solver_set_own_preconditioner_host(solver, divide_by_diagonal, &dense));
  }
  OK(ferry_solver_destroy(&solver));
  OK(ferry_matrix_destroy(&matrix));
  free(exact);
  free(conditions);
  free_dense_system(&rough);
  free_dense_system(&system);
}

static double residual_norm(const DenseSystem *system, const double *solution) {
  double square = 0;
  for (int64_t row = 0; row < CHAIN; ++row) {
    square += pow(system->loads[row] - dot(system->matrices + row * CHAIN, solution, CHAIN), 2);
  }
  return sqrt(square);
}

TEST(a_solve_stops_at_the_first_iteration_within_the_absolute_tolerance) {
  DenseSystem system = make_chain(1, 0);
  ferry_matrix matrix = upload_part(&system, 0);
  for (int row = 0; row < CHAIN; ++row) {
    system.loads[row] *= 1e6;
  }
  double x[CHAIN];
#define SOLVE ferry_solver_solve_host(solver, system.loads, CHAIN, x, CHAIN)
  for (int index = 0; index < LENGTH(methods); ++index) {
    ferry_solver solver;
    OK(ferry_solver_create(matrix, methods[index], &solver));
    OK(ferry_solver_set_preconditioner(solver, FERRY_JACOBI));
    const int64_t relative = check_solve(solver, &system);
    OK(ferry_solver_set_absolute_tolerance(solver, 1e-30));
    assert_int_equal(check_solve(solver, &system), relative);
    OK(ferry_solver_set_absolute_tolerance(solver, 1e300));
    OK(SOLVE);
    assert_true(iterations(solver) == 0 && x[0] == 0);
    OK(ferry_solver_set_tolerance(solver, 0));
    OK(ferry_solver_set_absolute_tolerance(solver, 3000));
    OK(SOLVE);
    assert_true(residual_norm(&system, x) <= 3000);
    OK(ferry_solver_set_max_iterations(solver, iterations(solver) - 1));
    REFUSED(SOLVE, FERRY_ERROR_NOT_CONVERGED, "or 3000 absolute");
    assert_true(residual_norm(&system, x) > 3000);
    OK(ferry_solver_destroy(&solver));
  }
#undef SOLVE
  OK(ferry_matrix_destroy(&matrix));
  free_dense_system(&system);
}

/// Sums each row as if in twice the precision. Otherwise the rounding of a stiff row would be a
/// load on the soft ones, which no solver could tell from the true loads.
static int32_t multiply_accurately(int64_t count, const double *in, double *out, void *data) {
  const double *entries = ((Dense *)data)->entries;
  for (int64_t row = 0; row < count; ++row) {
    double sum = 0;
    double error = 0;
    for (int64_t column = 0; column < count; ++column) {
      const double entry = entries[row * count + column];
      if (entry != 0) {
        const double term = fma(entry, in[column], 0);
        const double next = sum + term;
        error += fabs(sum) > fabs(term) ? sum - next + term : term - next + sum;
        error += fma(entry, in[column], -term);
        sum = next;
      }
    }
    out[row] = sum + error;
  }
  return 0;
}

TEST(success_on_a_random_stiff_operator_means_a_small_error) {
  const char *asked = getenv("FERRY_TEST_SYSTEMS");
  const int count = asked == NULL ? 12 : (int)strtol(asked, NULL, 10);
  int successes = 0;
  for (int index = 0; index < count; ++index) {
    seed_random(900 + index);
    DenseSystem system = random_stiff_system(1, 0);
    Dense dense = {.entries = system.matrices};
    double *solution = allocate(system.rows, sizeof(double));
    double *exact = solve_precisely(&system);
    ferry_solver solver;
    OK(ferry_solver_create_matrix_free(queue, system.rows, methods[index % 3], &solver));
    OK(ferry_solver_set_operator_host(solver, multiply_accurately, &dense));
    OK(ferry_solver_set_own_preconditioner_host(solver, divide_by_diagonal, &dense));
    OK(ferry_solver_set_max_iterations(solver, 600));
    if (ferry_solver_solve_host(solver, system.loads, system.rows, solution, system.rows) == 0) {
      ++successes;
      NEAR(solution_error(solution, exact, system.rows), 0, 1e-6);
    }
    OK(ferry_solver_destroy(&solver));
    free(solution);
    free(exact);
    free_dense_system(&system);
  }
  assert_true(3 * successes >= count);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_method_solves_without_a_matrix_in_any_units),
      cmocka_unit_test(a_matrix_preconditions_an_operator_that_differs_from_it),
      cmocka_unit_test(the_automatic_choice_stays_with_jacobi_for_a_diagonal),
      cmocka_unit_test(an_exact_preconditioner_needs_one_iteration),
      cmocka_unit_test(a_callback_that_fails_ends_the_solve_and_keeps_the_solution),
      cmocka_unit_test(mistakes_with_callbacks_are_named),
      cmocka_unit_test(a_singular_operator_is_not_solved),
      cmocka_unit_test(penalties_and_rows_of_the_identity_hide_no_error_of_an_operator),
      cmocka_unit_test(callbacks_see_the_equations_of_a_mesh),
      cmocka_unit_test(a_preconditioner_alone_is_fixed_and_symmetric),
      cmocka_unit_test(constraints_go_around_an_operator_and_a_preconditioner),
      cmocka_unit_test(a_solve_stops_at_the_first_iteration_within_the_absolute_tolerance),
      cmocka_unit_test(success_on_a_random_stiff_operator_means_a_small_error),
  };
  return RUN_ON_DEVICE(tests);
}
