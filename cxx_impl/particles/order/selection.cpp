#include "particles/order/selection.hpp"

#include "core/real_arguments.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::particles {
namespace {

/// This many take three passes of the sort. Particles soon leave a smaller block.
constexpr int64_t max_blocks = 4096;

} // namespace

Source keys_source(ValueType type, bool for_cpu) {
  return entry_macros(type, for_cpu).include("particles/keys.cl");
}

int64_t Selection::remove_by(const Kernel &kernel, const ArgumentList &arguments) {
  const std::vector<RowBlock> blocks = arrays_.blocks(Rows::all);
  arrays_.launch(kernel, arrays_.groups(arrays_.count()), {arguments, order_.unsorted()});
  order_.sort(2);
  const int64_t lost = order_.counts(2)[1];
  if (lost > 0) {
    mover_.permute(blocks, order_.sorted());
    arrays_.set_range(arrays_.offset(), arrays_.count() - lost);
  }
  return lost;
}

int64_t Selection::remove(const Buffer &mask) {
  mask.require_holds(arrays_.device(), ValueType::int32, arrays_.offset() + arrays_.count(),
                     "mask");
  return remove_by(kernels().by_mask, column_in(mask, arrays_.offset(), 1));
}

int64_t Selection::remove_host(const IntegerArray &mask) {
  const int64_t end = arrays_.offset() + arrays_.count();
  require(mask.size() >= end, "mask has ", mask.size(), " values (mask_count), but ", end,
          " are needed");
  std::vector<int32_t> flags(end);
  for (int64_t at = arrays_.offset(); at < end; ++at) {
    flags[at] = mask[at] != 0 ? 1 : 0;
  }
  return remove(upload(arrays_.queue(), flags));
}

int64_t Selection::remove_outside(const Aperture &aperture) {
  for (size_t axis = 0; axis < 2; ++axis) {
    require_finite(aperture.centre.at(axis), "a value of centre");
    require_positive(aperture.half_widths.at(axis), "a value of half_widths");
  }
  const int32_t is_ellipse = aperture.shape == Aperture::Shape::ellipse ? 1 : 0;
  return remove_by(kernels().by_aperture, {arrays_.column(Quantity::x), arrays_.column(Quantity::y),
                                           is_ellipse, aperture.centre, aperture.half_widths});
}

void Selection::append(const Arrays &source) {
  mover_.append(source);
  arrays_.set_range(arrays_.offset(), arrays_.count() + source.count());
}

void Selection::sort_by_block(const Grid &grid) {
  const std::vector<RowBlock> blocks = arrays_.blocks(Rows::all);
  // The nodes of a row share cache lines, so a block is longest along x.
  std::array<int32_t, 3> shifts{3, 0, 0};
  const auto along = [&](size_t axis) { return ((grid.shape[axis] - 1) >> shifts.at(axis)) + 1; };
  for (size_t turn = 1; along(0) * along(1) * along(2) > max_blocks; ++turn) {
    shifts.at(turn % 3) += along(turn % 3) > 1 ? 1 : 0;
  }
  arrays_.launch(
      kernels().by_block, arrays_.groups(arrays_.count()),
      {arrays_.vector(Quantity::x), grid.arguments(grid.whole()), shifts, order_.unsorted()});
  order_.sort(along(0) * along(1) * along(2));
  mover_.permute(blocks, order_.sorted());
}

void Selection::order_by_box(const Grid &grid, const std::vector<int32_t> &boxes) {
  const int64_t keys = std::ssize(boxes) / 6;
  if (keys > RadixSort::max_keys) {
    fail(Status::unsupported, "particles can move between at most ", RadixSort::max_keys, " ranks");
  }
  if (boxes != uploaded_boxes_) {
    boxes_ = upload(arrays_.queue(), boxes);
    uploaded_boxes_ = boxes;
  }
  arrays_.launch(
      kernels().by_box, arrays_.groups(arrays_.count()),
      {arrays_.vector(Quantity::x), grid.arguments(grid.whole()), boxes_, order_.unsorted()});
  order_.sort(keys);
}

const Selection::Kernels &Selection::kernels() {
  if (!kernels_) {
    const Source source = keys_source(arrays_.type(), arrays_.for_cpu());
    const auto kernel = [&](const char *name) { return Kernel(arrays_.device(), source, name); };
    kernels_.emplace(Kernels{kernel("keys_by_mask"), kernel("keys_by_aperture"),
                             kernel("keys_by_block"), kernel("keys_by_box")});
  }
  return *kernels_;
}

} // namespace ferry::particles
