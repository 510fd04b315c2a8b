// Collects the members' lists on their driver, for planning.
#pragma once

#include "core/process/large_vectors.hpp"
#include "mpi/comm/communicator.hpp"
#include "mpi/sharing/card_group.hpp"

#include <algorithm>

namespace ferry::mpi {

/// Gives the driver each member's list, and the other ranks none. Collective over all ranks.
template <class Value>
std::vector<std::vector<Value>> gather_lists(const Communicator &all, std::vector<Value> own) {
  static_assert(std::is_trivially_copyable_v<Value>);
  constexpr int tag = 0x7e02;
  const Ranks &members = all.group().members();
  const std::vector<size_t> counts = members.gather_all(own.size());
  std::vector<std::vector<Value>> lists;
  all.agree([&] {
    for (int member = 0; member < members.size() && members.rank() == 0; ++member) {
      lists.push_back(large_zeros<Value>(member == 0 ? 0 : counts[member]));
    }
    if (!lists.empty()) {
      lists.front().swap(own);
    }
  });
  // MPI counts in int, so a long list goes in pieces.
  const auto for_pieces = [](std::vector<Value> &list, const auto &move) {
    constexpr size_t piece = size_t{1} << 30;
    const std::span bytes = std::as_writable_bytes(std::span(list));
    for (size_t first = 0; first < bytes.size(); first += piece) {
      check(move(&bytes[first], static_cast<int>(std::min(piece, bytes.size() - first))),
            "gather the lists of the ranks that share a card");
    }
  };
  for (int member = 1; member < std::ssize(lists); ++member) {
    for_pieces(lists[member], [&](std::byte *data, int count) {
      return MPI_Recv(data, count, MPI_BYTE, member, tag, members.native(), MPI_STATUS_IGNORE);
    });
  }
  if (members.rank() != 0) {
    for_pieces(own, [&](const std::byte *data, int count) {
      return MPI_Send(data, count, MPI_BYTE, 0, tag, members.native());
    });
  }
  return lists;
}

} // namespace ferry::mpi
