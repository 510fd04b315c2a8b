#include "stiff_systems.h"

#include <math.h>

#ifdef __SIZEOF_FLOAT128__
__extension__ typedef __float128 Quad;
#else
typedef long double Quad; // Which has that precision on Arm and POWER.
#endif

DenseSystem make_dense_system(int64_t rows, int64_t parts) {
  return (DenseSystem){rows, parts, allocate(parts * rows * rows, sizeof(double)),
                       allocate(parts * rows, sizeof(double))};
}

void free_dense_system(DenseSystem *system) {
  free(system->matrices);
  free(system->loads);
}

static double power_between(double low, double high) {
  return pow(10, low + (high - low) * (random_real() + 1) / 2);
}

/// With `other` below 0, the spring's far end is moved by `value`.
static void add_spring(DenseSystem *system, int64_t node, int64_t other, double stiffness,
                       double value) {
  const int64_t n = system->rows;
  const int64_t part = random_integer(0, system->parts - 1);
  double *matrix = system->matrices + part * n * n;
  matrix[node * n + node] += stiffness;
  if (other < 0) {
    system->loads[part * n + node] += stiffness * value;
    return;
  }
  matrix[other * n + other] += stiffness;
  matrix[node * n + other] -= stiffness;
  matrix[other * n + node] -= stiffness;
}

static double *random_stiffnesses(int64_t length, int64_t width) {
  double *stiffnesses = allocate(length * width, sizeof *stiffnesses);
  for (int64_t node = 0; node < length * width; ++node) {
    stiffnesses[node] = power_between(-0.3, 0.3);
  }
  for (int64_t patch = random_integer(0, 3); patch > 0; --patch) {
    const int64_t ends[2] = {random_integer(-2, length), random_integer(1, length / 3 + 1)};
    const int64_t first_line = random_integer(-width, width - 1);
    const double contrast = power_between(0, 12);
    for (int64_t node = 0; node < length * width; ++node) {
      if (node / width >= ends[0] && node / width <= ends[0] + ends[1] &&
          node % width >= first_line) {
        stiffnesses[node] = contrast * power_between(-0.3, 0);
      }
    }
  }
  return stiffnesses;
}

static void scale_rows(DenseSystem *system) {
  const int64_t n = system->rows;
  const double range = 3 * (random_real() + 1);
  for (int64_t row = 0; row < n; ++row) {
    const double factor = power_between(-range, range);
    for (int64_t part = 0; part < system->parts; ++part) {
      system->loads[part * n + row] *= factor;
      for (int64_t column = 0; column < n; ++column) {
        system->matrices[(part * n + row) * n + column] *= factor;
      }
    }
  }
}

DenseSystem random_stiff_system(int64_t parts, int scales_rows) {
  const int64_t width = random_integer(1, 5);
  return random_stiff_grid(random_integer(3, 40), width, parts, scales_rows);
}

DenseSystem random_stiff_grid(int64_t length, int64_t width, int64_t parts, int scales_rows) {
  const int64_t n = length * width;
  DenseSystem system = make_dense_system(n, parts);
  double *stiffnesses = random_stiffnesses(length, width);
  const double penalty = random_integer(0, 1) ? power_between(9, 30) : 1;
  const double moves[2] = {random_integer(0, 1) ? random_real() : 0, random_real()};
  const int64_t drive = random_integer(1, 3); // Loads, the far end, or both.
  const double load = power_between(-3, 3);
  for (int64_t node = 0; node < n; ++node) {
    const int64_t neighbours[2] = {node % width > 0 ? node - 1 : -1, node - width};
    for (int way = 0; way < 2; ++way) {
      if (neighbours[way] >= 0) {
        add_spring(&system, node, neighbours[way],
                   fmin(stiffnesses[node], stiffnesses[neighbours[way]]), 0);
      }
    }
    if (node < width || (node >= n - width && drive >= 2)) {
      add_spring(&system, node, -1, fmax(penalty, stiffnesses[node]), moves[node >= width]);
    }
    if (drive != 2 && (node == n / 2 || random_integer(0, 9) == 0)) {
      system.loads[node] += load * random_real();
    }
  }
  if (scales_rows) {
    scale_rows(&system);
  }
  free(stiffnesses);
  return system;
}

ferry_matrix upload_part(const DenseSystem *system, int64_t part) {
  const int64_t n = system->rows;
  const double *dense = system->matrices + part * n * n;
  int64_t *starts = allocate(n + 1, sizeof *starts);
  int64_t *columns = allocate(n * n, sizeof *columns);
  double *values = allocate(n * n, sizeof *values);
  int64_t count = 0;
  for (int64_t entry = 0; entry < n * n; ++entry) {
    if (dense[entry] != 0) {
      columns[count] = entry % n;
      values[count++] = dense[entry];
    }
    starts[entry / n + 1] = count;
  }
  ferry_matrix matrix;
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, 1, 0, FERRY_INT64, starts, n + 1, columns,
                             count, &matrix));
  OK(ferry_matrix_set_values_host(matrix, values, count));
  free(starts);
  free(columns);
  free(values);
  return matrix;
}

double *solve_precisely(const DenseSystem *system) {
  const int64_t n = system->rows;
  Quad *matrix = allocate(n * n, sizeof *matrix);
  Quad *x = allocate(n, sizeof *x);
  int64_t band = 0;
  for (int64_t entry = 0; entry < system->parts * n * n; ++entry) {
    if (system->matrices[entry] != 0) {
      matrix[entry % (n * n)] += system->matrices[entry];
      const int64_t distance = llabs(entry / n % n - entry % n);
      band = distance > band ? distance : band;
    }
  }
  for (int64_t entry = 0; entry < system->parts * n; ++entry) {
    x[entry % n] += system->loads[entry];
  }
  for (int64_t pivot = 0; pivot < n; ++pivot) {
    const int64_t end = pivot + band < n ? pivot + band + 1 : n;
    for (int64_t row = pivot + 1; row < end; ++row) {
      const Quad factor = matrix[row * n + pivot] / matrix[pivot * n + pivot];
      for (int64_t column = pivot; column < end; ++column) {
        matrix[row * n + column] -= factor * matrix[pivot * n + column];
      }
      x[row] -= factor * x[pivot];
    }
  }
  double *solution = allocate(n, sizeof *solution);
  for (int64_t row = n - 1; row >= 0; --row) {
    for (int64_t column = row + 1; column < n && column <= row + band; ++column) {
      x[row] -= matrix[row * n + column] * x[column];
    }
    x[row] /= matrix[row * n + row];
    solution[row] = (double)x[row];
  }
  free(matrix);
  free(x);
  return solution;
}

double solution_error(const double *values, const double *exact, int64_t count) {
  double difference = 0;
  double largest = 0;
  for (int64_t index = 0; index < count; ++index) {
    const double gap = fabs(values[index] - exact[index]);
    difference = gap > difference || isnan(gap) ? gap : difference;
    largest = fmax(largest, fabs(exact[index]));
  }
  return difference / largest;
}
