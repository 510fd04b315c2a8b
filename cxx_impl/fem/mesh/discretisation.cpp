#include "fem/mesh/discretisation.hpp"

#include "fem/mesh/element_check.hpp"

namespace ferry::fem {
namespace {

Mesh empty_mesh(int32_t components, int64_t node_count, int32_t base) {
  const int64_t max_nodes = Mesh::max_count / components;
  require(node_count >= 0 && node_count <= max_nodes, "node_count is ", node_count,
          "; it must be from 0 to ", max_nodes);
  require(base == 0 || base == 1, "base is ", base, "; it must be 0 or 1");
  return {node_count, base};
}

} // namespace

Discretisation::Discretisation(std::shared_ptr<Queue> queue, int32_t dimensions, int32_t components,
                               int64_t node_count, int32_t base)
    : queue_(std::move(queue)), components_(components),
      mesh_(empty_mesh(components, node_count, base)), catalogue_(dimensions, base),
      coordinates_(kernels_, mesh_, dimensions) {
  queue_->device().require_double("finite elements");
}

const EquationMap &Discretisation::equation_map() {
  return equation_map_.get({equations_.revision()},
                           [&] { return EquationMap(kernels_, equations_); });
}

int64_t Discretisation::count_of(ElementArray array) const {
  int64_t count = 0;
  for (const ElementGroup &group : mesh_.groups()) {
    const int64_t width = int64_t{group.reference.node_count} * components_;
    count += group.size() * width * (array == ElementArray::load_vectors ? 1 : width);
  }
  return count;
}

int64_t Discretisation::leading_dimension(MeshArray array) const {
  if (array == MeshArray::coordinates) {
    return coordinates_.leading_dimension();
  }
  return array == MeshArray::connectivity ? connectivity_dimension_ : equations_dimension_;
}

void Discretisation::set_leading_dimension(MeshArray array, int64_t leading_dimension) {
  require(leading_dimension >= 0 && leading_dimension <= Mesh::max_count, "leading_dimension is ",
          leading_dimension, "; it must be from 0 to ", Mesh::max_count);
  if (array == MeshArray::coordinates) {
    coordinates_.set_leading_dimension(leading_dimension);
  } else {
    (array == MeshArray::connectivity ? connectivity_dimension_ : equations_dimension_) =
        leading_dimension;
  }
}

void Discretisation::set_part(const IntegerArray &nodes) {
  if (structure_ || mesh_.revision() + equations_.revision() + coordinates_.revision() > 0) {
    fail(Status::state, "the plan already has nodes, elements, equation numbers, prescribed values "
                        "or coordinates; make it a part first, and only once");
  }
  mesh_.set_part(nodes);
  equations_.reset_numbers();
}

void Discretisation::add_elements(ElementType type, int32_t gauss_points,
                                  const IntegerArray &connectivity) {
  require_no_structure("elements");
  const ReferenceElement &reference = catalogue_.reference(type, gauss_points);
  mesh_.add_elements(reference, catalogue_.order(type), connectivity, connectivity_dimension_);
}

void Discretisation::set_equations(const IntegerArray &numbers, bool by_element) {
  require_no_structure("equation numbers");
  if (by_element) {
    equations_.set_element_numbers(numbers, equations_dimension_);
  } else {
    equations_.set_numbers(numbers, equations_dimension_);
  }
}

void Discretisation::set_prescribed(const IntegerArray &nodes, const IntegerArray &components,
                                    const double *values) {
  equations_.set_prescribed(nodes, components, values,
                            structure_ ? &structure_->numbering : nullptr);
}

void Discretisation::require_valid_elements(const LaunchCheck &launch_check) {
  passed_check_.get(geometry_revisions(), [&] {
    const Buffer &coordinates = coordinates_.values();
    if (!element_faults_) {
      element_faults_ = Buffer(queue_->device(), ValueType::int32, 2);
    }
    check_elements(*queue_, mesh_, coordinates, element_faults_,
                   [&](size_t group) { launch_check(group, element_faults_); });
    return std::monostate();
  });
}

const Buffer &Discretisation::connectivity(size_t group) {
  return connectivities_.get({mesh_.revision()}, [&] {
    std::vector<Buffer> uploaded;
    for (const ElementGroup &each : mesh_.groups()) {
      uploaded.push_back(upload(*queue_, each.nodes));
    }
    return uploaded;
  })[group];
}

Incidences Discretisation::find_incidences(size_t group) {
  return {planning_kernels_, connectivity(group), mesh_.node_count()};
}

std::vector<Incidences> Discretisation::find_incidences() {
  std::vector<Incidences> incidences;
  for (size_t group = 0; group < mesh_.groups().size(); ++group) {
    incidences.push_back(find_incidences(group));
  }
  return incidences;
}

std::shared_ptr<const linalg::Structure>
Discretisation::make_structure(const linalg::DevicePattern &pattern,
                               linalg::Numbering numbering) const {
  return std::make_shared<linalg::Structure>(queue_, pattern, std::move(numbering), mesh_.base());
}

void Discretisation::require_no_structure(std::string_view subject) const {
  if (structure_) {
    fail(Status::state, "the pattern is built, which fixes the ", subject,
         "; give them before ferry_fem_create_matrix, or make a new plan");
  }
}

} // namespace ferry::fem
