#include "fem/assembly/tiles/tile_plan.hpp"

#include "fem/assembly/strategy.hpp"
#include "fem/mesh/element_check.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::fem {
namespace {

std::vector<const IncidenceStarts *> starts_of(std::span<const Incidences> groups) {
  std::vector<const IncidenceStarts *> starts;
  for (const Incidences &group : groups) {
    starts.push_back(&group);
  }
  return starts;
}

} // namespace

TilePlan::TilePlan(Discretisation &discretisation, Form &form, const linalg::DevicePattern &pattern,
                   std::span<const Incidences> incidences, const tuning::Choice &choice)
    : discretisation_(discretisation), form_(form),
      tiling_(pattern, starts_of(incidences), usable_local_bytes(queue_.device().properties()),
              choice),
      tile_nodes_(upload(queue_, tiling_.tile_nodes())),
      tiles_(tiling_.groups(form.formulation())) {
  for (size_t index = 0; index < incidences.size(); ++index) {
    const ElementGroup &elements = mesh_.groups()[index];
    const IncidenceRecords records =
        write_records(discretisation.planning_kernels(),
                      tiling_.record_format(form.formulation(), elements.reference),
                      tiling_.tile_nodes(), pattern, elements, incidences[index]);
    std::vector<double> shapes = elements.reference.gradients;
    shapes.insert(shapes.end(), elements.reference.values.begin(), elements.reference.values.end());
    groups_.push_back({records.tile_starts, records.words, upload(queue_, shapes)});
  }
}

void TilePlan::require_valid_elements() {
  discretisation_.require_valid_elements([&](size_t index, const Buffer &faults) {
    Group &group = groups_[index];
    if (!group.check) {
      group.check.emplace(queue_.device(), source(index, tiling_.sums_in_local_memory()),
                          "check_elements");
    }
    const int64_t count = mesh_.groups()[index].size();
    group.check->launch(queue_, Groups::covering(count), count, discretisation_.connectivity(index),
                        discretisation_.coordinates().values(), flatness, faults);
  });
}

void TilePlan::assemble_isotropic(const linalg::Matrix &matrix) {
  const linalg::Structure &structure = matrix.structure();
  for (size_t index = 0; index < groups_.size(); ++index) {
    const Group &group = groups_[index];
    const Buffer &element_materials = materials(index);
    for (const Kernel &kernel : kernels(index)) {
      kernel.launch(queue_, tiles_, discretisation_.coordinates().values(),
                    form_.fields().values(Field::coefficients), element_materials,
                    int32_t{element_materials.count() > 0}, tile_nodes_, group.tile_starts,
                    group.records, structure.row_starts, structure.columns, group.shapes,
                    int32_t{index > 0}, matrix.values());
    }
  }
}

void TilePlan::assemble_scalar(Quadrature &quadrature, const linalg::Matrix &matrix) {
  const linalg::Structure &structure = matrix.structure();
  for (size_t index = 0; index < groups_.size(); ++index) {
    const Group &group = groups_[index];
    const DeviceGroup &elements = quadrature.groups()[index];
    for (const Kernel &kernel : kernels(index)) {
      quadrature.launch(kernel, tiles_, elements, elements.rule(Term::stiffness),
                        {tile_nodes_, group.tile_starts, group.records, structure.row_starts,
                         structure.columns, group.shapes, int32_t{index > 0}, matrix.values()});
    }
  }
}

Source TilePlan::source(size_t group, bool in_local_memory) const {
  return tiling_.source(form_.formulation(), mesh_.groups()[group].reference, in_local_memory);
}

const std::vector<Kernel> &TilePlan::kernels(size_t group) {
  return groups_[group].kernels.get({form_.revision()}, [&] {
    std::vector<Kernel> made;
    made.emplace_back(queue_.device(), source(group, tiling_.sums_in_local_memory()), "assemble");
    if (tiling_.sums_in_local_memory() && tiling_.sums_in_matrix()) {
      made.emplace_back(queue_.device(), source(group, false), "assemble");
    }
    return made;
  });
}

const Buffer &TilePlan::materials(size_t group) {
  const Fields &fields = form_.fields();
  const Location location = fields.location(Field::coefficients);
  const Revisions revisions{fields.element_materials_revision(), static_cast<int64_t>(location)};
  return groups_[group].materials.get(revisions, [&] {
    const std::vector<int32_t> &positions = mesh_.groups()[group].positions;
    if (location == Location::by_element) {
      return upload(queue_, positions);
    }
    std::vector<int32_t> of_group;
    if (location == Location::by_material && !fields.element_materials().empty()) {
      of_group.resize(positions.size());
      std::ranges::transform(positions, of_group.begin(), [&](int32_t position) {
        return fields.element_materials()[position];
      });
    }
    return upload(queue_, of_group);
  });
}

} // namespace ferry::fem
