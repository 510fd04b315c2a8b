#include "mpi/grids/box_change.hpp"

#include "core/sizes.hpp"

namespace ferry::mpi {

Decomposition BoxChange::operator()(const Decomposition &old) const {
  return new_boxes_.communicator().agree([&] {
    if (old.followers() != followers_) {
      return old;
    }
    Decomposition moved = old.with_boxes_of(new_boxes_);
    if (layout_) {
      moved.set_layout(layout_->shape(), layout_->offset());
      return moved;
    }
    Shape shape = moved.layout().box();
    for (size_t axis = 0; axis < 3; ++axis) {
      shape[axis] = checked_add(shape[axis], old.layout().shape()[axis] - old.layout().box()[axis]);
    }
    moved.set_layout(shape, old.layout().offset());
    return moved;
  });
}

void add_follower(const Decomposition &decomposition, const Follower &follower) {
  std::vector<Follower> &followers = *decomposition.followers();
  std::erase_if(followers, [](const Follower &each) { return each.plan.expired(); });
  // A plan may use one decomposition twice.
  if (followers.empty() || followers.back().plan.lock() != follower.plan.lock()) {
    followers.push_back(follower);
  }
}

void change_box(Decomposition &decomposition, const Box &box, const std::optional<Layout> &layout) {
  Communicator &ranks = decomposition.communicator();
  decomposition.require_same_everywhere("decomposition");
  Decomposition new_boxes =
      Decomposition::of_boxes(decomposition.shared_communicator(), decomposition.shape(), box);
  if (!ranks.any(new_boxes.box() != decomposition.box() || layout)) {
    return;
  }
  std::vector<Follower> &followers = *decomposition.followers();
  std::erase_if(followers, [](const Follower &each) { return each.plan.expired(); });
  ranks.require_same(std::ssize(followers), "the number of plans of decomposition");

  const BoxChange change(decomposition, std::move(new_boxes), layout);
  Decomposition moved = change(decomposition);
  std::vector<std::function<void()>> replacements;
  for (const Follower &follower : followers) {
    const TransportScope transports(ranks, follower.options);
    replacements.push_back(follower.prepare(change));
  }
  // Queued work may still use the old plans' memory.
  ranks.agree([&] { ranks.queue().finish(); });
  for (const auto &replace : replacements) {
    replace();
  }
  decomposition = std::move(moved);
}

} // namespace ferry::mpi
