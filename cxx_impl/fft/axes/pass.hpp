// One pass of a transform by axis: the lines along one axis, as kernels/fft/axes describes them.
#pragma once

#include "fft/axes/axis_engine.hpp"

namespace ferry::fft {

/// Where lines lie in an input and an output. Strides count real numbers.
struct LinePlaces {
  struct Axis {
    int64_t length;
    int64_t in_stride;
    int64_t out_stride;
  };
  static constexpr size_t max_other_axes = 5;

  Axis along{1, 0, 0};
  std::vector<Axis> others; ///< The fastest in the input first.

  /// Adds another axis, and joins it to the last one if it continues that.
  void add(const Axis &axis);
  int64_t line_count() const;
  /// Whether a line's values lie closer together than enough lines do to fill a memory access.
  bool is_contiguous() const;
  /// The two buffers and PLACE_PARAMETERS of places.cl.
  std::vector<device::Argument> arguments(const ArrayStart &in, const ArrayStart &out) const;
};

/// A kind and a direction, in the terms of kinds.cl.
struct LineForm {
  enum Form : int32_t {
    complex_line,
    to_halved,
    from_halved,
    to_halfcomplex,
    from_halfcomplex,
    type_1,
    type_2,
    type_3,
    type_4,
  };

  LineForm(AxisKind kind, bool backward, int64_t length);

  int32_t form = complex_line;
  int32_t is_twin = 0; ///< The backward transform of a complex line, or the DST of a type.
  int32_t n;

  /// Of the real sequence whose spectrum the kind needs.
  int64_t period() const;
  bool is_packed() const { return form != complex_line && period() % 2 == 0; }
  /// Of the complex transform.
  int64_t complex_length() const { return is_packed() ? period() / 2 : period(); }
  Buffer upload_factors(Queue &queue, ValueType real_type) const;
};

/// Defines the names of the forms.
Source &define_forms(Source &source);

/// What all ways to transform the lines of a pass share.
class LinePass : public AxisEngine {
protected:
  LinePass(Queue &queue, ValueType real_type, const LineForm &form, LinePlaces places);

  /// LINE_PARAMETERS of kinds.cl.
  std::vector<device::Argument> arguments(const ArrayStart &in, const ArrayStart &out,
                                          double scale) const;

  ValueType real_type_;
  LineForm form_;
  LinePlaces places_;

private:
  Buffer factors_;
};

} // namespace ferry::fft
