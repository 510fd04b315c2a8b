// Plans the stages of a distributed 3-D FFT by the transpose method. In each stage, every rank
// transforms the axes along which its box spans the whole grid. Between stages the array is
// redistributed, so that another axis becomes local.
// - Slabs span two axes. The ranks transform x and y, redistribute once, and transform z.
// - Pencils span one axis. The ranks form a p x q process grid and transform x, y and z, with two
//   redistributions between them. This costs one more exchange, but can use more ranks than the
//   grid has planes.
//
// See Pekurovsky, "P3DFFT: a framework for parallel computations of Fourier transforms in three
// dimensions", SIAM Journal on Scientific Computing 34(4), 2012.
#pragma once

#include "mpi/planning/tiling.hpp"

namespace ferry::mpi {

/// The enumerators are in the order of the ferry_mpi_fft_method constants.
enum class FftMethod : int32_t { automatic, slabs, pencils, tuned };

/// In one stage, every rank transforms some axes of its box, which spans the whole grid along them.
struct FftStage {
  Order order; ///< The order of the stage's axes, relative to those of the caller's signal.
  std::array<bool, 3> transforms; ///< For each of the stage's axes.
  Tiling signal;                  ///< The boxes before the transform, with their axes in `order`.
  /// The boxes after the transform, in the same order.
  Tiling spectrum;
};

/// The same boxes on a grid with another length along an axis that they span.
Tiling with_length(Tiling tiling, size_t axis, int64_t length);

/// The stages of a forward transform. They use the caller's boxes where they can.
/// - `spectrum` has its axes in `order`, and `method` must not be `tuned`.
/// - `layers` is the number of ranks along z for the pencils along x, and must divide the number of
///   ranks. With 0, the planner chooses it.
/// - With `any_axis`, a stage may transform an axis that is not its first. The exchanges then
///   transpose only as far as `order` requires.
std::vector<FftStage> plan_fft_stages(const Tiling &signal, const Tiling &spectrum,
                                      const Order &order, FftMethod method, int64_t layers = 0,
                                      bool any_axis = false);

/// The permutation that turns an array with its axes in `from` into one with its axes in `to`.
constexpr Order order_between(const Order &from, const Order &to) {
  return permuted(inverse(from), to);
}

} // namespace ferry::mpi
