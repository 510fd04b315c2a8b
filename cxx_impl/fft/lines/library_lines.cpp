#include "fft/lines/library_lines.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::fft {
namespace {

/// A batch of this size stays in the cache between its steps.
constexpr int64_t batch_bytes = int64_t{8} << 20;

/// The batches are made as equal as possible, since the library always transforms a whole one.
int64_t batch_size(const Lines &lines, int64_t usual_count) {
  const int64_t count = std::max<int64_t>(usual_count, 1);
  const int64_t most = divide_up(batch_bytes, 2 * traits(lines.real_type).bytes * lines.length);
  return divide_up(count, divide_up(count, most));
}

} // namespace

LibraryLines::LibraryLines(const std::shared_ptr<Queue> &queue, const Lines &lines,
                           int64_t usual_count)
    : queue_(queue), length_(lines.length), batch_size_(batch_size(lines, usual_count)),
      work_(queue->device(), complex_type_of(lines.real_type), batch_size_ * length_),
      fft_(queue, work_.type(), {length_}) {
  fft_.set_batch(batch_size_);
  fill_with_zeros(*queue, work_);
}

Source LibraryLines::source(ValueType real_type) {
  return lines_source(real_type).define("RUN", run_length);
}

void LibraryLines::launch_packed(const Kernel &kernel, const Batch &batch,
                                 std::span<const device::Argument> rest) const {
  const auto length = static_cast<int32_t>(length_);
  std::vector list{Kernel::pack(work_), Kernel::pack(batch.first), Kernel::pack(batch.count),
                   Kernel::pack(length)};
  list.insert(list.end(), rest.begin(), rest.end());
  kernel.launch_packed(*queue_, Groups::covering(batch.count * divide_up(length_, run_length)),
                       list);
}

std::vector<LibraryLines::Batch> LibraryLines::batches(int64_t line_count) const {
  std::vector<Batch> result;
  for (int64_t first = 0; first < line_count; first += batch_size_) {
    result.push_back({first, std::min(batch_size_, line_count - first)});
  }
  return result;
}

} // namespace ferry::fft
