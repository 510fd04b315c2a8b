// The steps of a Helmholtz solve on one array. A solve transforms x and y, solves a tridiagonal
// system along z for each mode, and transforms back. See Hockney, "A fast direct solution of
// Poisson's equation using Fourier analysis", Journal of the ACM 12, 1965.
//
// A serial solve is one stage. A distributed one has a stage for each arrangement of the boxes.
#pragma once

#include "fft/axes/axis_transform.hpp"
#include "poisson/walls/columns.hpp"

namespace ferry::poisson::walls {

class Stage {
public:
  /// The axes that a stage works on. Its part must have all the unknowns along these.
  using Axes = std::array<bool, 3>;

  Stage(std::shared_ptr<Queue> queue, const Equation &equation, const Part &part, const Axes &axes);

  /// Transforms its axes among x and y, and then solves if it has z. Both buffers have the part's
  /// layout, and they may start together.
  void forward(const Buffer &in, const Buffer &out, double shift);
  /// Transforms back, in place.
  void backward(const Buffer &values);

private:
  std::shared_ptr<Queue> queue_;
  Layout layout_;
  std::optional<Columns> columns_;
  device::FftProblem problem_;
  // All are empty if the stage transforms nothing. The forward ones are made when they are needed.
  std::optional<fft::AxisTransform> backward_, forward_in_place_, forward_apart_;
};

} // namespace ferry::poisson::walls
