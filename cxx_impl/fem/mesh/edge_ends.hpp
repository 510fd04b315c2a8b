// The corners between which the nodes of quadratic elements lie, for multigrid's first coarse
// level.
#pragma once

#include "fem/mesh/mesh.hpp"
#include "runtime/devices/queue.hpp"
#include "runtime/memory/buffer.hpp"

namespace ferry::fem {

/// As linalg::NodeGeometry::edge_ends. It is null if the mesh has no quadratic element.
Buffer upload_edge_ends(Queue &queue, const Mesh &mesh);

} // namespace ferry::fem
