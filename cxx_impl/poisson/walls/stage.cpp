#include "poisson/walls/stage.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::poisson::walls {

Stage::Stage(std::shared_ptr<Queue> queue, const Equation &equation, const Part &part,
             const Axes &axes)
    : queue_(std::move(queue)), layout_(part.unknowns(equation).layout) {
  if (layout_.is_empty()) {
    return;
  }
  if (axes[2]) {
    columns_.emplace(*queue_, equation, part.unknowns(equation));
  }
  if (axes[0] || axes[1]) {
    problem_.type = equation.type;
    for (size_t axis = 0; axis < 3; ++axis) {
      const bool transforms = axis < 2 && axes.at(axis);
      problem_.axes.push_back({layout_.box()[axis],
                               transforms ? equation.axes.at(axis).kind() : fft::AxisKind::none,
                               layout_.strides()[axis], layout_.strides()[axis]});
    }
    problem_.backward = problem_.in_place = true;
    backward_.emplace(queue_, problem_);
    problem_.backward = false;
  }
}

void Stage::forward(const Buffer &in, const Buffer &out, double shift) {
  if (layout_.is_empty()) {
    return;
  }
  problem_.in_place = distance(in, out) == 0;
  if (backward_) {
    auto &transform = problem_.in_place ? forward_in_place_ : forward_apart_;
    if (!transform) {
      transform.emplace(queue_, problem_);
    }
    transform->run({in, layout_.first()}, {out, layout_.first()});
  } else if (!problem_.in_place) {
    copy(*queue_, in, layout_, out, layout_);
  }
  if (columns_) {
    columns_->solve(*queue_, out, shift);
  }
}

void Stage::backward(const Buffer &values) {
  if (backward_) {
    backward_->run({values, layout_.first()}, {values, layout_.first()});
  }
}

} // namespace ferry::poisson::walls
