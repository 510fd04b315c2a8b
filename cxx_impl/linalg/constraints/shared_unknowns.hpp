// The constraint that an unknown has the same value on all ranks that share it.
//
// An unknown is owned if it is not dependent and has a free equation that this rank owns, so each
// independent equation of the whole system has exactly one. Residuals and products are zero on all
// other unknowns. Iterates and search directions may hold copies there, so at least one factor of a
// dot product must be a vector of the first kind.
#pragma once

#include "linalg/constraints/constraint.hpp"
#include "linalg/constraints/eliminations.hpp"
#include "linalg/sparse/structure.hpp"
#include "linalg/vectors/partition.hpp"
#include "runtime/programs/kernel.hpp"

namespace ferry::linalg {

class SharedUnknowns final : public Constraint {
public:
  /// The structure and the partition outlive this. The constructor is not collective.
  SharedUnknowns(const Structure &structure, Partition &partition,
                 const Eliminations &eliminations);

  /// The equation of each owned unknown, and Numbering::no_equation for the others.
  const Buffer &owned_equations() const { return owned_equations_; }

  void spread(const Buffer &vector) override;
  /// Also zeroes the unknowns that are not owned.
  void collect(const Buffer &vector) override;
  bool is_local() const override { return false; }

private:
  const Structure &structure_;
  Partition &partition_;
  Kernel zero_listed_;
  Buffer owned_equations_;
  Buffer unowned_unknowns_;
};

} // namespace ferry::linalg
