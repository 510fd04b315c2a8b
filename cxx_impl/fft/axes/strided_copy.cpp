#include "fft/axes/strided_copy.hpp"

namespace ferry::fft {

Source StridedCopy::source(ValueType real_type) {
  return Source().define("REAL", traits(real_type).kernel_name).include("fft/axes/copy.cl");
}

StridedCopy::StridedCopy(Device &device, const device::FftProblem &problem)
    : real_type_(traits(problem.type).component),
      makes_complex_(problem.is_halved() && !problem.backward ? 1 : 0),
      kernel_(device, source(real_type_), "fft_axis_copy") {
  if (!problem.is_real()) {
    places_.add({2, 1, 1});
  }
  for (const device::FftAxis &axis : problem.axes) {
    const int64_t signal = axis.signal_stride * (problem.is_real() ? 1 : 2);
    const int64_t spectrum = axis.spectrum_stride * (is_complex(problem.spectrum_type()) ? 2 : 1);
    if (axis.length > 1) {
      places_.add({axis.length, problem.backward ? spectrum : signal,
                   problem.backward ? signal : spectrum});
    }
  }
  // With its two parts, a complex array may have one axis too many. That becomes the line.
  if (places_.others.size() > LinePlaces::max_other_axes) {
    places_.along = places_.others.back();
    places_.others.pop_back();
  }
}

void StridedCopy::run(Queue &queue, const ArrayStart &in, const ArrayStart &out, double scale) {
  const int64_t count = places_.line_count();
  std::vector<device::Argument> list = places_.arguments(in, out);
  list.insert(list.end(), {Kernel::pack(count), Kernel::pack(places_.along.length),
                           Kernel::pack(makes_complex_), Kernel::pack_real(real_type_, scale)});
  kernel_.launch_packed(queue, Groups::covering(count), list);
}

} // namespace ferry::fft
