// Computes what one rank sends, receives and keeps in an exchange of boxes. It needs no
// communication, since every rank knows all the boxes.
// - In a redistribution, rank i sends rank j the intersection of i's source box with j's result
//   box.
// - In a halo exchange, j's box is first widened by the ghost cells, and i's box is also repeated
//   along the periodic axes. Edges and corners come straight from their owners, so one step is
//   enough. See Kjolstad and Snir, "Ghost cell pattern", ParaPLoP 2010.
#pragma once

#include "mpi/planning/tiling.hpp"

namespace ferry::mpi {

/// The overlap of a source box with a result box.
struct Piece {
  int peer = 0;
  Triple shape{}; ///< In the source's axes.
  Triple from{};  ///< Its offset in the source box.
  Triple to{};    ///< Its offset in the result box, in that box's axes; outside it for ghost cells.
};

/// The lists are sorted by peer, and two ranks list the pieces between them in the same order.
/// `own` holds the pieces that stay on this rank.
struct Schedule {
  Order order = same_order;
  std::vector<Piece> sends;
  std::vector<Piece> receives;
  std::vector<Piece> own;
};

/// The part of `held` that lies in `wanted`. Both boxes are in the order of the source's axes.
Piece piece_between(int peer, const Box &held, const Box &wanted, const Order &order);

Schedule plan_redistribution(const Tiling &source, const Tiling &result, const Order &order,
                             int rank);

/// Fills `width` ghost cells around each box, edges and corners too.
Schedule plan_halo(const Tiling &tiling, const Triple &width, const std::array<bool, 3> &periodic,
                   int rank);

} // namespace ferry::mpi
