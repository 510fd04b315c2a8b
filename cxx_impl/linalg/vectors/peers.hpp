// What multigrid needs from the ranks of a partition to share its coarse levels between them.
#pragma once

#include "linalg/constraints/constraint.hpp"

#include <map>

namespace ferry::linalg {

/// Positions in a vector, by the rank that they are exchanged with. No list is empty.
using IndexLists = std::map<int, std::vector<int32_t>>;
/// One message for each peer.
using IntegerMessages = std::map<int, std::vector<int64_t>>;

/// A ghost is a copy of a value that another rank owns. A rank lists its ghosts from a peer in the
/// order in which that peer lists the owned values for it.
struct Sharing {
  IndexLists owned;
  IndexLists ghosts;
  /// Whether the ghosts hold parts of a sum. If not, their values are ignored.
  bool is_summed = false;
};

class Peers {
public:
  virtual int size() const = 0;
  /// How the unknowns of the partition's matrices are shared.
  virtual const Sharing &unknowns() const = 0;

  // Both are collective, and may be called within Partition::together().

  /// Takes messages by their receiver, and gives those for this rank by their sender.
  virtual IntegerMessages deliver(const IntegerMessages &outgoing) = 0;
  /// Partition::spread() and collect() for vectors that are shared in another way. The result may
  /// be used while the partition lives, and released at any time by one rank alone.
  virtual std::shared_ptr<Constraint> share(const Sharing &sharing) = 0;

protected:
  ~Peers() = default;
};

} // namespace ferry::linalg
