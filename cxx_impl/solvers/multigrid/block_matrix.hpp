// Rectangular matrices in block CSR form, on a device. The values lie as linalg::BlockPattern
// describes. The blocks are not always square; the kernels that read them know their shape.
#pragma once

#include "runtime/devices/queue.hpp"
#include "runtime/memory/buffer.hpp"

namespace ferry::solvers::multigrid {

struct Pattern {
  int64_t row_count() const { return starts.count() - 1; }
  int64_t block_count() const { return columns.count(); }

  Buffer starts;
  /// Ascending in each row, except in a matrix that is only ever the left factor of a product.
  Buffer columns;
};

struct BlockMatrix {
  Pattern pattern;
  Buffer values;
};

/// The pattern of a matrix's transpose, with the slot that each block has in its row of the matrix.
struct Transposed {
  Pattern pattern;
  Buffer slots;
};

/// Its row and column count single unknowns, not blocks.
struct Entry {
  int64_t row;
  int64_t column;
  double value;
};

/// A matrix of `row_count` rows of square blocks. Entries at the same place are summed.
BlockMatrix matrix_of_entries(Queue &queue, int64_t row_count, int32_t block_size,
                              std::vector<Entry> entries);

} // namespace ferry::solvers::multigrid
