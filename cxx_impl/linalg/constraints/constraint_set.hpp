// The linear constraints and the supports that the matrices of one pattern share. Unlike ties and
// prescribed equations, they are no part of the numbering, so they can change between solves.
//
// They give all values from the independent ones as u = Tx + u0.
#pragma once

#include "linalg/constraints/constraint.hpp"
#include "linalg/constraints/eliminations.hpp"
#include "linalg/constraints/resolution.hpp"
#include "linalg/sparse/structure.hpp"

namespace ferry::linalg {

/// As a Constraint it acts on the first unknowns of equations, so it goes outside the ties.
class ConstraintSet final : public Constraint {
public:
  /// What follows from the two lists. The rows after the first two are for vectors over the
  /// equations.
  struct Imposed {
    Imposed(std::shared_ptr<const Structure> pattern, Resolution resolved);

    std::shared_ptr<const Structure> structure;
    Resolution resolution;
    DeviceSparseRows spread;
    DeviceSparseRows collect;
    /// With `constants`, it sets the dependent values from all others.
    DeviceSparseRows complete;
    Buffer constants;
    /// Adds the loads on the dependent equations to the free ones that they depend on.
    DeviceSparseRows transfer;
    DeviceSparseRows zero_dependents;
  };

  // Both replace a list, or change nothing if they fail.
  void set_constraints(const std::shared_ptr<const Structure> &structure, ConstraintList list);
  void set_supports(const std::shared_ptr<const Structure> &structure, ConstraintList list);

  /// Null if no equation is dependent. Each call above replaces it.
  const std::shared_ptr<const Imposed> &imposed() const { return imposed_; }
  /// It counts the changes of T. A change of the constants alone is none.
  int64_t revision() const { return revision_; }
  Eliminations eliminations(const Structure &structure) const;

  void spread(const Buffer &vector) override;
  /// The dependent unknowns keep their values.
  void collect(const Buffer &vector) override;
  bool is_local() const override { return true; }

private:
  void impose(const std::shared_ptr<const Structure> &structure, const ConstraintList &constraints,
              const ConstraintList &supports);

  ConstraintList constraints_;
  ConstraintList supports_;
  std::shared_ptr<const Imposed> imposed_;
  int64_t revision_ = 0;
};

} // namespace ferry::linalg
