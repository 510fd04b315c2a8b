// The lists of the elements around each node, packed for the tile kernels.
#pragma once

#include "fem/mesh/pattern.hpp"
#include "runtime/programs/source.hpp"

namespace ferry::fem {

/// A record is a few 32-bit words. It names nodes by their slots: their positions among the columns
/// of the row that the work-item sums.
struct RecordFormat {
  enum class Kind {
    /// The node's entry in the connectivity, then the slots of the element's nodes.
    element,
    /// The same for a hex8, mirrored so that the node is first, with its nodes along the axes.
    hex8,
    /// Steps of a TriangleStrip, each a slot above two flags, then a word for the element of each.
    strip
  };

  /// The narrowest format for rows of up to that many blocks.
  RecordFormat(Kind kind, int32_t node_count, int64_t longest_row);

  /// Gives a program the constants with which it reads such records.
  void define_in(Source &source) const;

  Kind kind;
  int32_t packed_bits = 8; ///< The bits of a slot, or of a step.
  int32_t head_words = 0;  ///< All words but those with a strip's elements.
  int32_t words = 0;
};

/// A tile's records are stored as (node, word, record), so adjacent work-items read adjacent words.
struct IncidenceRecords {
  static constexpr uint32_t none = UINT32_MAX; ///< In the first word, after a node's last record.

  Buffer tile_starts; ///< In words.
  Buffer words;
};

/// `kernels` are those of planning_source(). `tile_nodes` has the first node of each tile, and the
/// number of nodes.
IncidenceRecords write_records(VectorKernels &kernels, const RecordFormat &format,
                               const std::vector<int32_t> &tile_nodes,
                               const linalg::DevicePattern &pattern, const ElementGroup &group,
                               const Incidences &incidences);

} // namespace ferry::fem
