#include "fem/mesh/coordinates.hpp"

#include "fem/mesh/element_runs.hpp"
#include "runtime/memory/host_form.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::fem {
namespace {

constexpr std::array<std::string_view, 3> axis_names{"x", "y", "z"};
/// How far elements may disagree on a node, as a fraction of the largest coordinate.
constexpr double agreement = 1e-10;

} // namespace

void Coordinates::set(const Buffer &coordinates) {
  const int64_t stride = stride_of(leading_dimension_, dimensions_, "coordinates");
  coordinates.require_holds(queue_.device(), ValueType::float64,
                            span_of(mesh_.node_count(), stride, dimensions_), "coordinates");
  mesh_.require_not_by_model_node(coordinates.count(), stride, "coordinates");
  if (stride == dimensions_) {
    copy(queue_, coordinates, to_overwrite(), count());
  } else {
    kernels_.launch("copy_runs", count(), dimensions_, coordinates, stride, to_overwrite(), 0,
                    dimensions_);
  }
}

void Coordinates::set_host(const double *coordinates, int64_t given) {
  const int64_t stride = stride_of(leading_dimension_, dimensions_, "coordinates");
  HostArray{"coordinates",
            "count",
            coordinates,
            given,
            span_of(mesh_.node_count(), stride, dimensions_),
            ValueType::float64,
            HostArray::Access::read}
      .check();
  mesh_.require_not_by_model_node(given, stride, "coordinates");
  std::vector<double> packed(stride == dimensions_ ? 0 : count());
  for (int64_t node = 0; node < std::ssize(packed) / dimensions_; ++node) {
    std::copy_n(coordinates + node * stride, dimensions_, &packed[node * dimensions_]);
  }
  write(queue_, packed.empty() ? coordinates : packed.data(), to_overwrite(), count());
}

void Coordinates::set_axes(std::span<const Buffer> axes) {
  for (int32_t axis = 0; axis < dimensions_; ++axis) {
    axes[axis].require_holds(queue_.device(), ValueType::float64, mesh_.node_count(),
                             axis_names[axis]);
    mesh_.require_not_by_model_node(axes[axis].count(), 1, axis_names[axis]);
  }
  for (int32_t axis = 0; axis < dimensions_; ++axis) {
    kernels_.launch("copy_runs", mesh_.node_count(), 1, axes[axis], int64_t{1}, to_overwrite(),
                    axis, dimensions_);
  }
}

void Coordinates::set_axes_host(std::span<const std::span<const double>> axes) {
  for (int32_t axis = 0; axis < dimensions_; ++axis) {
    require(std::ssize(axes[axis]) >= mesh_.node_count(), axis_names[axis], " has ",
            axes[axis].size(), " values, but the plan has ", mesh_.node_count(), " nodes");
    mesh_.require_not_by_model_node(std::ssize(axes[axis]), 1, axis_names[axis]);
  }
  std::vector<double> packed(count());
  for (int64_t node = 0; node < mesh_.node_count(); ++node) {
    for (int32_t axis = 0; axis < dimensions_; ++axis) {
      packed[node * dimensions_ + axis] = axes[axis][node];
    }
  }
  write(queue_, packed.data(), to_overwrite(), count());
}

void Coordinates::set_by_element(CoordinateLayout layout, std::span<const double> coordinates) {
  const ElementRuns runs(mesh_, dimensions_, leading_dimension_, std::ssize(coordinates),
                         "coordinates");
  std::vector<double> packed(count());
  const auto for_each_value = [&](const auto &use) {
    runs.for_each_node([&](int64_t position, int64_t start, int64_t nodes_each, int64_t place,
                           int64_t node) {
      for (int32_t axis = 0; axis < dimensions_; ++axis) {
        const int64_t within = layout == CoordinateLayout::axes_first ? place * dimensions_ + axis
                                                                      : axis * nodes_each + place;
        use(position, node, packed[node * dimensions_ + axis], coordinates[start + within]);
      }
    });
  };
  double largest = 0;
  for_each_value([&](int64_t position, int64_t node, double &kept, double given) {
    if (!std::isfinite(given)) {
      fail(Status::argument, "coordinates is NaN or infinite for node ", mesh_.node_label(node),
           " in element ", mesh_.label(position));
    }
    kept = given;
    largest = std::max(largest, std::abs(given));
  });
  for_each_value([&](int64_t position, int64_t node, double kept, double given) {
    if (std::abs(kept - given) > agreement * largest) {
      fail(Status::argument, "coordinates gives node ", mesh_.node_label(node), " the coordinate ",
           given, " in element ", mesh_.label(position), ", but ", kept,
           " in another; check the layout, or use two nodes with the same equations");
    }
  });
  write(queue_, packed.data(), to_overwrite(), count());
}

void Coordinates::require_set() const {
  if (!*values_) {
    fail(Status::state, "the plan has no coordinates; call ferry_fem_set_coordinates first");
  }
}

const Buffer &Coordinates::to_overwrite() {
  if (!*values_) {
    *values_ = Buffer(queue_.device(), ValueType::float64, count());
  }
  ++revision_;
  return *values_;
}

} // namespace ferry::fem
