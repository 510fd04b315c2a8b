// A preconditioner is an operator that approximates the inverse of a system's matrix.
#pragma once

#include "linalg/operators/operator.hpp"
#include "linalg/vectors/vector_space.hpp"

namespace ferry::linalg {
class SystemMatrix;
} // namespace ferry::linalg

namespace ferry::solvers {

class DiagonalBlocks;

/// The inverses of a matrix's diagonal blocks, as kernels/solvers/block_inverses.cl stores them.
struct BlockInverses {
  Source source; ///< Of the program whose kernels can read them.
  int64_t count;
  Groups groups; ///< For a kernel that passes over the blocks.
  Buffer values;
};

/// The places of some constants in ferry_preconditioner.
namespace preconditioner_kind {
enum : int32_t { jacobi = 1, multigrid = 4, automatic = 5 };
} // namespace preconditioner_kind

/// A preconditioner is made anew when one of these changes.
struct PreconditionerOptions {
  /// The place of its constant in ferry_preconditioner, from 1.
  int32_t kind = preconditioner_kind::automatic;
  int32_t chebyshev_degree = 4;
  /// Whether multigrid factors the whole system, however large.
  bool is_direct = false;
  /// The caller's own, on this rank's equations. If there is one, `kind` does not count.
  std::shared_ptr<linalg::Operator> own;

  bool operator==(const PreconditionerOptions &) const = default;
};

/// A constructor compiles and allocates, and is not collective. It must not read the values.
class Preconditioner : public linalg::Operator {
public:
  /// The space and the matrix outlive the preconditioner.
  struct Inputs {
    linalg::VectorSpace &space;
    linalg::SystemMatrix &matrix;
    /// CG needs a preconditioner that is symmetric and positive definite.
    bool is_definite;
    PreconditionerOptions options;
  };

  /// Computes all that depends on the matrix's values, or refuses values that it cannot work with.
  /// The solver calls it before the first apply() and after each change of the values. Collective.
  virtual void set_up() = 0;
  /// Like set_up(), for a caller who keeps the preconditioner: it may reuse what is costly.
  virtual void refresh() { set_up(); }
  /// The diagonal that set_up() extracted. The tests of convergence scale the rows by it.
  virtual const DiagonalBlocks &diagonal() const = 0;
  /// Not null if apply() only multiplies by these, which CG can then do within its own kernels.
  virtual const BlockInverses *block_inverses() const { return nullptr; }
};

std::unique_ptr<Preconditioner> make_preconditioner(const Preconditioner::Inputs &inputs);

} // namespace ferry::solvers
