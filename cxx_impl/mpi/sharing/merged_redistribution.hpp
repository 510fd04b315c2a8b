// A redistribution that one rank of each card runs for all of them. It needs no array of its own:
// the driver's kernels read and write the members' buffers.
#pragma once

#include "mpi/sharing/grid_handover.hpp"
#include "mpi/sharing/group_exchange.hpp"

namespace ferry::mpi {

/// Creation, each step and destruction are collective over all ranks.
class MergedRedistribution {
public:
  /// Null, on all ranks, if each rank should work for itself.
  static std::unique_ptr<MergedRedistribution> create(const Decomposition &source,
                                                      const Decomposition &result, ValueType type,
                                                      const Order &order);
  MergedRedistribution(std::span<const GridRole> roles, const Order &order);
  /// Completes any run that is in progress.
  ~MergedRedistribution();
  MergedRedistribution(const MergedRedistribution &) = delete;
  MergedRedistribution &operator=(const MergedRedistribution &) = delete;

  bool is_started() const { return is_started_; }

  /// These return false as GridHandover::hand_in() does. `check` may refuse the arrays.
  bool start(const Buffer &in, const Buffer &out, const std::function<void()> &check);
  bool start_host(const HostArray &in, const HostArray &out, const std::function<void()> &check);
  void wait();

private:
  bool start(std::vector<GridOperand> operands, const std::function<void()> &check);

  GridHandover handover_;
  std::unique_ptr<GroupExchange> exchange_; ///< The drivers'.
  bool is_started_ = false;
  std::exception_ptr failure_; ///< Of all drivers, in start().
};

} // namespace ferry::mpi
