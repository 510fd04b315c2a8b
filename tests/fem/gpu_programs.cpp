#include "kernels/gpu_programs.hpp"

#include "fem/assembly/teams/team_division.hpp"
#include "fem/assembly/tiles/tiling.hpp"
#include "fem/assembly/work_division.hpp"
#include "fem/forms/face_loads.hpp"
#include "fem/planning_source.hpp"
#include "fem/vector_kernels.hpp"

#include <numeric>

namespace ferry::fem {
namespace {

/// The places of the constants of ferry_physics.
enum PhysicsPlace : int32_t {
  diffusion = 1,
  elasticity,
  anisotropic_elasticity,
  weak_form,
  integrand
};

/// Every element with every rule, on a mesh of that one element.
void add_assembly(Sources &sources, PhysicsPlace physics, ElementType type) {
  Formulation formulation = Formulation::solid(physics_at(physics), 0);
  formulation.integrand = {"A[0][0] = u * x[0]; B[1] = du[2]; C = material[0];", 1};
  std::vector<int32_t> nodes(traits(type).node_count);
  std::iota(nodes.begin(), nodes.end(), 0);
  for (const GaussRule &rule : gauss_rules(type)) {
    Mesh mesh(std::ssize(nodes), 0);
    mesh.add_elements({type, rule}, nodes,
                      {ValueType::int32, nodes.data(), std::ssize(nodes), "nodes"}, 0);
    const ElementGroup &group = mesh.groups().front();
    const std::string name = concat("assemble_", static_cast<int32_t>(physics), '_',
                                    traits(type).name, '_', rule.size());
    if (!Tiling::suits(mesh, formulation)) {
      const TeamDivision division(group.reference, formulation, mesh.node_count());
      sources.emplace_back(
          name, division.source(formulation, rule.size() == 1 ? 2 : 1, rule.size() == 5));
      continue;
    }
    linalg::BlockRows pattern{formulation.components};
    IncidenceStarts starts{{0}};
    for (const int32_t node : nodes) {
      pattern.row_starts.push_back((node + 1) * mesh.node_count());
      starts.starts.push_back(node + 1);
    }
    const std::vector<const IncidenceStarts *> incidences{&starts};
    const Tiling tiling(pattern, incidences, int64_t{48} * 1024);
    sources.emplace_back(name, tiling.source(formulation, group.reference, true));
    if (physics == elasticity && type == ElementType::hex8 && rule.size() == 8) {
      add_candidates(sources, name, tiling_candidates(mesh, formulation, any_gpu()),
                     [&](const auto &choice) {
                       return Tiling(pattern, incidences, int64_t{48} * 1024, choice)
                           .source(formulation, group.reference, true);
                     });
    }
    if (rule.size() == 1) {
      sources.emplace_back(name + "_wide", tiling.source(formulation, group.reference, false));
    }
  }
}

/// Each physics in some space, and the sizes of element that have kernels of their own.
void add_forms(Sources &sources) {
  const Integrand statements{
      "state[0] += u[0]; A[0][1][1][0] = material[0] * du[1][1]; C[0][1] = x[2]; S[1] = 1;", 1, 0,
      1};
  const std::vector<std::tuple<PhysicsPlace, Space, int32_t, ElementType>> cases{
      {diffusion, Space::plane_strain, 1, ElementType::tri3},
      {elasticity, Space::solid, 3, ElementType::tet10},
      {elasticity, Space::solid, 3, ElementType::hex20},
      {elasticity, Space::plane_stress, 2, ElementType::quad8},
      {anisotropic_elasticity, Space::axisymmetric, 2, ElementType::tri6},
      {weak_form, Space::solid, 8, ElementType::prism6},
      {integrand, Space::solid, 2, ElementType::hex8}};
  for (const auto &[physics, space, components, type] : cases) {
    const Formulation formulation{&physics_at(physics), space, components, 0, statements};
    const ReferenceElement element(
        type, gauss_rule(type, type == ElementType::tet10 ? 4 : traits(type).mass_points));
    const WorkDivision division(components, element, false);
    const std::string name = concat(static_cast<int32_t>(physics), '_', element.name);
    sources.emplace_back("points_" + name, quadrature_source(formulation, element.node_count));
    sources.emplace_back("matrices_" + name,
                         division.matrices_source(formulation, Term::stiffness));
    sources.emplace_back("masses_" + name, division.matrices_source(formulation, Term::mass));
    sources.emplace_back("rows_" + name, division.rows_source());
    if (!formulation.physics->properties.empty()) {
      sources.emplace_back("properties_" + name, properties_source(formulation));
    }
  }
  sources.emplace_back("fem_planning", planning_source());
  sources.emplace_back("fem_vectors", vectors_source());
  sources.emplace_back("fem_faces", face_loads_source());
}

} // namespace

void add_gpu_programs(Sources &sources) {
  add_forms(sources);
  for (const PhysicsPlace physics : {diffusion, elasticity}) {
    for (int32_t type = 1; type <= static_cast<int32_t>(ElementType::hex20); ++type) {
      add_assembly(sources, physics, static_cast<ElementType>(type));
    }
  }
  add_assembly(sources, weak_form, ElementType::prism6);
  add_assembly(sources, integrand, ElementType::tet4);
  add_assembly(sources, integrand, ElementType::hex8);
}

} // namespace ferry::fem
