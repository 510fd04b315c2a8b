// What the entry points of the serial and the distributed Poisson solver share.
#pragma once

#include "boundary.hpp"
#include "ferry/poisson.h"
#include "poisson/equation.hpp"

namespace ferry::api {

inline poisson::Equation::Boundary to_boundary(ferry_poisson_boundary boundary) {
  using enum poisson::Equation::Boundary;
  return to_enum(boundary, open, periodic_z, "boundary", "ferry_poisson_boundary");
}

inline poisson::Equation::SelfTerm to_self_term(ferry_poisson_self_term self_term) {
  using enum poisson::Equation::SelfTerm;
  return to_enum(self_term, exact, neighbour, "self_term", "ferry_poisson_self_term");
}

} // namespace ferry::api
