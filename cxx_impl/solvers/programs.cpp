#include "solvers/programs.hpp"

namespace ferry::solvers {

Source krylov_source(const linalg::WorkGroups &work_groups) {
  return work_groups.source()
      .define("VECTORS_AT_ONCE", gmres_vectors_at_once)
      .define("NOT_FINITE", rhs_finding::not_finite)
      .define("IN_NO_ELEMENT", rhs_finding::in_no_element)
      .define("NEGATED_EXPONENT", rhs_finding::negated_exponent)
      .define("ON_SUPPORT", rhs_finding::on_support)
      .define("SCALE", row_maximum::scale)
      .define("SOFTNESS", row_maximum::softness)
      .define("COUPLING", row_maximum::coupling)
      .define("SCALED_RHS", row_maximum::scaled_rhs)
      .define("ROW_MAXIMA", row_maximum::count)
      .define("SCALED_RESIDUAL", measured_maximum::scaled_residual)
      .define("WEIGHTED_RESIDUAL", measured_maximum::weighted_residual)
      .define("ITERATE", measured_maximum::iterate)
      .define("CHANGE", measured_maximum::change)
      .define("MAXIMA", measured_maximum::count)
      .define("RESIDUAL_WORK", measured_sum::residual_work)
      .define("LOAD_WORK", measured_sum::load_work)
      .define("CORRECTION_WORK", measured_sum::correction_work)
      .define("CORRECTION_SIZE", measured_sum::correction_size)
      .define("PENALTY_ENERGY", measured_sum::penalty_energy)
      .define("SUMS", measured_sum::count)
      .include("solvers/krylov.cl");
}

Source probe_source(const linalg::WorkGroups &work_groups) {
  return work_groups.source().include("solvers/row_probe.cl");
}

Source jacobi_source(const linalg::WorkGroups &work_groups, int32_t components, int32_t block_size,
                     bool is_definite) {
  return work_groups.source()
      .define("COMPONENTS", components)
      .define("BLOCK", block_size)
      .define("DEFINITE", is_definite)
      .define("STATUS", cg_state::status)
      .define("ITERATIONS", cg_state::iterations)
      .define("PRECONDITIONED_SQUARE", cg_state::preconditioned_square)
      .define("SQUARE", cg_state::square)
      .define("HISTORY", cg_state::history)
      .define("RUNNING", cg_status::running)
      .define("AT_TARGET", cg_status::at_target)
      .define("BROKEN_DOWN", cg_status::broken_down)
      .include("solvers/jacobi.cl");
}

} // namespace ferry::solvers
