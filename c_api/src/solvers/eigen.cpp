#include "handles.hpp"
#include "solvers/eigen/eigensolver.hpp"

using namespace ferry;
using namespace ferry::api;
using solvers::eigen::Eigensolver;

ferry_status ferry_eigensolver_create(ferry_matrix stiffness, ferry_matrix mass,
                                      ferry_eigensolver *eigensolver) {
  return guarded(__func__, [&] {
    create(eigensolver, "eigensolver", [&] {
      const auto matrix = find(stiffness, "stiffness");
      return std::make_shared<Eigensolver>(matrix,
                                           solvers::eigen::Mass(*matrix, find(mass, "mass")));
    });
  });
}

ferry_status ferry_eigensolver_create_lumped(ferry_matrix stiffness, ferry_buffer masses,
                                             ferry_eigensolver *eigensolver) {
  return guarded(__func__, [&] {
    create(eigensolver, "eigensolver", [&] {
      const auto matrix = find(stiffness, "stiffness");
      return std::make_shared<Eigensolver>(matrix,
                                           solvers::eigen::Mass(*matrix, *find(masses, "masses")));
    });
  });
}

ferry_status ferry_eigensolver_create_lumped_host(ferry_matrix stiffness, const double *masses,
                                                  int64_t count, ferry_eigensolver *eigensolver) {
  return guarded(__func__, [&] {
    create(eigensolver, "eigensolver", [&] {
      const auto matrix = find(stiffness, "stiffness");
      require_extents("masses", [&] { return matrix->structure().vector_extents; });
      return Eigensolver::with_lumped_host(matrix, masses, count);
    });
  });
}

ferry_status ferry_eigensolver_destroy(ferry_eigensolver *eigensolver) {
  return guarded(__func__, [&] { release(eigensolver, "eigensolver"); });
}

ferry_status ferry_eigensolver_set_preconditioner(ferry_eigensolver eigensolver,
                                                  ferry_preconditioner preconditioner) {
  return guarded(__func__, [&] {
    find(eigensolver, "eigensolver")
        ->set_preconditioner(
            place_in_family(preconditioner, "preconditioner", "ferry_preconditioner"));
  });
}

ferry_status ferry_eigensolver_set_tolerance(ferry_eigensolver eigensolver, double tolerance) {
  return guarded(__func__, [&] { find(eigensolver, "eigensolver")->set_tolerance(tolerance); });
}

ferry_status ferry_eigensolver_set_max_iterations(ferry_eigensolver eigensolver, int64_t count) {
  return guarded(__func__, [&] { find(eigensolver, "eigensolver")->set_max_iterations(count); });
}

ferry_status ferry_eigensolver_set_progress(ferry_eigensolver eigensolver, ferry_progress progress,
                                            void *data) {
  return guarded(__func__, [&] {
    find(eigensolver, "eigensolver")->set_progress({progress, data});
  });
}

ferry_status ferry_eigensolver_solve(ferry_eigensolver eigensolver, double *values, int64_t count) {
  return guarded(__func__, [&] { find(eigensolver, "eigensolver")->solve(values, count); });
}

ferry_status ferry_eigensolver_get_vectors(ferry_eigensolver eigensolver, ferry_buffer vectors) {
  return guarded(__func__,
                 [&] { find(eigensolver, "eigensolver")->get_vectors(*find(vectors, "vectors")); });
}

ferry_status ferry_eigensolver_get_vectors_host(ferry_eigensolver eigensolver, double *vectors,
                                                int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(eigensolver, "eigensolver");
    require_extents("vectors", [&] {
      Extents extents = plan->stiffness().structure().vector_extents;
      extents.shape.push_back(Extents::any);
      extents.advice = "the eigenpair is the last index";
      return extents;
    });
    plan->get_vectors_host(vectors, count);
  });
}

ferry_status ferry_eigensolver_get_residuals(ferry_eigensolver eigensolver, double *residuals,
                                             int64_t count) {
  return guarded(__func__,
                 [&] { find(eigensolver, "eigensolver")->get_residuals(residuals, count); });
}

ferry_status ferry_eigensolver_get_iteration_count(ferry_eigensolver eigensolver, int64_t *count) {
  return guarded(__func__,
                 [&] { output(count, "count") = find(eigensolver, "eigensolver")->iterations(); });
}
