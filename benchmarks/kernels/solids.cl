// The baseline and the time step of cases/fem/solids.cpp.

#define CORNER_SIGN(node, axis)                                                                    \
  (((axis) == 0 ? (node) ^ (node) >> 1 : (node) >> (axis)) & 1 ? 1.0 : -1.0)
#define FACTOR(node, point, axis)                                                                  \
  (1 + CORNER_SIGN(node, axis) * CORNER_SIGN(point, axis) * 0.57735026918962576451)
#define DERIVATIVE(node, point, axis)                                                              \
  (CORNER_SIGN(node, axis) * FACTOR(node, point, (axis + 1) % 3) *                                 \
   FACTOR(node, point, (axis + 2) % 3) / 8)
#define FOR(index, count) _Pragma("unroll") for (int index = 0; index < (count); ++index)

// out += K in for linear elastic bricks, with one work-item for each and atomic sums.
__kernel void multiply_bricks(long count, __global const int *restrict connectivity,
                              __global const double *restrict coordinates, double lambda, double mu,
                              __global const double *restrict in, __global double *out) {
  const long element = get_global_id(0);
  if (element >= count) {
    return;
  }
  int nodes[8];
  double x[8][3], u[8][3], forces[8][3] = {{0}};
  FOR(node, 8) {
    nodes[node] = connectivity[8 * element + node];
    FOR(i, 3) {
      x[node][i] = coordinates[3L * nodes[node] + i];
      u[node][i] = in[3L * nodes[node] + i];
    }
  }
  FOR(point, 8) {
    double jacobian[3][3] = {{0}}, along[3][3] = {{0}}, adjugate[3][3];
    FOR(node, 8) FOR(i, 3) FOR(k, 3) {
      jacobian[i][k] += x[node][i] * DERIVATIVE(node, point, k);
      along[i][k] += u[node][i] * DERIVATIVE(node, point, k);
    }
    FOR(i, 3) FOR(k, 3) {
      adjugate[k][i] = jacobian[(i + 1) % 3][(k + 1) % 3] * jacobian[(i + 2) % 3][(k + 2) % 3] -
                       jacobian[(i + 1) % 3][(k + 2) % 3] * jacobian[(i + 2) % 3][(k + 1) % 3];
    }
    const double scale = 1 / (jacobian[0][0] * adjugate[0][0] + jacobian[0][1] * adjugate[1][0] +
                              jacobian[0][2] * adjugate[2][0]);
    double gradient[3][3] = {{0}}, flux[3][3] = {{0}};
    FOR(i, 3) FOR(j, 3) FOR(k, 3) {
      gradient[i][j] += along[i][k] * adjugate[k][j];
    }
    const double pressure = lambda * (gradient[0][0] + gradient[1][1] + gradient[2][2]);
    FOR(i, 3) FOR(j, 3) {
      const double stress =
          scale * (mu * (gradient[i][j] + gradient[j][i]) + (i == j ? pressure : 0));
      FOR(k, 3) {
        flux[i][k] += stress * adjugate[k][j];
      }
    }
    FOR(node, 8) FOR(i, 3) FOR(k, 3) {
      forces[node][i] += flux[i][k] * DERIVATIVE(node, point, k);
    }
  }
  FOR(node, 8) FOR(i, 3) {
    add_atomically(out + 3L * nodes[node] + i, forces[node][i]);
  }
}

// One step of the central difference method, without loads.
__kernel void advance(long count, double step, __global const double *restrict masses,
                      __global const double *restrict force, __global double *restrict velocity,
                      __global double *restrict displacement) {
  const long index = get_global_id(0);
  if (index < count) {
    velocity[index] -= step * force[index] / masses[index];
    displacement[index] += step * velocity[index];
  }
}
