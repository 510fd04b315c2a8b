// Some rows of a sparse matrix, for matrices that are zero or the identity in most rows.
#pragma once

#include "linalg/vectors/work_groups.hpp"

namespace ferry::linalg {

/// kernels/linalg/sparse_rows.cl
Source sparse_rows_source(const WorkGroups &work_groups);

/// Row `rows[i]` has the entries from `starts[i]` up to `starts[i + 1]`.
struct SparseRows {
  std::vector<int32_t> rows;
  std::vector<int64_t> starts{0};
  std::vector<int32_t> columns;
  std::vector<double> values;

  void add_row(int32_t row) {
    rows.push_back(row);
    starts.push_back(starts.back());
  }
  /// Adds to the last row.
  void add_entry(int32_t column, double value) {
    columns.push_back(column);
    values.push_back(value);
    ++starts.back();
  }
  /// Its rows ascend, and the entries of each keep their order.
  SparseRows transposed() const;
  bool operator==(const SparseRows &) const = default;
};

/// In a product, `in` and `out` may be one vector if no listed row is also a column. The rows that
/// are not listed keep their values.
class DeviceSparseRows {
public:
  /// The queue outlives this.
  DeviceSparseRows(Queue &queue, const SparseRows &rows);

  void multiply(const Buffer &in, const Buffer &out) const {
    launch(in, false, nullptr, out, nullptr);
  }
  /// out = A in + c, where `constants` has the c of each listed row.
  void multiply(const Buffer &in, const Buffer &constants, const Buffer &out) const {
    launch(in, false, &constants, out, nullptr);
  }
  /// out = out + A in
  void add_product(const Buffer &in, const Buffer &out) const {
    launch(in, true, nullptr, out, nullptr);
  }
  /// It also adds in.(A in) to the sum of `partial_dots`.
  void add_with_dot(const Buffer &in, const Buffer &out, const Buffer &partial_dots) const {
    launch(in, true, nullptr, out, &partial_dots);
  }

private:
  void launch(const Buffer &in, bool adds, const Buffer *constants, const Buffer &out,
              const Buffer *partial_dots) const;

  Queue *queue_;
  Kernel kernel_;
  /// The places of the short rows in the list, and then those of the long ones.
  Buffer order_;
  int64_t short_count_ = 0;
  Buffer rows_;
  Buffer starts_;
  Buffer columns_;
  Buffer values_;
};

} // namespace ferry::linalg
