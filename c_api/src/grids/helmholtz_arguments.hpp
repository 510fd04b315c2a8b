// Converts the arguments that the serial and the distributed Helmholtz solver share.
#pragma once

#include "boundary.hpp"
#include "poisson/walls/wall_values.hpp"

#include <algorithm>

namespace ferry::api {

inline poisson::walls::Equation to_helmholtz_equation(ferry_type type,
                                                      const poisson::walls::Triple &shape,
                                                      const double *spacing, const int32_t *walls) {
  using poisson::walls::Wall;
  poisson::walls::Equation equation{to_value_type(type), {}};
  not_null(spacing, "spacing");
  not_null(walls, "walls");
  const auto wall = [&](size_t index) {
    return to_enum(walls[index], Wall::periodic, Wall::neumann, "an entry of walls", "ferry_wall");
  };
  for (size_t axis = 0; axis < 3; ++axis) {
    equation.axes.at(axis) = {shape.at(axis), spacing[axis], {wall(2 * axis), wall(2 * axis + 1)}};
  }
  return equation;
}

inline poisson::walls::Equation with_centring(poisson::walls::Equation equation,
                                              const int32_t *centring) {
  using poisson::walls::Centring;
  not_null(centring, "centring");
  for (size_t axis = 0; axis < 3; ++axis) {
    equation.axes.at(axis).centring = to_enum(centring[axis], Centring::cells, Centring::nodes,
                                              "an entry of centring", "ferry_centring");
  }
  return equation;
}

inline poisson::walls::Equation with_stretching(poisson::walls::Equation equation,
                                                const double *faces, int64_t count) {
  poisson::walls::Axis &z = equation.axes[2];
  require(count == z.cells() + 1, "the count of faces is ", count, ", but the ", z.cells(),
          " cells along z have ", z.cells() + 1, " faces, from wall to wall",
          count == z.cells() ? "; if the values lie on nodes, set the centring first" : "");
  const auto given = to_span(faces, count, "faces");
  z.faces.assign(given.begin(), given.end());
  return equation;
}

inline poisson::walls::WallValues::Constants to_wall_values(const double *values) {
  poisson::walls::WallValues::Constants constants{};
  std::copy_n(not_null(values, "values"), constants.size(), constants.begin());
  return constants;
}

inline Extents profile_extents(const poisson::walls::Equation &equation, int32_t wall) {
  return {equation.wall_shape(poisson::walls::checked_wall(equation, wall)),
          "a profile covers the whole wall, and has no ghost cells"};
}

} // namespace ferry::api
