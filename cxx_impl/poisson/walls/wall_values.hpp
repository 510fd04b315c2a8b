// The values that the walls carry. They move to the right-hand side, so that the solver itself sees
// only walls with the value 0.
#pragma once

#include "poisson/walls/equation.hpp"
#include "runtime/memory/host_form.hpp"
#include "runtime/programs/kernel.hpp"

#include <optional>

namespace ferry::poisson::walls {

Source wall_values_source(ValueType type);

/// Refuses a number that is not a wall's, and a periodic wall.
size_t checked_wall(const Equation &equation, int32_t wall);

/// Copies share the memory of their profiles.
class WallValues {
public:
  using Constants = std::array<double, wall_count>;

  static void check_constants(const Equation &equation, const Constants &values);
  /// Discards the profiles. The values have been checked.
  void set_constants(const Constants &values);
  /// The values in a wall's profile. Refuses a wall that cannot have one.
  static int64_t profile_count(const Equation &equation, int32_t wall);
  static void check_profile(const Queue &queue, const Equation &equation, int32_t wall,
                            const Buffer &values);
  /// Queues a copy of `values`, which has been checked.
  void set_profile(Queue &queue, const Equation &equation, size_t wall, const Buffer &values);

  bool are_zero() const;
  /// Returns the right-hand side with the walls' terms: `f` itself if there are none, and otherwise
  /// `p`, which may be the same buffer.
  const Buffer &added_to(Queue &queue, const Equation &equation, const Part &part, const Buffer &f,
                         const Buffer &p);
  /// Sets the points of the solution that lie on Dirichlet walls.
  void store_in(Queue &queue, const Equation &equation, const Part &part, const Buffer &p);

private:
  /// Applies a wall to the points of `part` that have the index `index` along the wall's axis.
  void apply(Queue &queue, const Equation &equation, size_t wall, int64_t index, const Part &part,
             const Buffer &values, std::optional<double> factor_to_add);

  Constants constants_{};
  std::array<Buffer, wall_count> profiles_;
  std::optional<Kernel> kernel_;
};

} // namespace ferry::poisson::walls
