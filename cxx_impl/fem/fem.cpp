#include "fem/fem.hpp"

#include "fem/mesh/edge_ends.hpp"

namespace ferry::fem {

Fem::Fem(std::shared_ptr<Queue> queue, const Formulation &formulation, int64_t node_count)
    : discretisation_(std::move(queue), formulation.dimensions(), formulation.checked_components(),
                      node_count, formulation.base),
      form_(discretisation_, formulation) {}

void Fem::set_part(const IntegerArray &nodes) {
  if (form_.fields().depends_on_nodes()) {
    fail(Status::state, "the plan already has a field by node; make it a part first");
  }
  discretisation_.set_part(nodes);
}

void Fem::add_elements(ElementType type, int32_t gauss_points, const IntegerArray &connectivity) {
  // A fixed pattern is the stronger reason, and the discretisation gives it.
  if (!discretisation_.structure() &&
      (mesh().has_labels() || form_.fields().depends_on_elements())) {
    fail(Status::state,
         "the elements already have labels, materials or fields; add all elements first");
  }
  discretisation_.add_elements(type, gauss_points, connectivity);
}

std::shared_ptr<linalg::Matrix> Fem::create_matrix() {
  linalg::NodeGeometry geometry;
  geometry.edge_ends = upload_edge_ends(discretisation_.queue(), mesh());
  // Rigid motions are harmless as further modes if the components are no displacements.
  if (discretisation_.components() == formulation().dimensions()) {
    geometry.dimensions = formulation().dimensions();
    geometry.coordinates = discretisation_.coordinates().shared_values();
  }
  std::shared_ptr<linalg::Matrix> matrix = matrices_.create_matrix();
  matrix->set_geometry(std::move(geometry));
  return matrix;
}

void Fem::assemble(Term term, linalg::Matrix &matrix) {
  require_own(matrix);
  matrices_.assemble(term, matrix);
}

void Fem::assemble_element_matrices(linalg::Matrix &matrix, const Buffer &matrices) {
  require_own(matrix);
  require_doubles(matrices, count_of(ElementArray::stiffness_matrices), "matrices");
  matrices_.sum_element_matrices(matrices, matrix);
}

void Fem::get_element_arrays(ElementArray array, const Buffer &values) {
  require_doubles(values, count_of(array), "values");
  if (array == ElementArray::load_vectors) {
    quadrature_.integrate_vectors(ElementVector::loads, values);
  } else {
    quadrature_.integrate_matrices(
        array == ElementArray::mass_matrices ? Term::mass : Term::stiffness, values);
  }
}

void Fem::apply_prescribed(linalg::Matrix &matrix, const Buffer &rhs) {
  require_own(matrix);
  require_doubles(rhs, equation_count(), "rhs");
  discretisation_.equations().lifting_on(discretisation_.queue()).apply(matrix, rhs);
}

void Fem::add_loads(const Buffer &rhs) {
  require_doubles(rhs, equation_count(), "rhs");
  vectors_.add_loads(rhs);
}

void Fem::add_element_vectors(const Buffer &vectors, const Buffer &rhs) {
  require_doubles(vectors, count_of(ElementArray::load_vectors), "vectors");
  require_doubles(rhs, equation_count(), "rhs");
  vectors_.add_element_vectors(vectors, rhs);
}

void Fem::get_lumped_mass(const Buffer &masses) {
  require_doubles(masses, equation_count(), "masses");
  vectors_.get_lumped_mass(masses);
}

void Fem::set_solution(const Buffer &solution) {
  require_doubles(solution, equation_count(), "solution");
  form_.set_solution(solution);
}

void Fem::get_point_results(PointResult result, const Buffer &values) {
  require_doubles(values, count_of(result), "values");
  quadrature_.get_point_results(result, values);
}

void Fem::get_reactions(const linalg::Matrix *matrix, const Buffer &reactions) {
  require(matrix != nullptr || form_.physics().has_integrand,
          "matrix is a null handle, which only a plan with an integrand may pass");
  if (matrix != nullptr) {
    require_own(*matrix);
  }
  require_doubles(reactions, unknown_count(), "reactions");
  vectors_.get_reactions(matrix, reactions);
}

void Fem::require_own(const linalg::Matrix &matrix) const {
  require(&matrix.structure() == discretisation_.structure().get(),
          "matrix was made by another plan");
}

void Fem::require_doubles(const Buffer &buffer, int64_t count, std::string_view name) const {
  buffer.require_holds(discretisation_.queue().device(), ValueType::float64, count, name);
}

} // namespace ferry::fem
