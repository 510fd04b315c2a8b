// How FERRY_AUTOMATIC chooses a preconditioner. The rules are Ferry's own.
//
// A solve starts with Jacobi, which costs nothing to set up. At checkpoints, the rate at which the
// residual falls predicts the iterations that remain. If they would cost more than a whole solve
// with multigrid, the solve starts again with multigrid. If that is slow too, as on a thin plate
// with flat elements, and a factorisation would cost less, it starts again with that. If
// either fails, Jacobi gets the remaining iterations.
//
// Costs are estimated from sizes, never measured, so every run makes the same choices. A new
// attempt discards the earlier iterates. Its result is therefore that of a later solve, which
// starts with the preconditioner that succeeded.
#pragma once

#include "solvers/krylov/refinement.hpp"

namespace ferry::solvers {

class AutomaticChoice {
public:
  enum class Stage : int32_t { jacobi, multigrid, direct, jacobi_alone };

  /// The sizes are over all ranks.
  struct System {
    double value_count;
    double block_count;
    double unknown_count;
    double most_terms; ///< Of one constraint.
    bool is_on_cpu;
    bool is_for_cg;
  };

  Stage stage() const { return stage_; }
  std::string_view stage_name() const;
  void set_stage(Stage stage) { stage_ = stage; }
  /// The preconditioner for a caller who applies it alone, and so gives no residuals to go by.
  static Stage fixed_stage(const System &system);
  /// The iterations with multigrid that take as long as a factorisation of that many operations.
  static double direct_cost(const System &system, double operations);

  /// `count_operations` gives those of a factorisation. It is collective, and is called at most
  /// once, during an attempt with multigrid.
  void begin_solve(const System &system, const Monitor::Limits &limits,
                   std::function<double()> count_operations);
  /// For the monitor of an attempt at the present stage. It refers to this object.
  Monitor::Patience patience();
  /// Takes the outcome of an attempt, after that many iterations of the whole solve. It gives true
  /// if there is to be another attempt, at the new stage.
  bool tries_again(Outcome outcome, int64_t iterations);
  /// Does the same after a set-up that did not fit in memory, or could not be compiled.
  bool tries_again_simpler();

private:
  bool should_give_up(std::span<const double> residuals);
  bool move_to(Stage stage);

  Stage stage_ = Stage::jacobi;
  System system_{};
  Monitor::Limits limits_;
  std::function<double()> count_operations_;
  /// The direct_cost(), once it is known.
  std::optional<double> direct_cost_;
  /// The stages that this solve has tried, as bits.
  unsigned tried_ = 0;
};

} // namespace ferry::solvers
