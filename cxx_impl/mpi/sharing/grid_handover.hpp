// Hands the boxes of distributed arrays from the members of each group to their driver, and back.
// All sizes are known when the plan is made, so a run needs only two meetings of the ranks:
// 1. Each rank checks its arguments. It lends its buffers or copies its boxes to the shared memory,
//    and notes there what it did. An agreement follows.
// 2. The drivers work, and a second agreement follows. Then each rank takes its results.
#pragma once

#include "mpi/sharing/group_array.hpp"
#include "mpi/sharing/loans.hpp"
#include "runtime/memory/host_form.hpp"

#include <deque>

namespace ferry::mpi {

/// One of the arrays that a plan's calls take.
struct GridRole {
  Decomposition decomposition;
  ValueType type;
  int64_t components = 1; ///< That many local arrays follow each other.
};

/// One array of a call: a buffer, or a host array. Ranks may differ in which they give. Only the
/// box is read or written, so the ghost cells of a result keep their values.
struct GridOperand {
  size_t role;
  HostArray::Access access;
  Buffer buffer{};
  const void *host = nullptr;

  bool is_read() const { return access != HostArray::Access::write; }
  bool is_written() const { return access != HostArray::Access::read; }
};

/// Creation, hand_in(), hand_back() and destruction are collective over all ranks.
class GridHandover {
public:
  static constexpr size_t max_operands = 4;

  /// Whether a plan on these arrays lets one rank drive each card. Collective.
  static bool suits(std::span<const GridRole> roles);

  /// Whether a buffer that the driver cannot open may reach it as a copy.
  enum class Copies { allowed, forbidden };

  explicit GridHandover(std::span<const GridRole> roles, Copies copies = Copies::allowed);

  const Communicator &communicator() const { return *communicator_; }

  /// The operands have different roles. `check` may refuse them. The result is false, on all ranks,
  /// if the ranks had better run this call themselves, since a buffer is out of a driver's reach,
  /// and a copy of it is too costly or forbidden.
  bool hand_in(std::vector<GridOperand> operands, const std::function<void()> &check);
  /// Calls `work` on the drivers as drive() does, and returns when the results have arrived.
  void hand_back(const std::function<void()> &work);

  // The rest is for the driver, between those two calls. A position counts the operands.
  /// Finds an operand's boxes on the device, and queues their upload if it is read.
  Sites collect(size_t position);
  /// Whether collect() gives the stage, and not the members' own buffers.
  bool is_staged(size_t position) const;
  GroupArray &array(size_t role) { return arrays_[role]; }

private:
  struct Note;

  Note &note_of(int member) const;
  /// Returns what this rank needs of the others.
  int64_t offer(bool declines_staging);
  bool is_in_reach(int member, size_t position) const;
  Buffer borrow(int member, size_t position);
  void settle_loans();
  void move_parts(Way way, size_t position);
  void take_results();

  std::shared_ptr<Communicator> communicator_;
  Loans loans_;
  std::deque<GroupArray> arrays_;
  std::unique_ptr<SharedMemory> notes_;
  bool forbids_copies_;
  bool is_large_;
  std::vector<GridOperand> operands_;
  bool has_device_results_ = false;
  std::exception_ptr failure_; ///< Of the whole group, after the first agreement.
};

} // namespace ferry::mpi
