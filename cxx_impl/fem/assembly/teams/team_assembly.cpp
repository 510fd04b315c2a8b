#include "fem/assembly/teams/team_assembly.hpp"

#include <algorithm>

namespace ferry::fem {
namespace {

/// A bit for each point with a negative weight. No built-in rule has more than 27 points.
int64_t negative_points(const ReferenceElement &element) {
  int64_t bits = 0;
  for (int64_t point = 0; point < element.point_count(); ++point) {
    bits |= int64_t{element.weights[point] < 0} << point;
  }
  return bits;
}

} // namespace

TeamAssembly::TeamAssembly(Discretisation &discretisation, Form &form, Quadrature &quadrature,
                           const linalg::DevicePattern &pattern,
                           std::span<const Incidences> incidences)
    : queue_(discretisation.queue()), form_(form), quadrature_(quadrature) {
  const int64_t longest_row = pattern.longest_row();
  int64_t geometry_count = 0;
  for (size_t index = 0; index < incidences.size(); ++index) {
    const ElementGroup &elements = discretisation.mesh().groups()[index];
    const Incidences &own = incidences[index];
    const int32_t nodes_each = elements.reference.node_count;
    const TeamDivision division(elements.reference, form.formulation(), longest_row);
    const TeamDivision::Tiles tiles = division.cut_tiles(pattern, own);
    const auto tile_count = static_cast<int32_t>(tiles.first_nodes.size());
    const Buffer first_nodes = upload(queue_, tiles.first_nodes);
    const Buffer table = upload(queue_, tiles.table);
    const Buffer last_turn = upload(queue_, std::vector<int32_t>{0});
    // Two places share a word.
    const Buffer places(queue_.device(), ValueType::int32,
                        divide_up(own.entries.count() * (nodes_each + 1), 2));
    discretisation.planning_kernels().launch(
        "write_places", pattern.node_count(), nodes_each, pattern.components, tile_count,
        first_nodes, table, own.connectivity, own.device_starts, own.entries,
        pattern.device_row_starts, pattern.columns, Kernel::untyped(places), last_turn);
    groups_.push_back({division,
                       {tile_count, TeamDivision::group_size},
                       download<int32_t>(queue_, last_turn)[0] + 1,
                       table,
                       own.entries,
                       places});
    geometry_count = std::max(geometry_count, elements.size() * division.geometry_size());
  }
  geometry_ = Buffer(queue_.device(), ValueType::float64, geometry_count);
}

bool TeamAssembly::can_assemble(Term term) const {
  return term == Term::stiffness &&
         form_.fields().location(Field::coefficients) != Location::by_point;
}

void TeamAssembly::assemble(Term term, const linalg::Matrix &matrix) {
  quadrature_.require_valid_elements();
  // A single group reaches every block, so the matrix need not be cleared first.
  const bool adds = groups_.size() > 1;
  if (adds) {
    fill_with_zeros(queue_, matrix.values());
  }
  for (size_t index = 0; index < groups_.size(); ++index) {
    Group &group = groups_[index];
    const DeviceGroup &elements = quadrature_.groups()[index];
    const DeviceRule &rule = quadrature_.matrix_rule(elements, term);
    const int64_t negative = negative_points(rule.element);
    const Kernels &kernels = group.kernels.get({form_.revision(), negative}, [&] {
      const Source source = group.division.source(form_.formulation(), group.turns, negative);
      return Kernels{{queue_.device(), source, "find_geometry"},
                     {queue_.device(), source, "assemble"}};
    });
    quadrature_.launch(kernels.find_geometry,
                       Groups::covering(elements.size() * group.division.padded_points()), elements,
                       rule, {elements.size(), geometry_});
    kernels.assemble.launch(queue_, group.work, group.tiles, group.entries,
                            Kernel::untyped(group.places), geometry_, rule.by_node,
                            rule.division.padded_nodes(), int32_t{adds}, matrix.values());
  }
}

} // namespace ferry::fem
