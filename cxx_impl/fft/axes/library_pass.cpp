#include "fft/axes/library_pass.hpp"

namespace ferry::fft {

Source LibraryPass::source(ValueType real_type) {
  Source source = LibraryLines::source(real_type);
  return define_forms(source).include("fft/axes/library_pass.cl");
}

LibraryPass::LibraryPass(const std::shared_ptr<Queue> &queue, ValueType real_type,
                         const LineForm &form, LinePlaces places)
    : LinePass(*queue, real_type, form, std::move(places)),
      load_(queue->device(), source(real_type), "fft_axis_load"),
      store_(queue->device(), source(real_type), "fft_axis_store"),
      lines_(queue, {real_type, form.complex_length(), 1}, places_.line_count()) {
  lines_.transform(); // The library plans now, when a failure loses none of the caller's values.
}

void LibraryPass::run(Queue & /*queue*/, const ArrayStart &in, const ArrayStart &out,
                      double scale) {
  const int32_t is_contiguous = places_.is_contiguous() ? 1 : 0;
  std::vector<device::Argument> list = arguments(in, out, scale);
  list.push_back(Kernel::pack(is_contiguous));
  for (const LibraryLines::Batch &batch : lines_.batches(places_.line_count())) {
    lines_.launch_packed(load_, batch, list);
    lines_.transform();
    lines_.launch_packed(store_, batch, list);
  }
}

} // namespace ferry::fft
