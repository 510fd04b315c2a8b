// Newton's method in increments, for the static equilibrium of a body:
//
//   K(u) du = r(u, t),   u += s du,
//
// with the residual r of equilibrium.hpp. The share s is halved while the residual would be no
// smaller than in the two iterations before: L. Grippo, F. Lampariello and S. Lucidi, "A
// nonmonotone line search technique for Newton's method", SIAM Journal on Numerical Analysis 23,
// 1986. An increment that fails is rolled back and tried smaller, and one that is easy makes the
// next larger.
#pragma once

#include "core/progress.hpp"
#include "solids/equilibrium.hpp"

namespace ferry::solids {

class Newton {
public:
  Newton(std::shared_ptr<Body> body, std::shared_ptr<solvers::Solver> solver);

  const linalg::Matrix &matrix() const { return solver_->matrix(); }

  void set_increments(double first, double smallest, double largest);
  void set_tolerance(double tolerance);
  void set_max_iterations(int64_t count);
  void set_line_search(bool enabled) { searches_ = enabled; }
  void set_progress(ProgressCallback progress) { progress_ = progress; }

  /// `loads` may be null. With a partition, the call is collective.
  void solve(double duration, const Buffer *loads,
             std::shared_ptr<linalg::Partition> partition = {});
  void solve_host(double duration, const double *loads, int64_t count,
                  std::shared_ptr<linalg::Partition> partition = {});

  /// What the latest solve did.
  struct Statistics {
    double fraction = 0;
    int64_t increments = 0;
    int64_t iterations = 0;
    int64_t cutbacks = 0;
  };
  const Statistics &statistics() const { return statistics_; }
  /// The relative residual after each iteration of the latest increment.
  const std::vector<double> &history() const { return history_; }

private:
  void run_increments(Equilibrium &equilibrium, double duration, linalg::Partition &partition);
  /// Iterates from the committed state, and leaves the body with a trial state in equilibrium.
  std::optional<Fault> iterate(Equilibrium &equilibrium, double dt, bool has_tangent);

  std::shared_ptr<Body> body_;
  std::shared_ptr<solvers::Solver> solver_;
  std::shared_ptr<linalg::Partition> alone_ = std::make_shared<linalg::Partition>();
  double first_increment_ = 1;
  double smallest_increment_ = 1e-5;
  double largest_increment_ = 1;
  double tolerance_ = 1e-8;
  int64_t max_iterations_ = 20;
  bool searches_ = true;
  ProgressCallback progress_;

  bool is_running_ = false;
  /// Those that the committed state carries.
  Pressures pressures_;
  /// The largest norm of the forces in this step. It keeps the test fair while a body unloads.
  double largest_forces_ = 0;
  Statistics statistics_;
  std::vector<double> history_;
  HostForm host_form_;
};

} // namespace ferry::solids
