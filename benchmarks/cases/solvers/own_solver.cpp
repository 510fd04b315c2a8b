// The parts of a caller's own solver: operations on vectors against a copy, and 200 iterations of
// CG on hex8 elasticity, with a callback or in a loop of the caller's, against Ferry's own solve.
#include "harness/case.hpp"
#include "harness/sparse.hpp"

namespace bench::own_solver {
namespace {

using Vectors = Owned<ferry_vectors, ferry_vectors_destroy>;

std::vector<Timing> run_vectors(Bench &bench) {
  const int64_t count = bench.size(1 << 25, 1000);
  const Vectors vectors(ferry_vectors_create, bench.queue(), count);
  std::vector<double> values(count);
  double square = 0;
  for (int64_t index = 0; index < count; ++index) {
    values[index] = static_cast<double>(index % 1001 - 500);
    square += values[index] * values[index];
  }
  const Buffer x = bench.upload(values);
  const Buffer y = bench.zeros(FERRY_DOUBLE, count);
  const Work axpby = [&] { check(ferry_vectors_axpby(vectors, 2, x, 0.5, y)); };
  axpby();
  const auto dot = [&] { return ask<double>(ferry_vectors_dot, vectors, x, y); };
  expect(dot() == 2 * square, "the dot product is wrong: it is ", dot(), ", not ", 2 * square);
  const Baseline copy{"copy", [&] { bench.copy(x, y); }};
  return {time_on_device(bench, axpby, copy).with_bytes(24 * count),
          time_on_host(bench, 31, dot, copy).with_bytes(16 * count)};
}

int32_t multiply(ferry_buffer in, ferry_buffer out, void *matrix) {
  return ferry_matrix_multiply(*static_cast<ferry_matrix *>(matrix), in, out);
}

std::vector<Timing> run_solves(Bench &bench) {
  int64_t iterations = bench.size(20, 5);
  const LinearSystem system = clamped_box(bench, bench.size(64, 4));
  const int64_t rows = std::ssize(system.rhs);
  ferry_matrix matrix = system.matrix;
  const Solver solver(ferry_solver_create, matrix, FERRY_CG);
  const Solver with_callback(ferry_solver_create, matrix, FERRY_CG);
  for (const Solver *each : {&solver, &with_callback}) {
    check(ferry_solver_set_preconditioner(*each, FERRY_JACOBI));
    check(ferry_solver_set_tolerance(*each, 0));
  }
  check(ferry_solver_set_operator(with_callback, multiply, &matrix));
  const Vectors vectors(ferry_vectors_create, bench.queue(), rows);
  const Buffer rhs = bench.upload(system.rhs);
  const Buffer expected = bench.zeros(FERRY_DOUBLE, rows);
  const Buffer x = bench.zeros(FERRY_DOUBLE, rows);
  const Buffer r = bench.zeros(FERRY_DOUBLE, rows);
  const Buffer p = bench.zeros(FERRY_DOUBLE, rows);
  const Buffer q = bench.zeros(FERRY_DOUBLE, rows);

  const Baseline whole{"Ferry's solve", [&] { solve_for(iterations, solver, rhs, expected); }};
  const Work callback = [&] { solve_for(iterations, with_callback, rhs, x); };
  const Work loop = [&] {
    bench.copy(rhs, r);
    double rho = 0;
    for (int64_t step = 0; step < iterations; ++step) {
      check(ferry_solver_precondition(solver, r, q));
      const double last_rho = std::exchange(rho, ask<double>(ferry_vectors_dot, vectors, r, q));
      check(ferry_vectors_axpby(vectors, 1, q, step == 0 ? 0 : rho / last_rho, p));
      check(ferry_matrix_multiply(matrix, p, q));
      const double alpha = rho / ask<double>(ferry_vectors_dot, vectors, p, q);
      check(ferry_vectors_axpby(vectors, alpha, p, step == 0 ? 0 : 1, x));
      check(ferry_vectors_axpby(vectors, -alpha, q, 1, r));
    }
  };
  // Over many iterations, CG amplifies the differences in rounding, so the check takes few.
  whole.work();
  for (const Work &work : {callback, loop}) {
    bench.clear(x);
    work();
    bench.expect_close("the iterate", x, expected, 1e-9);
  }
  iterations = bench.size(200, 5);
  return {time_on_host(bench, 5, callback, whole), time_on_host(bench, 5, loop, whole)};
}

} // namespace

void add_cases(Cases &cases) {
  cases.push_back({{{"vectors.axpby"}, {"vectors.dot"}}, run_vectors});
  cases.push_back({{{"own.operator"}, {"own.loop"}}, run_solves});
}

} // namespace bench::own_solver
