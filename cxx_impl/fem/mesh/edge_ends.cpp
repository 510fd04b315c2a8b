#include "fem/mesh/edge_ends.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::fem {

Buffer upload_edge_ends(Queue &queue, const Mesh &mesh) {
  if (std::ranges::all_of(mesh.groups(), [](const ElementGroup &group) {
        return edge_ends(group.reference.type).empty();
      })) {
    return {};
  }
  constexpr int32_t unknown = -1;
  std::vector<int32_t> ends(2 * mesh.node_count(), unknown);
  for (const ElementGroup &group : mesh.groups()) {
    const auto places = edge_ends(group.reference.type);
    for (int64_t element = 0; element < group.size(); ++element) {
      const std::span<const int32_t> nodes = group.nodes_of(element);
      for (size_t place = 0; place < nodes.size(); ++place) {
        const int32_t first = nodes[places.empty() ? place : places[place][0]];
        int32_t *pair = &ends[int64_t{2} * nodes[place]];
        // A node that is a corner of any element counts as a corner.
        if (first == nodes[place]) {
          pair[0] = pair[1] = first;
        } else if (pair[0] == unknown) {
          pair[0] = first;
          pair[1] = nodes[places[place][1]];
        }
      }
    }
  }
  for (size_t index = 0; index < ends.size(); ++index) {
    ends[index] = ends[index] == unknown ? static_cast<int32_t>(index / 2) : ends[index];
  }
  return upload(queue, ends);
}

} // namespace ferry::fem
