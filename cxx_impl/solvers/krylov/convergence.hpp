// The tests by which an iterate x of A x = b, with the residual r, has converged. They are Ferry's
// own.
//
// The plain test, a small |r| / |b| in the 2-norm, is not enough. Large entries of b, as from a
// penalty or a stiff platen, hide the other rows, and a soft mode carries a large error on a small
// residual. With S the scales of the rows, these must hold too, in the maximum norm:
//
//   scaled     |r / S| is small beside |b / S|.
//   weighted   |r / S|, times each row's stiffness over the softest row's, is small beside |x|.
//              This sees a stiff part that only soft ones hold.
//   settled    x has moved little since the snapshot, which is a copy of x from when the residual
//              was 100 times larger.
//
// A residual within the absolute tolerance passes without any of these.
//
// A Krylov method iterates until the 2-norm of its residual reaches a target. A check then makes
// all four tests, and lowers the target if one fails. Targets and `square`s are squared 2-norms.
#pragma once

#include "solvers/krylov/row_scales.hpp"

#include <algorithm>
#include <limits>

namespace ferry::solvers {

inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// The vectors of one solve. The iterate is the solution plus the correction.
struct SolveVectors {
  explicit SolveVectors(const linalg::VectorSpace &space)
      : rhs(space.vector()), solution(space.vector()), outer_residual(space.vector()),
        correction(space.vector()), snapshot(space.vector()), residual(space.vector()) {}

  Buffer rhs;
  Buffer solution;
  Buffer outer_residual; ///< Of the solution: the right-hand side for the correction.
  Buffer correction;
  Buffer snapshot; ///< An earlier iterate, less the solution.
  Buffer residual; ///< Of the iterate, as the Krylov method updates it.
};

class Convergence {
public:
  /// Four maxima and five sums. All sums but the last leave out the rows of penalties.
  struct Measures {
    double scaled_residual;
    double weighted_residual;
    double iterate;         ///< |x|
    double change;          ///< How far x has moved since the snapshot.
    double residual_work;   ///< x.r
    double load_work;       ///< x.b
    double correction_work; ///< d.Ad, for the correction d
    double correction_size; ///< d.Sd
    double penalty_energy;  ///< An estimate of the energy that the penalised displacements cause.
  };

  /// For each test, the measured value over the allowed one. A ratio of at most 1 passes.
  struct Check {
    Measures measures;
    double plain;
    double scaled;
    double weighted;
    double unsettled;
    double absolute; ///< Infinite if there is no absolute tolerance.

    double shortfall() const {
      return std::min(absolute, std::max({plain, scaled, weighted, unsettled}));
    }
    bool passes() const { return shortfall() <= 1; }
  };

  /// All three outlive this. A system that `is_symmetric` is one for CG.
  Convergence(linalg::VectorSpace &space, const RowScales &scales, const SolveVectors &vectors,
              bool is_symmetric);

  /// `rhs_square` is that of b, `method_square` the same in the method's norm, and `first_square`
  /// that of the first residual in that norm. `absolute` is the absolute tolerance over |b|.
  void begin(double tolerance, double absolute, double rhs_square, double method_square,
             double first_square);

  double target() const { return target_; }
  const Buffer &snapshot() const { return vectors_.snapshot; }
  /// A snapshot is due when the residual falls through this level and stays above the target.
  double snapshot_level() const;
  bool wants_snapshot(double previous_square, double square) const;
  /// Copies the correction, unless the method has done so itself.
  void take_snapshot(double square, bool is_copied);
  /// Moves the correction into the solution.
  void add_correction();

  // Collective.
  Measures measure(const Buffer &residual);
  /// `plain_square` is that of `residual`, and `square` the same in the method's norm.
  Check check(const Buffer &residual, double plain_square, double square);
  /// Sets the target at which a check should pass, after one that has not.
  void lower_target(const Check &check, double square);

  /// Measures the correction, and gives is_null_vector().
  bool has_null_correction() { return is_null_vector(measure(vectors_.residual)); }
  /// Whether the correction has no more energy than rounding gives a null vector.
  bool is_null_vector(const Measures &measures) const;
  /// Whether rounding over that many iterations explains how far the scaled residual exceeds
  /// `expected`.
  static bool is_rounding(const Measures &measures, double expected, int64_t iterations);
  /// |x.r| / |x.b|, the relative error in the energy. It is mostly that of the softest modes.
  static double energy_error(const Measures &measures);
  /// The error that the tests beyond the plain one aim at.
  double allowed_error() const;

private:
  /// The factor by which the weighted test is stricter.
  double margin(const Measures &measures) const;

  linalg::VectorSpace &space_;
  const RowScales &scales_;
  const SolveVectors &vectors_;
  bool is_symmetric_;
  Kernel measure_{space_.device(), krylov_source(space_.work_groups()), "measure_convergence"};
  Kernel add_correction_{space_.device(), krylov_source(space_.work_groups()), "add_correction"};
  Buffer partials_;

  double tolerance_ = 0;
  double absolute_ = 0;
  double rhs_square_ = 0;
  double target_ = 0;
  double snapshot_square_ = 0;
};

} // namespace ferry::solvers
