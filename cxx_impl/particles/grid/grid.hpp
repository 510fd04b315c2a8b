// The grid that particles deposit on and gather from, and the part of it that an array holds.
#pragma once

#include "core/layout.hpp"
#include "particles/storage/arrays.hpp"

#include <optional>

namespace ferry::particles {

using Nodes = std::array<int64_t, 3>;

/// Kernels count the nodes along an axis in 32 bits.
inline std::array<int32_t, 3> narrowed(const Nodes &nodes) {
  return {static_cast<int32_t>(nodes[0]), static_cast<int32_t>(nodes[1]),
          static_cast<int32_t>(nodes[2])};
}

/// The nodes that a work array holds. The `owned` ones from `first` on are a rank's box. Along an
/// axis on which its last cells reach into another box, one ghost node follows them.
struct Window {
  Nodes first, owned, held;

  int64_t count() const { return held[0] * held[1] * held[2]; }
};

struct Grid {
  Nodes shape{};
  Vector3 origin{}, spacing{};
  std::array<bool, 3> periodic{};

  bool operator==(const Grid &) const = default;

  int64_t count() const { return shape[0] * shape[1] * shape[2]; }
  Window whole() const { return {{}, shape, shape}; }
  Window window_of(const Nodes &first, const Nodes &owned) const;
  /// The nodes along z, each with a cell of unit area that takes all x and y.
  Grid line() const {
    return {{1, 1, shape[2]}, {0, 0, origin[2]}, {1, 1, spacing[2]}, {true, true, periodic[2]}};
  }

  /// The arguments of a kernel's AXIS_PARAMETERS, and of its GRID_PARAMETERS.
  ArgumentList axis_arguments(size_t axis, const Window &window) const;
  ArgumentList arguments(const Window &window) const;
};

/// What the latest deposit or gather found, as WRITE_TALLIES in kernels/particles/grid.cl.
class Tallies {
public:
  struct Totals {
    int64_t outside = 0, strays = 0;
  };

  explicit Tallies(const Arrays &arrays) : arrays_(arrays) {}

  /// Launches a kernel whose last argument is the tallies. On a GPU the groups must cover the
  /// particles.
  void launch(const Kernel &kernel, const ArgumentList &arguments, Groups groups);
  /// Waits for that launch.
  Totals read() const;
  /// The same, but empty if there has been none.
  std::optional<Totals> latest() const;
  /// Takes the place of a launch, which another process has made. Empty forgets the latest.
  void set(const std::optional<Totals> &totals);

private:
  const Arrays &arrays_;
  Buffer buffer_;
  bool is_on_device_ = false;
  std::optional<Totals> given_; ///< The result otherwise.
};

} // namespace ferry::particles
