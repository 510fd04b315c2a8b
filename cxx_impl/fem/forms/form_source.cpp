#include "fem/forms/form_source.hpp"

#include "fem/forms/integrand_checks.hpp"
#include "fem/materials/fields.hpp"
#include "runtime/programs/fault_sites.hpp"

namespace ferry::fem {
namespace {

void define_enumerators(Source &source) {
  const auto define = [&](std::string_view name, auto enumerator) {
    source.define(name, static_cast<int32_t>(enumerator));
  };
  define("LOCATION_NOWHERE", Location::nowhere);
  define("LOCATION_UNIFORM", Location::uniform);
  define("LOCATION_MATERIAL", Location::by_material);
  define("LOCATION_ELEMENT", Location::by_element);
  define("LOCATION_POINT", Location::by_point);
  define("LOCATION_NODE", Location::by_node);
  define("RESULT_POSITION", PointResult::position);
  define("RESULT_VOLUME", PointResult::volume);
  define("RESULT_SOLUTION", PointResult::solution);
  define("RESULT_GRADIENT", PointResult::gradient);
  define("RESULT_STRAIN", PointResult::strain);
}

} // namespace

Source form_source(Source source, const Formulation &formulation, Term term,
                   std::string_view file) {
  define_enumerators(source);
  source.define("DIMENSIONS", formulation.dimensions())
      .define("COMPONENTS", formulation.components)
      .define("AXISYMMETRIC", formulation.space == Space::axisymmetric);
  if (term == Term::mass) {
    return source.define("COEFFICIENTS", 0).include("fem/forms/mass.cl").include(file);
  }
  const Physics &physics = *formulation.physics;
  // Without a stress, plane stress and plane strain share their programs.
  source.define("COEFFICIENTS", formulation.coefficient_count())
      .define("PLANE_STRESS", physics.has_stress && formulation.space == Space::plane_stress);
  if (!physics.has_integrand) {
    return source.include(physics.file).include(file);
  }
  // The caller's statements come last, so that no macro of theirs can change Ferry's code.
  const IntegrandText text = split_integrand(formulation.integrand.source);
  return source.define("PARAMETERS", formulation.integrand.parameter_size)
      .define("STATES", formulation.integrand.state_size)
      .define("BASE", formulation.base)
      .define("NOT_FINITE_FAULT", IntegrandFaults::not_finite)
      .define("FAULT_SITES", count_fault_sites(formulation.integrand.source))
      .define("FIRST_SITE_FAULT", IntegrandFaults::first_site)
      .define("FAULT_LINE_BITS", fault_line_bits)
      .include(physics.file)
      .include(file)
      .append("integrand", text.functions)
      .define("C", "(*ferry_c)")
      .define("S", "(*ferry_s)")
      .append_functions("integrand", concat("INTEGRAND_HEAD {\n#line ", text.first_line, '\n',
                                            checked_integrand(formulation), "\n}"));
}

Source quadrature_source(const Formulation &formulation, int32_t most_nodes) {
  // One size serves all built-in elements, which then share the program.
  const int32_t usual = traits(ElementType::hex20).node_count;
  return form_source(
      Source().define("MAX_NODES", most_nodes <= usual ? usual : ReferenceElement::max_nodes),
      formulation, Term::stiffness, "fem/assembly/quadrature.cl");
}

Source properties_source(const Formulation &formulation) {
  std::vector<double> least;
  std::vector<double> most;
  for (const MaterialProperty &property : formulation.physics->properties) {
    least.push_back(property.least);
    most.push_back(property.most);
  }
  Source source;
  source.table("least_values", least)
      .table("most_values", most)
      .define("CONVERTS_MATERIALS", formulation.physics->to_coefficients != nullptr);
  return form_source(source, formulation, Term::stiffness, "fem/materials/properties.cl");
}

} // namespace ferry::fem
