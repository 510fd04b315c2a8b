#include "mpi/grids/decomposition.hpp"

#include "core/sizes.hpp"
#include "core/value_type.hpp"
#include "mpi/grids/box_change.hpp"

namespace ferry::mpi {
namespace {

void require_global_shape(const Ranks &ranks, const Triple &shape) {
  ranks.require_same(shape, "shape");
  // Sizes in bytes, and the offsets of boxes that are shifted by a period, must fit 64 bits too.
  const int64_t count = count_values(to_shape(shape), "shape");
  checked_multiply(std::max(count, std::ranges::max(shape)), max_value_bytes);
}

} // namespace

Decomposition Decomposition::of_boxes(const std::shared_ptr<Communicator> &communicator,
                                      const Triple &shape, const Box &box) {
  const Ranks &ranks = *communicator;
  require_global_shape(ranks, shape);
  Tiling tiling{shape, ranks.gather_all(ranks.agree([&] { return checked_box(shape, box); }))};
  ranks.agree([&] { require_no_overlap(tiling, ranks.rank()); });
  require_no_gap(tiling);
  return {communicator, std::move(tiling)};
}

Decomposition Decomposition::regular(const std::shared_ptr<Communicator> &communicator,
                                     const Triple &shape, const Triple &grid) {
  const Ranks &ranks = *communicator;
  require_global_shape(ranks, shape);
  ranks.require_same(grid, "grid");
  require(count_values(to_shape(grid), "grid") == ranks.size(), "grid is ", format_shape(grid),
          ", but its product must be the number of ranks, ", ranks.size());
  return {communicator, regular_tiling(shape, grid)};
}

Decomposition::Decomposition(std::shared_ptr<Communicator> communicator, Tiling tiling)
    : communicator_(std::move(communicator)),
      tiling_(std::make_shared<const Tiling>(std::move(tiling))), layout_(to_shape(box().shape)),
      followers_(std::make_shared<std::vector<Follower>>()) {}

void Decomposition::set_layout(const Shape &shape, const Shape &offset) {
  Layout layout(layout_.box(), shape, offset);
  checked_multiply(layout.count(), max_value_bytes);
  *latest_shape_ = shape;
  layout_ = std::move(layout);
}

void Decomposition::set_ghosts(const Triple &width) {
  Shape shape = layout_.box();
  for (size_t axis = 0; axis < 3; ++axis) {
    require_not_negative(width[axis], "width");
    require(width[axis] <= (INT64_MAX - shape[axis]) / 2, "width is ", format_shape(width),
            ", which does not fit 64 bits");
    shape[axis] += 2 * width[axis];
  }
  set_layout(shape, to_shape(width));
}

void Decomposition::require_on(const Communicator &communicator, std::string_view name) const {
  require(communicator_.get() == &communicator, name,
          " belongs to another ferry_mpi_comm; make both decompositions on one");
}

void Decomposition::require_same_everywhere(std::string_view name) const {
  const Ranks &ranks = *communicator_;
  ranks.require_same(shape(), concat("the shape of ", name));
  const std::vector<Box> boxes = ranks.gather_all(box());
  ranks.agree([&] {
    const auto other = std::ranges::mismatch(boxes, tiling_->boxes).in1 - boxes.begin();
    require(other == ranks.size(), name, " is another decomposition than on rank ", other);
  });
}

} // namespace ferry::mpi
