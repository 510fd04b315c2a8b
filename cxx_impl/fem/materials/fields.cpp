#include "fem/materials/fields.hpp"

#include "fem/forms/form_source.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ferry::fem {
namespace {

std::string name_of(Field field) {
  constexpr std::array names{"COEFFICIENTS", "DENSITY",    "BODY_LOAD", "EXPANSION",
                             "TEMPERATURE",  "PARAMETERS", "STATE"};
  return concat("FERRY_FIELD_", names.at(static_cast<size_t>(field) - 1));
}

std::string_view owner_of(Location location) {
  constexpr std::array names{"material", "material", "element", "point", "node"};
  return names.at(static_cast<size_t>(location) - 1);
}

} // namespace

Fields::Fields(VectorKernels &kernels, const Mesh &mesh, const Formulation &formulation)
    : kernels_(kernels), queue_(kernels.queue()), mesh_(mesh), formulation_(formulation) {
  entries_.fill({Buffer(queue_.device(), ValueType::float64, 0)});
}

void Fields::set_element_materials(const IntegerArray &materials) {
  mesh_.require_one_for_each_element(materials, "materials");
  const int32_t base = mesh_.base();
  std::vector<int32_t> checked(materials.size());
  for (int64_t position = 0; position < materials.size(); ++position) {
    const int64_t material = materials[position];
    require(material >= base && material - base < Mesh::max_count, "materials gives element ",
            mesh_.label(position), " the material ", material, "; they count from ", base);
    checked[position] = static_cast<int32_t>(material - base);
  }
  highest_material_at_ = std::ranges::max_element(checked) - checked.begin();
  element_materials_ = std::move(checked);
  ++element_materials_revision_;
}

void Fields::set(Field field, Location location, const Buffer &values) {
  const int64_t count = count_needed(field, location, values.count(), "values");
  values.require_holds(queue_.device(), ValueType::float64, count, "values");
  if (count > 0 && !is_valid(field, values, count)) {
    std::vector<double> on_host(count);
    read(queue_, values, on_host.data(), count);
    check(field, location, on_host, "values");
  }
  copy(queue_, values, to_overwrite(field, location, count), count);
  if (field == Field::coefficients && formulation_.physics->to_coefficients != nullptr) {
    const int64_t materials = count / width(field);
    material_kernel(convert_materials_, "convert_materials")
        .launch(queue_, Groups::covering(materials), materials, entry(field).values);
  }
}

void Fields::set_host(Field field, Location location, std::span<const double> values,
                      std::string_view name) {
  const int64_t count = count_needed(field, location, std::ssize(values), name);
  std::vector<double> checked(values.begin(), values.begin() + count);
  check(field, location, checked, name);
  write(queue_, checked.data(), to_overwrite(field, location, count), count);
}

bool Fields::is_valid(Field field, const Buffer &values, int64_t count) {
  if (!fault_) {
    fault_ = Buffer(queue_.device(), ValueType::int32, 1);
  }
  fill_with_zeros(queue_, fault_);
  if (field == Field::coefficients && !formulation_.physics->properties.empty()) {
    material_kernel(check_materials_, "check_materials")
        .launch(queue_, Groups::covering(count), count, values, fault_);
  } else {
    const double least = field == Field::density ? 0 : std::numeric_limits<double>::lowest();
    kernels_.launch("check_field", count, least, values, fault_);
  }
  return download<int32_t>(queue_, fault_)[0] == 0;
}

const Kernel &Fields::material_kernel(std::optional<Kernel> &kernel, const std::string &name) {
  return kernel ? *kernel : kernel.emplace(queue_.device(), properties_source(formulation_), name);
}

void Fields::check(Field field, Location location, std::span<double> checked,
                   std::string_view name) const {
  if (field == Field::coefficients) {
    formulation_.to_coefficients(checked, name, owner_of(location));
  }
  for (int64_t index = 0; index < std::ssize(checked); ++index) {
    const bool is_finite = std::isfinite(checked[index]);
    if (!is_finite || (field == Field::density && checked[index] < 0)) {
      fail(Status::argument, name, " gives ", owner_of(location), ' ',
           index / width(field) + mesh_.base(), " the value ", checked[index],
           is_finite ? "; a density must not be negative" : "; it must be finite");
    }
  }
}

void Fields::swap_state(Buffer &next) {
  std::swap(entry(Field::state).values, next);
}

void Fields::drop_resized() {
  for (const Field field : {Field::coefficients, Field::parameters, Field::state}) {
    if (entry(field).width != width(field)) {
      to_overwrite(field, Location::nowhere, 0);
    }
  }
}

bool Fields::depends_on_nodes() const {
  return std::ranges::count(entries_, Location::by_node, &Entry::location) > 0;
}

bool Fields::depends_on_elements() const {
  return !element_materials_.empty() || std::ranges::any_of(entries_, [](const Entry &each) {
    return each.location == Location::by_element || each.location == Location::by_point;
  });
}

void Fields::require_complete(Field field) const {
  if (location(field) != Location::by_material || element_materials_.empty()) {
    return;
  }
  const int64_t count = values(field).count() / width(field);
  if (element_materials_[highest_material_at_] >= count) {
    fail(Status::state, "element ", mesh_.label(highest_material_at_), " has the material ",
         element_materials_[highest_material_at_] + mesh_.base(), ", but the table of ",
         name_of(field), " has ", count, " that count from ", mesh_.base());
  }
}

void Fields::require_coefficients() {
  if (width(Field::coefficients) > 0 && location(Field::coefficients) == Location::nowhere) {
    fail(Status::state, "the plan has no materials; call ferry_fem_set_materials first");
  }
  if (width(Field::parameters) > 0 && location(Field::parameters) == Location::nowhere) {
    fail(Status::state, "the integrand has parameters; set FERRY_FIELD_PARAMETERS first");
  }
  for (const Field field : {Field::coefficients, Field::parameters, Field::temperature}) {
    require_complete(field);
  }
  if (width(Field::state) > 0 && location(Field::state) == Location::nowhere) {
    const int64_t count = width(Field::state) * mesh_.point_count();
    fill_with_zeros(queue_, to_overwrite(Field::state, Location::nowhere, count));
    entry(Field::state).location = count == 0 ? Location::nowhere : Location::by_point;
  }
}

void Fields::require_thermal() const {
  if (width(Field::expansion) > 0 && location(Field::temperature) != Location::nowhere &&
      location(Field::expansion) == Location::nowhere) {
    fail(Status::state, "the plan has a temperature but no expansion; set FERRY_FIELD_EXPANSION");
  }
  require_complete(Field::expansion);
}

const Buffer &Fields::element_materials_on_device() {
  return element_materials_on_device_.get({element_materials_revision_},
                                          [&] { return upload(queue_, element_materials_); });
}

int64_t Fields::width(Field field) const {
  const Physics &physics = *formulation_.physics;
  const bool expands = physics.expansion != Physics::Expansion::none;
  switch (field) {
  case Field::coefficients:
    return formulation_.coefficient_count();
  case Field::body_load:
    return formulation_.components;
  case Field::expansion:
    return physics.expansion == Physics::Expansion::tensor ? formulation_.strain_count()
                                                           : int{expands};
  case Field::temperature:
    return int{expands || physics.has_integrand};
  case Field::parameters:
    return formulation_.integrand.parameter_size;
  case Field::state:
    return formulation_.integrand.state_size;
  default:
    return 1;
  }
}

int64_t Fields::count_needed(Field field, Location location, int64_t given,
                             std::string_view name) const {
  if (given == 0) {
    return 0;
  }
  const int64_t each = width(field);
  require(each > 0, "this plan's physics takes no ", name_of(field),
          formulation_.physics->has_integrand
              ? "; ferry_fem_set_integrand gives an integrand's sizes"
              : "");
  require(location != Location::by_node ||
              (field != Field::coefficients && field != Field::parameters),
          "location is FERRY_BY_NODE, which ", name_of(field), " cannot be");
  require(location == Location::by_point || field != Field::state,
          "location must be FERRY_BY_POINT for FERRY_FIELD_STATE");
  if (location == Location::by_material) {
    require(given % each == 0, name, " has ", given, " values (count), but each material takes ",
            each);
    return given;
  }
  const std::array counts{int64_t{1}, int64_t{0}, mesh_.element_count(), mesh_.point_count(),
                          mesh_.node_count()};
  const int64_t needed = each * counts.at(static_cast<size_t>(location) - 1);
  if (needed == 0 && location != Location::by_node) {
    fail(Status::state, "the plan has no ", owner_of(location), "s; add all elements first");
  }
  if (location == Location::by_node) {
    mesh_.require_not_by_model_node(given, each, name);
  }
  require(given >= needed, name, " has ", given, " values (count), but ", name_of(field), " needs ",
          needed, " at that location");
  return needed;
}

const Buffer &Fields::to_overwrite(Field field, Location location, int64_t count) {
  Entry &kept = entry(field);
  if (kept.values.count() != count) {
    kept.values = Buffer(queue_.device(), ValueType::float64, count);
  }
  kept.location = count == 0 ? Location::nowhere : location;
  kept.width = width(field);
  return kept.values;
}

} // namespace ferry::fem
