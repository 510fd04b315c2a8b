#include "fem/assembly/device_group.hpp"

#include "fem/assembly/strategy.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::fem {
namespace {

template <class Index>
Buffer upload_starts(Queue &queue, const ElementGroup &group, const std::vector<int64_t> &starts) {
  std::vector<Index> of_group(group.size());
  std::ranges::transform(group.positions, of_group.begin(),
                         [&](int32_t position) { return static_cast<Index>(starts[position]); });
  return upload(queue, of_group);
}

DeviceRule upload_rule(Queue &queue, int32_t components, const ReferenceElement &element) {
  const WorkDivision division(components, element, queue.device().properties().takes_cpu_paths);
  const int64_t points = element.point_count();
  const int64_t terms = element.dimensions + 1;
  const int64_t padded = division.padded_nodes();
  std::vector<double> by_point(points * terms * element.node_count);
  std::vector<double> by_node(points * terms * padded);
  for (int64_t point = 0; point < points; ++point) {
    for (int32_t term = 0; term < terms; ++term) {
      for (int64_t node = 0; node < element.node_count; ++node) {
        const double value = element.term(point, node, term);
        by_point[(node * terms + term) * points + point] = value;
        by_node[(point * terms + term) * padded + node] = value;
      }
    }
  }
  return {element,
          division,
          upload(queue, element.weights),
          upload(queue, element.point_order),
          upload(queue, by_point),
          upload(queue, by_node)};
}

ReferenceElement for_mass(const ReferenceElement &element) {
  if (!is_built_in(element.type) || element.point_count() >= traits(element.type).mass_points) {
    return element;
  }
  return {element.type, gauss_rule(element.type, traits(element.type).mass_points)};
}

} // namespace

DeviceGroup::Starts::Starts(const Mesh &mesh)
    : points(mesh.starts([](const ElementGroup &group) { return group.reference.point_count(); })),
      entries(mesh.starts([](const ElementGroup &group) { return group.reference.node_count; })),
      pairs(mesh.starts([](const ElementGroup &group) {
        return group.reference.node_count * group.reference.node_count;
      })) {}

DeviceGroup::DeviceGroup(Discretisation &discretisation, Queue &queue, size_t index,
                         const ElementGroup &group, const Starts &starts)
    : connectivity(discretisation.connectivity(index)), positions(upload(queue, group.positions)),
      order(upload(queue, group.order)),
      first_points(upload_starts<int32_t>(queue, group, starts.points)),
      first_entries(upload_starts<int32_t>(queue, group, starts.entries)),
      first_pairs(upload_starts<int64_t>(queue, group, starts.pairs)),
      discretisation_(discretisation), queue_(queue), index_(index),
      components_(discretisation.components()), group_(group),
      rule_(upload_rule(queue, components_, group.reference)),
      mass_rule_(upload_rule(queue, components_, for_mass(group.reference))) {
  if (const ReferenceElement &element = group.reference; element.has_other_rule) {
    const GaussRule own = gauss_rule(element.type, static_cast<int32_t>(element.point_count()));
    standard_rule_.emplace(upload_rule(queue, components_, {element.type, own}));
  }
}

const Incidences &DeviceGroup::incidences() {
  return incidences_ ? *incidences_ : incidences_.emplace(discretisation_.find_incidences(index_));
}

const DeviceRows &DeviceGroup::rows() {
  if (!rows_) {
    const int64_t incidence_bytes = int64_t{8} * nodes_each() * components_ * components_;
    const RowPlan plan(group_, discretisation_.find_incidences(index_).to_host(queue_),
                       scratch_bytes(queue_.device().properties()) / incidence_bytes);
    return rows_.emplace(
        DeviceRows{upload(queue_, plan.row_nodes), upload(queue_, plan.incidence_starts),
                   upload(queue_, plan.entries), upload(queue_, plan.incidence_of_entry),
                   upload(queue_, plan.elements), plan.chunks, plan.repeats});
  }
  return *rows_;
}

} // namespace ferry::fem
