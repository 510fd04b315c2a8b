// Moves vectors between two distributions of the global equations: one range of them for each rank,
// and each rank's part, which is the equations of its elements. Parts overlap and ranges do not.
//
// A part lists its equations in ascending order, so those in one range follow each other. A vector
// moves once or twice for each solve, so this works on the host.
#pragma once

#include "core/extents.hpp"
#include "mpi/comm/communicator.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry::mpi {

/// In the order of ferry_mpi_vector_kind.
enum class VectorKind : int32_t { additive = 1, consistent };

/// Creation and each move are collective.
class EquationRanges {
public:
  enum class Direction { to_part, from_part };
  struct Range {
    int64_t first;
    int64_t count;
  };

  /// `part` has the global numbers of this rank's equations, in ascending order, and
  /// `part_extents` is the shape of the caller's arrays with a value for each.
  EquationRanges(std::shared_ptr<Communicator> communicator, const std::vector<int64_t> &part,
                 Extents part_extents, const Range &range);

  const Communicator &communicator() const { return *communicator_; }
  const Extents &part_extents() const { return part_extents_; }
  Extents range_extents() const {
    Extents extents = part_extents_;
    extents.shape = {range_.count};
    return extents;
  }
  int64_t in_count(Direction direction) const {
    return direction == Direction::to_part ? range_.count : part_count_;
  }
  int64_t out_count(Direction direction) const {
    return direction == Direction::to_part ? part_count_ : range_.count;
  }

  /// A rank may pass a buffer without memory in place of an empty one.
  void move(Direction direction, VectorKind kind, const Buffer &in, const Buffer &out);
  void move_host(Direction direction, VectorKind kind, const double *in, int64_t in_length,
                 double *out, int64_t out_length);

private:
  /// Consecutive values that go to one rank or come from it.
  struct Segment {
    int peer;
    int64_t first;
    int64_t count;
  };

  void require_no_loss(Direction direction, VectorKind kind, const double *in) const;
  void move_checked(Direction direction, VectorKind kind, const double *in, double *out);
  void exchange(const double *outgoing, const std::vector<Segment> &sends, double *incoming,
                const std::vector<Segment> &receives) const;

  std::shared_ptr<Communicator> communicator_;
  Range range_;
  int64_t part_count_;
  Extents part_extents_;
  std::vector<Segment> of_part_;
  /// A copy is an equation of this rank's range in one rank's part. The copies are sorted by rank.
  std::vector<Segment> of_copies_;
  std::vector<int64_t> positions_;  ///< Of each copy in the range.
  std::vector<bool> is_first_copy_; ///< Whether no lower rank has the copy's equation.
  std::vector<bool> has_copy_;      ///< For each equation of the range.
  std::vector<double> copies_;
};

} // namespace ferry::mpi
