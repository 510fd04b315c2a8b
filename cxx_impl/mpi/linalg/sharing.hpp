// Which equations a rank shares with which others, from either of the caller's descriptions.
#pragma once

#include "core/integer_array.hpp"
#include "linalg/sparse/structure.hpp"
#include "linalg/vectors/peers.hpp"
#include "mpi/comm/ranks.hpp"

namespace ferry::mpi {

using linalg::IndexLists;
using linalg::Sharing;

/// Collective.
Sharing sharing_by_numbers(const Ranks &ranks, const linalg::Structure &structure,
                           const IntegerArray &numbers);

struct ItemLists {
  std::string_view name; ///< "import" or "export"
  IntegerArray starts;
  IntegerArray items;
};

/// Checks what one rank can check alone.
Sharing sharing_by_lists(const Ranks &ranks, const linalg::Structure &structure, int32_t block_size,
                         const IntegerArray &neighbours, const ItemLists &imports,
                         const ItemLists &exports);

/// The same sharing for the first unknown of each equation, where both ranks have one.
/// Refuses lists on which two ranks disagree. Collective.
Sharing sharing_of_unknowns(const Ranks &ranks, const linalg::Structure &structure,
                            const Sharing &equations);

} // namespace ferry::mpi
