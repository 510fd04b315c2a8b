// The material pass for a UMAT. At large strain, the increments of strain and rotation are
//
//   dL = (F1 - F0) ((F0 + F1)/2)^-1,   dW = skew(dL),   dR = (I - dW/2)^-1 (I + dW/2),
//
// and the strain increment is sym(dL), which a rigid rotation leaves at zero. T. J. R. Hughes and
// J. Winget, "Finite rotation effects in numerical integration of rate constitutive equations
// arising in large-deformation analysis", IJNME 15, 1980.
//
// The routine's tangent D is that of the Jaumann rate of the Kirchhoff stress tau, over J. That of
// the Truesdell rate is c : d = J D : d - d tau - tau d.
//
// Needs FERRY_NDI, FERRY_NSHR: the numbers of direct and shear components.
#include "solids/materials/translated.cl"

#define COMPONENT_COUNT (FERRY_NDI + FERRY_NSHR)
// Plane stress has no component zz.
#define ROW_OF(component) ((component) < FERRY_NDI ? (component) : (component) + 3 - FERRY_NDI)

static inline void to_columns(Tensor a, double *values) {
  FOR_EACH_ENTRY(i, j) {
    values[i + 3 * j] = a.at[i][j];
  }
}

__kernel void run_material(SITE_PARAMETERS, __global const int *restrict names) {
  OPEN_SITE;
  const Tensor before = read_gradient(site->committed, site->is_large);
  Tensor after = read_gradient(site->trial, site->is_large);
  Tensor rotation = shifted(zero_tensor(), 1);
  Voigt old_stress = read_voigt(site->committed, STRESS_AT);
  Voigt strain = read_voigt(site->committed, STRAIN_AT);
  Tensor change = plus_scaled(after, -1, before);
  double ratio = 1.0;
  if (site->is_large) {
    if (FERRY_NDI == 2) {
      // The routine does not tell the thickness, so the volume is taken to be constant.
      after.at[2][2] = 1 / determinant_of(shifted(after, 1)) - 1;
      SLOT(site->trial, GRADIENT_AT + 8) = after.at[2][2];
    }
    ratio = determinant_of(shifted(after, 1));
    change = plus_scaled(after, -1, before);
    change = product_of(change, inverse_of(shifted(plus_scaled(before, 0.5, change), 1)));
    const Tensor half_spin = scaled(0.25, plus_scaled(change, -1, transposed(change)));
    rotation = product_of(inverse_of(shifted(scaled(-1, half_spin), 1)), shifted(half_spin, 1));
    old_stress = stress_voigt(scaled(1 / determinant_of(shifted(before, 1)),
                                     pushed_forward(rotation, stress_tensor(old_stress))));
    strain = strain_voigt(pushed_forward(rotation, strain_tensor(strain)));
  }
  const Voigt strain_change = strain_voigt(change);

  double stress[COMPONENT_COUNT], stran[COMPONENT_COUNT], dstran[COMPONENT_COUNT];
  UNROLLED(component, COMPONENT_COUNT) {
    stress[component] = old_stress.at[ROW_OF(component)];
    stran[component] = strain.at[ROW_OF(component)];
    dstran[component] = strain_change.at[ROW_OF(component)];
  }
  double kept[KEPT_VALUES];
  for (int index = 0; index < KEPT_VALUES; ++index) {
    kept[index] = SLOT(site->committed, state_slot(site, index));
  }
  double drot[9], dfgrd0[9], dfgrd1[9];
  to_columns(rotation, drot);
  to_columns(shifted(before, 1), dfgrd0);
  to_columns(shifted(after, 1), dfgrd1);
  double ddsdde[COMPONENT_COUNT * COMPONENT_COUNT] = {0.0};
  double ddsddt[COMPONENT_COUNT] = {0.0}, drplde[COMPONENT_COUNT] = {0.0};
  double rpl = 0.0, drpldt = 0.0, temp = 0.0, dtemp = 0.0, predef = 0.0, dpred = 0.0;
  double times[2] = {step_time, time};
  double coords[3] = {position_along(site, 0), position_along(site, 1), position_along(site, 2)};
  double pnewdt = 1e36, celent = element_length(site);
  int noel = site->label, npt = site->order + 1, layer = 1, kspt = 1;
  int jstep[4] = {step, 1, site->is_large, 0};
  double *energies = kept + FERRY_NSTATV;
  note_stop(site,
            ferry_umat(stress, kept, ddsdde, energies, energies + 1, energies + 2, &rpl, ddsddt,
                       drplde, &drpldt, stran, dstran, times, &dt, &temp, &dtemp, &predef, &dpred,
                       name_of(site, names), site->properties, coords, drot, &pnewdt, &celent,
                       dfgrd0, dfgrd1, &noel, &npt, &layer, &kspt, jstep, &increment));
  ask_for_cutback(site, pnewdt);

  for (int index = 0; index < KEPT_VALUES; ++index) {
    SLOT(site->trial, state_slot(site, index)) = kept[index];
  }
  Voigt kirchhoff = {{0.0}};
  Moduli tangent = {{{0.0}}};
  UNROLLED(row, COMPONENT_COUNT) {
    kirchhoff.at[ROW_OF(row)] = ratio * stress[row];
    UNROLLED(column, COMPONENT_COUNT) {
      tangent.at[ROW_OF(row)][ROW_OF(column)] = ratio * ddsdde[row + COMPONENT_COUNT * column];
    }
  }
  if (site->is_large) {
    UNROLLED(column, 6) {
      strain.at[column] += strain_change.at[column];
      const Voigt turn = strain_voigt(product_of(unit_strain(column), stress_tensor(kirchhoff)));
      UNROLLED(row, 6) {
        tangent.at[row][column] -= (row < 3 ? 2 : 1) * turn.at[row];
      }
    }
    write_voigt(site->trial, STRAIN_AT, strain);
  }
  store_response(site, kirchhoff, &tangent);
}
