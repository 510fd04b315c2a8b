// One level of multigrid, and through it all coarser ones. A cycle for A x = b is
//
//   smooth x,   solve P'AP e = P'(b - A x) roughly,   x = x + P e,   smooth x.
//
// The smoother is the same before and after, so the cycle is symmetric if A is. A coarser level
// that is cheap gets two cycles, as in a W-cycle, which keeps thin parts from needing more
// iterations with every further level.
#pragma once

#include "solvers/multigrid/coarse_system.hpp"
#include "solvers/multigrid/direct_solver.hpp"
#include "solvers/multigrid/smoother.hpp"

namespace ferry::solvers::multigrid {

class Level {
public:
  /// Both outlive this. Only the constructor is not collective.
  Level(Context &context, LevelSystem &system)
      : context_(context), system_(system), smoother_(context, system) {}

  /// Brings the smoother alone up to date with the system's values.
  void set_up_smoother() { smoother_.set_up(); }
  /// Brings everything up to date. It keeps the aggregates and the patterns, unless the strong
  /// connections have changed much. After a failure the level must be destroyed.
  void set_up();
  /// x = M rhs, by one cycle from zero.
  void cycle(const Buffer &rhs, const Buffer &x);

private:
  /// The next level is either solved directly or has a cycle of its own.
  struct Coarser {
    Coarser(Context &context, const LevelSystem &finer, Coarsening::Kind kind,
            const Aggregates &aggregates)
        : coarsening(context, finer, kind, aggregates) {}

    Coarsening coarsening;
    std::unique_ptr<DirectSolver> direct;
    std::unique_ptr<CoarseSystem> system;
    std::unique_ptr<Level> level;
    Buffer rhs;
    Buffer solution;
    /// For the second cycle, if it has one.
    Buffer residual;
    Buffer correction;
  };

  /// Sums a count over the ranks that share the level.
  double total(int64_t count) const;
  /// Gives the next level's values, or nothing if there is to be no such level.
  std::optional<Coarsening::Result> coarsen();
  std::optional<Coarsening::Result> try_coarsening(Coarsening::Kind kind, const Weights &weights,
                                                   const Aggregates &aggregates);
  Fronts plan_fronts(const BlockMatrix &matrix) const;
  void allocate_coarser(const BlockMatrix &matrix, bool is_cheap);
  void solve_coarser();

  Context &context_;
  LevelSystem &system_;
  Smoother smoother_;
  std::unique_ptr<Coarser> coarser_;
  /// The number of strong connections when the aggregates were formed.
  double strong_count_ = 0;
};

} // namespace ferry::solvers::multigrid
