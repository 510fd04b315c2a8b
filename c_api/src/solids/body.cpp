#include "solids/body.hpp"
#include "fem/arguments.hpp"
#include "solvers/solver.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

/// Runs an operation on a host array that has a value for each equation.
void run_by_equation(solids::Body &body, std::string_view name, const double *values, int64_t count,
                     Access access, const HostForm::Operation &operation) {
  require_by_equation(body.fem(), name);
  body.on_host({host_doubles(name, values, count, body.fem().equation_count(), access)}, operation);
}

} // namespace

ferry_status ferry_body_create(ferry_fem fem, ferry_kinematics kinematics, ferry_body *body) {
  return guarded(__func__, [&] {
    create(body, "body", [&] {
      return std::make_shared<solids::Body>(find(fem, "fem"),
                                            to_enum(kinematics, solids::Kinematics::small_strain,
                                                    solids::Kinematics::large_strain, "kinematics",
                                                    "ferry_kinematics"));
    });
  });
}

ferry_status ferry_body_destroy(ferry_body *body) {
  return guarded(__func__, [&] { release(body, "body"); });
}

ferry_status ferry_body_set_formulation(ferry_body body, ferry_formulation formulation) {
  return guarded(__func__, [&] {
    find(body, "body")
        ->set_formulation(to_enum(formulation, solids::Formulation::plain,
                                  solids::Formulation::incompatible_modes, "formulation",
                                  "ferry_formulation"));
  });
}

ferry_status ferry_body_set_hourglass_factor(ferry_body body, double factor) {
  return guarded(__func__, [&] { find(body, "body")->set_hourglass_factor(factor); });
}

ferry_status ferry_body_set_tangent(ferry_body body, ferry_tangent tangent) {
  return guarded(__func__, [&] {
    find(body, "body")
        ->set_tangent(to_enum(tangent, solids::Tangent::symmetric, solids::Tangent::none, "tangent",
                              "ferry_tangent"));
  });
}

ferry_status ferry_body_set_load_factor(ferry_body body, double factor) {
  return guarded(__func__, [&] { find(body, "body")->set_load_factor(factor); });
}

ferry_status ferry_body_update(ferry_body body, ferry_buffer displacement, double dt) {
  return guarded(__func__,
                 [&] { find(body, "body")->update(*find(displacement, "displacement"), dt); });
}

ferry_status ferry_body_update_host(ferry_body body, const double *displacement, int64_t count,
                                    double dt) {
  return guarded(__func__, [&] {
    const auto plan = find(body, "body");
    run_by_equation(*plan, "displacement", displacement, count, Access::read,
                    [&](Buffers buffers) { plan->update(buffers[0], dt); });
  });
}

ferry_status ferry_body_get_step_ratio(ferry_body body, double *ratio) {
  return guarded(__func__, [&] { output(ratio, "ratio") = find(body, "body")->step_ratio(); });
}

ferry_status ferry_body_commit(ferry_body body) {
  return guarded(__func__, [&] { find(body, "body")->commit(); });
}

ferry_status ferry_body_roll_back(ferry_body body) {
  return guarded(__func__, [&] { find(body, "body")->roll_back(); });
}

ferry_status ferry_body_begin_step(ferry_body body) {
  return guarded(__func__, [&] { find(body, "body")->begin_step(); });
}

ferry_status ferry_body_get_internal_force(ferry_body body, ferry_buffer force) {
  return guarded(__func__, [&] { find(body, "body")->get_internal_force(*find(force, "force")); });
}

ferry_status ferry_body_get_internal_force_host(ferry_body body, double *force, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(body, "body");
    run_by_equation(*plan, "force", force, count, Access::write,
                    [&](Buffers buffers) { plan->get_internal_force(buffers[0]); });
  });
}

ferry_status ferry_body_add_loads(ferry_body body, ferry_buffer rhs) {
  return guarded(__func__, [&] { find(body, "body")->add_loads(*find(rhs, "rhs")); });
}

ferry_status ferry_body_add_loads_host(ferry_body body, double *rhs, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(body, "body");
    run_by_equation(*plan, "rhs", rhs, count, Access::update,
                    [&](Buffers buffers) { plan->add_loads(buffers[0]); });
  });
}

ferry_status ferry_body_assemble(ferry_body body, ferry_matrix matrix) {
  return guarded(__func__, [&] { find(body, "body")->assemble(*find(matrix, "matrix")); });
}

ferry_status ferry_body_multiply(ferry_body body, ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] { find(body, "body")->apply(*find(in, "in"), *find(out, "out")); });
}

ferry_status ferry_body_multiply_host(ferry_body body, const double *in, int64_t in_count,
                                      double *out, int64_t out_count) {
  return guarded(__func__, [&] {
    const auto plan = find(body, "body");
    require_by_equation(plan->fem(), "in");
    require_by_equation(plan->fem(), "out");
    const int64_t needed = plan->fem().equation_count();
    plan->on_host({host_doubles("in", in, in_count, needed, Access::read, "in_count"),
                   host_doubles("out", out, out_count, needed, Access::write, "out_count")},
                  [&](Buffers buffers) { plan->apply(buffers[0], buffers[1]); });
  });
}

ferry_status ferry_solver_set_body(ferry_solver solver, ferry_body body) {
  return guarded(__func__, [&] {
    const auto method = find(solver, "solver");
    const auto plan = find(body, "body");
    plan->require_fits(method->matrix().structure());
    method->set_operator(plan);
  });
}

ferry_status ferry_body_get_stable_step(ferry_body body, ferry_buffer masses, double *step) {
  return guarded(__func__, [&] {
    double &result = output(step, "step");
    result = find(body, "body")->stable_step(*find(masses, "masses"));
  });
}

ferry_status ferry_body_get_stable_step_host(ferry_body body, const double *masses, int64_t count,
                                             double *step) {
  return guarded(__func__, [&] {
    double &result = output(step, "step");
    const auto plan = find(body, "body");
    run_by_equation(*plan, "masses", masses, count, Access::read,
                    [&](Buffers buffers) { result = plan->stable_step(buffers[0]); });
  });
}
