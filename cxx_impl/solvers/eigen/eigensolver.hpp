// An eigensolver: its options, its arguments, and what it reports.
#pragma once

#include "core/progress.hpp"
#include "solvers/eigen/mass.hpp"
#include "solvers/preconditioners/preconditioner.hpp"

#include <optional>

namespace ferry::solvers::eigen {

class Lobpcg;
class Pencil;

class Eigensolver {
public:
  Eigensolver(std::shared_ptr<linalg::Matrix> stiffness, Mass mass)
      : stiffness_(std::move(stiffness)), mass_(std::move(mass)) {}
  static std::shared_ptr<Eigensolver> with_lumped_host(std::shared_ptr<linalg::Matrix> stiffness,
                                                       const double *masses, int64_t count);

  const linalg::Matrix &stiffness() const { return *stiffness_; }

  /// `kind` is the place of a constant in ferry_preconditioner.
  void set_preconditioner(int32_t kind);
  void set_tolerance(double tolerance);
  void set_max_iterations(int64_t count);
  void set_progress(ProgressCallback progress);

  /// With a partition, which must be one for the stiffness's pattern, the call is collective.
  void solve(double *values, int64_t count, linalg::Partition &partition);
  void solve(double *values, int64_t count);

  int64_t iterations() const { return result_.iterations; }
  int64_t pair_count() const { return std::ssize(result_.values); }
  void get_residuals(double *residuals, int64_t count) const;
  void get_vectors(const Buffer &vectors) const;
  void get_vectors_host(double *vectors, int64_t count) const;

private:
  enum class Outcome { converged, out_of_iterations, stalled, stopped };

  struct Result {
    Outcome outcome = Outcome::converged;
    int64_t iterations = 0;
    std::vector<double> values;
    std::vector<double> residuals;
    Buffer vectors;
  };

  void require_idle() const;
  void require_result() const;
  /// Refuses options on which the ranks differ.
  void compare_ranks(int64_t count, linalg::Partition &partition) const;
  Result find_pairs(int64_t count, linalg::Partition &partition) const;
  /// The same on one rank of each device. Empty if each rank has to work on its own part.
  std::optional<Result> find_merged_pairs(int64_t count, linalg::Partition &partition) const;
  void iterate(Lobpcg &method, Pencil &pencil, Result &result) const;
  bool asks_to_stop(int64_t iteration, double residual, linalg::Partition &partition) const;
  int64_t revision() const { return stiffness_->revision() + mass_.revision(); }
  /// Fails if the revision has changed on any rank. Gives whether any rank `stops`. Collective.
  bool check_callback(int64_t revision_before, bool stops, linalg::Partition &partition) const;
  void require_converged() const;

  std::shared_ptr<linalg::Matrix> stiffness_;
  Mass mass_;
  int32_t preconditioner_ = preconditioner_kind::automatic;
  double tolerance_ = 1e-6;
  int64_t max_iterations_ = 10000;
  ProgressCallback progress_;

  bool is_running_ = false;
  Result result_;
};

} // namespace ferry::solvers::eigen
