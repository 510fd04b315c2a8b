// What a solver needs to run on one rank of each device.
//
// Processes take turns on a card, and a solve on several of them pays for a turn at each of its
// exchanges. So the ranks that share a device hand their parts of the system to one of them, the
// driver, which sums them into one merged matrix and solves with that.
#pragma once

#include "core/progress.hpp"
#include "linalg/constraints/reduced_system.hpp"

namespace ferry::linalg {

/// Each rank keeps one for a matrix that it hands over. It may be released by one rank alone.
struct MergedMatrix {
  /// Null except on a driver.
  std::shared_ptr<Matrix> matrix;
  /// The revision of this rank's matrix at which the merged system did not fit in memory.
  std::optional<int64_t> too_large_at;

  /// The number of the latest merge, which is the same on all ranks, or 0 if it failed.
  int64_t merge_number = 0;
  // The state of this rank's matrix at that merge.
  int64_t revision = 0;
  int64_t layout_revision = 0;
  std::shared_ptr<const ConstraintSet::Imposed> imposed;
};

/// All calls but the first are collective over the partition. A merged buffer is used on a driver
/// alone, and has a value for each equation of the merged matrix.
class Merger {
public:
  /// What the copies of a shared equation hold.
  enum class Copies { parts_of_a_sum, the_same_value };
  /// A driver's work. It gets the callback that reaches the ranks of its device, and its result is
  /// given to all of them.
  using Work = std::function<std::vector<double>(ProgressCallback)>;

  /// The partition of the merged matrices among the drivers. Null on the other ranks.
  virtual const std::shared_ptr<Partition> &drivers() const = 0;

  /// Hands over what has changed in the ranks' matrices. False if they cannot be merged, because
  /// they differ in their components or in the kind of their geometry, or are too large.
  virtual bool merge(Matrix &part, MergedMatrix &merged) = 0;
  virtual void gather(const Buffer &part, Copies copies, const Buffer &merged) = 0;
  /// Gathers a right-hand side, with the checks of its prescribed values that need each rank's own
  /// matrix.
  virtual void gather_rhs(Matrix &part, const Buffer &rhs, const Buffer &merged) = 0;
  /// Gives each rank its part of `vector_count` vectors, which lie one after another.
  virtual void scatter(const Buffer &merged, int64_t vector_count, const Buffer &part) = 0;
  /// Runs `work` on the drivers. If it fails on one, all ranks fail.
  virtual std::vector<double> drive(ProgressCallback progress, const Work &work) = 0;

protected:
  ~Merger() = default;
};

/// Runs `solve`, which gives false if the matrices cannot be merged. If it runs out of memory, the
/// result is false too, and each rank works on its own part until a matrix changes. `release` frees
/// what `solve` has allocated.
bool try_merged(const Matrix &part, MergedMatrix &merged, const std::function<bool()> &solve,
                const std::function<void()> &release);

} // namespace ferry::linalg
