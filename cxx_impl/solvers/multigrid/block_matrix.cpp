#include "solvers/multigrid/block_matrix.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::solvers::multigrid {

BlockMatrix matrix_of_entries(Queue &queue, int64_t row_count, int32_t block_size,
                              std::vector<Entry> entries) {
  const int64_t size = block_size;
  const auto block_of = [size](const Entry &entry) {
    return std::pair(entry.row / size, entry.column / size);
  };
  std::ranges::stable_sort(entries, {}, block_of);
  std::vector<int64_t> starts(row_count + 1);
  std::vector<int32_t> columns;
  std::vector<int64_t> places;
  for (size_t index = 0; index < entries.size(); ++index) {
    const auto block = block_of(entries[index]);
    if (index == 0 || block != block_of(entries[index - 1])) {
      ++starts[block.first + 1];
      columns.push_back(static_cast<int32_t>(block.second));
    }
    places.push_back(std::ssize(columns) - 1);
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<double> values(columns.size() * size * size);
  for (size_t index = 0; index < entries.size(); ++index) {
    const auto &[row, column, value] = entries[index];
    const int64_t start = starts[row / size];
    const int64_t length = starts[row / size + 1] - start;
    values[(start * size + row % size * length + places[index] - start) * size + column % size] +=
        value;
  }
  return {{upload(queue, starts), upload(queue, columns)}, upload(queue, values)};
}

} // namespace ferry::solvers::multigrid
