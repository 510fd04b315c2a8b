// How the element matrices of any element and physics are shared out among work-items.
//
// A group takes a batch of elements. Its work-items first share out the Gauss points, and leave
// their geometry in local memory. Then each integrates one column of an element's matrix, in passes
// over as many nodes as fit its registers. On a CPU a group is one work-item, and has no barrier.
#pragma once

#include "fem/elements/reference_element.hpp"
#include "fem/forms/form_source.hpp"

namespace ferry::fem {

class WorkDivision {
public:
  WorkDivision(int32_t components, const ReferenceElement &element, bool for_cpu);

  int32_t group_size() const { return group_size_; }
  int32_t batch() const { return batch_; }
  /// The element's nodes, rounded up to whole passes.
  int32_t padded_nodes() const {
    return (nodes_ + nodes_per_pass_ - 1) / nodes_per_pass_ * nodes_per_pass_;
  }
  /// The work-items that share a row of the matrix when it is summed.
  int32_t lanes() const { return lanes_; }

  /// kernels/fem/assembly/element_matrices.cl
  Source matrices_source(const Formulation &formulation, Term term) const;
  /// kernels/fem/assembly/sum_rows.cl
  Source rows_source() const;

private:
  int32_t components_;
  int32_t nodes_;
  int32_t points_;
  /// Whether the element's sizes are compiled in. Otherwise many elements share one program.
  bool is_fixed_;
  int32_t group_size_;
  int32_t batch_;
  int32_t nodes_per_pass_;
  int32_t lanes_;
};

} // namespace ferry::fem
