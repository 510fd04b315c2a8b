#include "fem/mesh/pattern.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::fem {
namespace {

/// Those of one connectivity that has all the groups in turn.
Incidences join_groups(VectorKernels &kernels, const Mesh &mesh,
                       std::span<const Incidences> groups) {
  const Buffer joined(kernels.queue().device(), ValueType::int32, mesh.entry_count());
  for (int64_t offset = 0; const Incidences &group : groups) {
    const int64_t count = group.connectivity.count();
    copy(kernels.queue(), group.connectivity, run_of(count), joined,
         run_of(joined, offset, count, "connectivity"));
    offset += count;
  }
  return {kernels, joined, mesh.node_count()};
}

/// Where the hash table of each work-item starts, and then the end of the last.
std::vector<int64_t> place_tables(const Incidences &incidences, int64_t node_count,
                                  int64_t most_nodes) {
  std::vector<int64_t> starts(divide_up(node_count, nodes_per_pattern_item) + 1);
  for (int64_t node = 0; node < node_count; ++node) {
    int64_t &size = starts[node / nodes_per_pattern_item + 1];
    size = std::max(size, std::min(incidences.count_of(node) * most_nodes, 2 * node_count));
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  return starts;
}

linalg::DevicePattern find_neighbours(VectorKernels &kernels, const Mesh &mesh,
                                      const Incidences &incidences, int32_t components) {
  Queue &queue = kernels.queue();
  std::vector<int32_t> layout{0};
  int32_t most_nodes = 0;
  for (const ElementGroup &group : mesh.groups()) {
    const int32_t end = layout.back() + static_cast<int32_t>(group.nodes.size());
    layout.insert(layout.end(), {group.reference.node_count, end});
    most_nodes = std::max(most_nodes, group.reference.node_count);
  }
  const std::vector<int64_t> starts = place_tables(incidences, mesh.node_count(), most_nodes);
  const Buffer groups = upload(queue, layout);
  const Buffer table_starts = upload(queue, starts);
  const Buffer tables(queue.device(), ValueType::int32, starts.back());
  const Buffer row_starts(queue.device(), ValueType::int64, mesh.node_count() + 1);
  const auto launch = [&](int32_t writes, const Buffer &columns) {
    kernels.launch("find_neighbours", std::ssize(starts) - 1, mesh.node_count(), writes, most_nodes,
                   groups, incidences.connectivity, incidences.device_starts, incidences.entries,
                   table_starts, tables, row_starts, columns);
  };

  fill_with_zeros(queue, row_starts);
  launch(0, groups); // It writes no columns, so any integers stand in for them.
  linalg::BlockRows rows{components, download<int64_t>(queue, row_starts)};
  std::partial_sum(rows.row_starts.begin(), rows.row_starts.end(), rows.row_starts.begin());
  write(queue, rows.row_starts.data(), row_starts, row_starts.count());
  const Buffer columns(queue.device(), ValueType::int32, rows.block_count());
  launch(1, columns);
  queue.finish();
  return {std::move(rows), row_starts, columns};
}

} // namespace

linalg::DevicePattern build_pattern(VectorKernels &kernels, const Mesh &mesh,
                                    std::span<const Incidences> incidences, int32_t components) {
  if (incidences.size() == 1) {
    return find_neighbours(kernels, mesh, incidences.front(), components);
  }
  return find_neighbours(kernels, mesh, join_groups(kernels, mesh, incidences), components);
}

} // namespace ferry::fem
