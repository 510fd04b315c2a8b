// The caller's constraints, supports and extra couplings, checked, and counting from 0.
#pragma once

#include "core/integer_array.hpp"
#include "linalg/constraints/eliminations.hpp"
#include "linalg/constraints/resolution.hpp"
#include "linalg/sparse/structure.hpp"

namespace ferry::linalg {

ConstraintList read_constraints(const Structure &structure, Dependence dependence,
                                const IntegerArray &starts, const IntegerArray &equations,
                                const double *coefficients, std::span<const double> values);

ConstraintList read_supports(const Structure &structure, const IntegerArray &nodes,
                             std::span<const double> directions, const double *values);

ExtraCouplings read_couplings(const Structure &structure, const IntegerArray &rows,
                              const IntegerArray &columns, const double *values);

/// alpha A + beta B. A list with the factor 0 is left out.
ExtraCouplings combined(double alpha, const ExtraCouplings &a, double beta,
                        const ExtraCouplings &b);

} // namespace ferry::linalg
