// A sparse all-to-all exchange: each rank sends lists of integers to any others, which do not know
// beforehand who sends to them. It serves planning, not the iterations.
#pragma once

#include "linalg/vectors/peers.hpp"
#include "mpi/comm/ranks.hpp"

namespace ferry::mpi {

using linalg::IntegerMessages;

/// Takes messages by their receiver, and gives those for this rank by their sender. Collective.
IntegerMessages sparse_all_to_all(const Ranks &ranks, const IntegerMessages &outgoing);

} // namespace ferry::mpi
