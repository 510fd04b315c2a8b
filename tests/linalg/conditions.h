// Lists of constraints, supports and extra couplings, and the answer of a dense solve under them.
// That solve uses Lagrange multipliers, so it has nothing in common with Ferry's elimination.
#ifndef FERRY_TEST_CONDITIONS_H
#define FERRY_TEST_CONDITIONS_H

#include "support.h"

enum { MAX_CONDITIONS = 400, MAX_TERMS = 2000 };

/// Numbers count from 0, and a node has three unknowns. It starts as all zeros.
typedef struct {
  int64_t constraint_count;
  int32_t starts[MAX_CONDITIONS + 1];
  int32_t equations[MAX_TERMS];
  double coefficients[MAX_TERMS];
  double values[MAX_CONDITIONS];

  int64_t support_count;
  int32_t nodes[MAX_CONDITIONS];
  double directions[3 * MAX_CONDITIONS];
  double support_values[MAX_CONDITIONS];

  int64_t coupling_count;
  int32_t rows[MAX_TERMS];
  int32_t columns[MAX_TERMS];
  double couplings[MAX_TERMS];
} Conditions;

/// Starts a constraint, to which add_term() adds.
void add_constraint(Conditions *conditions, double value);
void add_term(Conditions *conditions, int32_t equation, double coefficient);
void add_support(Conditions *conditions, int32_t node, const double direction[3], double value);
void add_spring(Conditions *conditions, int32_t first, int32_t second, double stiffness);

ferry_status set_constraints(ferry_matrix matrix, const Conditions *conditions,
                             ferry_dependence dependence);
ferry_status set_supports(ferry_matrix matrix, const Conditions *conditions);
ferry_status set_couplings(ferry_matrix matrix, const Conditions *conditions);
/// Sets all three lists.
void impose(ferry_matrix matrix, const Conditions *conditions, ferry_dependence dependence);

/// The solution, for free(). `matrix` is dense, and has no prescribed equations. `equations` gives
/// each unknown's equation, and may be NULL for the identity. An equation that nothing acts on is
/// 0.
double *solve_with_multipliers(const double *matrix, int64_t rows, const double *loads,
                               const Conditions *conditions, const int32_t *equations);

#endif
