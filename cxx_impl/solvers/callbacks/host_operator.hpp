// An operator that a routine on the host applies. Each application copies a vector each way.
#pragma once

#include "linalg/operators/operator.hpp"
#include "runtime/memory/pinned.hpp"
#include "runtime/memory/transfer.hpp"

#include <functional>

namespace ferry::solvers {

class HostOperator final : public linalg::Operator {
public:
  using Routine = std::function<void(const double *in, double *out)>;

  HostOperator(std::shared_ptr<Queue> queue, int64_t count, Routine routine)
      : queue_(std::move(queue)), count_(count), routine_(std::move(routine)) {}

  void apply(const Buffer &in, const Buffer &out) override {
    read(*queue_, in, in_.data(), count_);
    routine_(static_cast<const double *>(in_.data()), static_cast<double *>(out_.data()));
    write(*queue_, out_.data(), out, count_);
  }

private:
  std::shared_ptr<Queue> queue_;
  int64_t count_;
  Routine routine_;
  Pinned in_{queue_->device(), byte_count(ValueType::float64, count_)};
  Pinned out_{queue_->device(), byte_count(ValueType::float64, count_)};
};

} // namespace ferry::solvers
