#include "fem/assembly/vector_assembler.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::fem {

void VectorAssembler::add_loads(const Buffer &rhs) {
  discretisation_.equations().lifting()->follow(rhs, [&] {
    discretisation_.equation_map().add(integrate_to_unknowns(ElementVector::loads), rhs);
  });
}

void VectorAssembler::add_element_vectors(const Buffer &vectors, const Buffer &rhs) {
  discretisation_.equations().lifting()->follow(
      rhs, [&] { discretisation_.equation_map().add(sum_to_unknowns(vectors), rhs); });
}

void VectorAssembler::get_lumped_mass(const Buffer &masses) {
  discretisation_.equation_map().set(integrate_to_unknowns(ElementVector::lumped_masses), masses);
}

void VectorAssembler::get_reactions(const linalg::Matrix *matrix, const Buffer &reactions) {
  const Buffer &loads = integrate_to_unknowns(ElementVector::loads);
  VectorKernels &kernels = discretisation_.kernels();
  if (matrix == nullptr) {
    kernels.launch("negate", loads.count(), loads, reactions);
  } else {
    kernels.launch("find_reactions", loads.count(), discretisation_.components(),
                   matrix->structure().row_starts, matrix->structure().columns,
                   matrix->values_for_reading(), form_.solution(), loads, reactions);
    matrix->add_coupling_forces(form_.solution(), reactions);
  }
}

const Buffer &VectorAssembler::sum_to_unknowns(const Buffer &vectors) {
  const int32_t components = discretisation_.components();
  fill_with_zeros(queue_,
                  ensure_count(queue_, by_unknown_, discretisation_.equations().unknown_count()));
  for (DeviceGroup &group : quadrature_.groups()) {
    const Incidences &incidences = group.incidences();
    discretisation_.kernels().launch("add_to_unknowns", by_unknown_.count(), components,
                                     group.nodes_each(), incidences.device_starts,
                                     incidences.entries, group.first_entries, group.order, vectors,
                                     by_unknown_);
  }
  return by_unknown_;
}

const Buffer &VectorAssembler::integrate_to_unknowns(ElementVector which) {
  ensure_count(queue_, element_vectors_, discretisation_.count_of(ElementArray::load_vectors));
  quadrature_.integrate_vectors(which, element_vectors_);
  sum_to_unknowns(element_vectors_);
  if (which == ElementVector::loads) {
    form_.face_loads().add_loads(discretisation_.coordinates().values(), form_.solution(),
                                 by_unknown_);
  }
  return by_unknown_;
}

} // namespace ferry::fem
