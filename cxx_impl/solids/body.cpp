#include "solids/body.hpp"

#include "core/real_arguments.hpp"
#include "solvers/guards.hpp"

#include <algorithm>

namespace ferry::solids {

Body::Body(std::shared_ptr<fem::Fem> fem, Kinematics kinematics)
    : fem_(std::move(fem)), options_{fem_->formulation().space, fem_->mesh().base(),
                                     kinematics == Kinematics::large_strain} {
  require(fem_->formulation().physics->has_stress,
          "fem is not a plan for elasticity; create it with FERRY_ELASTICITY");
}

void Body::set_material(int32_t material, Material given) {
  require_idle();
  const int32_t index = materials_.index_of(material);
  materials_.require_suitable(given.routine);
  const Material *old = materials_.find(index);
  if (old == nullptr || old->routine != given.routine) {
    if (!given.routine.source.empty()) {
      const bool is_fixed = std::ranges::any_of(fem_->mesh().groups(), [](const auto &group) {
        return group.size() >= elements_worth_a_program;
      });
      compile_material(queue().device(), given.routine, options_, is_fixed);
    }
    discard_model("the laws of its materials");
  }
  materials_.set(index, std::move(given));
}

void Body::set_moduli(int32_t material, double young, double poisson) {
  require_idle();
  materials_.set_moduli(materials_.index_of(material),
                        ElasticModuli::checked(young, "young", poisson, "poisson"));
}

void Body::set_formulation(Formulation formulation) {
  require_idle();
  require(formulation != Formulation::incompatible_modes || options_.dimensions() == 3,
          "formulation is FERRY_INCOMPATIBLE_MODES, which is only for three dimensions");
  require(formulation != Formulation::mean_dilatation || options_.space != fem::Space::plane_stress,
          "formulation is FERRY_MEAN_DILATATION, which is not for plane stress");
  if (formulation != options_.formulation) {
    discard_model("its formulation");
    options_.formulation = formulation;
  }
}

void Body::set_hourglass_factor(double factor) {
  require_idle();
  materials_.set_hourglass_factor(factor);
}

void Body::set_tangent(Tangent tangent) {
  require_idle();
  if (tangent != options_.tangent) {
    discard_model("its kind of tangent");
    options_.tangent = tangent;
  }
}

void Body::set_load_factor(double factor) {
  require_finite(factor, "factor");
  load_factor_ = factor;
}

void Body::update(const Buffer &displacement, double dt) {
  require_idle();
  fem_->require_doubles(displacement, fem_->equation_count(), "displacement");
  require(dt >= 0 && std::isfinite(dt), "dt is ", dt, "; it must be finite and at least 0");
  complete_model();
  fem::Discretisation &discretisation = fem_->discretisation();
  const Buffer &prescribed = discretisation.equations().lifting_on(queue()).values().by_unknown;
  discard_trial();
  discretisation.equation_map().spread(displacement, prescribed, scratch(trial_displacement_));
  if (const std::optional<Fault> fault = run_update(dt)) {
    throw Error(fault->status, fault->message);
  }
}

std::optional<Fault> Body::try_update(const Buffer &displacement, double dt) {
  complete_model();
  discard_trial();
  copy(queue(), displacement, scratch(trial_displacement_), fem_->unknown_count());
  return run_update(dt);
}

std::optional<Fault> Body::run_update(double dt) {
  const auto updating = solvers::hold_flag(is_updating_);
  has_geometry_ = has_tangent_ = false;
  step_ratio_ = 1;
  std::optional<Fault> fault = model_->update(trial_displacement_, clock_, dt);
  if (fault) {
    step_ratio_ = fault->step_ratio;
  } else {
    has_trial_ = has_geometry_ = has_tangent_ = true;
    dt_ = dt;
  }
  return fault;
}

void Body::commit() {
  require_idle();
  if (model_) {
    model();
  }
  if (!has_trial_) {
    fail(Status::state, "the body has no trial state to commit; call ferry_body_update first");
  }
  model_->commit();
  std::swap(committed_displacement_, trial_displacement_);
  clock_.time += dt_;
  clock_.step_time += dt_;
  clock_.increment += clock_.increment < INT32_MAX ? 1 : 0;
  ++clock_.commits;
  has_trial_ = false;
  has_history_ = true;
}

void Body::roll_back() {
  require_idle();
  discard_trial();
}

void Body::begin_step() {
  roll_back();
  if (clock_.increment > 1) {
    clock_ = {clock_.time, 0, clock_.step + 1, 1, clock_.commits};
  }
}

const Buffer &Body::displacement(History which) {
  return scratch(which == History::trial ? trial_displacement_ : committed_displacement_);
}

void Body::call_back(const std::function<void()> &callback) {
  const auto calling = solvers::hold_flag(is_calling_back_);
  callback();
}

void Body::require_not_updating() const {
  if (is_updating_) {
    fail(Status::state, "the body is being updated; a material routine must not use it");
  }
}

void Body::require_idle() const {
  require_not_updating();
  if (is_calling_back_) {
    fail(Status::state, "the body is being solved; a callback may read it, but not change it");
  }
}

Model &Body::model() {
  require_not_updating();
  if (fem_->form().fields().location(fem::Field::temperature) != fem::Location::nowhere) {
    fail(Status::unsupported, "the plan has a temperature, but a body has no thermal strain");
  }
  if (model_ && !model_->fits_plan()) {
    discard_model("the plan's elements and their material numbers");
  }
  if (!model_) {
    model_ = std::make_unique<Model>(*fem_, options_, materials_, kernels_);
  }
  fem_->quadrature().require_valid_elements();
  materials_.on_device();
  if (const int64_t revision = fem_->discretisation().coordinates().revision();
      revision != coordinates_revision_) {
    invalidate_records();
    coordinates_revision_ = revision;
  }
  return *model_;
}

Model &Body::complete_model() {
  model().complete();
  return *model_;
}

Model &Body::deformed_model() {
  complete_model();
  if (!has_geometry_) {
    model_->restore_geometry(displacement(History::committed));
    has_geometry_ = true;
  }
  return *model_;
}

Model &Body::linearised_model() {
  model();
  if (options_.tangent == Tangent::none) {
    fail(Status::state, "the body keeps no tangent, since it has FERRY_NO_TANGENT");
  }
  if (!has_tangent_) {
    fail(Status::state, "the body has no tangent for its present state; call ferry_body_update");
  }
  return *model_;
}

void Body::discard_model(std::string_view subject) {
  if (has_history_) {
    fail(Status::state, "the body has a committed state, which fixes ", subject,
         "; set them before, or make a new body");
  }
  model_.reset();
  invalidate_records();
}

void Body::discard_trial() {
  if (has_trial_) {
    invalidate_records();
  }
}

const Buffer &Body::scratch(Buffer &buffer) const {
  return fem::ensure_count(queue(), buffer, fem_->unknown_count());
}

} // namespace ferry::solids
