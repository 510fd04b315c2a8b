#include "mpi/planning/axis_stages.hpp"

#include <algorithm>
#include <bitset>
#include <set>
#include <tuple>

namespace ferry::mpi {
namespace {

using device::AxisKind;
using AxisSet = std::bitset<3>;

AxisSet axes_of_kind(std::span<const AxisKind> kinds, AxisKind kind) {
  AxisSet axes;
  for (size_t axis = 0; axis < 3; ++axis) {
    axes[axis] = kinds[axis] == kind;
  }
  return axes;
}

AxisSet spanned_axes(const Tiling &tiling) {
  AxisSet axes;
  for (size_t axis = 0; axis < 3; ++axis) {
    axes[axis] = tiling.is_whole_along(axis);
  }
  return axes;
}

size_t first_of(AxisSet axes) {
  return axes[0] ? 0 : axes[1] ? 1 : 2;
}

size_t last_of(AxisSet axes) {
  return axes[2] ? 2 : axes[1] ? 1 : 0;
}

int64_t parts_along(const Tiling &tiling, size_t axis) {
  std::set<int64_t> offsets;
  for (const Box &box : tiling.boxes) {
    offsets.insert(box.offset[axis]);
  }
  return std::ssize(offsets);
}

/// Pencils along `axis`. Among the grids that leave the fewest ranks idle, it prefers one that
/// keeps a cut of `before`, since ranks then exchange only within rows, and then the most square.
Tiling pencils_after(const Tiling &before, size_t axis, int64_t layers) {
  const int64_t ranks = std::ssize(before.boxes);
  const size_t fast = axis == 0 ? 1 : 0;
  const size_t slow = axis == 2 ? 1 : 2;
  const std::array parts{parts_along(before, fast), parts_along(before, slow)};
  const auto preference = [&](int64_t q) {
    const int64_t p = ranks / q;
    return std::tuple(q == layers,
                      std::min(p, before.shape[fast]) * std::min(q, before.shape[slow]),
                      (p > 1 && p == parts[0]) || (q > 1 && q == parts[1]), std::min(p, q));
  };
  Triple grid{1, 1, 1};
  grid[slow] = ranks;
  for (int64_t q = ranks - 1; q >= 1; --q) {
    if (ranks % q == 0 && preference(q) > preference(grid[slow])) {
      grid[fast] = ranks / q;
      grid[slow] = q;
    }
  }
  return regular_tiling(before.shape, grid);
}

class AxisPlanner {
public:
  AxisPlanner(const Tiling &signal, Tiling wanted, std::span<const AxisKind> kinds)
      : wanted_(std::move(wanted)), current_(signal),
        halved_(axes_of_kind(kinds, AxisKind::halved)),
        fourier_(axes_of_kind(kinds, AxisKind::fourier)),
        left_(~axes_of_kind(kinds, AxisKind::none)) {}

  bool is_done() const { return left_.none(); }

  FftStage next_stage(const Order &order, FftMethod method, int64_t layers) {
    Order stage_order = same_order;
    if (left_.any() && ready(spanned_axes(current_)).none()) {
      if (ready(spanned_axes(wanted_)) == left_) {
        current_ = is_real() ? with_length(wanted_, halved_axis(), current_.shape[halved_axis()])
                             : wanted_;
        stage_order = order;
      } else {
        current_ = regular_boxes(method, layers);
      }
    }
    const AxisSet axes = ready(spanned_axes(current_));
    FftStage stage{stage_order, {}, permuted(current_, stage_order), {}};
    if ((axes & halved_).any()) {
      current_ = with_length(current_, halved_axis(), wanted_.shape[halved_axis()]);
    }
    stage.spectrum = permuted(current_, stage_order);
    for (size_t axis = 0; axis < 3; ++axis) {
      stage.transforms[axis] = axes[stage_order[axis]];
    }
    left_ &= ~axes;
    return stage;
  }

private:
  /// Whether the halved axis is still to come.
  bool is_real() const { return (left_ & halved_).any(); }
  size_t halved_axis() const { return first_of(halved_); }

  /// The axes that a stage can transform if its boxes span these.
  AxisSet ready(AxisSet spanned) const {
    return spanned & left_ & (is_real() && !spanned[halved_axis()] ? ~fourier_ : ~AxisSet());
  }

  /// Boxes for the axes that the caller's spectrum does not span, or for the halved one.
  Tiling regular_boxes(FftMethod method, int64_t layers) const {
    AxisSet needed = left_ & ~spanned_axes(wanted_);
    size_t axis = first_of(needed);
    if (is_real() && (needed[halved_axis()] || (needed & fourier_).any())) {
      axis = halved_axis();
    }
    needed.set(axis);
    const size_t cut = last_of(!left_.all()    ? ~left_
                               : !needed.all() ? ~needed
                                               : AxisSet().set(axis).flip());
    const int64_t ranks = std::ssize(current_.boxes);
    // Between pencils, pencils need no more exchanges than slabs, and smaller ones.
    const bool slabs_pay = needed.count() > 1 || spanned_axes(current_).none();
    if (method == FftMethod::slabs ||
        (method == FftMethod::automatic && slabs_pay && ranks <= current_.shape[cut])) {
      Triple grid{1, 1, 1};
      grid[cut] = ranks;
      return regular_tiling(current_.shape, grid);
    }
    return pencils_after(current_, axis, layers);
  }

  Tiling wanted_; ///< The caller's spectrum, with its axes in the signal's order.
  Tiling current_;
  AxisSet halved_;
  AxisSet fourier_;
  AxisSet left_; ///< Still to be transformed.
};

} // namespace

std::vector<FftStage> plan_axis_stages(const Tiling &signal, const Tiling &spectrum,
                                       const Order &order, std::span<const AxisKind> kinds,
                                       FftMethod method, int64_t layers) {
  AxisPlanner planner(signal, permuted(spectrum, inverse(order)), kinds);
  std::vector<FftStage> stages;
  while (stages.empty() || !planner.is_done()) {
    stages.push_back(planner.next_stage(order, method, layers));
  }
  return stages;
}

} // namespace ferry::mpi
