// What a UMAT and a VUMAT are told. These two are written as ferry-translate would write them, and
// copy their inputs to their state.
#include "body_model.h"

#include <math.h>

#define TRANSLATED "typedef struct { int site, line; } ferry_fault;\nstatic ferry_fault "

static const char *const umat = TRANSLATED
    "ferry_umat(double *stress, double *statev, double *ddsdde, double *sse, double *spd,\n"
    "    double *scd, double *rpl, double *ddsddt, double *drplde, double *drpldt, double *stran,\n"
    "    double *dstran, double *time, double *dtime, double *temp, double *dtemp, double "
    "*predef,\n"
    "    double *dpred, __global const char *cmname, __global const double *props, double "
    "*coords,\n"
    "    double *drot, double *pnewdt, double *celent, double *dfgrd0, double *dfgrd1, int *noel,\n"
    "    int *npt, int *layer, int *kspt, int *jstep, int *kinc) {\n"
    "  *sse += props[0];\n"
    "  const double told[] = {time[0], time[1], *dtime, 1.0 * jstep[0], 1.0 * *kinc, 1.0 * *noel,\n"
    "      1.0 * *npt, *celent, coords[0], dfgrd0[3], dfgrd1[3], dfgrd1[8], stran[0], dstran[2],\n"
    "      *sse, 1.0 * cmname[1], 1.0 * cmname[79], FERRY_NDI + 0.1 * FERRY_NSHR};\n"
    "  for (int i = 0; i < FERRY_NSTATV; ++i) statev[i] = told[i];\n"
    "  stress[2] = 7;\n"
    "  const ferry_fault none = {0, 0};\n"
    "  return none;\n"
    "}\n";

static const char *const vumat = TRANSLATED
    "ferry_vumat(int *lanneal, double *step_time, double *total_time, double *dt,\n"
    "    __global const char *cmname, double *coords, double *length, __global const double "
    "*props,\n"
    "    double *density, double *strain_inc, double *spin_inc, double *temp_old,\n"
    "    double *stretch_old, double *defgrad_old, double *field_old, double *stress_old,\n"
    "    double *state_old, double *intern_old, double *inelas_old, double *temp_new,\n"
    "    double *stretch_new, double *defgrad_new, double *field_new, double *stress_new,\n"
    "    double *state_new, double *intern_new, double *inelas_new) {\n"
    "  for (int i = 0; i < 9; ++i) state_new[i] = defgrad_new[i];\n"
    "  state_new[9] = *total_time, state_new[10] = *density, state_new[11] = *length;\n"
    "  const ferry_fault none = {0, 0};\n"
    "  return none;\n"
    "}\n";

static void commit_to(const Specimen *specimen, const double deformation[9], double dt) {
  double *displacement = homogeneous(specimen, deformation);
  OK(ferry_body_update_host(specimen->body, displacement, specimen->model.unknowns, dt));
  OK(ferry_body_commit(specimen->body));
  free(displacement);
}

TEST(a_umat_in_plane_stress) {
  enum { TOLD = 18, LAST_POINT = 15 };
  Specimen specimen =
      make_specimen(make_mesh(FERRY_QUAD4, 2, 0), FERRY_PLANE_STRESS, 4, FERRY_LARGE_STRAIN);
  OK(ferry_fem_set_element_labels(specimen.model.fem, FERRY_INT32, (int32_t[]){5, 6, 7, 8}, 4));
  OK(ferry_body_set_material_source(specimen.body, 0, FERRY_LAW_UMAT, umat, "AB", TOLD,
                                    (double[]){10}, 1));
  const double stretched[] = {1.5, 0, 0, 0, 1, 0, 0, 0, 1};
  commit_to(&specimen, stretched, 4);
  OK(ferry_body_begin_step(specimen.body));
  commit_to(&specimen, stretched, 2);
  // A shear that is symmetric in the deformed body, so that nothing turns.
  commit_to(&specimen, (double[]){1.5, 0.2, 0, 0.3, 1, 0, 0, 0, 1}, 0.5);
  const double corner = 0.75 + 0.25 / sqrt(3.0);
  const double expected[TOLD] = {2, 6,   0.5,      2,   2,          8,  4,   0.5, 1.7 * corner,
                                 0, 0.2, 1 / 1.44, 0.4, 0.4 / 0.99, 30, 'B', ' ', 2.1};
  double *states = results_of(&specimen, FERRY_RESULT_STATE, TOLD);
  double *stresses = results_of(&specimen, FERRY_RESULT_STRESS, 4);
  check_same_values(&states[(int64_t)TOLD * LAST_POINT], expected, TOLD, 1e-14);
  check_same_values(stresses + 2, (double[]){0, 7}, 2, 1e-14);
  free(states);
  free(stresses);
  free_specimen(&specimen);
}

TEST(a_vumat_in_three_dimensions) {
  Specimen specimen =
      make_specimen(make_mesh(FERRY_HEX8, 2, 0), FERRY_SOLID, 1, FERRY_LARGE_STRAIN);
  set_uniform(&specimen.model, FERRY_FIELD_DENSITY, (double[]){3}, 1);
  OK(ferry_body_set_material_source(specimen.body, 0, FERRY_LAW_VUMAT, vumat, "", 12, NULL, 0));
  const double deformation[] = {1.11, 0.12, 0.13, 0.21, 1.22, 0.23, 0.31, 0.32, 1.33};
  double *displacement = homogeneous(&specimen, deformation);
  REFUSED(update(&specimen, displacement), FERRY_ERROR_STATE, "FERRY_NO_TANGENT");
  OK(ferry_body_set_tangent(specimen.body, FERRY_NO_TANGENT));
  REFUSED(update(&specimen, displacement), FERRY_ERROR_STATE, "ferry_body_set_moduli");
  OK(ferry_body_set_moduli(specimen.body, 0, YOUNG, POISSON));
  commit_to(&specimen, deformation, 2);
  double *states = results_of(&specimen, FERRY_RESULT_STATE, 12);
  const double expected[] = {1.11, 1.22, 1.33, 0.12, 0.23, 0.31, 0.21, 0.32, 0.13, 2, 3, 0.5};
  check_same_values(states, expected, 12, 1e-14);
  free(states);
  free(displacement);
  free_specimen(&specimen);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_umat_in_plane_stress),
      cmocka_unit_test(a_vumat_in_three_dimensions),
  };
  return is_left_to_the_host() ? EXIT_SKIPPED : RUN_ON_DEVICE(tests);
}
