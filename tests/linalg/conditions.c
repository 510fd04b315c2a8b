#include "conditions.h"

#include <math.h>

void add_constraint(Conditions *conditions, double value) {
  const int64_t index = conditions->constraint_count++;
  assert_true(index < MAX_CONDITIONS);
  conditions->values[index] = value;
  conditions->starts[index + 1] = conditions->starts[index];
}

void add_term(Conditions *conditions, int32_t equation, double coefficient) {
  const int32_t term = conditions->starts[conditions->constraint_count]++;
  assert_true(term < MAX_TERMS);
  conditions->equations[term] = equation;
  conditions->coefficients[term] = coefficient;
}

void add_support(Conditions *conditions, int32_t node, const double direction[3], double value) {
  const int64_t index = conditions->support_count++;
  assert_true(index < MAX_CONDITIONS);
  conditions->nodes[index] = node;
  conditions->support_values[index] = value;
  memcpy(&conditions->directions[3 * index], direction, 3 * sizeof(double));
}

void add_spring(Conditions *conditions, int32_t first, int32_t second, double stiffness) {
  for (int corner = 0; corner < 4; ++corner) {
    const int64_t index = conditions->coupling_count++;
    assert_true(index < MAX_TERMS);
    conditions->rows[index] = corner < 2 ? first : second;
    conditions->columns[index] = corner % 2 == 0 ? first : second;
    conditions->couplings[index] = corner == 0 || corner == 3 ? stiffness : -stiffness;
  }
}

ferry_status set_constraints(ferry_matrix matrix, const Conditions *conditions,
                             ferry_dependence dependence) {
  const int64_t count = conditions->constraint_count;
  return ferry_matrix_set_constraints(matrix, dependence, FERRY_INT32, conditions->starts,
                                      count + 1, conditions->equations, conditions->coefficients,
                                      conditions->starts[count], conditions->values, count);
}

ferry_status set_supports(ferry_matrix matrix, const Conditions *conditions) {
  return ferry_matrix_set_supports(matrix, FERRY_INT32, conditions->nodes,
                                   conditions->support_values, conditions->support_count,
                                   conditions->directions, 3 * conditions->support_count);
}

ferry_status set_couplings(ferry_matrix matrix, const Conditions *conditions) {
  return ferry_matrix_set_couplings(matrix, FERRY_INT32, conditions->rows, conditions->columns,
                                    conditions->couplings, conditions->coupling_count);
}

void impose(ferry_matrix matrix, const Conditions *conditions, ferry_dependence dependence) {
  OK(ferry_matrix_set_supports(matrix, FERRY_INT32, NULL, NULL, 0, NULL, 0));
  OK(set_constraints(matrix, conditions, dependence));
  OK(set_supports(matrix, conditions));
  OK(set_couplings(matrix, conditions));
}

/// Gaussian elimination with partial pivoting. Each row ends with its right-hand side.
static double *eliminate(double *system, int64_t size) {
  const int64_t width = size + 1;
  for (int64_t pivot = 0; pivot < size; ++pivot) {
    int64_t best = pivot;
    for (int64_t row = pivot; row < size; ++row) {
      best = fabs(system[row * width + pivot]) > fabs(system[best * width + pivot]) ? row : best;
    }
    for (int64_t column = pivot; column < width; ++column) {
      const double kept = system[best * width + column];
      system[best * width + column] = system[pivot * width + column];
      system[pivot * width + column] = kept;
    }
    for (int64_t row = pivot + 1; row < size; ++row) {
      if (system[row * width + pivot] != 0) {
        const double factor = system[row * width + pivot] / system[pivot * width + pivot];
        for (int64_t column = pivot; column < width; ++column) {
          system[row * width + column] -= factor * system[pivot * width + column];
        }
      }
    }
  }
  double *solution = allocate(size, sizeof(double));
  for (int64_t row = size - 1; row >= 0; --row) {
    double rest = system[row * width + size];
    for (int64_t column = row + 1; column < size; ++column) {
      rest -= system[row * width + column] * solution[column];
    }
    solution[row] = system[row * width + row] == 0 ? 0 : rest / system[row * width + row];
  }
  return solution;
}

double *solve_with_multipliers(const double *matrix, int64_t rows, const double *loads,
                               const Conditions *conditions, const int32_t *equations) {
  const Conditions *c = conditions;
  const int64_t size = rows + c->constraint_count + c->support_count;
  const int64_t width = size + 1;
  double *system = allocate(size * width, sizeof(double));
  for (int64_t row = 0; row < rows; ++row) {
    memcpy(&system[row * width], &matrix[row * rows], (size_t)rows * sizeof(double));
    system[row * width + size] = loads[row];
  }
  for (int64_t index = 0; index < c->coupling_count; ++index) {
    system[c->rows[index] * width + c->columns[index]] += c->couplings[index];
  }
  int64_t row = rows;
  for (int64_t index = 0; index < c->constraint_count; ++index, ++row) {
    for (int32_t term = c->starts[index]; term < c->starts[index + 1]; ++term) {
      system[row * width + c->equations[term]] += c->coefficients[term];
    }
    system[row * width + size] = c->values[index];
  }
  for (int64_t index = 0; index < c->support_count; ++index, ++row) {
    for (int32_t axis = 0; axis < 3; ++axis) {
      const int32_t unknown = 3 * c->nodes[index] + axis;
      system[row * width + (equations ? equations[unknown] : unknown)] +=
          c->directions[3 * index + axis];
    }
    system[row * width + size] = c->support_values[index];
  }
  for (int64_t column = 0; column < rows; ++column) {
    int is_used = system[column * width + column] != 0;
    for (row = rows; row < size; ++row) {
      system[column * width + row] = system[row * width + column];
      is_used = is_used || system[row * width + column] != 0;
    }
    system[column * width + column] += is_used ? 0 : 1;
  }
  double *solution = eliminate(system, size);
  free(system);
  return solution;
}
