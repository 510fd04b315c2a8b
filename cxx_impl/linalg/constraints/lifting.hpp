// The prescribed values g of a mesh, and their lifting, which turns loads f into a right-hand side:
//
//   b = f - Kg on the free equations,   b = g on the prescribed ones.
//
// That must happen exactly once. Ferry records the equations that the latest lifting changed. So it
// can refuse loads that reach a solver unlifted, and a right-hand side that is lifted again.
#pragma once

#include "linalg/constraints/constraint_set.hpp"
#include "linalg/sparse/structure.hpp"
#include "linalg/vectors/partition.hpp"
#include "runtime/programs/kernel.hpp"

#include <optional>

namespace ferry::linalg {

class Matrix;

/// A plan and its matrices share one. A matrix from the caller's own rows has one without values.
class Lifting {
public:
  /// Those of kernels/linalg/lifting.cl.
  struct Kernels {
    Kernels(Device &device, const Source &source);

    Kernel move_to_right_side;
    Kernel compare_with_lifting;
    Kernel follow_lifting;
    Kernel compare_values;
  };

  /// Zero wherever nothing is prescribed.
  struct Values {
    Buffer by_unknown;
    Buffer by_equation;
  };

  /// Defines the macros that kernels/linalg/lifting.cl needs.
  static void define_constants(Source &source);

  /// The constraints that the matrices have in common, besides the prescribed values.
  ConstraintSet &constraints() { return constraints_; }

  /// A logical clock that orders assemblies and liftings.
  int64_t tick() { return ++time_; }

  /// Forgets the values. `largest` is the largest absolute value among the new ones.
  void reset(double largest);
  bool has_values() const { return static_cast<bool>(values_.by_unknown); }
  void set_values(Values values) { values_ = std::move(values); }
  const Values &values() const { return values_; }
  /// In Newton's method the solution holds the values, and its corrections need no lifting.
  void note_values_in_solution() { is_in_solution_ = true; }

  /// Refuses an array that it has been applied to already.
  void apply(Matrix &matrix, const Buffer &rhs);
  /// Runs `add`, which adds loads to `rhs`, so that the array is still recognised afterwards.
  void follow(const Buffer &rhs, const std::function<void()> &add);

  // The checks before a solve.
  void require_applied(const Matrix &matrix, const Buffer &rhs) const;
  /// Whether a right-hand side may have values on prescribed equations. If not, they are loads.
  bool accepts_values_on_supports(const Matrix &matrix) const;
  [[noreturn]] static void refuse_load_on_support(const Structure &structure, int32_t equation);
  /// Collective.
  void require_same_on_all_ranks(Matrix &matrix, Partition &partition) const;

private:
  /// The latest lifting of values that were not all zero.
  struct Record {
    const Matrix *matrix; ///< Only compared, since it may be gone.
    bool is_of_mass;
    std::shared_ptr<const Structure> structure;
    Kernels kernels;
    Groups groups;
  };

  /// How a vector compares with the recorded lifting, on the equations that the lifting changed.
  struct Comparison {
    bool has_forces;  ///< Whether some of those are free.
    bool is_result;   ///< Whether the vector is the right-hand side that the lifting made.
    bool is_unlifted; ///< Whether it is loads that lack the prescribed values.
  };

  bool is_applied_to(const Matrix &matrix) const;
  Comparison compare(const Record &record, const Buffer &vector) const;

  ConstraintSet constraints_;
  Values values_;
  double largest_ = 0;
  bool is_in_solution_ = false;
  int64_t time_ = 0;
  /// When the present values were last lifted with a stiffness matrix and with a mass matrix, or 0.
  std::array<int64_t, 2> lifting_times_{};
  std::optional<Record> record_;
  // The vector before and after the recorded lifting.
  Buffer before_;
  Buffer after_;
};

} // namespace ferry::linalg
