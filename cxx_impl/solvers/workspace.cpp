#include "solvers/workspace.hpp"

#include "solvers/multigrid/multigrid.hpp"

namespace ferry::solvers {

Workspace::Workspace(linalg::Matrix &matrix, linalg::Partition &partition, Method method)
    : method_(method),
      space_(*matrix.structure().queue, matrix.structure().unknown_count(), partition),
      matrix_(matrix, partition), rhs_(matrix_, partition) {}

// Each old part is freed before its successor is made, and a part that fails to be made stays null.
void Workspace::configure(const PreconditionerOptions &options, bool is_kept) {
  is_kept_ = is_kept;
  if (!preconditioner_ || options != options_) {
    last_use_ = 0;
    krylov_.reset();
    equilibrated_preconditioner_.reset();
    preconditioner_.reset();
    options_ = options;
    preconditioner_ = make_preconditioner({space_, matrix_, is_cg(), options});
  }
}

void Workspace::configure_method(int32_t restart,
                                 const std::shared_ptr<linalg::Operator> &own_operator) {
  if (own_operator != (own_operator_ ? own_operator_->inner() : nullptr)) {
    krylov_.reset();
    own_operator_.reset();
    probe_.reset();
    if (own_operator) {
      probe_.emplace(space_);
      own_operator_.emplace(space_, matrix_, own_operator, EquationOperator::Kind::matrix);
    }
  }
  if (!krylov_ || restart != restart_) {
    krylov_.reset();
    restart_ = restart;
    krylov_ = make_method();
  }
}

int64_t Workspace::last_use_of_set_up(const PreconditionerOptions &options, bool is_kept) const {
  const bool is_current = revision_ == matrix_.local().revision() && (is_kept || !is_stale_);
  return options == options_ && is_current ? last_use_ : 0;
}

void Workspace::load(const Buffer &rhs, const Buffer *guess, bool reuses_set_up) {
  last_use_ = 0;
  const SolveVectors &vectors = refinement_.vectors();
  rhs_.take(rhs, own_operator_ ? own_operator_->inner().get() : nullptr);
  rhs_.load(rhs, vectors.rhs);
  set_up(reuses_set_up);
  measure_rows();
  if (guess != nullptr) {
    rhs_.load_guess(*guess, vectors.solution);
  }
  refinement_.start(guess != nullptr);
}

Refinement::Result Workspace::run(const Monitor::Limits &limits,
                                  const Monitor::Observers &observers) {
  return refinement_.run(*krylov_, limits, observers, rhs_.scale());
}

void Workspace::store_solution(const Buffer &rhs, const Buffer &solution) {
  rhs_.store_solution(refinement_.vectors().solution, rhs, solution);
}

double Workspace::count_direct_operations() {
  return multigrid::Multigrid::count_direct_operations({space_, matrix_, is_cg(), options_});
}

void Workspace::precondition(const Buffer &in, const Buffer &out, bool reuses_set_up) {
  last_use_ = 0;
  set_up(reuses_set_up);
  const SolveVectors &vectors = refinement_.vectors();
  rhs_.load_residual(in, vectors.residual);
  preconditioner_->apply(vectors.residual, vectors.correction);
  rhs_.store_correction(vectors.correction, in, out);
}

void Workspace::set_up(bool reuses_set_up) {
  revision_ = matrix_.local().revision();
  if (!reuses_set_up) {
    has_matrix_scales_ = false;
    is_stale_ = is_kept_;
    if (is_kept_) {
      preconditioner_->refresh();
    } else {
      preconditioner_->set_up();
    }
  }
}

void Workspace::measure_rows() {
  const SolveVectors &vectors = refinement_.vectors();
  if (own_operator_ && probe_) {
    probe_->run(product_, matrix_.owned_equations(), vectors.correction, vectors.residual);
    scales_.estimate(probe_->scales(), probe_->couplings(), vectors.rhs);
  } else if (has_matrix_scales_) {
    scales_.measure(preconditioner_->diagonal(), vectors.rhs);
  } else {
    scales_.set_up(preconditioner_->diagonal(), vectors.rhs);
  }
  has_matrix_scales_ = !own_operator_;
}

std::unique_ptr<KrylovMethod> Workspace::make_method() {
  if (is_cg()) {
    linalg::FusedProduct *product = product_.fused_product();
    const BlockInverses *inverses = preconditioner_->block_inverses();
    return product != nullptr && inverses != nullptr
               ? make_fused_cg(space_, *product, *inverses)
               : make_cg({space_, product_, *preconditioner_});
  }
  equilibrated_preconditioner_ =
      std::make_unique<EquilibratedPreconditioner>(*preconditioner_, scales_);
  const PreconditionedSystem system{space_, equilibrated_matrix_, *equilibrated_preconditioner_};
  return method_ == Method::gmres ? make_gmres(system, restart_) : make_bicgstab(system);
}

} // namespace ferry::solvers
