// Lets one rank of each card run an operation on distributed arrays for all of them. The members'
// boxes are moved into one box for each driver. The operation's own plan, made on those boxes, then
// runs on the drivers as if no card were shared, and the results go back the same way.
//
// A plan that uses this class looks as follows:
//
//   merged_ = MergedGrids::create({{{grid, type}}, {{grid, type}}});
//   if (merged_) merged_->on_drivers([&] { inner_ = make_plan(merged_->driven(0)); });
//   ...
//   if (merged_ && merged_->run({{0, read, in}, {1, write, out}}, check,
//                               [&](auto buffers) { inner_->run(buffers[0], buffers[1]); }))
//                               return;
//   // Otherwise each rank does its own part.
#pragma once

#include "mpi/sharing/grid_handover.hpp"
#include "mpi/sharing/group_exchange.hpp"

namespace ferry::mpi {

struct MergedRole {
  GridRole array;
  /// Axis k of the members' array is axis order[k] of the drivers'.
  Order order = same_order;
  /// A driver's box is the union of its members' boxes. If that is no box for some driver, the
  /// drivers' array is cut as cut_evenly() does with these axes.
  Order cuts = same_order;
};

/// Every member but the getters is collective over all ranks, and so is destruction.
class MergedGrids {
public:
  /// It gets a dense buffer for each operand, which holds the driver's box.
  using Work = std::function<void(std::span<const Buffer>)>;

  /// Null, on all ranks, if each rank should work for itself.
  static std::unique_ptr<MergedGrids> create(std::vector<MergedRole> roles);
  explicit MergedGrids(std::vector<MergedRole> roles);

  /// Whether there is a single driver, which then holds the whole grid.
  bool has_one_driver() const;
  /// The drivers' boxes of a role, on Communicator::drivers(). For drivers only.
  const Decomposition &driven(size_t role) const { return driven_[role].decomposition; }
  /// Runs `work` on the drivers, such as making a plan. A failure is thrown on all ranks.
  void on_drivers(const std::function<void()> &work) const;

  /// `check` runs on every rank and may refuse the operands; then `work` runs on the drivers.
  /// Returns false, on all ranks and without calling `work`, for large buffers that have no IPC.
  bool run(const std::vector<GridOperand> &operands, const std::function<void()> &check,
           const Work &work);
  /// The same for host arrays, one for each of `roles`, which are checked as HostForm does. The
  /// first two may be one array if `allows_in_place`. Among several arrays, Access::update means a
  /// result with ghost cells, whose values `work` does not get.
  bool run_host(const std::vector<size_t> &roles, std::initializer_list<HostArray> arrays,
                const Work &work, bool allows_in_place = false);

private:
  struct Driven {
    Decomposition decomposition;
    bool is_stage = false; ///< The drivers' boxes are laid out as the stages are.
    std::vector<Place> place;
    Buffer buffer{};
    std::array<std::unique_ptr<GroupExchange>, 2> exchanges{}; ///< By Way, made at the first use.
  };

  void make_exchange(size_t role, Way way);
  Buffer aim_exchanges(size_t position, const GridOperand &operand);
  void move(size_t position, const GridOperand &operand, Way way);
  void work_on(const std::vector<GridOperand> &operands, const Work &work);

  std::vector<MergedRole> roles_;
  GridHandover handover_;
  MessagePools pools_;
  std::vector<Driven> driven_;
};

} // namespace ferry::mpi
