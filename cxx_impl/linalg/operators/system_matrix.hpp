// The matrix A of the system that a solver sees: this rank's matrix, wrapped first in its ties and
// constraints and then in the exchange with the other ranks. Its vectors have a value for each
// unknown. It is valid until the matrix's layout_revision() changes.
#pragma once

#include "linalg/constraints/constrained_rows.hpp"
#include "linalg/constraints/shared_unknowns.hpp"
#include "linalg/sparse/matrix.hpp"

namespace ferry::linalg {

class SystemMatrix final : public Operator {
public:
  /// Both outlive this. The constructor is not collective.
  SystemMatrix(Matrix &local, Partition &partition)
      : local_(local), is_alone_(partition.is_alone()), layout_revision_(local.layout_revision()),
        shared_(local.structure(), partition, local.eliminations()) {
    if (local.constraints().imposed() || !local.extra_couplings().rows.empty()) {
      constrained_rows_.emplace(local.structure(), local.values_for_reading(), local.eliminations(),
                                local.extra_couplings());
    }
  }

  bool is_outdated() const { return layout_revision_ != local_.layout_revision(); }

  /// The product is zero on the unknowns that are not owned.
  void apply(const Buffer &in, const Buffer &out) override { product_.apply(in, out); }
  FusedProduct *fused_product() override {
    return is_alone_ ? local_.product().fused_product() : nullptr;
  }
  /// The same operator, with each row summed as if in twice the working precision.
  Operator &accurate_product() { return accurate_product_; }

  // For set-up that reads the entries.
  Matrix &local() const { return local_; }
  const Buffer &owned_equations() const { return shared_.owned_equations(); }
  /// Sums the parts of each equation, over ties and ranks, into its owned unknown. Collective.
  void collect(const Buffer &vector) {
    local_.ties().collect(vector);
    shared_.collect(vector);
  }
  /// The same for one column of the diagonal blocks of K, which become those of this matrix.
  void collect_block_column(int32_t block_size, int32_t column, const Buffer &entries) {
    if (constrained_rows_) {
      constrained_rows_->correct_block_column(block_size, column, entries);
    }
    collect(entries);
  }
  /// Each owned unknown gets the sum of the absolute values of its row's other entries, or under
  /// constraints a bound on it. Collective.
  void sum_couplings(const Buffer &couplings) {
    local_.sum_couplings(couplings);
    if (constrained_rows_) {
      constrained_rows_->correct_couplings(couplings);
    }
    collect(couplings);
  }

private:
  Matrix &local_;
  bool is_alone_;
  int64_t layout_revision_;
  SharedUnknowns shared_;
  std::optional<ConstrainedRows> constrained_rows_;
  ConstrainedOperator product_{local_.product(), shared_};
  ConstrainedOperator accurate_product_{local_.accurate_product(), shared_};
};

} // namespace ferry::linalg
