// Changes the boxes of a decomposition, and of the plans that were made from it.
//
// Each such plan first makes a successor on the new boxes. Only when all have succeeded, on all
// ranks, do the successors replace them. A failure therefore changes nothing.
#pragma once

#include "mpi/grids/decomposition.hpp"

namespace ferry::mpi {

class BoxChange {
public:
  /// `layout` places this rank's new box in its array. Without it, each array keeps the cells that
  /// it has on each side of the box.
  BoxChange(const Decomposition &changed, Decomposition new_boxes, std::optional<Layout> layout)
      : followers_(changed.followers()), new_boxes_(std::move(new_boxes)),
        layout_(std::move(layout)) {}

  /// Returns a plan's copy of a decomposition as it is after the change, which may be unchanged.
  /// Collective.
  Decomposition operator()(const Decomposition &old) const;

private:
  std::shared_ptr<std::vector<Follower>> followers_; ///< Identifies the decomposition.
  Decomposition new_boxes_;
  std::optional<Layout> layout_;
};

/// A plan that follows a decomposition.
struct Follower {
  std::weak_ptr<void> plan;
  TransportOptions options; ///< Those with which the plan was created.
  /// Makes the successor, and returns the step that puts it in the plan's place. Collective.
  std::function<std::function<void()>(const BoxChange &)> prepare;
};

void add_follower(const Decomposition &decomposition, const Follower &follower);

/// Numbers a new plan, lets it follow the decompositions from which it was made, and returns it.
/// `Plan` must be movable, and its collective `moved(change)` must return a plan with the same
/// options.
template <class Plan>
std::shared_ptr<Plan> following(std::shared_ptr<Plan> plan,
                                std::initializer_list<const Decomposition *> decompositions) {
  const auto prepare = [old = plan.get()](const BoxChange &change) -> std::function<void()> {
    const auto successor = std::make_shared<Plan>(old->moved(change));
    successor->number = old->number;
    return [old, successor] { std::swap(*old, *successor); };
  };
  plan->number = plan->communicator().agreement_count();
  for (const Decomposition *decomposition : decompositions) {
    add_follower(*decomposition, {plan, plan->communicator().options(), prepare});
  }
  return plan;
}

/// Gives this rank a new box; `layout` is as for BoxChange. Collective.
void change_box(Decomposition &decomposition, const Box &box, const std::optional<Layout> &layout);

} // namespace ferry::mpi
