#include "linalg/operators/sparse_rows.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::linalg {
namespace {

/// A longer row, such as that of a rigid body or of an average, gets a whole group.
constexpr int64_t max_short_row = 48;

} // namespace

Source sparse_rows_source(const WorkGroups &work_groups) {
  return work_groups.source().include("linalg/sparse_rows.cl");
}

// It sorts, so that a short list in a large matrix is cheap.
SparseRows SparseRows::transposed() const {
  struct Entry {
    int32_t row;
    int32_t column;
    double value;
  };
  std::vector<Entry> entries;
  entries.reserve(columns.size());
  for (size_t place = 0; place < rows.size(); ++place) {
    for (int64_t entry = starts[place]; entry < starts[place + 1]; ++entry) {
      entries.push_back({columns[entry], rows[place], values[entry]});
    }
  }
  std::ranges::stable_sort(entries, {}, &Entry::row);
  SparseRows result;
  for (const Entry &entry : entries) {
    if (result.rows.empty() || result.rows.back() != entry.row) {
      result.add_row(entry.row);
    }
    result.add_entry(entry.column, entry.value);
  }
  return result;
}

DeviceSparseRows::DeviceSparseRows(Queue &queue, const SparseRows &rows)
    : queue_(&queue),
      kernel_(queue.device(), sparse_rows_source(WorkGroups(queue.device())), "multiply_rows"),
      rows_(upload(queue, rows.rows)), starts_(upload(queue, rows.starts)),
      columns_(upload(queue, rows.columns)), values_(upload(queue, rows.values)) {
  std::vector<int32_t> order(rows.rows.size());
  std::iota(order.begin(), order.end(), 0);
  const auto is_short = [&](int32_t place) {
    return rows.starts[place + 1] - rows.starts[place] <= max_short_row;
  };
  short_count_ = std::stable_partition(order.begin(), order.end(), is_short) - order.begin();
  order_ = upload(queue, order);
}

void DeviceSparseRows::launch(const Buffer &in, bool adds, const Buffer *constants,
                              const Buffer &out, const Buffer *partial_dots) const {
  const int64_t count = order_.count();
  if (count == 0) {
    return;
  }
  const WorkGroups work_groups(queue_->device());
  Groups groups = work_groups.for_items(
      std::max(short_count_, (count - short_count_) * std::max(work_groups.size(), max_short_row)));
  if (partial_dots != nullptr) {
    groups.count = std::min(groups.count, partial_dots->count());
  }
  kernel_.launch(*queue_, groups, count, short_count_, order_, rows_, starts_, columns_, values_,
                 in, int32_t{constants != nullptr}, constants != nullptr ? *constants : out,
                 int32_t{adds}, out, int32_t{partial_dots != nullptr},
                 partial_dots != nullptr ? *partial_dots : out);
}

} // namespace ferry::linalg
