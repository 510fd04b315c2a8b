// Numbers the equations, nodes and blocks of a merged matrix, on the host.
//
// The merged matrix is the sum of R'KR over the ranks of a device, where R picks a rank's unknowns.
// Nodes of different ranks become one if all their equations are the same. Where only some are, the
// nodes stay apart, and the equations that they have in common become ties.
#pragma once

#include "linalg/sparse/block_pattern.hpp"
#include "linalg/vectors/peers.hpp"

#include <functional>

namespace ferry::linalg {

/// An equation by its number on one rank, from 0.
struct RankEquation {
  int32_t rank;
  int32_t equation;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the ordering's 0 for a pointer
  auto operator<=>(const RankEquation &) const = default;
};

/// The structure of one rank's matrix.
struct MatrixOfRank {
  struct Ghost {
    int32_t equation;
    RankEquation original; ///< On its owner.
  };

  int32_t rank = 0;
  BlockPattern pattern;
  std::vector<int32_t> given_equations;
  std::vector<int32_t> is_prescribed;
  /// As in NodeGeometry. It is empty without quadratic elements.
  std::vector<int32_t> edge_ends;
  std::vector<Ghost> ghosts;
  /// Each owned equation, with each rank that has a copy of it.
  std::vector<RankEquation> exports;
};

/// What a rank's value means for the merged one, as bits.
namespace merge_role {
/// It is the owner's, or the first copy if the owner is on another device.
inline constexpr int32_t primary = 1;
/// It is a term of the merged right-hand side. A prescribed value is the owner's alone.
inline constexpr int32_t term = 2;
/// Its equation is prescribed, and a load on it is not ignored.
inline constexpr int32_t support = 4;
} // namespace merge_role

/// Where the items of a rank lie among the merged ones.
struct ItemMap {
  std::vector<int32_t> places;
  std::vector<int32_t> roles;
};

struct PartMap {
  ItemMap equations;
  ItemMap nodes;
  /// The rank's rows, with the place of each block in its merged row instead of its column.
  BlockPattern blocks;
  /// For each unknown. The rows of a listed partition's ghosts do not count.
  std::vector<int32_t> row_counts;
};

struct MergePlan {
  /// The parts are in the order of their ranks. `driver_of` gives the number of a rank's driver
  /// among the drivers.
  MergePlan(std::vector<MatrixOfRank> matrices, int32_t components, bool sums_copies,
            const std::function<int(int rank)> &driver_of);

  BlockPattern pattern;
  std::vector<int32_t> given_equations;
  std::vector<int32_t> is_prescribed;
  std::vector<int32_t> edge_ends;
  /// The primary copy of each equation, by the place of its rank among the parts.
  std::vector<RankEquation> origins;
  /// Among the drivers.
  Sharing sharing;
  std::vector<PartMap> parts;

private:
  using Matrices = std::span<const MatrixOfRank>;

  void number_equations(Matrices matrices, const std::function<int(int)> &driver_of);
  void list_exports(Matrices matrices, const std::function<int(int)> &driver_of);
  void number_nodes(Matrices matrices);
  void merge_edge_ends(Matrices matrices);
  void merge_rows();
  int64_t node_count() const { return std::ssize(given_equations) / pattern.components; }
};

} // namespace ferry::linalg
