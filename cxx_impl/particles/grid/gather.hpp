// Interpolates fields on a window of the grid at the particles; kernels/particles/gather.cl has the
// method. The callers have checked the fields.
#pragma once

#include "particles/grid/grid.hpp"
#include "particles/push/boris.hpp"

namespace ferry::particles {

Source gather_source(ValueType type, bool for_cpu);

/// Refuses a quantity that does not begin a field.
void require_field_start(Quantity first);

/// One vector field or two, as a kernel's FIELDS.
struct Fields {
  /// Three arrays of `count` values in each buffer. `second` may have no memory.
  static Fields of_arrays(const Buffer &first, const Buffer &second, int64_t count) {
    return {first, second ? second : first, 0, second ? 6 : 3, 1, count};
  }
  ArgumentList arguments() const {
    return {first, second, second_start, components, node_step, pitch};
  }

  Buffer first, second;
  int64_t second_start;
  int32_t components;
  int64_t node_step, pitch;
};

class Gather {
public:
  Gather(const Arrays &arrays, const BorisPusher &pusher, Tallies &tallies)
      : arrays_(arrays), pusher_(pusher), tallies_(tallies) {}

  /// Copies the box of `layout` to the owned nodes of a work array, which has each node's
  /// components side by side.
  Fields interleave(const Window &window, const Fields &fields, const Layout &layout);
  /// The same for a whole grid, if there are enough particles for the copy to pay.
  Fields arranged(const Grid &grid, const Fields &fields);

  /// Only keeps the tallies.
  void count_strays(const Grid &grid, const Window &window);
  void gather(const Grid &grid, const Window &window, const Fields &field, Quantity first);
  /// Refuses all that advance() would, but for its fields.
  void check_advance(double kick_time, double drift_time) const;
  void advance(const Grid &grid, const Window &window, const Fields &fields, double kick_time,
               double drift_time);

private:
  struct Kernels {
    Kernel interleave, count_strays, gather, advance;
  };

  const Kernels &kernels();

  const Arrays &arrays_;
  const BorisPusher &pusher_;
  Tallies &tallies_;
  std::optional<Kernels> kernels_;
  Buffer interleaved_;
};

} // namespace ferry::particles
