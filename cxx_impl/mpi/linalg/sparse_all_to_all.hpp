// A sparse all-to-all exchange: each rank sends lists of integers to any others, which do not know
// beforehand who sends to them. It serves planning, not the iterations.
#pragma once

#include "linalg/vectors/peers.hpp"
#include "mpi/comm/ranks.hpp"

namespace ferry::mpi {

using linalg::IntegerMessages;

/// Takes messages by their receiver, and gives those for this rank by their sender. Collective.
IntegerMessages sparse_all_to_all(const Ranks &ranks, const IntegerMessages &outgoing);

/// The rank that collects what is known of a global number. The number is hashed, since numbers
/// often come in strides.
inline int rendezvous_rank(int64_t number, int rank_count) {
  return static_cast<int>((static_cast<uint64_t>(number) * 0x9e3779b97f4a7c15 >> 32) % rank_count);
}

} // namespace ferry::mpi
