#include "mpi/planning/fft_stages.hpp"

#include <set>
#include <tuple>

namespace ferry::mpi {
namespace {

constexpr Order yzx{1, 2, 0};
constexpr Order zxy{2, 0, 1};

/// Chooses the process grid, as the ranks along y and z for the pencils along x. Among the grids
/// that leave the fewest ranks idle, it prefers that of the caller's pencils, since ranks then
/// exchange only within rows. Otherwise it takes the one that is closest to square.
std::array<int64_t, 2> pencil_grid(const Tiling &signal, const Triple &shape) {
  const int64_t ranks = std::ssize(signal.boxes);
  std::set<int64_t> layers;
  for (const Box &box : signal.boxes) {
    layers.insert(box.offset[2]);
  }
  const auto preference = [&](int64_t q) {
    const int64_t p = ranks / q;
    const auto [nx, ny, nz] = shape;
    const int64_t busy =
        std::min({std::min(p, ny) * std::min(q, nz), std::min(p, nx) * std::min(q, nz),
                  std::min(p, nx) * std::min(q, ny)});
    return std::tuple(busy, signal.is_whole_along(0) && q == std::ssize(layers), std::min(p, q));
  };
  int64_t best = ranks;
  for (int64_t q = ranks - 1; q >= 1; --q) {
    if (ranks % q == 0 && preference(q) > preference(best)) {
      best = q;
    }
  }
  return {ranks / best, best}; // NOLINT(clang-analyzer-core.DivideZero): best is at least 1
}

FftStage first_stage(const Tiling &signal, int axes, int64_t spectrum_length) {
  return {same_order, {true, axes > 1, axes > 2}, signal, with_length(signal, 0, spectrum_length)};
}

FftStage later_stage(const Tiling &boxes, int axis, const Order &order) {
  const Tiling tiling = permuted(boxes, order);
  return {order, {order[0] == axis, order[1] == axis, order[2] == axis}, tiling, tiling};
}

} // namespace

Tiling with_length(Tiling tiling, size_t axis, int64_t length) {
  tiling.shape[axis] = length;
  for (Box &box : tiling.boxes) {
    box.shape[axis] = box.is_empty() ? 0 : length;
  }
  return tiling;
}

std::vector<FftStage> plan_fft_stages(const Tiling &signal, const Tiling &spectrum,
                                      const Order &order, FftMethod method, int64_t layers,
                                      bool any_axis) {
  const int64_t ranks = std::ssize(signal.boxes);
  const Tiling wanted = permuted(spectrum, inverse(order));
  const Triple &shape = wanted.shape;
  const bool has_pencils = signal.is_whole_along(0);
  const bool has_slabs = has_pencils && signal.is_whole_along(1);
  const bool wants_pencils = wanted.is_whole_along(2);
  if (method == FftMethod::automatic) {
    if (has_slabs && signal.is_whole_along(2)) {
      return {first_stage(signal, 3, shape[0])};
    }
    // Slabs save an exchange, unless the caller has pencils at both ends.
    const bool slabs_suffice = ranks <= std::min(shape[1], shape[2]);
    method = has_slabs || (slabs_suffice && !(has_pencils && wants_pencils)) ? FftMethod::slabs
                                                                             : FftMethod::pencils;
  }

  const auto last_stage = [&](const Triple &grid) {
    return later_stage(wants_pencils ? wanted : regular_tiling(shape, grid), 2,
                       any_axis || order[0] == 2 ? order : zxy);
  };
  if (method == FftMethod::slabs) {
    return {
        first_stage(has_slabs ? signal : regular_tiling(signal.shape, {1, 1, ranks}), 2, shape[0]),
        last_stage({1, ranks, 1})};
  }
  const auto [p, q] = layers > 0 ? std::array{ranks / layers, layers} : pencil_grid(signal, shape);
  return {first_stage(has_pencils ? signal : regular_tiling(signal.shape, {1, p, q}), 1, shape[0]),
          later_stage(regular_tiling(shape, {p, 1, q}), 1, any_axis ? same_order : yzx),
          last_stage({p, q, 1})};
}

} // namespace ferry::mpi
