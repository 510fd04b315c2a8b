// The eigensolver of ranks that share a device: their driver solves the merged problem.
#include "linalg/merging/merger.hpp"
#include "solvers/eigen/eigensolver.hpp"

#include <array>

namespace ferry::solvers::eigen {

std::optional<Eigensolver::Result>
Eigensolver::find_merged_pairs(int64_t count, linalg::Partition &partition) const {
  linalg::Merger *const merger = partition.merger();
  if (merger == nullptr) {
    return std::nullopt;
  }
  const linalg::Structure &s = stiffness_->structure();
  linalg::Matrix *const own_mass = mass_.matrix();
  // A mass matrix with a pattern of its own has no place in the merged one.
  std::array all{static_cast<double>(own_mass == nullptr),
                 static_cast<double>(own_mass != nullptr && &own_mass->structure() == &s)};
  partition.minimum(all);
  if (all[0] == 0 && all[1] == 0) {
    return std::nullopt;
  }

  Result result;
  linalg::MergedMatrix stiffness;
  const auto solve = [&] {
    linalg::MergedMatrix mass;
    if (!merger->merge(*stiffness_, stiffness) || (own_mass && !merger->merge(*own_mass, mass))) {
      return false;
    }
    Buffer lumped;
    partition.agree([&] {
      result.vectors = Buffer(s.device(), ValueType::float64, count * s.equation_count());
      if (stiffness.matrix && own_mass == nullptr) {
        lumped =
            Buffer(s.device(), ValueType::float64, stiffness.matrix->structure().equation_count());
      }
    });
    if (own_mass == nullptr) {
      merger->gather(mass_.lumped(), linalg::Merger::Copies::parts_of_a_sum, lumped);
    }
    const int64_t before = revision();
    Result found;
    // The eigenvalues, the residuals, the iterations and the outcome.
    const std::vector<double> report = merger->drive(progress_, [&](ProgressCallback progress) {
      const linalg::Matrix &merged = *stiffness.matrix;
      std::optional<Eigensolver> solver;
      merger->drivers()->agree([&] {
        solver.emplace(stiffness.matrix,
                       own_mass ? Mass(merged, mass.matrix) : Mass(merged, lumped));
      });
      solver->preconditioner_ = preconditioner_;
      solver->tolerance_ = tolerance_;
      solver->max_iterations_ = max_iterations_;
      solver->progress_ = progress;
      found = solver->find_pairs(count, *merger->drivers());
      std::vector<double> values = found.values;
      values.insert(values.end(), found.residuals.begin(), found.residuals.end());
      values.insert(values.end(),
                    {static_cast<double>(found.iterations), static_cast<double>(found.outcome)});
      return values;
    });
    check_callback(before, false, partition);
    result.values.assign(report.begin(), report.begin() + count);
    result.residuals.assign(report.begin() + count, report.begin() + 2 * count);
    result.iterations = static_cast<int64_t>(report[2 * count]);
    result.outcome = static_cast<Outcome>(report.back());
    merger->scatter(found.vectors, count, result.vectors);
    return true;
  };
  if (!linalg::try_merged(*stiffness_, stiffness, solve, [] {})) {
    return std::nullopt;
  }
  return result;
}

} // namespace ferry::solvers::eigen
