#include "fft/plans/geometry.hpp"

#include "core/sizes.hpp"
#include "fft/axes/axis_transform.hpp"

#include <algorithm>

namespace ferry::fft {
namespace {

/// Turns a shape or an offset that counts complex values into one that counts real values.
Shape doubled(Shape lengths, std::optional<size_t> axis) {
  if (axis) {
    lengths[*axis] = checked_multiply(lengths[*axis], 2);
  }
  return lengths;
}

Shape halved(Shape lengths, size_t axis) {
  lengths[axis] /= 2;
  return lengths;
}

Layout spectrum_in_place(const Geometry &geometry) {
  const Shape box = geometry.spectrum_shape();
  if (geometry.spectrum_layout || !geometry.signal_layout) {
    return geometry.spectrum_layout.value_or(Layout(box));
  }
  const Layout &signal = *geometry.signal_layout;
  const std::optional<size_t> axis = geometry.halved_axis();
  if (!axis) {
    return signal;
  }
  const int64_t length = signal.shape()[*axis];
  const int64_t offset = signal.offset()[*axis];
  require(length % 2 == 0 && offset % 2 == 0 && (length - offset) / 2 >= box[*axis],
          "in place, the signal's layout needs an even length and offset along the ",
          *axis == 0 ? "first" : "halved", " axis, with room for ", box[*axis],
          " complex values after the offset, but has length ", length, " and offset ", offset);
  return {box, halved(signal.shape(), *axis), halved(signal.offset(), *axis)};
}

Layout signal_in_place(const Geometry &geometry, const Layout &spectrum) {
  const Shape array = doubled(spectrum.shape(), geometry.halved_axis());
  if (!geometry.signal_layout) {
    return {geometry.shape, array, doubled(spectrum.offset(), geometry.halved_axis())};
  }
  if (geometry.signal_layout->shape() != array) {
    fail(Status::argument, "in place, the spectrum's array of ", format_shape(spectrum.shape()),
         " needs a signal's array of ", format_shape(array), ", but the signal's layout has ",
         format_shape(geometry.signal_layout->shape()));
  }
  return *geometry.signal_layout;
}

} // namespace

Operand::Operand(ValueType value_type, const Layout &layout, int64_t batch)
    : type(value_type), count(checked_multiply(layout.count(), batch)),
      is_dense(layout.is_dense()) {
  checked_multiply(count, traits(type).bytes);
  if (count == 0) {
    return;
  }
  const int64_t parts = is_complex(type) ? 2 : 1;
  placement.first = parts * layout.first();
  strides = layout.strides();
  strides.push_back(layout.count());
  if (layout.box().size() > 3) {
    return;
  }
  for (size_t axis = 1; axis < layout.box().size(); ++axis) {
    placement.strides.at(axis - 1) = layout.box()[axis] > 1 ? parts * layout.strides()[axis] : 0;
  }
  placement.strides[2] = batch > 1 ? parts * layout.count() : 0;
}

Geometry::Geometry(ValueType signal_type, Shape signal_shape)
    : type(signal_type), shape(std::move(signal_shape)), kinds(shape.size(), AxisKind::fourier) {
  if (is_real()) {
    kinds.front() = AxisKind::halved;
  }
}

Geometry::Geometry(ValueType signal_type, Shape signal_shape, std::vector<AxisKind> axis_kinds)
    : type(signal_type), shape(std::move(signal_shape)), kinds(std::move(axis_kinds)) {
  const int64_t halved_count = std::ranges::count(kinds, AxisKind::halved);
  require(halved_count == 0 || is_real(), "kinds has FERRY_AXIS_HALVED, which needs a real type");
  require(halved_count <= 1, "kinds has FERRY_AXIS_HALVED ", halved_count,
          " times; give the other axes FERRY_AXIS_FOURIER");
  for (size_t axis = 0; axis < kinds.size(); ++axis) {
    require(kinds[axis] != AxisKind::dct1 || shape[axis] != 1,
            "kinds has FERRY_AXIS_DCT1 for an axis of length 1, but a DCT-I needs two values");
  }
  const auto first = std::ranges::find(kinds, AxisKind::fourier);
  if (is_real() && halved_count == 0 && first != kinds.end()) {
    *first = AxisKind::halved;
  }
}

std::optional<size_t> Geometry::halved_axis() const {
  const auto found = std::ranges::find(kinds, AxisKind::halved);
  return found == kinds.end() ? std::nullopt : std::optional<size_t>(found - kinds.begin());
}

bool Geometry::is_plain() const {
  return kinds.size() <= 3 && kinds[0] == (is_real() ? AxisKind::halved : AxisKind::fourier) &&
         std::ranges::none_of(kinds, device::is_real_to_real) &&
         std::ranges::is_partitioned(kinds, [](AxisKind kind) { return kind != AxisKind::none; });
}

double Geometry::round_trip_factor() const {
  double factor = 1;
  for (size_t axis = 0; axis < kinds.size(); ++axis) {
    factor *= static_cast<double>(logical_length(kinds[axis], shape[axis]));
  }
  return factor;
}

Geometry Geometry::dense_as(ValueType signal_type) const {
  Geometry dense(signal_type, shape);
  dense.batch = batch;
  for (size_t axis = 0; axis < kinds.size(); ++axis) {
    if (!is_transformed(axis)) {
      dense.kinds[axis] = AxisKind::none;
    }
  }
  return dense;
}

Shape Geometry::spectrum_shape() const {
  Shape lengths = shape;
  if (const std::optional<size_t> axis = halved_axis(); axis && shape[*axis] > 0) {
    lengths[*axis] = shape[*axis] / 2 + 1;
  }
  return lengths;
}

std::array<int64_t, 3> Geometry::box() const {
  std::array<int64_t, 3> lengths{1, 1, 1};
  std::ranges::copy(shape, lengths.begin());
  return lengths;
}

bool Geometry::is_empty() const {
  return batch == 0 || std::ranges::count(shape, 0) > 0;
}

Shape Geometry::signal_array(bool in_place) const {
  if (in_place) {
    return signal_in_place(*this, spectrum_in_place(*this)).shape();
  }
  return signal_layout ? signal_layout->shape() : shape;
}

Shape Geometry::spectrum_array(bool in_place) const {
  if (in_place) {
    return spectrum_in_place(*this).shape();
  }
  return spectrum_layout ? spectrum_layout->shape() : spectrum_shape();
}

Operands Geometry::operands(bool in_place) const {
  if (!in_place) {
    return {{type, signal_layout.value_or(Layout(shape)), batch},
            {spectrum_type(), spectrum_layout.value_or(Layout(spectrum_shape())), batch}};
  }
  const Layout spectrum = spectrum_in_place(*this);
  return {{type, signal_in_place(*this, spectrum), batch}, {spectrum_type(), spectrum, batch}};
}

} // namespace ferry::fft
