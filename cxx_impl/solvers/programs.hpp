// The kernel programs of the solvers, and the constants that C++ shares with their kernels.
#pragma once

#include "linalg/vectors/work_groups.hpp"

namespace ferry::solvers {

/// The basis vectors that one launch of GMRES projects on.
inline constexpr int32_t gmres_vectors_at_once = 8;

/// The places of the results of the kernel inspect_rhs.
namespace rhs_finding {
enum : size_t {
  not_finite,       ///< The lowest equation whose value is NaN or infinite.
  in_no_element,    ///< The lowest loaded equation that belongs to no element.
  negated_exponent, ///< Minus the binary exponent of the largest value on a free equation.
  on_support,       ///< The lowest prescribed equation whose value is not zero.
  count
};
} // namespace rhs_finding

/// The places of the maxima that the kernel find_scales takes.
namespace row_maximum {
enum : size_t { scale, softness, coupling, scaled_rhs, count };
} // namespace row_maximum

/// The places of the maxima and the sums that the kernel measure_convergence takes.
/// Convergence::Measures says what they are.
namespace measured_maximum {
enum : size_t { scaled_residual, weighted_residual, iterate, change, count };
} // namespace measured_maximum
namespace measured_sum {
enum : size_t { residual_work, load_work, correction_work, correction_size, penalty_energy, count };
} // namespace measured_sum

/// The places of the doubles that fused CG keeps on the device between its iterations.
namespace cg_state {
enum : size_t {
  status, ///< First, since the product takes it as its `stop`.
  iterations,
  preconditioned_square, ///< r.z
  square,                ///< r.r
  history                ///< From here on, r.r after each iteration of the batch.
};
} // namespace cg_state
namespace cg_status {
enum : int32_t { running, at_target, broken_down };
} // namespace cg_status

/// kernels/solvers/krylov.cl
Source krylov_source(const linalg::WorkGroups &work_groups);
/// kernels/solvers/row_probe.cl
Source probe_source(const linalg::WorkGroups &work_groups);
/// kernels/solvers/jacobi.cl, for diagonal blocks of `block_size` rows: 1 or `components`.
Source jacobi_source(const linalg::WorkGroups &work_groups, int32_t components, int32_t block_size,
                     bool is_definite);

} // namespace ferry::solvers
