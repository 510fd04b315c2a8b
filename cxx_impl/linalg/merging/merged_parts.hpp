// A merge plan on the driver's device: it adds the ranks' arrays into merged ones.
#pragma once

#include "linalg/merging/merge_plan.hpp"
#include "linalg/sparse/structure.hpp"
#include "runtime/programs/kernel.hpp"

namespace ferry::linalg {

/// kernels/linalg/merging.cl
Source merging_source(const WorkGroups &work_groups);

/// The values of a buffer from an index on.
struct Run {
  const Buffer &buffer;
  int64_t first;
};

/// `part` is the place of a rank among those of the device. The calls only queue their work.
class MergedParts {
public:
  /// `origins` gives messages the rank and the index base of each part.
  MergedParts(const std::shared_ptr<Queue> &queue, MergePlan plan,
              std::vector<Structure::Origin> origins);

  const std::shared_ptr<const Structure> &structure() const { return structure_; }
  const Buffer &edge_ends() const { return edge_ends_; }
  int count() const { return static_cast<int>(parts_.size()); }
  /// Of all parts together.
  int64_t value_count() const { return value_count_; }
  const std::vector<int32_t> &equation_places(int part) const {
    return parts_[part].equation_places;
  }

  void add_values(int part, Run values, const Buffer &merged) const;
  /// Adds the values of the equations that have the merge_role `added`. `finding` gets the lowest
  /// merged equation that has the role `refused` and a value.
  void add_vectors(int part, Run vectors, int64_t vector_count, int32_t added, const Buffer &merged,
                   int32_t refused = 0, const Buffer &finding = {}) const;
  void add_coordinates(int part, Run coordinates, int32_t dimensions, const Buffer &merged) const;
  void take_vectors(int part, const Buffer &merged, int64_t vector_count, Run vectors) const;

private:
  struct DeviceItemMap {
    Buffer places;
    Buffer roles;
  };

  struct Part {
    std::vector<int32_t> equation_places;
    DeviceItemMap equations;
    DeviceItemMap nodes;
    Buffer row_starts;
    Buffer block_places;
    Buffer row_counts;
  };

  Source source_;
  Kernel add_values_;
  Kernel add_items_;
  Kernel take_items_;
  std::shared_ptr<const Structure> structure_;
  Buffer edge_ends_;
  std::vector<Part> parts_;
  int64_t value_count_ = 0;
};

} // namespace ferry::linalg
