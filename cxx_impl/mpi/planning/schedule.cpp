#include "mpi/planning/schedule.hpp"

#include "core/sizes.hpp"

namespace ferry::mpi {
namespace {

/// `add(from, to, peer, list)` appends the pieces that go from one rank to another.
template <class Add>
Schedule plan_pairs(int ranks, int rank, const Order &order, const Add &add) {
  Schedule schedule{order, {}, {}, {}};
  add(rank, rank, rank, schedule.own);
  for (int peer = 0; peer < ranks; ++peer) {
    if (peer != rank) {
      add(rank, peer, peer, schedule.sends);
      add(peer, rank, peer, schedule.receives);
    }
  }
  return schedule;
}

/// The shifts, of up to `wraps` periods either way, after which `source` overlaps `halo` along the
/// axis.
std::vector<int64_t> shifts_along(size_t axis, const Box &source, const Box &halo, int64_t period,
                                  int64_t wraps) {
  std::vector<int64_t> shifts;
  for (int64_t shift = -wraps * period; shift <= wraps * period; shift += period) {
    const int64_t start = source.offset[axis] + shift;
    if (start < halo.offset[axis] + halo.shape[axis] &&
        halo.offset[axis] < start + source.shape[axis]) {
      shifts.push_back(shift);
    }
  }
  return shifts;
}

} // namespace

Piece piece_between(int peer, const Box &held, const Box &wanted, const Order &order) {
  const Box common = intersection(held, wanted);
  return {peer, common.shape, common.offset - held.offset,
          permuted(common.offset - wanted.offset, order)};
}

Schedule plan_redistribution(const Tiling &source, const Tiling &result, const Order &order,
                             int rank) {
  const Order back = inverse(order);
  const auto add = [&](int from, int to, int peer, std::vector<Piece> &pieces) {
    const Box &held = source.boxes[from];
    const Box wanted = permuted(result.boxes[to], back);
    if (!intersection(held, wanted).is_empty()) {
      pieces.push_back(piece_between(peer, held, wanted, order));
    }
  };
  return plan_pairs(static_cast<int>(source.boxes.size()), rank, order, add);
}

Schedule plan_halo(const Tiling &tiling, const Triple &width, const std::array<bool, 3> &periodic,
                   int rank) {
  const auto add = [&](int from, int to, int peer, std::vector<Piece> &pieces) {
    const Box &held = tiling.boxes[from];
    const Box &inner = tiling.boxes[to];
    if (held.is_empty() || inner.is_empty()) {
      return;
    }
    const Box halo{inner.offset - width, inner.shape + width + width};
    const auto shifts = [&](size_t axis) {
      const int64_t period = tiling.shape[axis];
      return shifts_along(axis, held, halo, period,
                          periodic[axis] ? divide_up(width[axis], period) : 0);
    };
    for (const int64_t z : shifts(2)) {
      for (const int64_t y : shifts(1)) {
        for (const int64_t x : shifts(0)) {
          const Box image{held.offset + Triple{x, y, z}, held.shape};
          if (image != inner) {
            const Box common = intersection(image, halo);
            pieces.push_back(
                {peer, common.shape, common.offset - image.offset, common.offset - inner.offset});
          }
        }
      }
    }
  };
  return plan_pairs(static_cast<int>(tiling.boxes.size()), rank, same_order, add);
}

} // namespace ferry::mpi
