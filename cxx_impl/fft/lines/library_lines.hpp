// Line transforms by the device's FFT library, for lines that are too long for the other methods.
// Kernels on kernels/fft/lines/batch.cl copy a batch of lines to and from a dense work array.
#pragma once

#include "fft/lines/lines.hpp"
#include "fft/plans/fft.hpp"

namespace ferry::fft {

class LibraryLines {
public:
  /// The lines that are in the work array together.
  struct Batch {
    int64_t first;
    int64_t count;
  };

  /// The batches are sized for calls on about `usual_count` lines.
  LibraryLines(const std::shared_ptr<Queue> &queue, const Lines &lines, int64_t usual_count);

  /// The constants that batch.cl needs. The caller adds its kernels.
  static Source source(ValueType real_type);

  std::vector<Batch> batches(int64_t line_count) const;
  /// Launches a kernel that takes BATCH_PARAMETERS and then `rest`.
  template <class... Rest>
  void launch(const Kernel &kernel, const Batch &batch, const Rest &...rest) const {
    launch_packed(kernel, batch,
                  std::array<device::Argument, sizeof...(rest)>{Kernel::pack(rest)...});
  }
  void launch_packed(const Kernel &kernel, const Batch &batch,
                     std::span<const device::Argument> rest) const;
  /// Transforms the lines of the work array.
  void transform() { fft_.run_in_place(Fft::Direction::forward, work_); }

private:
  /// The values of one line that a work-item copies.
  static constexpr int64_t run_length = 8;

  std::shared_ptr<Queue> queue_;
  int64_t length_;
  int64_t batch_size_;
  Buffer work_;
  Fft fft_;
};

} // namespace ferry::fft
