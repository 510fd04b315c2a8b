// A domain decomposition: the box of the grid that each rank owns, and where this rank's box lies
// in its local array.
#pragma once

#include "mpi/comm/communicator.hpp"
#include "mpi/planning/tiling.hpp"

namespace ferry::mpi {

class BoxChange;
struct Follower;

/// Copies are cheap. They share the boxes and the followers, and each has its own layout.
class Decomposition {
public:
  /// Collects the ranks' boxes and checks that they tile the grid. Collective.
  static Decomposition of_boxes(const std::shared_ptr<Communicator> &communicator,
                                const Triple &shape, const Box &box);
  /// Splits the grid evenly over a process grid of the shape `grid`. Collective.
  static Decomposition regular(const std::shared_ptr<Communicator> &communicator,
                               const Triple &shape, const Triple &grid);
  /// `tiling` must be valid, and the same on all ranks. The local array starts out as just the box.
  Decomposition(std::shared_ptr<Communicator> communicator, Tiling tiling);

  Communicator &communicator() const { return *communicator_; }
  const std::shared_ptr<Communicator> &shared_communicator() const { return communicator_; }
  const Tiling &tiling() const { return *tiling_; }
  const Triple &shape() const { return tiling_->shape; }
  const Box &box() const { return tiling_->boxes[communicator_->rank()]; }

  const Layout &layout() const { return layout_; }
  void set_layout(const Shape &shape, const Shape &offset);
  void set_ghosts(const Triple &width);
  /// The shape of the array as it was last set, perhaps on another copy.
  const Shape &latest_shape() const { return *latest_shape_; }

  /// The plans that change with the boxes; see box_change.hpp.
  const std::shared_ptr<std::vector<Follower>> &followers() const { return followers_; }
  /// Has the boxes and the layout of `other`, but the followers of this.
  Decomposition with_boxes_of(Decomposition other) const {
    other.followers_ = followers_;
    other.latest_shape_ = std::make_shared<Shape>();
    return other;
  }

  /// Refuses a decomposition of another communicator. `name` is the argument's name in the message.
  void require_on(const Communicator &communicator, std::string_view name) const;
  /// Fails unless all ranks pass the same decomposition. Collective.
  void require_same_everywhere(std::string_view name) const;

private:
  std::shared_ptr<Communicator> communicator_;
  std::shared_ptr<const Tiling> tiling_;
  Layout layout_;
  std::shared_ptr<Shape> latest_shape_ = std::make_shared<Shape>();
  std::shared_ptr<std::vector<Follower>> followers_;
};

} // namespace ferry::mpi
