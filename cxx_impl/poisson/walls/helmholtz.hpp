// A plan for the Helmholtz equation in a box with walls, on one device.
#pragma once

#include "poisson/walls/stage.hpp"
#include "poisson/walls/wall_values.hpp"

namespace ferry::poisson::walls {

class Helmholtz {
public:
  Helmholtz(std::shared_ptr<Queue> queue, Equation equation);

  const Equation &equation() const { return equation_; }
  const Layout &layout() const { return grid_.layout; }

  /// The type, the shape and the walls must not change.
  void set_equation(Equation equation);
  void set_layout(const Shape &shape, const Shape &offset);
  void set_shift(double shift);
  void set_wall_values(const WallValues::Constants &values);
  void set_wall_profile(int32_t wall, const Buffer &values);
  void set_wall_profile_host(int32_t wall, const void *values, int64_t count);

  void solve(const Buffer &f, const Buffer &p);
  void solve_host(const void *f, int64_t f_count, void *p, int64_t p_count);
  void solve_in_place(const Buffer &values);
  void solve_in_place_host(void *values, int64_t count);

private:
  std::shared_ptr<Queue> queue_;
  Equation equation_;
  Part grid_;
  double shift_ = 0;
  WallValues wall_values_;
  std::optional<Stage> stage_; ///< Made at the first solve, when the settings are known.
  HostForm host_form_, profile_form_;
};

} // namespace ferry::poisson::walls
