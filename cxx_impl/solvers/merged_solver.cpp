#include "solvers/merged_solver.hpp"

#include "solvers/solver.hpp"

namespace ferry::solvers {

using Copies = linalg::Merger::Copies;

MergedSolver::MergedSolver(Solver &own, const std::shared_ptr<linalg::Partition> &partition)
    : own_(own), partition_(partition) {}

MergedSolver::~MergedSolver() = default;

bool MergedSolver::find_iterate(const Buffer &rhs, const Buffer &solution) {
  return run([&](linalg::Merger &merger) {
    merger.gather_rhs(*own_.matrix_, rhs, in_);
    if (own_.has_guess_) {
      merger.gather(solution, Copies::the_same_value, out_);
    }
    // The outcome, the residual, the stage of the automatic choice, and then the history.
    const std::vector<double> report = merger.drive(own_.progress_, [&](ProgressCallback progress) {
      solver_->progress_ = progress;
      solver_->find_iterate(in_, out_, merger.drivers());
      std::vector<double> values{static_cast<double>(solver_->result_.outcome),
                                 solver_->result_.residual,
                                 static_cast<double>(solver_->automatic_.stage())};
      values.insert(values.end(), solver_->history_.begin(), solver_->history_.end());
      return values;
    });
    own_.result_ = {static_cast<Outcome>(report[0]), report[1]};
    own_.automatic_.set_stage(static_cast<AutomaticChoice::Stage>(report[2]));
    own_.history_.assign(report.begin() + 3, report.end());
    if (own_.result_.has_iterate()) {
      merger.scatter(out_, 1, solution);
    }
  });
}

bool MergedSolver::precondition(const Buffer &in, const Buffer &out) {
  return run([&](linalg::Merger &merger) {
    merger.gather(in, Copies::the_same_value, in_);
    const std::vector<double> stage = merger.drive({}, [&](ProgressCallback) {
      solver_->precondition(in_, out_, merger.drivers());
      return std::vector{static_cast<double>(solver_->automatic_.stage())};
    });
    own_.automatic_.set_stage(static_cast<AutomaticChoice::Stage>(stage[0]));
    merger.scatter(out_, 1, out);
  });
}

bool MergedSolver::run(const Step &step) {
  const std::shared_ptr<linalg::Partition> partition = partition_.lock();
  linalg::Merger &merger = *partition->merger();
  own_.compare_ranks(*partition);
  // A callback works on its own rank's vectors.
  if (own_.own_operator_ || own_.preconditioner_.own) {
    return false;
  }
  const auto solve = [&] {
    if (!merger.merge(*own_.matrix_, matrix_)) {
      return false;
    }
    own_.workspace_.reset();
    partition->agree([&] { prepare_driver(); });
    step(merger);
    return true;
  };
  return linalg::try_merged(*own_.matrix_, matrix_, solve, [&] {
    solver_.reset();
    in_ = out_ = {};
    own_.history_.clear();
  });
}

void MergedSolver::prepare_driver() {
  if (!matrix_.matrix) {
    return;
  }
  if (!solver_) {
    const linalg::Structure &s = matrix_.matrix->structure();
    in_ = Buffer(s.device(), ValueType::float64, s.equation_count());
    out_ = Buffer(s.device(), ValueType::float64, s.equation_count());
    solver_ = std::make_unique<Solver>(matrix_.matrix, own_.method_);
  }
  solver_->preconditioner_ = own_.preconditioner_;
  solver_->keeps_preconditioner_ = own_.keeps_preconditioner_;
  solver_->automatic_.set_stage(own_.automatic_.stage());
  solver_->restart_ = own_.restart_;
  solver_->limits_ = own_.limits_;
  solver_->has_guess_ = own_.has_guess_;
}

} // namespace ferry::solvers
