// The eigensolver, against formulas and against dense factorisations.
#include "fem/box_mesh.h"

#include <math.h>

enum { MOST = 40 };
static const double pi = 3.14159265358979323846;

/// Dense copies of a problem's matrices.
typedef struct {
  int64_t n;
  double *k;
  double *m;
} Pencil;

static Pencil make_pencil(int64_t n) {
  return (Pencil){n, allocate(n * n, sizeof(double)), allocate(n * n, sizeof(double))};
}

static void free_pencil(Pencil *pencil) {
  free(pencil->k);
  free(pencil->m);
}

/// A node of -1 is the ground.
static void add_spring(Pencil *pencil, int64_t i, int64_t j, double stiffness) {
  const int64_t n = pencil->n;
  pencil->k[i * n + i] += stiffness;
  if (j >= 0) {
    pencil->k[j * n + j] += stiffness;
    pencil->k[i * n + j] -= stiffness;
    pencil->k[j * n + i] -= stiffness;
  }
}

/// Equal masses in a row, joined by equal springs. Its ends are free.
static Pencil make_chain(int64_t n, double stiffness, double mass) {
  Pencil chain = make_pencil(n);
  for (int64_t i = 0; i < n; ++i) {
    chain.m[i * n + i] = mass;
    if (i > 0) {
      add_spring(&chain, i, i - 1, stiffness);
    }
  }
  return chain;
}

static ferry_matrix to_csr(const double *dense, int64_t n) {
  int64_t *starts = allocate(n + 1, sizeof(int64_t));
  int64_t *columns = allocate(n * n, sizeof(int64_t));
  double *values = allocate(n * n, sizeof(double));
  int64_t count = 0;
  for (int64_t entry = 0; entry < n * n; ++entry) {
    if (dense[entry] != 0) {
      columns[count] = entry % n;
      values[count++] = dense[entry];
    }
    starts[entry / n + 1] = count;
  }
  ferry_matrix matrix;
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, 1, 0, FERRY_INT64, starts, n + 1, columns,
                             count, &matrix));
  OK(ferry_matrix_set_values_host(matrix, values, count));
  free(starts);
  free(columns);
  free(values);
  return matrix;
}

/// The eigensolver outlives the handles of its matrices.
static ferry_eigensolver solver_for(const Pencil *pencil) {
  ferry_matrix stiffness = to_csr(pencil->k, pencil->n);
  ferry_matrix mass = to_csr(pencil->m, pencil->n);
  ferry_eigensolver solver;
  OK(ferry_eigensolver_create(stiffness, mass, &solver));
  OK(ferry_matrix_destroy(&stiffness));
  OK(ferry_matrix_destroy(&mass));
  return solver;
}

/// By Sylvester's law of inertia, that is the number of negative pivots of K - bound M.
static int count_below(const Pencil *pencil, double bound) {
  const int64_t n = pencil->n;
  long double *a = allocate(n * n, sizeof(long double));
  for (int64_t entry = 0; entry < n * n; ++entry) {
    a[entry] = pencil->k[entry] - (long double)bound * pencil->m[entry];
  }
  int count = 0;
  for (int64_t pivot = 0; pivot < n; ++pivot) {
    count += a[pivot * n + pivot] < 0;
    for (int64_t i = pivot + 1; i < n; ++i) {
      const long double entry = a[i * n + pivot];
      for (int64_t j = pivot + 1; j <= i && entry != 0; ++j) {
        a[i * n + j] -= entry / a[pivot * n + pivot] * a[j * n + pivot];
      }
    }
  }
  free(a);
  return count;
}

static double form(const double *matrix, int64_t n, const double *x, const double *y) {
  double sum = 0;
  for (int64_t i = 0; i < n; ++i) {
    for (int64_t j = 0; j < n; ++j) {
      sum += x[i] * matrix[i * n + j] * y[j];
    }
  }
  return sum;
}

/// Solves, checks the results against the dense matrices, and destroys the eigensolver. The error
/// of an eigenvalue may be 1e-8 of itself plus `noise`.
static void check_lowest(ferry_eigensolver solver, const Pencil *pencil, int count, double noise,
                         double *values) {
  const int64_t n = pencil->n;
  double *vectors = allocate(n * count, sizeof(double));
  OK(ferry_eigensolver_solve(solver, values, count));
  OK(ferry_eigensolver_get_vectors_host(solver, vectors, n * count));
  for (int i = 0; i < count; ++i) {
    const double margin = 1e-8 * fabs(values[i]) + noise;
    assert_true(i == 0 || values[i] >= values[i - 1]);
    assert_true(count_below(pencil, values[i] - margin) <= i);
    assert_true(count_below(pencil, values[i] + margin) > i);
    NEAR(form(pencil->k, n, vectors + i * n, vectors + i * n), values[i], margin);
    for (int j = 0; j <= i; ++j) {
      NEAR(form(pencil->m, n, vectors + i * n, vectors + j * n), i == j, 1e-9);
    }
  }
  free(vectors);
  OK(ferry_eigensolver_destroy(&solver));
}

TEST(a_free_chain_has_its_frequencies_in_any_units) {
  const double units[][2] = {{1, 1}, {2e11, 7.8e-9}, {1e-60, 1e70}, {1e90, 1e-40}};
  for (int64_t unit = 0; unit < LENGTH(units); ++unit) {
    const double scale = units[unit][0] / units[unit][1];
    Pencil chain = make_chain(60, units[unit][0], units[unit][1]);
    double values[5];
    check_lowest(solver_for(&chain), &chain, 5, 1e-14 * scale, values);
    for (int mode = 0; mode < 5; ++mode) {
      NEAR(values[mode] / scale, 2 - 2 * cos(pi * mode / 60), 1e-11);
    }
    free_pencil(&chain);
  }
}

TEST(equal_bodies_repeat_each_eigenvalue) {
  Pencil chains = make_chain(9L * 12, 1, 1);
  for (int64_t body = 1; body < 9; ++body) {
    add_spring(&chains, 12 * body, 12 * body - 1, -1);
  }
  // Fewer than the zeros, just the zeros, and up to the middle of the next cluster.
  const int counts[] = {1, 9, 21};
  for (int64_t index = 0; index < LENGTH(counts); ++index) {
    double values[MOST];
    check_lowest(solver_for(&chains), &chains, counts[index], 1e-14, values);
    for (int mode = 0; mode < counts[index]; ++mode) {
      const int waves = mode / 9;
      NEAR(values[mode], 2 - 2 * cos(pi * waves / 12), 1e-11);
    }
  }
  free_pencil(&chains);
}

TEST(a_penalty_is_a_support) {
  Pencil chain = make_chain(41, 1, 1);
  add_spring(&chain, 0, -1, 1e30);
  double values[4];
  check_lowest(solver_for(&chain), &chain, 4, 0, values);
  for (int mode = 0; mode < 4; ++mode) {
    NEAR(values[mode], 2 - 2 * cos(pi * (2 * mode + 1) / 81), 1e-11);
  }
  free_pencil(&chain);
}

TEST(few_masses_give_as_few_eigenvalues) {
  Pencil chain = make_chain(50, 1, 0);
  add_spring(&chain, 0, -1, 1);
  chain.m[24 * 50 + 24] = chain.m[49 * 50 + 49] = 2;
  double values[3];
  ferry_eigensolver solver = solver_for(&chain);
  REFUSED(ferry_eigensolver_solve(solver, values, 3), FERRY_ERROR_ARGUMENT, "only 2 finite");
  check_lowest(solver, &chain, 2, 0, values);
  NEAR(values[0], (3 - sqrt(5)) / 100, 1e-12);
  NEAR(values[1], (3 + sqrt(5)) / 100, 1e-12);
  free_pencil(&chain);
}

// Networks of springs of very different stiffness, held or free, with and without masses, down to
// one unknown and up to all of their eigenvalues.
TEST(random_networks_agree_with_a_dense_count) {
  const char *wanted = getenv("FERRY_TEST_SYSTEMS");
  for (int64_t seed = 0; seed < (wanted ? strtol(wanted, NULL, 10) : 25); ++seed) {
    seed_random(seed);
    const int64_t n = random_integer(1, seed % 2 ? 12 : 90);
    const double decades = (double)random_integer(0, 3);
    Pencil network = make_pencil(n);
    int masses = 0;
    for (int64_t i = 0; i < n; ++i) {
      for (int64_t spring = i > 0 ? random_integer(1, 2) : 0; spring > 0; --spring) {
        add_spring(&network, i, random_integer(i > 4 ? i - 4 : 0, i - 1),
                   pow(10, decades * random_real()));
      }
      if (i == 0 || seed % 3 != 0 || random_integer(0, 1)) {
        network.m[i * n + i] = pow(10, decades * random_real() / 2);
        ++masses;
      }
    }
    if (n == 1 || random_integer(0, 1)) {
      add_spring(&network, random_integer(0, n - 1), -1, 1);
    }
    // A zero is found to 1e-14 of stiffness over mass, and a node has up to 10 springs.
    double values[MOST];
    check_lowest(solver_for(&network), &network, (int)random_integer(1, masses < 12 ? masses : 12),
                 1e-13 * pow(10, 1.5 * decades), values);
    free_pencil(&network);
  }
}

// The constraint that the ends move alike closes the chain to a ring, whose modes come in pairs.
TEST(constraints_hold_in_every_mode) {
  enum { N = 31 };
  Pencil chain = make_chain(N, 1, 1);
  chain.m[0] = chain.m[N * N - 1] = 0.5;
  ferry_matrix stiffness = to_csr(chain.k, N);
  ferry_matrix mass = to_csr(chain.m, N);
  ferry_eigensolver solver;
  OK(ferry_eigensolver_create(stiffness, mass, &solver));
  OK(ferry_matrix_set_constraints(stiffness, FERRY_FIRST_DEPENDENT, FERRY_INT32,
                                  (const int32_t[]){0, 2}, 2, (const int32_t[]){0, N - 1},
                                  (const double[]){1, -1}, 2, (const double[]){3}, 1));
  double values[5];
  double vectors[5][N];
  OK(ferry_eigensolver_solve(solver, values, 5));
  OK(ferry_eigensolver_get_vectors_host(solver, vectors[0], 5L * N));
  for (int mode = 0; mode < 5; ++mode) {
    const int waves = (mode + 1) / 2;
    NEAR(values[mode], 2 - 2 * cos(2 * pi * waves / (N - 1)), 1e-11);
    NEAR(vectors[mode][0], vectors[mode][N - 1], 0);
    NEAR(form(chain.m, N, vectors[mode], vectors[mode]), 1, 1e-12);
  }
  OK(ferry_eigensolver_destroy(&solver));
  OK(ferry_matrix_destroy(&stiffness));
  OK(ferry_matrix_destroy(&mass));
  free_pencil(&chain);
}

typedef enum { FREE, CLAMPED, TIED } Support;

/// A cube of 3 x 3 x 3 bricks, numbered backwards. If it is tied, the face x = 1 moves as one along
/// x, and the nodes on the axis y = z = 0 have no equations.
static ferry_fem make_cube(const BoxMesh *mesh, Support support) {
  ferry_fem fem = plan_for(mesh, FERRY_ELASTICITY, 8);
  int32_t *equations = allocate(3 * mesh->node_count, sizeof(int32_t));
  int32_t nodes[48];
  int32_t components[48];
  const double zeros[48] = {0};
  int held = 0;
  int32_t next = support == TIED;
  for (int64_t unknown = 3 * mesh->node_count - 1; unknown >= 0; --unknown) {
    const double *x = mesh->coordinates + unknown / 3 * 3;
    if (!mesh->is_used[unknown / 3] || (support == TIED && x[1] + x[2] == 0)) {
      equations[unknown] = -1;
      continue;
    }
    equations[unknown] = support == TIED && x[0] == 1 && unknown % 3 == 0 ? 0 : next++;
    if (support == CLAMPED && x[0] == 0) {
      nodes[held] = (int32_t)(unknown / 3);
      components[held++] = (int32_t)(unknown % 3);
    }
  }
  OK(ferry_fem_set_equations(fem, FERRY_INT32, equations, 3 * mesh->node_count));
  OK(ferry_fem_set_prescribed(fem, FERRY_INT32, nodes, components, zeros, held));
  free(equations);
  return fem;
}

static void check_cube(Support support, int is_lumped, ferry_preconditioner preconditioner,
                       double values[12]) {
  BoxMesh mesh = make_box_mesh(FERRY_HEX8, 3, 0);
  ferry_fem fem = make_cube(&mesh, support);
  ferry_matrix stiffness = assembled(fem);
  ferry_matrix mass;
  OK(ferry_fem_create_matrix(fem, &mass));
  OK(ferry_fem_assemble_mass(fem, mass));
  Pencil dense;
  dense.k = to_dense(stiffness, 0, &dense.n);
  dense.m = to_dense(mass, 0, &dense.n);
  ferry_eigensolver solver;
  if (is_lumped) {
    double masses[192];
    OK(ferry_fem_get_lumped_mass_host(fem, masses, dense.n));
    OK(ferry_eigensolver_create_lumped_host(stiffness, masses, dense.n, &solver));
    for (int64_t entry = 0; entry < dense.n * dense.n; ++entry) {
      const int is_kept = entry % (dense.n + 1) == 0 && dense.m[entry] != 0;
      dense.m[entry] = is_kept ? masses[entry % dense.n] : 0;
    }
  } else {
    OK(ferry_eigensolver_create(stiffness, mass, &solver));
  }
  if (preconditioner != 0) {
    OK(ferry_eigensolver_set_preconditioner(solver, preconditioner));
  }
  check_lowest(solver, &dense, 12, 1e-9, values);
  free_pencil(&dense);
  OK(ferry_matrix_destroy(&stiffness));
  OK(ferry_matrix_destroy(&mass));
  OK(ferry_fem_destroy(&fem));
  free_box_mesh(&mesh);
}

TEST(a_free_cube_has_six_zeros_and_repeated_modes) {
  double values[12];
  check_cube(FREE, 0, 0, values);
  for (int mode = 0; mode < 6; ++mode) {
    NEAR(values[mode], 0, 1e-9);
  }
  assert_true(values[6] > 100);
  NEAR(values[7], values[6], 1e-7);

  double again[12];
  check_cube(FREE, 0, 0, again);
  assert_memory_equal(values, again, sizeof values);
}

TEST(supports_ties_and_lumped_masses_count) {
  double values[12];
  check_cube(CLAMPED, 0, 0, values);
  check_cube(CLAMPED, 1, FERRY_BLOCK_JACOBI, values);
  check_cube(TIED, 0, FERRY_CHEBYSHEV, values);
  check_cube(TIED, 1, 0, values);
}

// Bricks that are 100 times as wide as thick, which multigrid cannot smooth.
TEST(a_thin_plate_converges_in_few_iterations) {
  BoxMesh mesh = make_box_mesh(FERRY_HEX8, 4, 0);
  for (int64_t node = 0; node < mesh.node_count; ++node) {
    mesh.coordinates[3 * node + 2] /= 100;
  }
  ferry_fem fem = make_cube(&mesh, FREE);
  ferry_matrix stiffness = assembled(fem);
  ferry_matrix mass;
  OK(ferry_fem_create_matrix(fem, &mass));
  OK(ferry_fem_assemble_mass(fem, mass));
  Pencil dense;
  dense.k = to_dense(stiffness, 0, &dense.n);
  dense.m = to_dense(mass, 0, &dense.n);
  ferry_eigensolver solver;
  double values[8];
  OK(ferry_eigensolver_create(stiffness, mass, &solver));
  OK(ferry_eigensolver_set_max_iterations(solver, 60));
  check_lowest(solver, &dense, 8, 1e-5, values);
  free_pencil(&dense);
  OK(ferry_matrix_destroy(&stiffness));
  OK(ferry_matrix_destroy(&mass));
  OK(ferry_fem_destroy(&fem));
  free_box_mesh(&mesh);
}

static int32_t stop_at_two(int64_t step, double value, void *data) {
  double values[1];
  REFUSED(ferry_eigensolver_solve(*(ferry_eigensolver *)data, values, 1), FERRY_ERROR_STATE,
          "running");
  assert_true(value > 0);
  return step == 2;
}

TEST(an_unfinished_solve_gives_upper_bounds) {
  Pencil chain = make_chain(200, 1, 1);
  ferry_eigensolver solver = solver_for(&chain);
  double values[3];
  double residuals[3];
  int64_t iterations = 0;
  REFUSED(ferry_eigensolver_get_residuals(solver, residuals, 3), FERRY_ERROR_STATE, "no results");
  OK(ferry_eigensolver_set_preconditioner(solver, FERRY_CHEBYSHEV));
  OK(ferry_eigensolver_set_progress(solver, stop_at_two, &solver));
  REFUSED(ferry_eigensolver_solve(solver, values, 3), FERRY_ERROR_STOPPED, "after 2 iterations");
  OK(ferry_eigensolver_set_progress(solver, NULL, NULL));
  OK(ferry_eigensolver_set_max_iterations(solver, 3));
  REFUSED(ferry_eigensolver_solve(solver, values, 3), FERRY_ERROR_NOT_CONVERGED, "allow more");
  OK(ferry_eigensolver_get_iteration_count(solver, &iterations));
  OK(ferry_eigensolver_get_residuals(solver, residuals, 3));
  assert_int_equal(iterations, 3);
  for (int mode = 0; mode < 3; ++mode) {
    assert_true(values[mode] > 2 - 2 * cos(pi * mode / 200));
    assert_true(residuals[mode] > 1e-6);
  }
  // A tolerance of 0 asks for all that rounding allows.
  OK(ferry_eigensolver_set_max_iterations(solver, 1000));
  OK(ferry_eigensolver_set_tolerance(solver, 0));
  OK(ferry_eigensolver_solve(solver, values, 3));
  OK(ferry_eigensolver_get_residuals(solver, residuals, 3));
  NEAR(residuals[2], 0, 1e-10);
  OK(ferry_eigensolver_destroy(&solver));
  free_pencil(&chain);
}

static void check_refused(Pencil pencil, int count, ferry_status status, const char *words) {
  double values[MOST] = {7};
  ferry_eigensolver solver = solver_for(&pencil);
  REFUSED(ferry_eigensolver_solve(solver, values, count), status, words);
  assert_true(values[0] == 7);
  OK(ferry_eigensolver_destroy(&solver));
  free_pencil(&pencil);
}

static Pencil spoilt_chain(int is_in_mass, int row, int column, double value) {
  const Pencil chain = make_chain(8, 1, 1);
  (is_in_mass ? chain.m : chain.k)[8 * row + column] = value;
  return chain;
}

TEST(bad_problems_are_refused) {
  const ferry_status breakdown = FERRY_ERROR_BREAKDOWN;
  check_refused(make_chain(8, 1, 1), 9, FERRY_ERROR_ARGUMENT, "only 8 free equations");
  check_refused(make_chain(8, 1, 1), 301, FERRY_ERROR_ARGUMENT, "from 1 to 300");
  check_refused(make_chain(8, 1, 0), 2, breakdown, "mass is zero");
  check_refused(make_chain(8, 1, -1), 2, breakdown, "not positive semi-definite");
  check_refused(spoilt_chain(1, 3, 3, -1), 2, breakdown, "not positive semi-definite");
  check_refused(spoilt_chain(1, 3, 3, NAN), 2, breakdown, "NaN");
  check_refused(spoilt_chain(1, 3, 4, 0.1), 2, breakdown, "mass matrix is not symmetric");
  check_refused(spoilt_chain(0, 3, 4, 0), 2, breakdown, "stiffness matrix is not symmetric");
  check_refused(spoilt_chain(0, 5, 5, 0), 2, breakdown, "not a positive number at equation 5");

  Pencil chain = make_chain(3, 1, 1);
  ferry_matrix three = to_csr(chain.k, 3);
  ferry_matrix one = to_csr(chain.m, 1);
  ferry_eigensolver solver;
  REFUSED(ferry_eigensolver_create(three, one, &solver), FERRY_ERROR_ARGUMENT, "mass has 1 rows");
  REFUSED(ferry_eigensolver_create_lumped_host(three, (const double[]){1, -1, 1}, 3, &solver),
          FERRY_ERROR_ARGUMENT, "at equation 1");
  OK(ferry_matrix_destroy(&three));
  OK(ferry_matrix_destroy(&one));
  free_pencil(&chain);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_free_chain_has_its_frequencies_in_any_units),
      cmocka_unit_test(equal_bodies_repeat_each_eigenvalue),
      cmocka_unit_test(a_penalty_is_a_support),
      cmocka_unit_test(few_masses_give_as_few_eigenvalues),
      cmocka_unit_test(random_networks_agree_with_a_dense_count),
      cmocka_unit_test(constraints_hold_in_every_mode),
      cmocka_unit_test(a_free_cube_has_six_zeros_and_repeated_modes),
      cmocka_unit_test(supports_ties_and_lumped_masses_count),
      cmocka_unit_test(a_thin_plate_converges_in_few_iterations),
      cmocka_unit_test(an_unfinished_solve_gives_upper_bounds),
      cmocka_unit_test(bad_problems_are_refused),
  };
  return RUN_ON_DEVICE(tests);
}
