#include "fem/mesh/incidences.hpp"

#include <numeric>

namespace ferry::fem {

Incidences::Incidences(VectorKernels &kernels, const Buffer &nodes, int64_t node_count)
    : connectivity(nodes), entries(kernels.queue().device(), ValueType::int32, nodes.count()) {
  Queue &queue = kernels.queue();
  const Buffer ends(queue.device(), ValueType::int32, node_count + 1);
  fill_with_zeros(queue, ends);
  kernels.launch("count_incidences", nodes.count(), nodes, ends);
  starts = download<int32_t>(queue, ends);
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  device_starts = upload(queue, starts);
  copy(queue, device_starts, ends, node_count);
  kernels.launch("list_incidences", nodes.count(), nodes, ends, entries);
  kernels.launch("sort_incidences", node_count, device_starts, entries);
  queue.finish();
}

} // namespace ferry::fem
