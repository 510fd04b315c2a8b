// A nonlinear solid on the mesh of a finite-element plan. It has a committed state, and after an
// update a trial state. The present state is the trial state if there is one.
#pragma once

#include "solids/follower_pressure.hpp"
#include "solids/model.hpp"
#include "solids/programs.hpp"

namespace ferry::solids {

class Body final : public linalg::Operator {
public:
  Body(std::shared_ptr<fem::Fem> fem, Kinematics kinematics);

  fem::Fem &fem() const { return *fem_; }
  Queue &queue() const { return fem_->discretisation().queue(); }
  fem::VectorKernels &kernels() { return kernels_; }
  FollowerPressure &follower_pressure() { return follower_pressure_; }

  void set_material(int32_t material, Material given);
  void set_moduli(int32_t material, double young, double poisson);
  void set_formulation(Formulation formulation);
  void set_hourglass_factor(double factor);
  void set_tangent(Tangent tangent);
  void set_load_factor(double factor);

  // The vectors of these have a value for each equation.
  void update(const Buffer &displacement, double dt);
  double step_ratio() const { return step_ratio_; }
  void commit();
  void roll_back();
  void begin_step();
  void get_internal_force(const Buffer &force);
  void add_loads(const Buffer &rhs);
  void assemble(linalg::Matrix &matrix) {
    assemble(follower_pressure_.of_plan(load_factor_), matrix);
  }
  /// The product with the tangent.
  void apply(const Buffer &in, const Buffer &out) override;
  /// Refuses a solver's matrix for which that product cannot stand.
  void require_fits(const linalg::Structure &structure) const;
  double stable_step(const Buffer &masses);

  // For a driver. The vectors of these have a value for each unknown.
  /// Gives a fault in place of throwing it.
  std::optional<Fault> try_update(const Buffer &displacement, double dt);
  const Buffer &displacement(History which);
  const Buffer &present_displacement() { return displacement(present()); }
  /// Valid until the next call of the body.
  const Buffer &internal_force();
  /// The plan's loads on the undeformed body are added to `rhs`, which is by equation.
  void add_dead_loads(const Buffer &rhs);
  void assemble(const Pressures &pressures, linalg::Matrix &matrix);
  /// Runs a function of the caller's, which may read the body but not change it.
  void call_back(const std::function<void()> &callback);
  void require_idle() const;

  // Results and restarts.
  /// The values that a result has at each point or node, and the number of those.
  std::array<int64_t, 2> shape_of(Result result) const;
  void get_results(Result result, const Buffer &values);
  void set_states(const Buffer &states);
  int64_t checkpoint_count();
  void get_checkpoint(const Buffer &values);
  void set_checkpoint(const Buffer &values);
  void require_finite_values(const Buffer &values, int64_t count, std::string_view name);

  /// Runs one of the calls above on host arrays.
  void on_host(std::initializer_list<HostArray> arrays, const HostForm::Operation &operation) {
    require_not_updating();
    host_form_.run(queue(), arrays, operation);
  }

private:
  History present() const { return has_trial_ ? History::trial : History::committed; }
  /// Makes the model if the options or the plan have changed, and checks the elements.
  Model &model();
  /// The same, with its records.
  Model &complete_model();
  /// The same, with the geometry of the present state.
  Model &deformed_model();
  /// The same, for work that reads the tangent.
  Model &linearised_model();
  /// Refuses the change if the body has a history. `subject` names what would change.
  void discard_model(std::string_view subject);
  void discard_trial();
  /// Drops any trial state, and the geometry and tangent of the committed one too.
  void invalidate_records() { has_trial_ = has_geometry_ = has_tangent_ = false; }
  /// Finds the trial state from the trial displacement.
  std::optional<Fault> run_update(double dt);
  void require_not_updating() const;
  const Buffer &scratch(Buffer &buffer) const;

  std::shared_ptr<fem::Fem> fem_;
  Options options_;
  fem::VectorKernels kernels_{queue(), vectors_source};
  MaterialTable materials_{queue(), options_};
  FollowerPressure follower_pressure_{*fem_, options_};
  std::unique_ptr<Model> model_;
  double load_factor_ = 1;

  Clock clock_;
  double dt_ = 0;
  double step_ratio_ = 1;
  /// Whether the committed state is other than the initial one.
  bool has_history_ = false;
  bool has_trial_ = false;
  // Whether the records hold these for the present state.
  bool has_geometry_ = false;
  bool has_tangent_ = false;
  int64_t coordinates_revision_ = 0;
  bool is_updating_ = false;
  bool is_calling_back_ = false;

  // All but the last have a value for each unknown.
  Buffer committed_displacement_;
  Buffer trial_displacement_;
  Buffer forces_;
  Buffer factors_;
  Buffer zeros_;
  Buffer by_equation_;
  HostForm host_form_;
};

} // namespace ferry::solids
