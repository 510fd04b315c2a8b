#include "solvers/solver.hpp"
#include "handles.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_solver_create(ferry_matrix matrix, ferry_solver_method method,
                                 ferry_solver *solver) {
  return guarded(__func__, [&] {
    create(solver, "solver", [&] {
      return std::make_shared<solvers::Solver>(
          find(matrix, "matrix"), to_enum(method, solvers::Method::cg, solvers::Method::gmres,
                                          "method", "ferry_solver_method"));
    });
  });
}

ferry_status ferry_solver_destroy(ferry_solver *solver) {
  return guarded(__func__, [&] { release(solver, "solver"); });
}

ferry_status ferry_solver_set_preconditioner(ferry_solver solver,
                                             ferry_preconditioner preconditioner) {
  return guarded(__func__, [&] {
    find(solver, "solver")
        ->set_preconditioner(
            place_in_family(preconditioner, "preconditioner", "ferry_preconditioner"));
  });
}

ferry_status ferry_solver_keep_preconditioner(ferry_solver solver, int32_t enabled) {
  return guarded(__func__,
                 [&] { find(solver, "solver")->keep_preconditioner(to_switch(enabled)); });
}

ferry_status ferry_solver_get_preconditioner(ferry_solver solver,
                                             ferry_preconditioner *preconditioner) {
  return guarded(__func__, [&] {
    output(preconditioner, "preconditioner") =
        FERRY_JACOBI + find(solver, "solver")->chosen_options().kind - 1;
  });
}

ferry_status ferry_solver_set_tolerance(ferry_solver solver, double tolerance) {
  return guarded(__func__, [&] { find(solver, "solver")->set_tolerance(tolerance); });
}

ferry_status ferry_solver_set_absolute_tolerance(ferry_solver solver, double tolerance) {
  return guarded(__func__, [&] { find(solver, "solver")->set_absolute_tolerance(tolerance); });
}

ferry_status ferry_solver_set_max_iterations(ferry_solver solver, int64_t count) {
  return guarded(__func__, [&] { find(solver, "solver")->set_max_iterations(count); });
}

ferry_status ferry_solver_set_restart(ferry_solver solver, int32_t count) {
  return guarded(__func__, [&] { find(solver, "solver")->set_restart(count); });
}

ferry_status ferry_solver_set_chebyshev_degree(ferry_solver solver, int32_t degree) {
  return guarded(__func__, [&] { find(solver, "solver")->set_chebyshev_degree(degree); });
}

ferry_status ferry_solver_set_initial_guess(ferry_solver solver, int32_t enabled) {
  return guarded(__func__, [&] { find(solver, "solver")->set_initial_guess(to_switch(enabled)); });
}

ferry_status ferry_solver_set_progress(ferry_solver solver, ferry_progress progress, void *data) {
  return guarded(__func__, [&] { find(solver, "solver")->set_progress({progress, data}); });
}

ferry_status ferry_solver_solve(ferry_solver solver, ferry_buffer rhs, ferry_buffer solution) {
  return guarded(__func__, [&] {
    find(solver, "solver")->solve(*find(rhs, "rhs"), *find(solution, "solution"));
  });
}

ferry_status ferry_solver_solve_host(ferry_solver solver, const double *rhs, int64_t rhs_count,
                                     double *solution, int64_t solution_count) {
  return guarded(__func__, [&] {
    const auto plan = find(solver, "solver");
    for (const char *name : {"rhs", "solution"}) {
      require_extents(name, [&] { return plan->matrix().structure().vector_extents; });
    }
    plan->solve_host(rhs, rhs_count, solution, solution_count);
  });
}

ferry_status ferry_solver_get_iteration_count(ferry_solver solver, int64_t *count) {
  return guarded(__func__, [&] { output(count, "count") = find(solver, "solver")->iterations(); });
}

ferry_status ferry_solver_get_residual(ferry_solver solver, double *residual) {
  return guarded(__func__,
                 [&] { output(residual, "residual") = find(solver, "solver")->residual(); });
}

ferry_status ferry_solver_get_history(ferry_solver solver, double *residuals, int64_t count) {
  return guarded(__func__, [&] { find(solver, "solver")->get_history(residuals, count); });
}
