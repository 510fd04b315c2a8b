#include "harness/solid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>

namespace bench {
namespace {

using Ends = std::array<int, 2>;
using Point = std::array<double, 3>;

/// The two corners between which each node lies.
constexpr std::array<Ends, 10> tet10_ends{
    {{0, 0}, {1, 1}, {2, 2}, {3, 3}, {0, 1}, {1, 2}, {2, 0}, {0, 3}, {1, 3}, {2, 3}}};
constexpr std::array<Ends, 20> hex20_ends{{{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 5}, {6, 6},
                                           {7, 7}, {0, 1}, {1, 2}, {2, 3}, {3, 0}, {4, 5}, {5, 6},
                                           {6, 7}, {7, 4}, {0, 4}, {1, 5}, {2, 6}, {3, 7}}};

/// The nodes are points of the lattice of half cells, numbered along x, then y, then z.
void add_edge_nodes(Solid &solid, std::span<const Ends> ends, size_t corners,
                    const Solid::Lattice &sides) {
  const Solid::Lattice fine{2 * sides[0] - 1, 2 * sides[1] - 1, 2 * sides[2] - 1};
  const auto half_place = [&](int64_t node) {
    const int64_t line = node / sides[0];
    return node % sides[0] + fine[0] * (line % sides[1] + fine[1] * (line / sides[1]));
  };
  std::vector<std::array<int32_t, 2>> corners_at(fine[0] * fine[1] * fine[2], {-1, -1});
  std::vector<int32_t> places;
  for (size_t first = 0; first < solid.connectivity.size(); first += corners) {
    for (const auto [a, b] : ends) {
      const std::array pair{solid.connectivity[first + a], solid.connectivity[first + b]};
      places.push_back(static_cast<int32_t>(half_place(pair[0]) + half_place(pair[1])));
      corners_at[places.back()] = pair;
    }
  }
  std::vector<int32_t> numbers;
  std::vector<double> coordinates;
  for (const auto [a, b] : corners_at) {
    numbers.push_back(static_cast<int32_t>(coordinates.size() / 3));
    for (int64_t axis = 0; axis < (a < 0 ? 0 : 3); ++axis) {
      coordinates.push_back(
          (solid.coordinates[int64_t{3} * a + axis] + solid.coordinates[int64_t{3} * b + axis]) /
          2);
    }
  }
  std::ranges::transform(places, places.begin(), [&](int32_t place) { return numbers[place]; });
  solid.connectivity = std::move(places);
  solid.coordinates = std::move(coordinates);
}

double tet4_function(int node, const Point &p) {
  return node == 0 ? 1 - p[0] - p[1] - p[2] : p.at(node - 1);
}

/// -1 or 1: where a brick's corner lies along an axis.
double corner_sign(int corner, int axis) {
  return 2 * ((axis == 0 ? (corner + 1) >> 1 : corner >> axis) & 1) - 1;
}

double hex8_function(int node, const Point &p) {
  double product = 1;
  for (int axis = 0; axis < 3; ++axis) {
    product *= (1 + corner_sign(node, axis) * p.at(axis)) / 2;
  }
  return product;
}

double tet10_function(int node, const Point &p) {
  const auto [a, b] = tet10_ends.at(node);
  const double linear = tet4_function(a, p);
  return a == b ? linear * (2 * linear - 1) : 4 * linear * tet4_function(b, p);
}

double hex20_function(int node, const Point &p) {
  const auto [a, b] = hex20_ends.at(node);
  double product = 1;
  double corner_factor = -2;
  for (int axis = 0; axis < 3; ++axis) {
    const double at = (corner_sign(a, axis) + corner_sign(b, axis)) / 2;
    product *= at == 0 ? 1 - p.at(axis) * p.at(axis) : (1 + at * p.at(axis)) / 2;
    corner_factor += at * p.at(axis);
  }
  return a == b ? product * corner_factor : product;
}

/// Returns the weight. Tetrahedra have 1 or 4 points, and bricks have 8 or 27.
double find_gauss_point(int count, int index, Point &position) {
  if (count == 1) {
    position.fill(0.25);
    return 1.0 / 6;
  }
  double weight = count == 4 ? 1.0 / 24 : 1;
  for (int axis = 0, rest = index; axis < 3; ++axis, rest /= 3) {
    if (count == 4) {
      position.at(axis) = (5 + (index == axis ? 3 : -1) * std::sqrt(5.0)) / 20;
    } else if (count == 8) {
      position.at(axis) = (2 * (index >> axis & 1) - 1) / std::sqrt(3.0);
    } else {
      position.at(axis) = (rest % 3 - 1) * std::sqrt(0.6);
      weight *= rest % 3 == 1 ? 8.0 / 9 : 5.0 / 9;
    }
  }
  return weight;
}

Solid solid_of_box(ferry_element element, int32_t gauss_points, int32_t cells_per_side) {
  Box box(element == FERRY_HEX8 || element == FERRY_HEX20 ? FERRY_HEX8 : FERRY_TET4,
          cells_per_side);
  const int64_t side = box.nodes_per_side();
  std::vector<double> coordinates = box.coordinates(0);
  return {element,
          gauss_points,
          std::move(box.connectivity),
          std::move(coordinates),
          {side, side, side}};
}

} // namespace

Solid::Solid(ferry_element element, int32_t gauss_points, int32_t cells_per_side)
    : Solid(solid_of_box(element, gauss_points, cells_per_side)) {}

Solid::Solid(ferry_element element, int32_t gauss_points, std::vector<int32_t> corners,
             std::vector<double> corner_coordinates, const Lattice &sides)
    : element(element), gauss_points(gauss_points), connectivity(std::move(corners)),
      coordinates(std::move(corner_coordinates)) {
  if (element == FERRY_TET10) {
    add_edge_nodes(*this, tet10_ends, 4, sides);
  } else if (element == FERRY_HEX20) {
    add_edge_nodes(*this, hex20_ends, 8, sides);
  }
}

int32_t Solid::nodes_per_element() const {
  return std::array{4, 10, 6, 8, 20}.at(element - FERRY_TET4);
}

void Solid::shuffle() {
  std::mt19937_64 generator(connectivity.size());
  const auto permutation = [&](int64_t count) {
    std::vector<int64_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::ranges::shuffle(numbers, generator);
    return numbers;
  };
  const Solid before = *this;
  const std::vector<int64_t> nodes = permutation(node_count());
  for (int64_t node = 0; node < node_count(); ++node) {
    std::copy_n(&before.coordinates[3 * node], 3, &coordinates[3 * nodes[node]]);
  }
  auto next = connectivity.begin();
  for (const int64_t old : permutation(std::ssize(connectivity) / nodes_per_element())) {
    for (const int32_t node :
         std::span(before.connectivity).subspan(old * nodes_per_element(), nodes_per_element())) {
      *next++ = static_cast<int32_t>(nodes[node]);
    }
  }
}

Fem Solid::plan(const Bench &bench, ferry_physics physics) const {
  Fem fem(ferry_fem_create, bench.queue(), physics, node_count(), 0);
  check(ferry_fem_add_elements(fem, element, gauss_points, FERRY_INT32, connectivity.data(),
                               std::ssize(connectivity)));
  if (physics == FERRY_INTEGRAND) {
    check(ferry_fem_set_integrand(fem, "for (int i = 0; i < 3; ++i) A[i][i] = material[0];", 1, 0,
                                  0));
  }
  const std::vector material = physics == FERRY_ELASTICITY
                                   ? std::vector{youngs_modulus, poissons_ratio}
                                   : std::vector{conductivity};
  check(ferry_fem_set_materials(fem, material.data(), std::ssize(material)));
  return fem;
}

std::vector<double> Solid::tabulate() const {
  const auto function = element == FERRY_TET4    ? tet4_function
                        : element == FERRY_HEX8  ? hex8_function
                        : element == FERRY_TET10 ? tet10_function
                                                 : hex20_function;
  std::vector<double> table;
  for (int index = 0; index < gauss_points; ++index) {
    Point point{};
    table.push_back(find_gauss_point(gauss_points, index, point));
    for (int entry = 0; entry < 3 * nodes_per_element(); ++entry) {
      // Each function is at most a parabola along each axis, so a central difference is exact.
      Point before = point;
      Point after = point;
      before.at(entry % 3) -= 0.5;
      after.at(entry % 3) += 0.5;
      table.push_back(function(entry / 3, after) - function(entry / 3, before));
    }
  }
  return table;
}

} // namespace bench
