// The order in which the matrices of one group of elements are summed. It never varies.
//
// A row here is a node of the group, and each of its incidences (see incidences.hpp) contributes
// that node's rows of one element matrix. The rows are cut into chunks that fit a scratch array.
// For each chunk, one kernel writes the values of all its incidences to that array, in the order of
// the rows. A second kernel reads them in sequence, and writes each row of the matrix once.
#pragma once

#include "fem/mesh/incidences.hpp"
#include "fem/mesh/mesh.hpp"

namespace ferry::fem {

struct RowPlan {
  struct Chunk {
    int32_t first_row;
    int32_t row_count;
    int32_t first_incidence;
    int32_t incidence_count;
    int64_t first_element; ///< In `elements`.
    int64_t element_count;
  };

  /// A chunk has up to `max_incidences`, unless one row has more.
  RowPlan(const ElementGroup &group, const HostIncidences &incidences, int64_t max_incidences);

  std::vector<int32_t> row_nodes;
  std::vector<int32_t> incidence_starts; ///< Of each row, and the end.
  std::vector<int32_t> entries;          ///< Of each incidence; ascending in each row.
  std::vector<int32_t> incidence_of_entry;
  /// The elements of each chunk in turn. An element that touches several chunks is in each.
  std::vector<int32_t> elements;
  std::vector<Chunk> chunks;
  /// The most times that an element has the same node.
  int32_t repeats = 1;
};

} // namespace ferry::fem
