// Does the work of the solvers of ranks that share a device, with one solver on their driver.
#pragma once

#include "linalg/merging/merger.hpp"

namespace ferry::solvers {

class Solver;

/// Each rank's solver has one, for one partition.
class MergedSolver {
public:
  /// The solver outlives this, and the partition has a merger.
  MergedSolver(Solver &own, const std::shared_ptr<linalg::Partition> &partition);
  ~MergedSolver();
  MergedSolver(const MergedSolver &) = delete;
  MergedSolver &operator=(const MergedSolver &) = delete;

  bool serves(const std::shared_ptr<linalg::Partition> &partition) const {
    return partition_.lock() == partition;
  }

  // Both do what the solver's own calls do, and are collective. They give false, with no result, if
  // each rank has to work on its own part.
  bool find_iterate(const Buffer &rhs, const Buffer &solution);
  bool precondition(const Buffer &in, const Buffer &out);

private:
  using Step = std::function<void(linalg::Merger &)>;

  /// Runs the step once the driver has the present matrix and options.
  bool run(const Step &step);
  void prepare_driver();

  Solver &own_;
  /// Not owned, since all ranks must release one together.
  std::weak_ptr<linalg::Partition> partition_;
  linalg::MergedMatrix matrix_;
  // These are on the driver alone.
  std::unique_ptr<Solver> solver_;
  Buffer in_;
  Buffer out_;
};

} // namespace ferry::solvers
