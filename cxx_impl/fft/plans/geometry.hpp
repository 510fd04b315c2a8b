// A transform's axes, and where its signal and spectrum lie in their arrays.
#pragma once

#include "core/layout.hpp"
#include "device/fft_engine.hpp"

#include <optional>

namespace ferry::fft {

using device::AxisKind;

/// The complex type with the precision of a real or complex one.
constexpr ValueType complex_type_of(ValueType type) {
  return traits(type).component == ValueType::float32 ? ValueType::complex64
                                                      : ValueType::complex128;
}

/// Where a batch of boxes lies in a buffer, counted in real numbers. Missing axes have length 1.
struct Placement {
  int64_t first = 0;
  std::array<int64_t, 3> strides{}; ///< Along y, z and the batch; 0 where the length is 1.

  bool operator==(const Placement &) const = default;
};

/// The signal or the spectrum: a batch of arrays with a box in each.
struct Operand {
  /// Refuses a size that does not fit 64 bits.
  Operand(ValueType value_type, const Layout &layout, int64_t batch);

  ValueType type;
  int64_t count; ///< The values of all the arrays.
  bool is_dense;
  Placement placement; ///< Its strides are set only for up to three axes.
  Shape strides;       ///< Along each axis and then the batch, in values of `type`.
};

struct Operands {
  Operand signal;
  Operand spectrum;

  const Operand &in(bool backward) const { return backward ? spectrum : signal; }
  const Operand &out(bool backward) const { return backward ? signal : spectrum; }
};

struct Geometry {
  /// Transforms every axis, and halves the first if the signal is real.
  Geometry(ValueType signal_type, Shape signal_shape);
  /// A real signal's first Fourier axis is halved, unless another one is. Refuses kinds that do not
  /// suit the type, the lengths or each other.
  Geometry(ValueType signal_type, Shape signal_shape, std::vector<AxisKind> axis_kinds);

  ValueType type; ///< The signal's.
  Shape shape;
  std::vector<AxisKind> kinds; ///< One for each axis.
  int64_t batch = 1;           ///< The number of arrays, which lie one after another.
  std::optional<Layout> signal_layout;
  std::optional<Layout> spectrum_layout;

  bool is_real() const { return !is_complex(type); }
  ValueType real_type() const { return traits(type).component; }
  ValueType spectrum_type() const { return halved_axis() ? complex_type_of(type) : type; }
  std::optional<size_t> halved_axis() const;
  /// Whether it is what every FFT library offers: a Fourier transform along the leading axes of at
  /// most three, which halves the first if the signal is real.
  bool is_plain() const;
  /// What a forward and then a backward transform multiply by.
  double round_trip_factor() const;
  Shape spectrum_shape() const;
  /// The shape with lengths of 1 for missing axes.
  std::array<int64_t, 3> box() const;
  bool is_empty() const;
  /// False for a missing axis.
  bool is_transformed(size_t axis) const {
    return axis < kinds.size() && kinds[axis] != AxisKind::none;
  }
  /// The same transform of a real or complex signal, without the layouts.
  Geometry dense_as(ValueType signal_type) const;

  /// In place, signal and spectrum lie in one array, and a layout that is not set is derived from
  /// the other. Refuses layouts that cannot share an array.
  Operands operands(bool in_place) const;
  /// The shape of the array of one signal, or of one spectrum.
  Shape signal_array(bool in_place) const;
  Shape spectrum_array(bool in_place) const;
};

} // namespace ferry::fft
