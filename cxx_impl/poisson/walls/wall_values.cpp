#include "poisson/walls/wall_values.hpp"

#include "core/real_arguments.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::poisson::walls {

Source wall_values_source(ValueType type) {
  return Source().define("REAL", traits(type).kernel_name).include("poisson/walls/wall_values.cl");
}

size_t checked_wall(const Equation &equation, int32_t wall) {
  require(wall >= 0 && wall < int32_t{wall_count}, "wall is ", format_index(wall),
          ", but there are 6 walls");
  require(!equation.axes.at(wall / 2).is_periodic(), "wall is ", format_index(wall), ", ",
          wall_name(wall), ", which is periodic and so has no values");
  return wall;
}

void WallValues::check_constants(const Equation &equation, const Constants &values) {
  for (size_t wall = 0; wall < wall_count; ++wall) {
    require_finite(values.at(wall), concat("the entry of values for ", wall_name(wall)));
    require(values.at(wall) == 0 || !equation.axes.at(wall / 2).is_periodic(), "values has ",
            values.at(wall), " for ", wall_name(wall), ", which is periodic; it must be 0");
  }
}

void WallValues::set_constants(const Constants &values) {
  constants_ = values;
  profiles_ = {};
}

int64_t WallValues::profile_count(const Equation &equation, int32_t wall) {
  return Layout(equation.wall_shape(checked_wall(equation, wall))).count();
}

void WallValues::check_profile(const Queue &queue, const Equation &equation, int32_t wall,
                               const Buffer &values) {
  values.require_holds(queue.device(), equation.type, profile_count(equation, wall), "values");
}

void WallValues::set_profile(Queue &queue, const Equation &equation, size_t wall,
                             const Buffer &values) {
  const int64_t count = Layout(equation.wall_shape(wall)).count();
  const Buffer profile =
      profiles_.at(wall) ? profiles_.at(wall) : Buffer(queue.device(), equation.type, count);
  copy(queue, values, profile, count);
  profiles_.at(wall) = profile;
  constants_.at(wall) = 0;
}

bool WallValues::are_zero() const {
  return constants_ == Constants{} && std::ranges::none_of(profiles_, [](const Buffer &each) {
           return static_cast<bool>(each);
         });
}

const Buffer &WallValues::added_to(Queue &queue, const Equation &equation, const Part &part,
                                   const Buffer &f, const Buffer &p) {
  if (are_zero() || part.layout.is_empty()) {
    return f;
  }
  if (distance(f, p) != 0) {
    copy(queue, f, part.layout, p, part.layout);
  }
  const Part unknowns = part.unknowns(equation);
  for (size_t wall = 0; wall < wall_count && !unknowns.layout.is_empty(); ++wall) {
    const Axis &axis = equation.axes.at(wall / 2);
    if (constants_.at(wall) != 0 || profiles_.at(wall)) {
      const int64_t nearest = axis.first_unknown() + (wall % 2 == 0 ? 0 : axis.unknowns() - 1);
      apply(queue, equation, wall, nearest, unknowns, p, axis.wall_factor(wall % 2));
    }
  }
  return p;
}

void WallValues::store_in(Queue &queue, const Equation &equation, const Part &part,
                          const Buffer &p) {
  for (size_t wall = 0; wall < wall_count; ++wall) {
    const Axis &axis = equation.axes.at(wall / 2);
    if (axis.stores_wall_value(wall % 2)) {
      apply(queue, equation, wall, wall % 2 == 0 ? 0 : axis.length - 1, part, p, std::nullopt);
    }
  }
}

void WallValues::apply(Queue &queue, const Equation &equation, size_t wall, int64_t index,
                       const Part &part, const Buffer &values,
                       std::optional<double> factor_to_add) {
  Triple low{};
  Triple high = equation.shape();
  low.at(wall / 2) = index;
  high.at(wall / 2) = index + 1;
  const auto [plane, offset] = part.within(low, high);
  if (plane.is_empty()) {
    return;
  }
  if (!kernel_) {
    kernel_.emplace(queue.device(), wall_values_source(equation.type), "helmholtz_apply_wall");
  }
  const size_t i = wall < 2 ? 1 : 0;
  const size_t j = wall < 4 ? 2 : 1;
  const Buffer &profile = profiles_.at(wall);
  const int64_t pitch = profile ? equation.axes.at(i).length : 0;
  kernel_->launch(queue, Groups::covering(plane.box()[i] * plane.box()[j]), values, plane.first(),
                  plane.box()[i], plane.strides()[i], plane.box()[j], plane.strides()[j],
                  profile ? profile : values, offset.at(i) + offset.at(j) * pitch, pitch,
                  constants_.at(wall), factor_to_add.value_or(1), int32_t{factor_to_add ? 1 : 0});
}

} // namespace ferry::poisson::walls
