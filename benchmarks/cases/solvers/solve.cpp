// The time to solution under default settings, from a new solver to the displacements on the
// device.
#include "harness/cantilever.hpp"
#include "harness/case.hpp"

namespace bench::solve {
namespace {

std::vector<Timing> run(Bench &bench, const Cantilever &model) {
  const Fem fem = model.plan(bench);
  const Matrix matrix(ferry_fem_create_matrix, fem);
  check(ferry_fem_assemble(fem, matrix));
  const Buffer loads = bench.upload(model.loads());
  const Buffer solution = bench.zeros(FERRY_DOUBLE, length(loads));
  const Buffer expected = bench.zeros(FERRY_DOUBLE, length(loads));
  const auto by_default = [&] {
    const Solver solver(ferry_solver_create, matrix, FERRY_CG);
    check(ferry_solver_solve(solver, loads, solution));
  };
  const auto by_jacobi = [&] {
    const Solver solver(ferry_solver_create, matrix, FERRY_CG);
    check(ferry_solver_set_preconditioner(solver, FERRY_JACOBI));
    check(ferry_solver_solve(solver, loads, expected));
  };
  // The baseline takes up to half a minute, and has the same iterations each time, so it runs once.
  Timing timing = time_on_host(bench, 5, by_default);
  timing.baseline = time_once(bench, by_jacobi);
  timing.baseline_name = "CG with FERRY_JACOBI";
  bench.expect_close("the displacements", solution, expected, 1e-6);
  return {timing};
}

void add_block(Cases &cases, const Row &row, ferry_element element, Cantilever::Cells cells,
               Cantilever::Cells small_cells, std::array<double, 3> lengths) {
  cases.push_back({{row}, [=](Bench &bench) {
                     const Cantilever::Cells size = bench.size(cells, small_cells);
                     std::array scaled = lengths;
                     for (size_t axis = 0; axis < 3; ++axis) {
                       scaled[axis] *= static_cast<double>(size[axis]) / cells[axis];
                     }
                     return run(bench, Cantilever::block(element, size, scaled));
                   }});
}

void add_bracket(Cases &cases, const Row &row, int32_t cells_across) {
  cases.push_back({{row}, [=](Bench &bench) {
                     return run(bench, Cantilever::bracket(bench.size(cells_across, 1)));
                   }});
}

} // namespace

void add_cases(Cases &cases) {
  add_block(cases, {"solve.cube", 2.5}, FERRY_HEX8, {96, 96, 96}, {6, 6, 6}, {1, 1, 1});
  add_block(cases, {"solve.cube20", 3}, FERRY_HEX20, {40, 40, 40}, {3, 3, 3}, {1, 1, 1});
  add_block(cases, {"solve.beam", 15}, FERRY_HEX8, {1024, 16, 16}, {32, 2, 2}, {64, 1, 1});
  add_block(cases, {"solve.plate", 25}, FERRY_HEX20, {160, 160, 2}, {6, 6, 1}, {100, 100, 1});
  add_bracket(cases, {"solve.tet10", 6}, 8);
  add_bracket(cases, {"cpu.solve.tet10", 5}, 4);
}

} // namespace bench::solve
