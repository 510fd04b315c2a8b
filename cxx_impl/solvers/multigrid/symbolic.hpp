// Finds the patterns of products and transposes of sparse matrices, on the device. Each row of a
// product collects its columns in a hash table of its own, as in Nagasaka, Nukada and Matsuoka,
// "High-performance and memory-saving sparse general matrix-matrix multiplication for NVIDIA Pascal
// GPU", ICPP 2017. No array is as long as a row of the product is wide, so the columns may be
// numbers over all ranks.
#pragma once

#include "solvers/multigrid/programs.hpp"

namespace ferry::solvers::multigrid {

/// Every call waits for the queue.
class Symbolic {
public:
  /// The launcher is one of common_source(), and outlives this.
  explicit Symbolic(const Launcher &common) : common_(common) {}

  /// Rows of these lengths, whose columns are yet to be written.
  Pattern allocate_rows(const Buffer &lengths, int64_t row_count);
  /// The pattern of left right + addend, where the addend may be null. Fails with
  /// Status::unsupported if the product has more than `max_terms` products of blocks.
  Pattern multiply(const Pattern &left, const Pattern &right, const Pattern *addend,
                   int64_t max_terms);
  /// All columns lie among the `column_count` from `first_column` on.
  Transposed transpose(const Pattern &pattern, int32_t first_column, int64_t column_count);
  /// Frees the hash tables if they are large.
  void release_tables();
  /// Frees all work space.
  void release() { scratch_ = {}; }

private:
  /// Where each chunk of the counts starts, and then their total.
  std::vector<int64_t> sum_chunks(const Buffer &counts, int64_t count);
  /// Writes the count + 1 prefix sums, and gives the last.
  int64_t scan(const Buffer &counts, int64_t count, const Buffer &starts);
  /// The buffer, with room for at least that many values.
  const Buffer &reserve(Buffer &buffer, ValueType type, int64_t count) const;
  const Buffer &zeros(Buffer &buffer, int64_t count) const;

  const Launcher &common_;
  MatrixKernel sum_chunks_ = common_.kernel("sum_chunks");
  MatrixKernel scan_chunks_ = common_.kernel("scan_chunks");
  MatrixKernel count_terms_ = common_.kernel("count_terms");
  MatrixKernel insert_columns_ = common_.kernel("insert_columns");
  MatrixKernel list_columns_ = common_.kernel("list_columns");
  MatrixKernel scatter_rows_ = common_.kernel("scatter_rows");
  MatrixKernel sort_transposed_ = common_.kernel("sort_transposed");
  /// It is kept between calls, since a GPU takes longer to allocate it than to use it.
  struct {
    Buffer chunks, counts, capacities, table_starts, tables, overflow;
  } scratch_;
};

} // namespace ferry::solvers::multigrid
