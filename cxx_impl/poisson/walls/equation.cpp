#include "poisson/walls/equation.hpp"

#include "core/real_arguments.hpp"

#include <algorithm>
#include <cfloat>
#include <numbers>

namespace ferry::poisson::walls {
namespace {

constexpr std::string_view axis_names = "xyz";

/// The largest coefficient that is safe. Its inverse is the smallest.
double largest_coefficient(ValueType type) {
  return type == ValueType::float32 ? 1e32 : 1e290;
}

void check_faces(const Axis &axis) {
  require(std::ssize(axis.faces) == axis.cells() + 1, "the stretching has ", axis.faces.size(),
          " faces, but the ", axis.cells(), " cells along z have ", axis.cells() + 1,
          "; set the centring first");
  for (size_t face = 0; face < axis.faces.size(); ++face) {
    require(std::isfinite(axis.faces[face]) &&
                (face == 0 || axis.faces[face] > axis.faces[face - 1]),
            "faces has ", axis.faces[face], " at index ", format_index(static_cast<int64_t>(face)),
            "; the coordinates must be finite and must increase");
  }
}

void check_range(const Axis &axis, char name, ValueType type) {
  double narrowest = axis.faces.empty() ? axis.spacing : DBL_MAX;
  for (size_t face = 1; face < axis.faces.size(); ++face) {
    narrowest = std::min(narrowest, axis.faces[face] - axis.faces[face - 1]);
  }
  const double extent = axis.faces.empty() ? axis.spacing * static_cast<double>(axis.length)
                                           : axis.faces.back() - axis.faces.front();
  const double limit = std::sqrt(largest_coefficient(type));
  require(narrowest > 1 / limit && extent < limit, "along ", name, ", the spacing is as small as ",
          narrowest, " and the extent is ", extent,
          "; their squares must lie well within the range of ", traits(type).name,
          ", so use other units");
}

void check_axis(const Axis &axis, char name, ValueType type) {
  require_positive(axis.spacing, concat("the spacing along ", name));
  require((axis.walls[0] == Wall::periodic) == (axis.walls[1] == Wall::periodic),
          "walls makes only one end of ", name, " periodic; it must be both or neither");
  require(
      axis.centring != Centring::faces || axis.walls[0] != Wall::neumann, "along ", name,
      ", FERRY_CENTRED_FACES stores no value on the low wall, but a Neumann wall has an unknown "
      "there; use FERRY_CENTRED_NODES");
  require(axis.length == 0 || axis.cells() > 0, "along ", name,
          ", FERRY_CENTRED_NODES needs a value on each wall, but the length is 1");
  if (!axis.faces.empty()) {
    check_faces(axis);
  }
  check_range(axis, name, type);
}

} // namespace

std::string wall_name(size_t wall) {
  return concat(wall % 2 == 0 ? "the low" : "the high", " wall of ", axis_names[wall / 2]);
}

bool Axis::has_dirichlet_wall() const {
  return walls[0] == Wall::dirichlet || walls[1] == Wall::dirichlet;
}

int64_t Axis::cells() const {
  return centring == Centring::nodes && !is_periodic() ? length - 1 : length;
}

bool Axis::stores_wall_value(size_t side) const {
  return walls.at(side) == Wall::dirichlet &&
         (centring == Centring::nodes || (centring == Centring::faces && side == 1));
}

int64_t Axis::unknowns() const {
  return std::max<int64_t>(length - first_unknown() - (stores_wall_value(1) ? 1 : 0), 0);
}

double Axis::width(int64_t cell) const {
  if (is_periodic()) {
    cell = (cell + cells()) % cells();
  } else if (cell < 0 || cell >= cells()) {
    return 0;
  }
  return faces.empty() ? spacing : faces[cell + 1] - faces[cell];
}

Axis::Stencil Axis::stencil(int64_t unknown) const {
  const int64_t index = first_unknown() + unknown;
  std::array<double, 2> distances{};
  Stencil result{};
  if (centring == Centring::cells) {
    result.volume = width(index);
    distances = {(width(index - 1) + width(index)) / 2, (width(index) + width(index + 1)) / 2};
  } else {
    const int64_t face = centring == Centring::faces ? index + 1 : index;
    distances = {width(face - 1), width(face)};
    result.volume = (distances[0] + distances[1]) / 2;
  }
  for (size_t side = 0; side < 2; ++side) {
    const bool is_at_wall = unknown == (side == 0 ? 0 : unknowns() - 1);
    const bool is_closed = is_at_wall && walls.at(side) == Wall::neumann;
    result.couplings.at(side) = is_closed ? 0 : 1 / (result.volume * distances.at(side));
  }
  return result;
}

double Axis::wall_factor(size_t side) const {
  const Stencil nearest = stencil(side == 0 ? 0 : unknowns() - 1);
  if (walls.at(side) == Wall::dirichlet) {
    return nearest.couplings.at(side);
  }
  return (side == 0 ? -1 : 1) / nearest.volume;
}

device::AxisKind Axis::kind() const {
  using enum device::AxisKind;
  if (is_periodic()) {
    return halfcomplex;
  }
  const bool is_odd = walls[0] == Wall::dirichlet;
  if (walls[0] == walls[1]) {
    return centring == Centring::cells ? (is_odd ? dst2 : dct2) : (is_odd ? dst1 : dct1);
  }
  return centring == Centring::cells ? (is_odd ? dst4 : dct4) : (is_odd ? dst3 : dct3);
}

double Axis::eigenvalue(int64_t mode) const {
  // The eigenvector has this many half waves between the walls.
  double half_waves = static_cast<double>(is_periodic() ? 2 * std::min(mode, length - mode) : mode);
  half_waves += 0.5 * static_cast<double>(std::ranges::count(walls, Wall::dirichlet));
  const double root =
      2 * std::sin(std::numbers::pi / 2 * half_waves / static_cast<double>(cells())) / spacing;
  return root * root;
}

void Equation::check() const {
  require(type == ValueType::float32 || type == ValueType::float64, "type is ", traits(type).name,
          "; it must be FERRY_FLOAT or FERRY_DOUBLE");
  const int64_t points = count_values({axes[0].length, axes[1].length, axes[2].length}, "shape");
  require(points < int64_t{1} << 56, "shape is ", format_shape(shape()), ", which is too large");
  for (size_t axis = 0; axis < axes.size(); ++axis) {
    check_axis(axes.at(axis), axis_names[axis], type);
  }
}

void Equation::check_shift(double shift) const {
  require_finite(shift, "shift");
  require(shift >= 0, "shift is ", shift,
          "; it must not be negative, since the solver needs a definite operator");
  const double limit = largest_coefficient(type);
  require(shift == 0 || (shift > 1 / limit && shift < limit), "shift is ", shift,
          "; it must be 0, or lie well within the range of ", traits(type).name);
}

bool Equation::has_no_dirichlet_wall() const {
  return std::ranges::none_of(axes, &Axis::has_dirichlet_wall);
}

Shape Equation::wall_shape(size_t wall) const {
  return {axes[wall < 2 ? 1 : 0].length, axes[wall < 4 ? 2 : 1].length};
}

Part Part::within(const Triple &low, const Triple &high) const {
  Shape box = layout.box();
  Shape in_array = layout.offset();
  Triple in_grid = offset;
  for (size_t axis = 0; axis < 3; ++axis) {
    const int64_t skipped = std::clamp<int64_t>(low[axis] - offset[axis], 0, box[axis]);
    box[axis] = std::clamp(high[axis] - offset[axis], skipped, box[axis]) - skipped;
    in_array[axis] += skipped;
    in_grid[axis] += skipped;
  }
  return {Layout(box, layout.shape(), in_array), in_grid};
}

Part Part::unknowns(const Equation &equation) const {
  Triple low{};
  Triple high{};
  for (size_t axis = 0; axis < 3; ++axis) {
    low[axis] = equation.axes[axis].first_unknown();
    high[axis] = low[axis] + equation.axes[axis].unknowns();
  }
  return within(low, high);
}

} // namespace ferry::poisson::walls
