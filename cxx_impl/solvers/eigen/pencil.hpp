// The matrices K and M of an eigenproblem and the preconditioner T, as operators on columns.
//
// They act on y = sqrt(D) x, where D is the diagonal of K. So K has a unit diagonal, and lengths
// and angles depend neither on the units of the unknowns nor on penalty terms. All columns are zero
// on the unknowns that are not owned.
#pragma once

#include "linalg/constraints/reduced_system.hpp"
#include "solvers/eigen/blocks.hpp"
#include "solvers/eigen/mass.hpp"
#include "solvers/preconditioners/diagonal_blocks.hpp"
#include "solvers/preconditioners/preconditioner.hpp"

namespace ferry::solvers::eigen {

/// All calls but the constructor are collective.
class Pencil {
public:
  /// The first three outlive this.
  Pencil(linalg::Matrix &stiffness, const Mass &mass, linalg::Partition &partition,
         const PreconditionerOptions &options);

  const linalg::VectorSpace &space() const { return space_; }
  /// The size of the problem: the number of independent unknowns on all ranks.
  int64_t count_free_unknowns() const;
  /// Computes all that depends on the values of K.
  void set_up();
  /// In applications of multigrid. It is infinite if K is too large to factor.
  double factorisation_cost();
  /// Makes that factorisation the preconditioner, if it fits in memory.
  void try_factorisation();

  /// Fills the first columns with numbers that look random, and are the same on every run.
  void fill_start(const Buffer &block, int64_t count);
  /// Sets `products` to [KX MX].
  void multiply(Columns vectors, const Buffer &products);
  void precondition(const Buffer &in, int64_t in_column, const Buffer &out, int64_t out_column);
  /// Sets a column of `out` to `factor` times the x of a column, with a value for each equation.
  void to_equations(const Buffer &in, int64_t in_column, double factor, const Buffer &out,
                    int64_t out_column);

private:
  enum class Scaling : int32_t { times_root, over_root };
  void copy_scaled(Scaling scaling, const Buffer &in, int64_t in_column, const Buffer &out,
                   int64_t out_column);
  void find_roots();

  linalg::VectorSpace space_;
  linalg::SystemMatrix stiffness_;
  linalg::ReducedSystem constraints_{stiffness_.local(), space_.partition()};
  std::unique_ptr<linalg::Operator> mass_;
  DiagonalBlocks diagonal_;
  std::unique_ptr<Preconditioner> preconditioner_;
  Source source_ = eigen_source(space_.work_groups());
  Kernel find_roots_{space_.device(), source_, "find_roots"};
  Kernel copy_scaled_{space_.device(), source_, "copy_scaled"};
  Kernel fill_start_{space_.device(), source_, "fill_start"};
  Buffer roots_ = space_.vector();
  Buffer in_ = space_.vector();
  Buffer out_ = space_.vector();
  Buffer by_equation_;
};

} // namespace ferry::solvers::eigen
