// The material pass for a VUMAT, which works in the axes that turn with the rotation R of F = RU.
// There, the increments of strain and of relative spin are the symmetric and the skew part of
//
//   (U1 - U0) ((U0 + U1)/2)^-1.
//
// Needs FERRY_NSHR: the number of shear components.
// Needs CONJUGATE_AT: the first slot of the stress in those axes, at large strain.
// Needs LOCATION_UNIFORM, LOCATION_MATERIAL, LOCATION_ELEMENT: values of fem::Location.
// Needs LOCATION_POINT, LOCATION_NODE: likewise.
#include "solids/materials/spectrum.cl"
#include "solids/materials/translated.cl"

#define COMPONENT_COUNT (3 + FERRY_NSHR)
// The components are 11, 22, 33, 12, 23 and 31.
#define ROW_OF(component) ((component) % 3)
#define COLUMN_OF(component) (((component) + (component) / 3) % 3)

// U - I
static inline Tensor stretch_of(const Site *site, Tensor gradient) {
  if (!site->is_large) {
    return gradient;
  }
  Spectrum green = spectrum_of(green_strain(gradient));
  UNROLLED(i, 3) {
    green.values[i] *= 2 / (1 + sqrt(1 + 2 * green.values[i]));
  }
  return with_principal_values(green.axes, green.values[0], green.values[1], green.values[2]);
}

static inline void to_components(Tensor a, double *values) {
  UNROLLED(component, COMPONENT_COUNT) {
    values[component] = a.at[ROW_OF(component)][COLUMN_OF(component)];
  }
}

// The components 21, 32 and 13 follow the others.
static inline void to_all_components(Tensor a, double *values) {
  to_components(a, values);
  UNROLLED(shear, FERRY_NSHR) {
    values[COMPONENT_COUNT + shear] = a.at[COLUMN_OF(3 + shear)][ROW_OF(3 + shear)];
  }
}

static inline double density_at(const Site *site, int position, __global const double *densities,
                                int location) {
  return location == LOCATION_UNIFORM    ? densities[0]
         : location == LOCATION_MATERIAL ? densities[site->material]
         : location == LOCATION_ELEMENT  ? densities[position]
         : location == LOCATION_POINT    ? densities[site->number]
         : location == LOCATION_NODE     ? interpolate_at(site, densities, 1)
                                         : 1.0;
}

__kernel void run_material(SITE_PARAMETERS, __global const int *restrict names,
                           __global const int *restrict positions,
                           __global const double *restrict densities, int density_location) {
  OPEN_SITE;
  const Tensor before = read_gradient(site->committed, site->is_large);
  const Tensor after = read_gradient(site->trial, site->is_large);
  const Tensor old_stretch = stretch_of(site, before), new_stretch = stretch_of(site, after);
  Tensor change = plus_scaled(new_stretch, -1, old_stretch);
  if (site->is_large) {
    change = product_of(change, inverse_of(shifted(plus_scaled(old_stretch, 0.5, change), 1)));
  }
  const Tensor strain_change = strain_tensor(strain_voigt(change));
  const Tensor spin = plus_scaled(change, -1, strain_change);
  const int stress_at = site->is_large ? CONJUGATE_AT : STRESS_AT;

  double strain_inc[COMPONENT_COUNT], stress_old[COMPONENT_COUNT], stress_new[COMPONENT_COUNT];
  double stretch_old[COMPONENT_COUNT], stretch_new[COMPONENT_COUNT];
  double defgrad_old[COMPONENT_COUNT + FERRY_NSHR], defgrad_new[COMPONENT_COUNT + FERRY_NSHR];
  to_components(strain_change, strain_inc);
  to_components(stress_tensor(read_voigt(site->committed, stress_at)), stress_old);
  to_components(stress_tensor(read_voigt(site->committed, stress_at)), stress_new);
  to_components(shifted(old_stretch, 1), stretch_old);
  to_components(shifted(new_stretch, 1), stretch_new);
  to_all_components(shifted(before, 1), defgrad_old);
  to_all_components(shifted(after, 1), defgrad_new);
  double rel_spin_inc[3] = {spin.at[FERRY_NSHR == 1 ? 1 : 2][FERRY_NSHR == 1 ? 0 : 1],
                            spin.at[0][2], spin.at[1][0]};
  double kept_old[KEPT_VALUES], kept_new[KEPT_VALUES];
  for (int index = 0; index < KEPT_VALUES; ++index) {
    kept_new[index] = kept_old[index] = SLOT(site->committed, state_slot(site, index));
  }
  double coords[3] = {position_along(site, 0), position_along(site, 1), position_along(site, 2)};
  double length = element_length(site);
  double density = density_at(site, positions[element], densities, density_location);
  double temp_old = 0.0, temp_new = 0.0, field_old = 0.0, field_new = 0.0;
  int lanneal = 0;
  // A VUMAT is told the times at the end of the increment.
  step_time += dt;
  time += dt;
  note_stop(site, ferry_vumat(&lanneal, &step_time, &time, &dt, name_of(site, names), coords,
                              &length, site->properties, &density, strain_inc, rel_spin_inc,
                              &temp_old, stretch_old, defgrad_old, &field_old, stress_old, kept_old,
                              kept_old + FERRY_NSTATV, kept_old + FERRY_NSTATV + 1, &temp_new,
                              stretch_new, defgrad_new, &field_new, stress_new, kept_new,
                              kept_new + FERRY_NSTATV, kept_new + FERRY_NSTATV + 1));

  for (int index = 0; index < KEPT_VALUES; ++index) {
    SLOT(site->trial, state_slot(site, index)) = kept_new[index];
  }
  Voigt stress = {{0.0}};
  UNROLLED(component, COMPONENT_COUNT) {
    stress.at[VOIGT_OF(ROW_OF(component), COLUMN_OF(component))] = stress_new[component];
  }
  if (site->is_large) {
    write_voigt(site->trial, CONJUGATE_AT, stress);
    write_voigt(site->trial, STRAIN_AT,
                strain_voigt(plus_scaled(read_strain(site->committed), 1, strain_change)));
    const Tensor deformation = shifted(after, 1);
    const Tensor rotation = product_of(deformation, inverse_of(shifted(new_stretch, 1)));
    stress = stress_voigt(
        scaled(determinant_of(deformation), pushed_forward(rotation, stress_tensor(stress))));
  }
  const Moduli no_tangent = {{{0.0}}};
  store_response(site, stress, &no_tangent);
}
