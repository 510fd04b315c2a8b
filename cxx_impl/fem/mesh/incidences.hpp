// An incidence is one occurrence of a node in an element, that is, one entry of the connectivity.
// This lists each node's incidences. They ascend, and an element that repeats the node is there
// once for each repeat.
#pragma once

#include "fem/vector_kernels.hpp"

#include <span>

namespace ferry::fem {

/// Where each node's incidences start, and then their end.
struct IncidenceStarts {
  int32_t count_of(int64_t node) const { return starts[node + 1] - starts[node]; }

  std::vector<int32_t> starts;
};

struct HostIncidences : IncidenceStarts {
  std::span<const int32_t> of(int64_t node) const {
    return {entries.data() + starts[node], entries.data() + starts[node + 1]};
  }

  std::vector<int32_t> entries;
};

/// The lists on the device, where they are also built.
struct Incidences : IncidenceStarts {
  /// `kernels` are those of planning_source().
  Incidences(VectorKernels &kernels, const Buffer &nodes, int64_t node_count);

  HostIncidences to_host(Queue &queue) const { return {*this, download<int32_t>(queue, entries)}; }

  Buffer connectivity;
  Buffer device_starts;
  Buffer entries;
};

} // namespace ferry::fem
