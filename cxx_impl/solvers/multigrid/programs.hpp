// The kernel programs of multigrid, and how they are launched.
#pragma once

#include "linalg/vectors/work_groups.hpp"
#include "solvers/multigrid/block_matrix.hpp"

namespace ferry::solvers::multigrid {

/// The counts that one work-item of a prefix sum takes.
inline constexpr int64_t scan_chunk = 128;
/// The pivots that the dense solver eliminates together.
inline constexpr int64_t dense_panel = 16;

/// The unknowns of a node on one level and on the next coarser one.
struct BlockSizes {
  int32_t fine;
  int32_t coarse;
};

/// kernels/solvers/multigrid/common.cl
Source common_source(const linalg::WorkGroups &work_groups);
/// kernels/solvers/multigrid/coarsening.cl
Source coarsening_source(const linalg::WorkGroups &work_groups, BlockSizes sizes, bool is_definite);
/// The work-items that share a node's rows in the product of that program, `multiply`.
int64_t product_lanes(const linalg::WorkGroups &work_groups, int32_t block_size);

/// Teams of 2^lane_bits work-items, one for each row.
struct Teams {
  Groups groups;
  int32_t lane_bits;
};

/// A kernel that takes patterns and matrices whole, as PATTERN and MATRIX of blocks.cl list them.
class MatrixKernel {
public:
  /// The queue outlives this.
  MatrixKernel(Queue &queue, const Program &program, const std::string &name)
      : queue_(&queue), kernel_(program, name) {}

  template <class... Arguments>
  void operator()(Groups groups, const Arguments &...arguments) const {
    std::vector<device::Argument> packed;
    (append(packed, arguments), ...);
    kernel_.launch_packed(*queue_, groups, packed);
  }

private:
  static void append(std::vector<device::Argument> &packed, const Pattern &pattern);
  static void append(std::vector<device::Argument> &packed, const BlockMatrix &matrix);
  static void append(std::vector<device::Argument> &packed, const Transposed &transposed);
  template <class Value>
  static void append(std::vector<device::Argument> &packed, const Value &value) {
    packed.push_back(Kernel::pack(value));
  }

  Queue *queue_;
  Kernel kernel_;
};

/// A program on a queue, with the ways to divide its work.
class Launcher {
public:
  /// The queue outlives this.
  Launcher(Queue &queue, const Source &source);

  Queue &queue() const { return *queue_; }
  MatrixKernel kernel(const std::string &name) const { return {*queue_, *program_, name}; }
  const linalg::WorkGroups &work_groups() const { return work_groups_; }
  /// For a little work on each item.
  Groups for_items(int64_t count) const { return work_groups_.for_items(count); }
  /// For much work on each item.
  Groups for_rows(int64_t count) const;
  /// Each work-item gets about `share` blocks of a row.
  Teams teams(const Pattern &pattern, int64_t share = 1) const;

  Buffer integers(int64_t count) const { return {queue_->device(), ValueType::int32, count}; }
  Buffer offsets(int64_t count) const { return {queue_->device(), ValueType::int64, count}; }
  Buffer doubles(int64_t count) const { return {queue_->device(), ValueType::float64, count}; }

private:
  Queue *queue_;
  linalg::WorkGroups work_groups_;
  std::shared_ptr<const Program> program_;
};

} // namespace ferry::solvers::multigrid
