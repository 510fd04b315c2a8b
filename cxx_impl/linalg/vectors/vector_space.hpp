// Vectors of doubles of one length, with their linear combinations and their dot products over all
// ranks.
#pragma once

#include "linalg/vectors/partition.hpp"
#include "linalg/vectors/work_groups.hpp"
#include "runtime/memory/pinned.hpp"

namespace ferry::linalg {

/// kernels/linalg/vectors.cl
Source vector_source(const WorkGroups &work_groups);

class VectorSpace {
public:
  /// The most results of one reduction.
  static constexpr int64_t max_sums = 2000;

  struct Term {
    double factor;
    const Buffer &vector;
  };

  /// The queue and the partition outlive this. `size` is the length on this rank.
  VectorSpace(Queue &queue, int64_t size, Partition &partition)
      : queue_(queue), size_(size), partition_(partition) {}

  /// Vectors of another length, on the same queue and partition.
  VectorSpace resized(int64_t size) const;

  Queue &queue() const { return queue_; }
  Device &device() const { return queue_.device(); }
  Partition &partition() const { return partition_; }
  int64_t size() const { return size_; }
  const WorkGroups &work_groups() const { return work_groups_; }
  /// For a kernel that passes over a vector.
  Groups groups() const { return work_groups_.for_items(size_); }

  Buffer doubles(int64_t count) const { return {device(), ValueType::float64, count}; }
  Buffer vector() const { return doubles(size_); }

  /// `out` may be among the terms. The vector of a term with the factor 0 is not read.
  void combine(const Buffer &out, Term first, Term second, Term third) const;
  void combine(const Buffer &out, Term first, Term second) const {
    combine(out, first, second, {0, out});
  }
  void assign(const Buffer &out, Term term) const { combine(out, term, {0, out}); }

  // The rest are collective, and wait for the queue.

  /// x.y and x.z
  std::array<double, 2> dots(const Buffer &x, const Buffer &y, const Buffer &z);
  double dot(const Buffer &x, const Buffer &y) { return dots(x, y, y)[0]; }
  /// Finishes sums that a kernel began. For each sum in turn, `partials` has a value from each of
  /// groups().
  void finish_sums(const Buffer &partials, std::span<double> sums);
  /// Does the same for a few maxima, which are not negative, followed by a few sums.
  void reduce(const Buffer &partials, std::span<double> maxima, std::span<double> sums);

private:
  /// Combines the groups' values of `count` results, of which the first are maxima.
  const double *finish_on_device(const Buffer &partials, size_t count, size_t maximum_count);

  Queue &queue_;
  int64_t size_;
  Partition &partition_;
  WorkGroups work_groups_{device()};
  Kernel combine_{device(), vector_source(work_groups_), "linear_combination"};
  Kernel dot_products_{device(), vector_source(work_groups_), "dot_products"};
  Kernel finish_reduction_{device(), vector_source(work_groups_), "finish_reduction"};
  Buffer partial_dots_ = doubles(2 * groups().count);
  Buffer sums_ = doubles(max_sums);
  /// Every iteration waits for sums, and some drivers are slow to copy to ordinary memory.
  std::shared_ptr<Pinned> host_sums_ =
      std::make_shared<Pinned>(device(), max_sums *int64_t{sizeof(double)});
};

} // namespace ferry::linalg
