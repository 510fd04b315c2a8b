#include "core/process/large_vectors.hpp"

#include "core/process/threads.hpp"

#include <algorithm>
#include <memory>
#include <sys/mman.h>

namespace ferry {

void touch_pages(void *start, size_t bytes) {
  constexpr size_t page = 4096;
  constexpr size_t huge_page = size_t{2} << 20;
  if (bytes < 2 * huge_page) {
    return;
  }
  void *aligned = start;
  size_t rest = bytes;
  std::align(huge_page, huge_page, aligned, rest);
  madvise(aligned, rest / huge_page * huge_page, MADV_HUGEPAGE);
  // Each thread takes whole huge pages, or the small pages at an end.
  const auto count = static_cast<int64_t>(rest / huge_page);
  const auto offset = [&](int64_t index) { return bytes - rest + index * huge_page; };
  parallel_for(count + 2, 1, [&](int64_t begin, int64_t end) {
    const size_t last = std::min(bytes, offset(end - 1));
    for (size_t at = begin == 0 ? 0 : offset(begin - 1); at < last; at += page) {
      static_cast<volatile char *>(start)[at] = 0;
    }
  });
}

} // namespace ferry
