// The sparsity pattern of a mesh's matrices: two nodes are coupled if an element has both.
//
// It is built on the device, in two passes: the first counts each row's columns and the second
// writes them. A work-item takes a few nodes in turn, and finds the distinct nodes of each one's
// elements with a hash table, so the time for a row grows only with its number of elements.
#pragma once

#include "fem/mesh/incidences.hpp"
#include "fem/mesh/mesh.hpp"
#include "linalg/sparse/structure.hpp"

namespace ferry::fem {

/// They share a table, which saves memory and keeps the table in the cache.
inline constexpr int64_t nodes_per_pattern_item = 8;

/// `kernels` are those of planning_source(), and `incidences` has those of each of the mesh's
/// groups.
linalg::DevicePattern build_pattern(VectorKernels &kernels, const Mesh &mesh,
                                    std::span<const Incidences> incidences, int32_t components);

} // namespace ferry::fem
