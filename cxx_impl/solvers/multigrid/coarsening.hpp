// The prolongator P from one level to the next finer one, and the coarse matrix P'AP.
//
// In smoothed aggregation, the tentative prolongator T holds an orthonormal basis of the near null
// space on each aggregate, and one step of damped block Jacobi lowers the energy of its columns:
//
//   P = T - 4 / (3 lambda) inverse(D) A T,   lambda the largest eigenvalue of inverse(D) A.
//
// See Vanek, Mandel and Brezina, Computing 56, 1996. Quadratic elements are first coarsened to
// their corners, where P interpolates linearly along the edges.
#pragma once

#include "solvers/multigrid/aggregation.hpp"
#include "solvers/multigrid/coarse_nodes.hpp"
#include "solvers/multigrid/dependent_rows.hpp"

namespace ferry::solvers::multigrid {

/// All calls but the getters are collective.
class Coarsening {
public:
  enum class Kind {
    all_nodes, ///< For a system that is small enough to be solved directly.
    corners,
    smoothed,
    unsmoothed, ///< For a matrix whose smoothed coarse level would be too dense.
  };

  struct Result {
    BlockMatrix matrix;
    Buffer modes;
  };

  /// The context and the system outlive this.
  Coarsening(Context &context, const LevelSystem &system, Kind kind, const Aggregates &aggregates);

  Kind kind() const { return kind_; }
  int32_t coarse_block_size() const { return sizes_.coarse; }
  const CoarseNodes &nodes() const { return nodes_; }
  const Launcher &launcher() const { return parts_.products.launcher(); }

  /// Computes the prolongator and the coarse level from the system's present values. The first call
  /// fails with Status::unsupported if that level would be too dense.
  Result compute(const Weights &weights, double largest_eigenvalue);
  /// coarse = P'(rhs - product)
  void restrict_residual(const Buffer &rhs, const Buffer &product, const Buffer &coarse);
  /// fine += P coarse
  void prolong(const Buffer &coarse, const Buffer &fine) const;

private:
  struct Parts {
    Products products;
    Pattern tentative;
    MatrixKernel restrict_residual = products.launcher().kernel("restrict_residual");
    MatrixKernel prolong = products.launcher().kernel("prolong_vector");
  };

  bool has_aggregates() const { return kind_ == Kind::smoothed || kind_ == Kind::unsmoothed; }
  Parts make_parts(const Aggregates &aggregates) const;
  /// T, and the modes of this rank's own coarse nodes.
  Result find_tentative(const Weights &weights);
  /// The rows of P that belong to owned unknowns, with global columns.
  BlockMatrix find_owned_rows(const BlockMatrix &tentative, const Weights &weights,
                              double largest_eigenvalue);
  BlockMatrix spread(const BlockMatrix &matrix);

  Context &context_;
  const LevelSystem &system_;
  Kind kind_;
  BlockSizes sizes_{system_.block_size,
                    has_aggregates() ? context_.mode_count : system_.block_size};
  CoarseNodes nodes_;
  DependentRows dependents_{context_, system_};
  Parts parts_;
  BlockMatrix prolongator_;
  Transposed transposed_;
};

} // namespace ferry::solvers::multigrid
