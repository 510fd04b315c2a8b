#include "fft/plans/copy_kernels.hpp"

namespace ferry::fft {
namespace {

// The values that one work-item moves.
constexpr int64_t cpu_run = 1024;
constexpr int64_t gpu_run = 8;

/// Launches `items` work-items for each row of `length` values.
template <class... Rest>
void launch_on_rows(Queue &queue, const Kernel &kernel, const Geometry &geometry, int64_t length,
                    int64_t items, const StridedArray &array, const Rest &...rest) {
  const std::array<int64_t, 3> box = geometry.box();
  const int64_t rows = box[1] * box[2] * geometry.batch;
  const auto &[y, z, batch] = array.placement.strides;
  kernel.launch(queue, Groups::covering(rows * items), length, box[1], box[2], rows, items,
                int32_t{geometry.is_transformed(1) ? 1 : 0},
                int32_t{geometry.is_transformed(2) ? 1 : 0}, *array.buffer, array.placement.first,
                y, z, batch, rest...);
}

} // namespace

Source copies_source(ValueType real_type, bool takes_cpu_paths) {
  return Source()
      .define("REAL", traits(real_type).kernel_name)
      .define("RUN", takes_cpu_paths ? cpu_run : 0)
      .include("fft/copies.cl");
}

CopyKernels::CopyKernels(Device &device, ValueType real_type)
    : CopyKernels(device, copies_source(real_type, device.properties().takes_cpu_paths)) {}

CopyKernels::CopyKernels(Device &device, const Source &source)
    : copy_(device, source, "fft_copy"), to_complex_(device, source, "fft_to_complex"),
      to_real_(device, source, "fft_to_real"), unfold_(device, source, "fft_unfold"),
      symmetrize_(device, source, "fft_symmetrize") {}

void CopyKernels::move(Queue &queue, const Geometry &geometry, Move move, const StridedArray &from,
                       const StridedArray &to, double scale) const {
  const Kernel *kernel = &copy_;
  int64_t length = geometry.shape[0];
  switch (move) {
  case Move::signal:
    length *= geometry.is_real() ? 1 : 2;
    break;
  case Move::spectrum:
    length = 2 * geometry.spectrum_shape()[0];
    break;
  case Move::to_complex:
    kernel = &to_complex_;
    break;
  case Move::to_real:
    kernel = &to_real_;
    break;
  case Move::unfold:
    kernel = &unfold_;
    break;
  }
  const int64_t run = queue.device().properties().takes_cpu_paths ? cpu_run : gpu_run;
  const auto &[y, z, batch] = to.placement.strides;
  launch_on_rows(queue, *kernel, geometry, length, divide_up(length, run), from, *to.buffer,
                 to.placement.first, y, z, batch, Kernel::pack_real(geometry.real_type(), scale));
}

void CopyKernels::symmetrize(Queue &queue, const Geometry &geometry,
                             const StridedArray &spectrum) const {
  const int64_t length = geometry.shape[0];
  launch_on_rows(queue, symmetrize_, geometry, length, length % 2 == 0 ? 2 : 1, spectrum);
}

} // namespace ferry::fft
