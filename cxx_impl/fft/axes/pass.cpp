#include "fft/axes/pass.hpp"

#include "core/error.hpp"
#include "fft/lines/lines.hpp"

namespace ferry::fft {

void LinePlaces::add(const Axis &axis) {
  if (!others.empty()) {
    Axis &last = others.back();
    if (last.length * last.in_stride == axis.in_stride &&
        last.length * last.out_stride == axis.out_stride) {
      last.length *= axis.length;
      return;
    }
  }
  others.push_back(axis);
}

int64_t LinePlaces::line_count() const {
  int64_t count = 1;
  for (const Axis &axis : others) {
    count *= axis.length;
  }
  return count;
}

bool LinePlaces::is_contiguous() const {
  return others.empty() || along.in_stride <= 4 || along.in_stride < others[0].in_stride;
}

std::vector<device::Argument> LinePlaces::arguments(const ArrayStart &in,
                                                    const ArrayStart &out) const {
  static constexpr Axis missing{1, 0, 0};
  std::vector<device::Argument> list{Kernel::untyped(in.buffer),    Kernel::untyped(out.buffer),
                                     Kernel::pack(in.first),        Kernel::pack(out.first),
                                     Kernel::pack(along.in_stride), Kernel::pack(along.out_stride)};
  for (size_t index = 0; index < max_other_axes; ++index) {
    const Axis &axis = index < others.size() ? others[index] : missing;
    list.insert(list.end(), {Kernel::pack(axis.length), Kernel::pack(axis.in_stride),
                             Kernel::pack(axis.out_stride)});
  }
  return list;
}

LineForm::LineForm(AxisKind kind, bool backward, int64_t length) : n(static_cast<int32_t>(length)) {
  // The kernels compute up to twice a line's length in 32 bits.
  constexpr int64_t max_length = int64_t{1} << 29;
  if (length > max_length) {
    fail(Status::unsupported, "an axis has ", length,
         " values, but on this device a transform by axis takes at most ", max_length);
  }
  if (kind == AxisKind::fourier) {
    is_twin = backward ? 1 : 0;
  } else if (kind == AxisKind::halved) {
    form = backward ? from_halved : to_halved;
  } else if (kind == AxisKind::halfcomplex) {
    form = backward ? from_halfcomplex : to_halfcomplex;
  } else {
    const int32_t place = static_cast<int32_t>(kind) - static_cast<int32_t>(AxisKind::dct1);
    is_twin = place / 4;
    form = type_1 + place % 4;
    if (backward && (form == type_2 || form == type_3)) {
      form = form == type_2 ? type_3 : type_2;
    }
  }
}

int64_t LineForm::period() const {
  if (form != type_1) {
    return n;
  }
  return 2 * (int64_t{n} + (is_twin != 0 ? 1 : -1));
}

Buffer LineForm::upload_factors(Queue &queue, ValueType real_type) const {
  const int64_t m = form == complex_line ? 1 : complex_length();
  std::vector<double> powers; // Of exp(-2 pi i / (8 period)).
  const auto append = [&](int64_t count, int64_t step, int64_t first) {
    for (int64_t j = 0; j < count; ++j) {
      powers.push_back(static_cast<double>(first + step * j));
    }
  };
  if (form != type_4) {
    append(m, 8, 0);
    append(form == type_2 || form == type_3 ? n / 2 + 1 : 0, 2, 0);
  } else if (is_packed()) {
    append(m, 4, 1);
    append(m, 4, 0);
  } else {
    append(m, 4, 0);
    append(m, 2, 1);
  }
  return upload_roots(queue, {real_type, 8 * period(), 1}, powers);
}

Source &define_forms(Source &source) {
  int32_t form = 0;
  for (const char *name : {"COMPLEX_LINE", "TO_HALVED", "FROM_HALVED", "TO_HALFCOMPLEX",
                           "FROM_HALFCOMPLEX", "TYPE_1", "TYPE_2", "TYPE_3", "TYPE_4"}) {
    source.define(name, form++);
  }
  return source;
}

LinePass::LinePass(Queue &queue, ValueType real_type, const LineForm &form, LinePlaces places)
    : real_type_(real_type), form_(form), places_(std::move(places)),
      factors_(form.upload_factors(queue, real_type)) {}

std::vector<device::Argument> LinePass::arguments(const ArrayStart &in, const ArrayStart &out,
                                                  double scale) const {
  const auto is_aligned = [this](const Buffer &buffer) {
    const auto address = reinterpret_cast<uintptr_t>(buffer.memory().address());
    return address % (2 * traits(real_type_).bytes) == 0;
  };
  const int32_t both_are_aligned = is_aligned(in.buffer) && is_aligned(out.buffer) ? 1 : 0;
  std::vector<device::Argument> list = places_.arguments(in, out);
  list.insert(list.end(), {Kernel::pack(factors_), Kernel::pack(form_.form),
                           Kernel::pack(form_.is_twin), Kernel::pack(form_.n),
                           Kernel::pack(both_are_aligned), Kernel::pack_real(real_type_, scale)});
  return list;
}

} // namespace ferry::fft
