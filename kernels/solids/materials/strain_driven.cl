// The material pass for a law that takes a strain and gives a stress and a tangent, always in three
// dimensions. In plane stress, Newton's method finds the strain zz that leaves no stress along z.
//
// Needs CONJUGATE_AT: the first slot of the law's own stress, at large strain.
// Needs FAILED_FAULT: the first point at which a routine failed.
// May have FIXED_LAW: set if the program serves one law.
// May have BUILT_IN: set for Ferry's laws, which need no earlier stress.
// May have ON_HOST: set if the host runs the routine, between two launches.
// Needs LAW_VON_MISES, LAW_LOGARITHMIC: values of solids::Law.
#include "solids/materials/point.cl"
#include "solids/materials/strain_measures.cl"

#ifdef BUILT_IN
#include "solids/materials/built_in.cl"
#elif !defined(ON_HOST)
void update_material(ferry_material_point *p);
#endif

static inline void start_point(const Site *site, Voigt strain, ferry_material_point *p) {
  UNROLLED(row, 6) {
    p->strain[row] = strain.at[row];
    p->strain_increment[row] = strain.at[row] - SLOT(site->committed, STRAIN_AT + row);
    p->stress[row] = SLOT(site->committed, (site->is_large ? CONJUGATE_AT : STRESS_AT) + row);
    UNROLLED(column, 6) {
      p->tangent[row][column] = 0.0;
    }
  }
  p->step_ratio = 1.0;
  p->failed = 0;
}

static inline int state_count_of(int law) {
#ifdef BUILT_IN
  return law == LAW_VON_MISES ? FERRY_NSTATV : 0;
#else
  return FERRY_NSTATV;
#endif
}

// The interval in which the strain zz lies.
typedef struct {
  double low, high;
} Bracket;

// Gives false once the stress zz is negligible. A step that leaves the bracket becomes a bisection.
static inline bool improve_thickness(const ferry_material_point *p, Bracket *bracket,
                                     double *strain_zz) {
  double size = 0.0;
  UNROLLED(row, 4) {
    size += fabs(p->strain[row] * p->tangent[2][2]) + fabs(p->stress[row]);
  }
  const double next = *strain_zz - p->stress[2] / p->tangent[2][2];
  if (!(fabs(p->stress[2]) > 1e-14 * size) || fabs(next - *strain_zz) < DBL_EPSILON) {
    return false;
  }
  if (p->stress[2] > 0) {
    bracket->high = *strain_zz;
  } else {
    bracket->low = *strain_zz;
  }
  *strain_zz =
      next > bracket->low && next < bracket->high ? next : (bracket->low + bracket->high) / 2;
  return true;
}

// `exchange` holds the stresses and then the tangents of a routine on the host. With `exports`, the
// kernel only writes the strains there.
__kernel void run_material(SITE_PARAMETERS, int law, int exports, __global double *exchange) {
  OPEN_SITE;
#ifdef FIXED_LAW
  law = FIXED_LAW;
#endif
  const bool is_logarithmic = site->is_large && (law == LAW_VON_MISES || law == LAW_LOGARITHMIC);
  const Tensor gradient = read_gradient(site->trial, site->is_large);
  Tensor deformation = shifted(gradient, 1);
  Spectrum green;
  if (is_logarithmic) {
    green = spectrum_of(green_strain(gradient));
  }
  Voigt strain = is_logarithmic   ? strain_voigt(logarithmic_strain(&green))
                 : site->is_large ? strain_voigt(green_strain(gradient))
                                  : read_voigt(site->trial, STRAIN_AT);
  if (site->is_plane_stress) {
    strain.at[2] = SLOT(site->committed, STRAIN_AT + 2);
  }

  ferry_material_point p;
  p.properties = site->properties;
  p.property_count = site->property_count;
  UNROLLED(axis, 3) {
    p.position[axis] = position_along(site, axis);
  }
  p.time = time;
  p.dt = dt;
  p.element = site->label;
  p.point = site->order + base;
  Bracket bracket = {site->is_large && !is_logarithmic ? -0.5 : -INFINITY, INFINITY};
#pragma unroll 1
  for (int iteration = 0;; ++iteration) {
    if (site->is_plane_stress) {
      deformation.at[2][2] = is_logarithmic   ? exp(strain.at[2])
                             : site->is_large ? sqrt(1 + 2 * strain.at[2])
                                              : 1 + strain.at[2];
    }
    start_point(site, strain, &p);
    FOR_EACH_ENTRY(i, j) {
      p.deformation[i][j] = deformation.at[i][j];
    }
    for (int index = 0; index < FERRY_NSTATV; ++index) {
      p.state[index] =
          index < state_count_of(law) ? SLOT(site->committed, state_slot(site, index)) : 0.0;
    }
#ifdef BUILT_IN
    update_built_in(law, &p);
#elif defined(ON_HOST)
    UNROLLED(row, 6) {
      if (exports) {
        exchange[6 * site->place + row] = strain.at[row];
      }
      p.stress[row] = exchange[6 * site->place + row];
      UNROLLED(column, 6) {
        p.tangent[row][column] =
            exports ? 0.0 : exchange[6 * (count * points + 6 * site->place + column) + row];
      }
    }
    if (exports) {
      return;
    }
#else
    update_material(&p);
#endif
    if (!site->is_plane_stress || p.failed || !improve_thickness(&p, &bracket, &strain.at[2])) {
      break;
    }
    if (iteration == 60) {
      p.step_ratio = fmin(p.step_ratio, 0.25);
      break;
    }
  }
  if (p.failed) {
    atomic_min(faults + FAILED_FAULT, site->number);
  }
  ask_for_cutback(site, p.step_ratio);

  Voigt stress;
  Moduli moduli;
  // A material that has lost all stiffness has nothing to condense.
  const bool condenses = site->is_plane_stress && p.tangent[2][2] != 0;
  UNROLLED(row, 6) {
    stress.at[row] = site->is_plane_stress && row == 2 ? 0.0 : p.stress[row];
    UNROLLED(column, 6) {
      moduli.at[row][column] =
          p.tangent[row][column] -
          (condenses ? p.tangent[row][2] * p.tangent[2][column] / p.tangent[2][2] : 0.0);
    }
  }
  for (int index = 0; index < FERRY_NSTATV; ++index) {
    if (index < state_count_of(law)) {
      SLOT(site->trial, state_slot(site, index)) = p.state[index];
    }
  }
  if (site->is_large || site->is_plane_stress) {
    write_voigt(site->trial, STRAIN_AT, strain);
  }
  if (!site->is_large) {
    store_response(site, stress, &moduli);
    return;
  }
#ifndef BUILT_IN
  write_voigt(site->trial, CONJUGATE_AT, stress);
#endif
  if (site->is_plane_stress) {
    SLOT(site->trial, GRADIENT_AT + 8) = deformation.at[2][2] - 1;
    green.values[2] = (deformation.at[2][2] * deformation.at[2][2] - 1) / 2;
  }
  if (is_logarithmic) {
    store_from_logarithmic(site, deformation, &green, stress_tensor(stress), &moduli);
  } else {
    store_from_green(site, deformation, stress_tensor(stress), &moduli);
  }
}
