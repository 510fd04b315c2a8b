// A solve that claims success is right, however the system is scaled; and one that cannot be right
// says why. FERRY_TEST_SYSTEMS sets the number of random systems.
#include "fem/box_mesh.h"
#include "stiff_systems.h"

#include <math.h>

static const ferry_solver_method methods[] = {FERRY_CG, FERRY_BICGSTAB, FERRY_GMRES};
static const ferry_preconditioner preconditioners[] = {FERRY_JACOBI, FERRY_BLOCK_JACOBI,
                                                       FERRY_CHEBYSHEV, FERRY_MULTIGRID};

typedef struct {
  ferry_status status;
  int64_t iterations;
  double residual;
} Outcome;

/// With the default options, but for the most iterations if that is not 0.
static Outcome solve(ferry_matrix matrix, ferry_solver_method method,
                     ferry_preconditioner preconditioner, int64_t most, const double *rhs,
                     double *x) {
  int64_t rows = 0;
  ferry_solver solver;
  OK(ferry_matrix_get_row_count(matrix, &rows));
  OK(ferry_solver_create(matrix, method, &solver));
  OK(ferry_solver_set_preconditioner(solver, preconditioner));
  if (most > 0) {
    OK(ferry_solver_set_max_iterations(solver, most));
  }
  Outcome outcome = {ferry_solver_solve_host(solver, rhs, rows, x, rows), 0, 0};
  OK(ferry_solver_get_iteration_count(solver, &outcome.iterations));
  OK(ferry_solver_get_residual(solver, &outcome.residual));
  OK(ferry_solver_destroy(&solver));
  return outcome;
}

/// Unit springs between neighbours, and nothing else.
static DenseSystem free_chain(int64_t n) {
  DenseSystem chain = make_dense_system(n, 1);
  for (int64_t node = 0; node + 1 < n; ++node) {
    double *corner = &chain.matrices[node * n + node];
    corner[0] += 1;
    corner[1] = corner[n] = -1;
    corner[n + 1] += 1;
  }
  return chain;
}

TEST(supports_may_be_imposed_by_a_penalty) {
  enum { N = 11 };
  const double penalties[] = {1e9, 1e13, 1e20, 1e30, 1e100};
  for (int index = 0; index < LENGTH(penalties); ++index) {
    DenseSystem chain = free_chain(N);
    chain.matrices[0] += penalties[index];
    chain.matrices[N * N - 1] += penalties[index];
    chain.loads[N - 1] = penalties[index];
    ferry_matrix matrix = upload_part(&chain, 0);
    for (int choice = 0; choice < 12; ++choice) {
      double u[N];
      OK(solve(matrix, methods[choice / 4], preconditioners[choice % 4], 0, chain.loads, u).status);
      for (int node = 0; node < N; ++node) {
        NEAR(u[node], node / 10.0, 1e-7);
      }
    }
    OK(ferry_matrix_destroy(&matrix));
    free_dense_system(&chain);
  }
}

TEST(a_small_row_counts_as_much_as_a_large_one) {
  const DenseSystem system = {2, 1, (double[]){1, 2, 1e-9, -2e-9}, (double[]){3, -1e-9}};
  ferry_matrix matrix = upload_part(&system, 0);
  for (int index = 1; index < LENGTH(methods); ++index) {
    double x[2];
    OK(solve(matrix, methods[index], FERRY_JACOBI, 0, system.loads, x).status);
    NEAR(x[0], 1, 1e-7);
    NEAR(x[1], 1, 1e-7);
  }
  OK(ferry_matrix_destroy(&matrix));
}

/// A beam of cubes along x, clamped at x = 0, with its right-hand side and its direct solution.
typedef struct {
  ferry_matrix matrix;
  DenseSystem system;
  double *exact;
  double *solution;
} Beam;

/// The last layer is `contrast` times stiffer. Its end is moved along z, or else loaded.
static Beam make_beam(int length, int side, double contrast, int is_moved) {
  const int line = side + 1;
  const int64_t layer = (int64_t)line * line;
  const int64_t nodes = layer * (length + 1);
  const int64_t elements = (int64_t)length * side * side;
  double *xyz = allocate(3 * nodes, sizeof *xyz);
  int64_t *equations = allocate(3 * nodes, sizeof *equations);
  int64_t *corners = allocate(8 * elements, sizeof *corners);
  int64_t *materials = allocate(elements, sizeof *materials);
  for (int64_t unknown = 0; unknown < 3 * nodes; ++unknown) {
    const int64_t steps[3] = {unknown / 3 / layer, unknown / 3 % line, unknown / 3 / line % line};
    xyz[unknown] = (double)steps[unknown % 3];
    equations[unknown] = unknown - 3 * layer;
  }
  for (int64_t entry = 0; entry < 8 * elements; ++entry) {
    const int64_t cell = entry / 8;
    const int64_t x = cell / side / side + (entry % 4 == 1 || entry % 4 == 2);
    corners[entry] =
        x * layer + cell % side + (entry % 4 >= 2) + line * (cell / side % side + entry % 8 / 4);
    materials[cell] = cell / side / side == length - 1;
  }
  Beam beam = {.system = {3 * (nodes - layer), 1, NULL, allocate(3 * nodes, sizeof(double))}};
  int64_t end[2][16];
  double moves[16];
  for (int64_t index = 0; index < layer; ++index) {
    end[0][index] = nodes - layer + index;
    end[1][index] = 2;
    moves[index] = 0.01;
    beam.system.loads[equations[3 * end[0][index] + 2]] = is_moved ? 0 : 1;
  }
  ferry_fem fem;
  OK(ferry_fem_create(queue, FERRY_ELASTICITY, nodes, 0, &fem));
  OK(ferry_fem_add_elements(fem, FERRY_HEX8, 8, FERRY_INT64, corners, 8 * elements));
  OK(ferry_fem_set_element_materials(fem, FERRY_INT64, materials, elements));
  OK(ferry_fem_set_materials(fem, (double[]){210e3 / contrast, 0.3, 210e3, 0.3}, 4));
  OK(ferry_fem_set_equations(fem, FERRY_INT64, equations, 3 * nodes));
  OK(ferry_fem_set_prescribed(fem, FERRY_INT64, end[0], end[1], moves, is_moved ? layer : 0));
  OK(ferry_fem_set_coordinates_host(fem, xyz, 3 * nodes));
  beam.matrix = assembled(fem);
  OK(ferry_fem_apply_prescribed_host(fem, beam.matrix, beam.system.loads, beam.system.rows));
  OK(ferry_fem_destroy(&fem));
  beam.system.matrices = to_dense(beam.matrix, 0, &beam.system.rows);
  beam.exact = solve_precisely(&beam.system);
  beam.solution = allocate(beam.system.rows, sizeof(double));
  free(xyz);
  free(equations);
  free(corners);
  free(materials);
  return beam;
}

static Outcome check_beam(const Beam *beam, ferry_solver_method method,
                          ferry_preconditioner preconditioner) {
  const Outcome outcome =
      solve(beam->matrix, method, preconditioner, 0, beam->system.loads, beam->solution);
  OK(outcome.status);
  NEAR(solution_error(beam->solution, beam->exact, beam->system.rows), 0, 1e-6);
  return outcome;
}

static void free_beam(Beam *beam) {
  OK(ferry_matrix_destroy(&beam->matrix));
  free_dense_system(&beam->system);
  free(beam->exact);
  free(beam->solution);
}

TEST(a_stiff_platen_bends_a_soft_beam) {
  Beam beam = make_beam(60, 3, 1e6, 1);
  check_beam(&beam, FERRY_CG, FERRY_JACOBI);
  check_beam(&beam, FERRY_CG, FERRY_BLOCK_JACOBI);
  check_beam(&beam, FERRY_CG, FERRY_MULTIGRID);
  // BiCGStab and GMRES have met the plain tolerance by now, far from the answer.
  for (int index = 1; index < LENGTH(methods); ++index) {
    REFUSED(solve(beam.matrix, methods[index], FERRY_JACOBI, 300, beam.system.loads, beam.solution)
                .status,
            FERRY_ERROR_NOT_CONVERGED, "300 iterations");
  }
  free_beam(&beam);
  beam = make_beam(3, 2, 1e6, 1);
  for (int index = 0; index < LENGTH(methods); ++index) {
    check_beam(&beam, methods[index], FERRY_BLOCK_JACOBI);
  }
  free_beam(&beam);
}

TEST(a_moved_end_reaches_the_far_end_of_a_slender_beam) {
  Beam beam = make_beam(300, 1, 1, 1);
  check_beam(&beam, FERRY_CG, FERRY_JACOBI);
  check_beam(&beam, FERRY_CG, FERRY_MULTIGRID);
  free_beam(&beam);
}

TEST(cg_reports_the_true_residual_of_a_slender_beam) {
  Beam beam = make_beam(200, 1, 1, 0);
  const Outcome outcome = check_beam(&beam, FERRY_CG, FERRY_JACOBI);
  const int64_t n = beam.system.rows;
  double squares[3] = {0, 0, 0}; // Of the residual, the loads, and the terms that were summed.
  for (int64_t row = 0; row < n; ++row) {
    long double residual = beam.system.loads[row];
    double terms = 0;
    for (int64_t column = 0; column < n; ++column) {
      residual -= (long double)beam.system.matrices[row * n + column] * beam.solution[column];
      terms += fabs(beam.system.matrices[row * n + column] * beam.solution[column]);
    }
    squares[0] += (double)(residual * residual);
    squares[1] += pow(beam.system.loads[row], 2);
    squares[2] += terms * terms;
  }
  const double residual = sqrt(squares[0] / squares[1]);
  assert_true(residual > 1e-8 && residual < 1e-14 * sqrt(squares[2] / squares[1]));
  NEAR(outcome.residual, residual, 0.2 * residual);
  free_beam(&beam);
}

TEST(a_free_chain_is_solved_only_if_its_loads_balance) {
  enum { N = 50 };
  // With equal springs the matrix is singular, and with others it is so but for rounding.
  for (int is_equal = 0; is_equal < 2; ++is_equal) {
    DenseSystem chain = free_chain(N);
    for (int64_t node = 0; node + 1 < N && !is_equal; ++node) {
      double *corner = &chain.matrices[node * N + node];
      const double more = 0.1 * sin((double)node);
      corner[0] += more;
      corner[1] = corner[N] -= more;
      corner[N + 1] += more;
    }
    ferry_matrix matrix = upload_part(&chain, 0);
    for (int index = 0; index < LENGTH(methods); ++index) {
      double u[N];
      chain.loads[0] = -1;
      chain.loads[N - 1] = 1;
      OK(solve(matrix, methods[index], FERRY_JACOBI, 0, chain.loads, u).status);
      NEAR(u[1] - u[0], 1, 1e-6);

      chain.loads[N - 1] = 1 + 1e-6;
      u[7] = 42;
      const Outcome outcome = solve(matrix, methods[index], FERRY_JACOBI, 0, chain.loads, u);
      REFUSED(outcome.status, FERRY_ERROR_BREAKDOWN, "singular");
      assert_null(strstr(ferry_last_error(), "ferry_matrix_set_values"));
      assert_in_range(outcome.iterations, 1, 2000);
      assert_true(u[7] == 42);
    }
    OK(ferry_matrix_destroy(&matrix));
    free_dense_system(&chain);
  }
}

TEST(a_support_no_stiffer_than_rounding_holds_nothing) {
  enum { N = 50 };
  DenseSystem chain = free_chain(N);
  chain.matrices[0] += 1e-13;
  chain.loads[N - 1] = 1;
  ferry_matrix matrix = upload_part(&chain, 0);
  double u[N];
  REFUSED(solve(matrix, FERRY_CG, FERRY_JACOBI, 0, chain.loads, u).status, FERRY_ERROR_BREAKDOWN,
          "singular to working precision");
  OK(ferry_matrix_destroy(&matrix));
  free_dense_system(&chain);
}

TEST(a_solution_that_overflows_is_an_error) {
  const DenseSystem system = {2, 1, (double[]){2e-20, -1e-20, -1e-20, 2e-20}, (double[]){1e300, 0}};
  ferry_matrix matrix = upload_part(&system, 0);
  for (int index = 0; index < LENGTH(methods); ++index) {
    double x[2] = {42, 42};
    REFUSED(solve(matrix, methods[index], FERRY_JACOBI, 0, system.loads, x).status,
            FERRY_ERROR_BREAKDOWN, "overflows");
    assert_true(x[0] == 42);
  }
  OK(ferry_matrix_destroy(&matrix));
}

TEST(unset_values_are_blamed_only_if_they_are_unset) {
  ferry_matrix matrix;
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, 1, 0, FERRY_INT32, (int32_t[]){0, 1}, 2,
                             (int32_t[]){0}, 1, &matrix));
  double x = 1;
  REFUSED(solve(matrix, FERRY_GMRES, FERRY_JACOBI, 0, &x, &x).status, FERRY_ERROR_BREAKDOWN,
          "call ferry_matrix_set_values");
  OK(ferry_matrix_set_values_host(matrix, (double[]){-1}, 1));
  REFUSED(solve(matrix, FERRY_CG, FERRY_JACOBI, 0, &x, &x).status, FERRY_ERROR_BREAKDOWN,
          "not positive definite");
  assert_null(strstr(ferry_last_error(), "assemble"));
  OK(ferry_matrix_destroy(&matrix));
}

TEST(success_on_a_random_stiff_system_means_an_error_below_a_millionth) {
  const char *wanted = getenv("FERRY_TEST_SYSTEMS");
  const int on_host = device_integer(FERRY_DEVICE_BACKEND) == FERRY_BACKEND_HOST;
  const int64_t count = wanted ? strtol(wanted, NULL, 10) : on_host ? 240 : 48;
  // By method, and whether the rows are scaled.
  int64_t tries[3][2] = {{0}};
  int64_t successes[3][2] = {{0}};
  double worst = 0;
  int64_t refused_under_multigrid = 0;
  for (int64_t seed = 0; seed < count; ++seed) {
    seed_random(1000 + seed);
    const int64_t method = seed % 3;
    const int scales_rows = seed / 3 % 2 == 1;
    const ferry_preconditioner preconditioner = preconditioners[seed / 6 % 4];
    // Multigrid factors a small system whole, so half of its systems are large enough for levels.
    DenseSystem system = preconditioner == FERRY_MULTIGRID && seed / 24 % 2 == 0
                             ? random_stiff_grid(80, random_integer(4, 7), 1, scales_rows)
                             : random_stiff_system(1, scales_rows);
    ferry_matrix matrix = upload_part(&system, 0);
    double *exact = solve_precisely(&system);
    double *x = allocate(system.rows, sizeof *x);
    const Outcome outcome =
        solve(matrix, methods[method], preconditioner, 10 * system.rows + 500, system.loads, x);
    ++tries[method][scales_rows];
    if (outcome.status == FERRY_SUCCESS) {
      const double error = solution_error(x, exact, system.rows);
      if (!(error < 1e-6)) {
        print_error("system %ld has an error of %g\n", (long)seed, error);
      }
      worst = error > worst || isnan(error) ? error : worst;
      ++successes[method][scales_rows];
    } else {
      assert_true(outcome.status == FERRY_ERROR_NOT_CONVERGED ||
                  outcome.status == FERRY_ERROR_BREAKDOWN);
      refused_under_multigrid += method == 0 && !scales_rows && preconditioner == FERRY_MULTIGRID;
    }
    free(x);
    free(exact);
    OK(ferry_matrix_destroy(&matrix));
    free_dense_system(&system);
  }
  for (int method = 0; method < 3; ++method) {
    print_message("method %d solved %ld of %ld, and %ld of %ld with scaled rows\n", method,
                  (long)successes[method][0], (long)tries[method][0], (long)successes[method][1],
                  (long)tries[method][1]);
  }
  print_message("the largest error is %g\n", worst);
  assert_true(worst < 1e-6);
  // Refusing everything would pass the above.
  assert_true(successes[0][0] + refused_under_multigrid == tries[0][0]);
  // Multigrid reaches the softest modes at once, and takes one in a hundred for a null vector.
  assert_true(refused_under_multigrid <= tries[0][0] / 100);
  for (int method = 1; method < 3; ++method) {
    assert_true(successes[method][0] + successes[method][1] >= tries[method][0]);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(supports_may_be_imposed_by_a_penalty),
      cmocka_unit_test(a_small_row_counts_as_much_as_a_large_one),
      cmocka_unit_test(a_stiff_platen_bends_a_soft_beam),
      cmocka_unit_test(a_moved_end_reaches_the_far_end_of_a_slender_beam),
      cmocka_unit_test(cg_reports_the_true_residual_of_a_slender_beam),
      cmocka_unit_test(a_free_chain_is_solved_only_if_its_loads_balance),
      cmocka_unit_test(a_support_no_stiffer_than_rounding_holds_nothing),
      cmocka_unit_test(a_solution_that_overflows_is_an_error),
      cmocka_unit_test(unset_values_are_blamed_only_if_they_are_unset),
      cmocka_unit_test(success_on_a_random_stiff_system_means_an_error_below_a_millionth),
  };
  return RUN_ON_DEVICE(tests);
}
