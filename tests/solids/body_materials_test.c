// The laws against their formulas, routines of the caller's, failures, and the state.
#include "body_model.h"

#include <math.h>

static Specimen cube(int cells, ferry_kinematics kinematics) {
  return make_specimen(make_mesh(FERRY_HEX8, cells, 0.1), FERRY_SOLID, 8, kinematics);
}

/// Commits a uniform deformation, and gives the stress at the last point.
static void deform(const Specimen *specimen, const double deformation[9], double *stress) {
  const int width = 2 * specimen->model.dimensions;
  double *displacement = homogeneous(specimen, deformation);
  OK(update(specimen, displacement));
  OK(ferry_body_commit(specimen->body));
  double *all = results_of(specimen, FERRY_RESULT_STRESS, width);
  memcpy(stress, all + width * (point_count(&specimen->model) - 1), width * sizeof *stress);
  free(all);
  free(displacement);
}

TEST(von_mises_follows_its_curve_and_shifts_its_surface) {
  Specimen specimen = cube(1, FERRY_SMALL_STRAIN);
  set_usual_material(&specimen, FERRY_LAW_VON_MISES);
  // In shear, the equivalent stress and plastic strain are sqrt(3) and 1/sqrt(3) times the shears.
  // The curve has a slope of 20 up to 0.01, and then of 4.8/0.99; the kinematic modulus is 8.
  const double root = sqrt(3.0), slope = 4.8 / 0.99;
  const double plastic[] = {0.005, 0.04, 0.02},
               yield[] = {1.1, 1.2 + 0.03 * slope, -(1.2 + 0.05 * slope)};
  for (int step = 0; step < 3; ++step) {
    const double expected = (yield[step] + 8 * plastic[step]) / root;
    double stress[6];
    deform(&specimen, (double[]){1, expected / SHEAR + root * plastic[step], 0, 0, 1, 0, 0, 0, 1},
           stress);
    NEAR(stress[3], expected, 1e-12);
  }
  double *last = results_of(&specimen, FERRY_RESULT_STATE, 7);
  NEAR(last[0], 0.06, 1e-14);
  NEAR(last[4], root * 0.02, 1e-14);
  free(last);
  free_specimen(&specimen);
}

TEST(large_stretches_give_the_stresses_of_the_formulas) {
  const double stretches[] = {1.5, 0.8, 0.9}, ratio = 1.5 * 0.8 * 0.9;
  const double deformation[] = {1.5, 0, 0, 0, 0.8, 0, 0, 0, 0.9};
  const double squares = 1.5 * 1.5 + 0.8 * 0.8 + 0.9 * 0.9;
  for (ferry_law law = FERRY_LAW_HOOKE; law <= FERRY_LAW_VON_MISES; ++law) {
    Specimen specimen = cube(1, FERRY_LARGE_STRAIN);
    set_usual_material(&specimen, law);
    if (law == FERRY_LAW_VON_MISES) {
      OK(ferry_body_set_material(specimen.body, 0, law, (double[]){YOUNG, POISSON, 0, 2, 0}, 5));
    }
    double stress[6], deviator[3], size = 0;
    deform(&specimen, deformation, stress);
    for (int axis = 0; axis < 3; ++axis) {
      deviator[axis] = log(stretches[axis]) - log(ratio) / 3;
      size += 1.5 * deviator[axis] * deviator[axis];
    }
    for (int axis = 0; axis < 3; ++axis) {
      const double square = stretches[axis] * stretches[axis];
      const double kirchhoff[] = {
          square * (BULK * (squares - 3) / 2 + SHEAR * (square - squares / 3)),
          SHEAR * pow(ratio, -2.0 / 3) * (square - squares / 3) + BULK * ratio * (ratio - 1),
          BULK * log(ratio) + 2 * deviator[axis] / sqrt(size)};
      NEAR(stress[axis], kirchhoff[law - FERRY_LAW_HOOKE] / ratio, 1e-11);
    }
    free_specimen(&specimen);
  }
}

TEST(a_sheet_in_plane_stress_thins) {
  Specimen specimen =
      make_specimen(make_mesh(FERRY_QUAD4, 1, 0), FERRY_PLANE_STRESS, 4, FERRY_LARGE_STRAIN);
  OK(ferry_body_set_material(specimen.body, 0, FERRY_LAW_VON_MISES,
                             (double[]){YOUNG, POISSON, 0, 2, 0}, 5));
  // Under equal stretches, both Kirchhoff stresses are the yield stress.
  const double dilatation = 2 * 2 / (3 * BULK);
  double stress[4];
  deform(&specimen, (double[]){1.3, 0, 0, 0, 1.3, 0, 0, 0, 1}, stress);
  NEAR(stress[0], 2 / exp(dilatation), 1e-11);
  NEAR(stress[2], 0, 0);
  double *strain = results_of(&specimen, FERRY_RESULT_STRAIN, 4);
  NEAR(strain[2], dilatation - 2 * log(1.3), 1e-12);
  free(strain);
  free_specimen(&specimen);
}

// Maxwell's fluid, by the backward Euler method. It fails or asks for less as its strain tells it.
// Its helpers have names that Ferry's kernels use too.
static const char *const maxwell =
    "typedef struct { double SLOT; } Tensor;\n"
    "double scaled(Tensor time) { return 1 / (1 + time.SLOT); }\n"
    "void update_material(ferry_material_point *p) {\n"
    "  const Tensor TILE = {p->dt / p->properties[1]};\n"
    "  const double kept = scaled(TILE);\n"
    "  for (int i = 0; i < 6; ++i) {\n"
    "    p->tangent[i][i] = kept * p->properties[0] * (i < 3 ? 1 : 0.5);\n"
    "    p->stress[i] = kept * p->stress[i] + p->tangent[i][i] * p->strain_increment[i];\n"
    "  }\n"
    "  p->state[0] = p->time + p->dt;\n"
    "  p->state[1] = p->position[0] + 10 * p->point + 100 * p->element;\n"
    "  const bool is_weak = p->element == 75 && p->point >= 3;\n"
    "  p->failed = is_weak && p->strain[2] > 0.5;\n"
    "  p->step_ratio = is_weak && p->strain[1] > 0.5 ? 0.3 : 1;\n"
    "  p->stress[0] += is_weak && p->strain[0] > 0.5 ? NAN : 0;\n"
    "}\n";

/// The elements from 4 on are of that fluid, and the others are elastic.
static Specimen two_materials(ferry_kinematics kinematics) {
  Specimen specimen = cube(2, kinematics);
  const ferry_fem fem = specimen.model.fem;
  OK(ferry_fem_set_element_materials(fem, FERRY_INT32, (int32_t[]){0, 0, 0, 0, 3, 3, 3, 3}, 8));
  OK(ferry_fem_set_element_labels(fem, FERRY_INT32, (int32_t[]){70, 71, 72, 73, 74, 75, 76, 77},
                                  8));
  set_usual_material(&specimen, FERRY_LAW_HOOKE);
  OK(ferry_body_set_material_source(specimen.body, 3, FERRY_LAW_GREEN, maxwell, "", 2,
                                    (double[]){50, 4}, 2));
  return specimen;
}

TEST(kernel_source_runs_beside_a_built_in_law) {
  Specimen specimen = two_materials(FERRY_SMALL_STRAIN);
  double stress[6];
  for (int step = 1; step <= 3; ++step) {
    deform(&specimen, (double[]){1.01, 0, 0, 0, 1, 0, 0, 0, 1}, stress);
    NEAR(stress[0], 0.5 * pow(0.8, step), 1e-13);
  }
  double *stresses = results_of(&specimen, FERRY_RESULT_STRESS, 6);
  double *states = results_of(&specimen, FERRY_RESULT_STATE, 2);
  double *positions = point_results(&specimen.model, FERRY_POINT_POSITION, 3);
  NEAR(stresses[0], 0.01 * (BULK + 4 * SHEAR / 3), 1e-12);
  for (int64_t point = 0; point < 64; ++point) {
    const int64_t place = 10 * (point % 8) + 100 * (70 + point / 8);
    NEAR(states[2 * point], point < 32 ? 0 : 3, 0);
    NEAR(states[2 * point + 1], point < 32 ? 0 : positions[3 * point] + (double)place, 1e-11);
  }
  free(stresses);
  free(states);
  free(positions);
  free_specimen(&specimen);
}

TEST(a_failed_update_names_the_point_and_keeps_the_committed_state) {
  Specimen specimen = two_materials(FERRY_LARGE_STRAIN);
  double stress[6];
  deform(&specimen, (double[]){1.1, 0.1, 0, 0, 1, 0, 0, 0, 1}, stress);
  double *before = imbalance_of(&specimen);
  const struct {
    double deformation[9];
    ferry_status status;
    const char *words;
    double ratio;
  } failures[] = {
      {{1, 0, 0, 0, 1, 0, 0, 0, 2}, FERRY_ERROR_STOPPED, "failed in element 75, point 3", 1},
      {{1, 0, 0, 0, 2, 0, 0, 0, 1}, FERRY_ERROR_NOT_CONVERGED, "element 75, point 3", 0.3},
      {{2, 0, 0, 0, 1, 0, 0, 0, 1}, FERRY_ERROR_BREAKDOWN, "infinite in element 75, point 3", 0.25},
      {{-1, 0, 0, 0, 1, 0, 0, 0, 1}, FERRY_ERROR_INVERTED_ELEMENT, "element 70, point 0", 0.25}};
  for (int index = 0; index < LENGTH(failures); ++index) {
    double *displacement = homogeneous(&specimen, failures[index].deformation);
    double ratio = 0;
    REFUSED(update(&specimen, displacement), failures[index].status, failures[index].words);
    OK(ferry_body_get_step_ratio(specimen.body, &ratio));
    NEAR(ratio, failures[index].ratio, 1e-8);
    REFUSED(ferry_body_commit(specimen.body), FERRY_ERROR_STATE, "no trial state");
    double *after = imbalance_of(&specimen);
    assert_memory_equal(after, before, specimen.model.unknowns * sizeof *after);
    free(after);
    free(displacement);
  }
  double *displacement = homogeneous(&specimen, (double[]){1.2, 0, 0.3, 0, 0.9, 0, 0.1, 0, 1});
  check_tangent(&specimen, displacement);
  free(displacement);
  free(before);
  free_specimen(&specimen);
}

typedef struct {
  int64_t calls[8];
  int64_t increment;
  int32_t outcome;
} HostState;

// Hooke's law, with a term that makes the tangent unsymmetric.
static int32_t on_host(int64_t point, int64_t increment, const double *strain, double *stress,
                       double *tangent, void *data) {
  HostState *own = data;
  ++own->calls[point];
  own->increment = increment;
  for (int64_t row = 0; row < 6; ++row) {
    tangent[7 * row] = 100;
    stress[row] = 100 * strain[row];
  }
  stress[0] += 30 * strain[1];
  tangent[6] = 30;
  return point == 5 ? own->outcome : 0;
}

TEST(a_routine_can_stay_on_the_host) {
  Specimen specimen = cube(1, FERRY_LARGE_STRAIN);
  HostState own = {{0}, 0, 0};
  OK(ferry_body_set_material_routine(specimen.body, 0, FERRY_LAW_LOGARITHMIC, on_host, &own));
  OK(ferry_body_set_tangent(specimen.body, FERRY_UNSYMMETRIC_TANGENT));
  double stress[6];
  deform(&specimen, (double[]){1.5, 0, 0, 0, 2, 0, 0, 0, 1}, stress);
  NEAR(stress[0], (100 * log(1.5) + 30 * log(2)) / 3, 1e-12);
  for (int point = 0; point < 8; ++point) {
    assert_int_equal(own.calls[point], 1);
  }
  double *displacement = homogeneous(&specimen, (double[]){1.2, 0, 0.3, 0, 0.9, 0, 0.1, 0, 1});
  check_tangent(&specimen, displacement);
  assert_int_equal(own.increment, 2);
  own.outcome = 1;
  REFUSED(update(&specimen, displacement), FERRY_ERROR_NOT_CONVERGED, "element 0, point 5");
  own.outcome = -1;
  REFUSED(update(&specimen, displacement), FERRY_ERROR_STOPPED, "element 0, point 5");
  free(displacement);
  free_specimen(&specimen);
}

TEST(a_checkpoint_restarts_with_the_same_bits) {
  Specimen specimens[2];
  for (int index = 0; index < 2; ++index) {
    seed_random(5);
    specimens[index] = cube(2, FERRY_LARGE_STRAIN);
    set_usual_material(&specimens[index], FERRY_LAW_VON_MISES);
  }
  double stresses[2][6];
  deform(&specimens[0], (double[]){1.1, 0.1, 0, 0, 1, 0, 0, 0, 1}, stresses[0]);
  int64_t count = 0;
  OK(ferry_body_get_checkpoint_count(specimens[0].body, &count));
  double *saved = random_reals(count);
  OK(ferry_body_get_checkpoint_host(specimens[0].body, saved, count));
  OK(ferry_body_set_formulation(specimens[1].body, FERRY_MEAN_DILATATION));
  REFUSED(ferry_body_set_checkpoint_host(specimens[1].body, saved, count), FERRY_ERROR_ARGUMENT,
          "not a checkpoint");
  OK(ferry_body_set_formulation(specimens[1].body, FERRY_PLAIN_ELEMENTS));
  OK(ferry_body_set_checkpoint_host(specimens[1].body, saved, count));
  for (int is_reordered = 0; is_reordered < 2; ++is_reordered) {
    seed_random(6 - is_reordered);
    BoxMesh mesh = make_mesh(FERRY_HEX8, 2, 0.1);
    for (int node = 0; node < 8 * is_reordered; ++node) {
      const int32_t first = mesh.connectivity[node];
      mesh.connectivity[node] = mesh.connectivity[8 + node];
      mesh.connectivity[8 + node] = first;
    }
    Specimen other = make_specimen(mesh, FERRY_SOLID, 8, FERRY_LARGE_STRAIN);
    set_usual_material(&other, FERRY_LAW_VON_MISES);
    REFUSED(ferry_body_set_checkpoint_host(other.body, saved, count), FERRY_ERROR_ARGUMENT,
            is_reordered ? "these elements" : "other coordinates");
    free_specimen(&other);
  }
  for (int index = 0; index < 2; ++index) {
    deform(&specimens[index], (double[]){1, 0, 0.1, 0, 1.05, 0, 0, 0, 1}, stresses[index]);
    free_specimen(&specimens[index]);
  }
  assert_memory_equal(stresses[0], stresses[1], sizeof stresses[0]);
  free(saved);
}

TEST(an_initial_state_hardens_the_material) {
  Specimen specimen = cube(1, FERRY_SMALL_STRAIN);
  set_usual_material(&specimen, FERRY_LAW_VON_MISES);
  double states[8][7] = {{0}}, stress[6];
  states[7][0] = 1;
  OK(ferry_body_set_states_host(specimen.body, states[0], 56));
  deform(&specimen, (double[]){1, 0.04, 0, 0, 1, 0, 0, 0, 1}, stress);
  NEAR(stress[3], 0.04 * SHEAR, 1e-12);
  free_specimen(&specimen);
}

TEST(mistakes_are_refused_by_name) {
  Specimen specimen = cube(1, FERRY_SMALL_STRAIN);
  const ferry_body body = specimen.body;
  const ferry_status argument = FERRY_ERROR_ARGUMENT;
  double *zeros = allocate(specimen.model.unknowns, sizeof *zeros);
  REFUSED(update(&specimen, zeros), FERRY_ERROR_STATE, "material 0, which has no law");
  REFUSED(ferry_body_set_material(body, 0, FERRY_LAW_HOOKE, (double[]){1, 0.5}, 2), argument,
          "Poisson's ratio is 0.5");
  REFUSED(ferry_body_set_material(body, 0, FERRY_LAW_NEO_HOOKE, (double[]){1, 1}, 2), argument,
          "FERRY_LARGE_STRAIN");
  REFUSED(ferry_body_set_material(body, 0, FERRY_LAW_VON_MISES, (double[]){1, 0, 0, 1, 0, 2, 0}, 7),
          argument, "must ascend");
  REFUSED(ferry_body_set_material_source(body, 0, FERRY_LAW_UMAT, maxwell, "", 0, NULL, 0),
          argument, "ferry-translate --as umat");
  REFUSED(ferry_body_set_material_source(body, 0, FERRY_LAW_GREEN, "\nvoid update_material(", "", 0,
                                         NULL, 0),
          FERRY_ERROR_BUILD, "does not compile");
  set_usual_material(&specimen, FERRY_LAW_VON_MISES);
  ferry_matrix matrix;
  OK(ferry_fem_create_matrix(specimen.model.fem, &matrix));
  OK(update(&specimen, zeros));
  OK(ferry_body_roll_back(body));
  REFUSED(ferry_body_assemble(body, matrix), FERRY_ERROR_STATE, "no tangent");
  OK(update(&specimen, zeros));
  OK(ferry_body_commit(body));
  REFUSED(ferry_body_set_material(body, 0, FERRY_LAW_HOOKE, (double[]){1, 0}, 2), FERRY_ERROR_STATE,
          "committed state");
  OK(ferry_fem_set_element_materials(specimen.model.fem, FERRY_INT32, (int32_t[]){1}, 1));
  REFUSED(update(&specimen, zeros), FERRY_ERROR_STATE, "material numbers");
  OK(ferry_fem_set_element_materials(specimen.model.fem, FERRY_INT32, (int32_t[]){0}, 1));
  OK(update(&specimen, zeros));
  OK(ferry_matrix_destroy(&matrix));
  free(zeros);
  free_specimen(&specimen);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(von_mises_follows_its_curve_and_shifts_its_surface),
      cmocka_unit_test(large_stretches_give_the_stresses_of_the_formulas),
      cmocka_unit_test(a_sheet_in_plane_stress_thins),
      cmocka_unit_test(kernel_source_runs_beside_a_built_in_law),
      cmocka_unit_test(a_failed_update_names_the_point_and_keeps_the_committed_state),
      cmocka_unit_test(a_routine_can_stay_on_the_host),
      cmocka_unit_test(a_checkpoint_restarts_with_the_same_bits),
      cmocka_unit_test(an_initial_state_hardens_the_material),
      cmocka_unit_test(mistakes_are_refused_by_name),
  };
  return RUN_ON_DEVICE(tests);
}
