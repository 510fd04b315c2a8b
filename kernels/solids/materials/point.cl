// What a material routine in kernel source reads and writes. docs/materials.md explains it.
//
// Needs FERRY_NSTATV: the number of state variables.

typedef struct {
  __global const double *properties;
  int property_count;
  double strain[6];
  double strain_increment[6];
  double deformation[3][3];
  double position[3];
  double time, dt;
  int element, point;

  double stress[6];
  double state[FERRY_NSTATV > 0 ? FERRY_NSTATV : 1];
  double tangent[6][6];
  double step_ratio;
  int failed;
} ferry_material_point;
