// A group of elements on the device, as the kernels for any element and physics read it.
#pragma once

#include "fem/assembly/row_plan.hpp"
#include "fem/assembly/work_division.hpp"
#include "fem/mesh/discretisation.hpp"
#include "runtime/devices/queue.hpp"
#include "runtime/memory/buffer.hpp"

#include <optional>

namespace ferry::fem {

/// Shape functions at the points of a rule.
struct DeviceRule {
  ReferenceElement element;
  WorkDivision division;
  Buffer weights;
  Buffer point_order;
  Buffer by_point; ///< As (point, term, node), for work-items that share out the points.
  Buffer by_node;  ///< As (node, term, point), with the nodes padded to whole passes.
};

/// The arrays of a RowPlan.
struct DeviceRows {
  Buffer row_nodes;
  Buffer incidence_starts;
  Buffer entries;
  Buffer incidence_of_entry;
  Buffer elements;
  std::vector<RowPlan::Chunk> chunks;
  int32_t repeats;
};

class DeviceGroup {
public:
  /// Where each element of the mesh starts in the caller's arrays by point, by node of an element,
  /// and by pair of those nodes.
  struct Starts {
    explicit Starts(const Mesh &mesh);
    std::vector<int64_t> points, entries, pairs;
  };

  /// The group at that index in the mesh. The discretisation outlives this.
  DeviceGroup(Discretisation &discretisation, size_t index, const Starts &starts)
      : DeviceGroup(discretisation, discretisation.queue(), index,
                    discretisation.mesh().groups()[index], starts) {}

  int64_t size() const { return group_.size(); }
  int32_t nodes_each() const { return group_.reference.node_count; }
  /// An element without Gauss points only carries element matrices that the caller computes.
  bool is_integrated() const { return group_.reference.point_count() > 0; }
  const DeviceRule &rule(Term term) const { return term == Term::mass ? mass_rule_ : rule_; }
  /// Ferry's own rule, if the caller's node order implies another; or else null. Where both rules
  /// are exact, a matrix takes this one, and so has the same bits in every node order.
  const DeviceRule *standard_rule() const { return standard_rule_ ? &*standard_rule_ : nullptr; }
  // Each is planned at its first use.
  const Incidences &incidences();
  const DeviceRows &rows();

  const Buffer connectivity;
  const Buffer positions;
  const Buffer order;
  const Buffer first_points;
  const Buffer first_entries;
  const Buffer first_pairs;

private:
  DeviceGroup(Discretisation &discretisation, Queue &queue, size_t index, const ElementGroup &group,
              const Starts &starts);

  Discretisation &discretisation_;
  Queue &queue_;
  size_t index_;
  int32_t components_;
  const ElementGroup &group_;
  DeviceRule rule_;
  DeviceRule mass_rule_;
  std::optional<DeviceRule> standard_rule_;
  std::optional<Incidences> incidences_;
  std::optional<DeviceRows> rows_;
};

} // namespace ferry::fem
