#include "kernels/gpu_programs.hpp"

#include "fft/axes/library_pass.hpp"
#include "fft/axes/local_pass.hpp"
#include "fft/axes/strided_copy.hpp"
#include "fft/plans/copy_kernels.hpp"

namespace ferry::fft {

void add_gpu_programs(Sources &sources) {
  for (const ValueType type : {ValueType::float32, ValueType::float64}) {
    sources.emplace_back(concat("fft_", traits(type).kernel_name), copies_source(type, false));
  }
  sources.emplace_back("fft_axis_copy", StridedCopy::source(ValueType::float32));
  sources.emplace_back("fft_axis_library", LibraryPass::source(ValueType::float64));

  device::Properties gpu;
  gpu.max_group_size = 1024;
  gpu.local_bytes = int64_t{48} * 1024;
  const auto add_pass = [&](const char *name, ValueType type, const LineForm &form, int64_t lines) {
    const LinePlaces places{{form.n, lines, lines}, {{lines, 1, 1}}};
    sources.emplace_back(name,
                         LocalMethod::choose(gpu, type, form, places).value().source(form, places));
  };
  add_pass("fft_axis_any_kind", ValueType::float32, {AxisKind::dst1, false, 16}, 8);
  add_pass("fft_axis_cosine", ValueType::float64, {AxisKind::dct2, false, 28}, 4096);
  add_pass("fft_axis_fourier", ValueType::float64, {AxisKind::fourier, true, 16}, 4096);
}

} // namespace ferry::fft
