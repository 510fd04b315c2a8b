// The product with K + E, where E holds the extra couplings: entries that are stored apart from the
// pattern of K, so that they can come and go between solves.
#pragma once

#include "linalg/operators/operator.hpp"
#include "linalg/operators/sparse_rows.hpp"

#include <optional>

namespace ferry::linalg {

class CoupledProduct final : public Operator, public FusedProduct {
public:
  /// Both outlive this. `extra` is read anew at each product.
  CoupledProduct(Operator &inner, const std::optional<DeviceSparseRows> &extra)
      : inner_(inner), extra_(extra) {}

  void apply(const Buffer &in, const Buffer &out) override {
    inner_.apply(in, out);
    if (extra_) {
      extra_->add_product(in, out);
    }
  }

  FusedProduct *fused_product() override {
    return inner_.fused_product() != nullptr ? this : nullptr;
  }

private:
  int64_t partial_dot_count() const override { return inner_.fused_product()->partial_dot_count(); }

  // The results of a product that is skipped are not used, so E need not be skipped too.
  void apply_with_dot(const Buffer &x, const Buffer &y, const Buffer &partial_dots,
                      const Buffer &stop) override {
    inner_.fused_product()->apply_with_dot(x, y, partial_dots, stop);
    if (extra_) {
      extra_->add_with_dot(x, y, partial_dots);
    }
  }

  Operator &inner_;
  const std::optional<DeviceSparseRows> &extra_;
};

} // namespace ferry::linalg
