#include "fem/assembly/quadrature.hpp"

#include "fem/forms/form_source.hpp"
#include "fem/mesh/element_check.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::fem {

std::vector<DeviceGroup> &Quadrature::groups() {
  return groups_.get({mesh_.revision()}, [&] {
    const DeviceGroup::Starts starts(mesh_);
    std::vector<DeviceGroup> uploaded;
    uploaded.reserve(mesh_.groups().size());
    for (size_t index = 0; index < mesh_.groups().size(); ++index) {
      uploaded.emplace_back(discretisation_, index, starts);
    }
    return uploaded;
  });
}

void Quadrature::require_valid_elements() {
  discretisation_.require_valid_elements([&](size_t index, const Buffer &faults) {
    const DeviceGroup &group = groups()[index];
    launch(point_kernel("check_points"), Groups::covering(group.size()), group,
           group.rule(Term::stiffness), {group.size(), flatness, faults});
  });
}

void Quadrature::get_point_results(PointResult result, const Buffer &results) {
  if (result >= PointResult::strain) {
    form_.require_inputs(Term::stiffness);
    form_.fields().require_thermal();
  }
  if (result == PointResult::state) {
    copy(queue_, form_.fields().values(Field::state), results,
         form_.formulation().width_of(result) * mesh_.point_count());
  } else {
    evaluate(result, results);
  }
}

void Quadrature::advance_state() {
  const int64_t count = form_.formulation().width_of(PointResult::next_state) * mesh_.point_count();
  form_.require_inputs(Term::stiffness);
  ensure_count(queue_, next_state_, count);
  form_.integrand_faults().watch([&] { evaluate(PointResult::next_state, next_state_); });
  form_.fields().swap_state(next_state_);
}

void Quadrature::integrate_vectors(ElementVector which, const Buffer &vectors) {
  const bool is_mass = which == ElementVector::lumped_masses;
  if (is_mass) {
    form_.require_inputs(Term::mass);
  } else {
    form_.require_load_inputs();
  }
  require_valid_elements();
  form_.integrand_faults().watch([&] {
    for (const DeviceGroup &group : groups()) {
      launch(point_kernel(is_mass ? "lump_masses" : "integrate_loads"),
             Groups::covering(group.size()), group,
             rule_of(group, is_mass ? Term::mass : Term::stiffness),
             {group.size(), group.first_entries, group.order, vectors});
    }
  });
}

void Quadrature::integrate_matrices(Term term, const Buffer &matrices) {
  const int32_t components = discretisation_.components();
  form_.integrate(term, [&] {
    require_valid_elements();
    for (DeviceGroup &group : groups()) {
      if (group.is_integrated()) {
        launch_matrices(term, group, nullptr, matrices);
      } else {
        discretisation_.kernels().launch("clear_matrices", group.size(), components * components,
                                         group.nodes_each() * group.nodes_each(), group.first_pairs,
                                         matrices);
      }
    }
  });
}

Quadrature::Kernels &Quadrature::kernels() {
  return kernels_.get({mesh_.revision(), form_.revision()}, [] { return Kernels(); });
}

const Kernel &Quadrature::point_kernel(const std::string &name) {
  auto &compiled = kernels().of_points;
  if (const auto found = compiled.find(name); found != compiled.end()) {
    return found->second;
  }
  int32_t most_nodes = 0;
  for (const ElementGroup &group : mesh_.groups()) {
    most_nodes = std::max(most_nodes, group.reference.node_count);
  }
  const Source source = quadrature_source(form_.formulation(), most_nodes);
  return compiled.try_emplace(name, queue_.device(), source, name).first->second;
}

const Kernel &Quadrature::matrix_kernel(const DeviceRule &rule, Term term) {
  auto &compiled = kernels().of_matrices;
  if (const auto found = compiled.find({&rule, term}); found != compiled.end()) {
    return found->second;
  }
  const Source source = rule.division.matrices_source(form_.formulation(), term);
  return compiled.try_emplace({&rule, term}, queue_.device(), source, "integrate_matrices")
      .first->second;
}

const DeviceRule &Quadrature::rule_of(const DeviceGroup &group, Term term) const {
  // A density by point is known only at the points of the caller's rule.
  return group.rule(form_.fields().location(Field::density) == Location::by_point ? Term::stiffness
                                                                                  : term);
}

const DeviceRule &Quadrature::matrix_rule(const DeviceGroup &group, Term term) {
  return term == Term::stiffness && can_take_standard_rule(group) ? *group.standard_rule()
                                                                  : rule_of(group, term);
}

bool Quadrature::can_take_standard_rule(const DeviceGroup &group) {
  // Both rules are exact only for products of gradients, with constant coefficients.
  return group.standard_rule() != nullptr && !form_.physics().has_value_terms &&
         form_.formulation().space != Space::axisymmetric &&
         form_.fields().location(Field::coefficients) != Location::by_point &&
         is_affine_.get(discretisation_.geometry_revisions(), [&] { return find_if_affine(); });
}

bool Quadrature::find_if_affine() {
  if (!is_curved_) {
    is_curved_ = Buffer(queue_.device(), ValueType::int32, 1);
  }
  fill_with_zeros(queue_, is_curved_);
  for (const DeviceGroup &group : groups()) {
    if (group.standard_rule() != nullptr) {
      launch(point_kernel("find_curved"), Groups::covering(group.size()), group,
             group.rule(Term::stiffness), {group.size(), is_curved_});
    }
  }
  return download<int32_t>(queue_, is_curved_)[0] == 0;
}

void Quadrature::evaluate(PointResult result, const Buffer &results) {
  require_valid_elements();
  for (const DeviceGroup &group : groups()) {
    const DeviceRule &rule = group.rule(Term::stiffness);
    const int64_t count = group.size() * rule.element.point_count();
    launch(point_kernel("evaluate"), Groups::covering(count), group, rule,
           {count, static_cast<int32_t>(result), form_.formulation().width_of(result), results});
  }
}

void Quadrature::launch_matrices(Term term, DeviceGroup &group, const RowPlan::Chunk *chunk,
                                 const Buffer &out) {
  const DeviceRule &rule = matrix_rule(group, term);
  const WorkDivision &division = rule.division;
  const bool to_rows = chunk != nullptr;
  const RowPlan::Chunk part = to_rows ? *chunk : RowPlan::Chunk{0, 0, 0, 0, 0, group.size()};
  // Without a chunk the two lists are not read, and any integers stand in for them.
  launch(matrix_kernel(rule, term),
         {divide_up(part.element_count, division.batch()), division.group_size()}, group, rule,
         {rule.by_node, part.element_count, division.batch(), int32_t{to_rows},
          to_rows ? group.rows().elements : group.order, part.first_element,
          to_rows ? group.rows().incidence_of_entry : group.order, part.first_incidence,
          part.incidence_count, group.first_pairs, group.order, out});
}

void Quadrature::launch(const Kernel &kernel, Groups work, const DeviceGroup &group,
                        const DeviceRule &rule, const ArgumentList &more) {
  Fields &fields = form_.fields();
  const auto of = [&](Field field) {
    return ArgumentList{fields.values(field), static_cast<int32_t>(fields.location(field))};
  };
  const Buffer &materials = fields.element_materials_on_device();
  const ArgumentList arguments{group.nodes_each(),
                               static_cast<int32_t>(rule.element.point_count()),
                               group.connectivity,
                               group.positions,
                               group.first_points,
                               rule.point_order,
                               rule.weights,
                               rule.by_point,
                               discretisation_.coordinates().values(),
                               form_.solution(),
                               materials,
                               int32_t{materials.count() > 0},
                               of(Field::coefficients),
                               of(Field::density),
                               of(Field::body_load),
                               of(Field::expansion),
                               of(Field::temperature),
                               of(Field::parameters),
                               of(Field::state),
                               form_.integrand_faults().buffer(),
                               more};
  arguments.launch(kernel, queue_, work);
}

} // namespace ferry::fem
