#include "particles/grid/grid.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::particles {

Window Grid::window_of(const Nodes &first, const Nodes &owned) const {
  if (owned[0] * owned[1] * owned[2] == 0) {
    return {};
  }
  Window window{first, owned, owned};
  for (size_t axis = 0; axis < 3; ++axis) {
    const bool is_last = first.at(axis) + owned.at(axis) == shape.at(axis);
    window.held.at(axis) += !is_last || (periodic.at(axis) && first.at(axis) > 0) ? 1 : 0;
  }
  return window;
}

ArgumentList Grid::axis_arguments(size_t axis, const Window &window) const {
  const auto narrow = [axis](const Nodes &nodes) { return narrowed(nodes).at(axis); };
  return {narrow(shape),        int32_t{periodic.at(axis) ? 1 : 0},
          origin.at(axis),      1 / spacing.at(axis),
          narrow(window.first), narrow(window.owned),
          narrow(window.held)};
}

ArgumentList Grid::arguments(const Window &window) const {
  return {axis_arguments(0, window), axis_arguments(1, window), axis_arguments(2, window)};
}

void Tallies::launch(const Kernel &kernel, const ArgumentList &arguments, Groups groups) {
  fill_with_zeros(arrays_.queue(), reserve(buffer_, arrays_.device(), ValueType::int64, 2));
  if (arrays_.count() > 0) {
    arrays_.launch(kernel, groups, {arguments, buffer_});
  }
  is_on_device_ = true;
}

Tallies::Totals Tallies::read() const {
  const std::optional<Totals> totals = latest();
  if (!totals) {
    fail(Status::state, "there has been no deposit or gather yet");
  }
  return *totals;
}

void Tallies::set(const std::optional<Totals> &totals) {
  given_ = totals;
  is_on_device_ = false;
}

std::optional<Tallies::Totals> Tallies::latest() const {
  if (!is_on_device_) {
    return given_;
  }
  const std::vector<int64_t> counts = download<int64_t>(arrays_.queue(), buffer_);
  return Totals{counts[0], counts[1]};
}

} // namespace ferry::particles
