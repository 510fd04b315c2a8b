// A plan that moves an array from one decomposition to another, with its axes in any order.
#pragma once

#include "mpi/grids/box_exchange.hpp"
#include "mpi/grids/decomposition.hpp"
#include "mpi/sharing/merged_redistribution.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry::mpi {

/// Creation, each run and destruction are collective. An argument that one rank refuses fails the
/// call on all ranks.
class Redistribution : public NumberedPlan {
public:
  Redistribution(const Decomposition &source, const Decomposition &result, ValueType type,
                 const Order &order);
  /// The same plan on changed boxes.
  Redistribution moved(const BoxChange &change) const;

  Communicator &communicator() const { return source_.communicator(); }
  const Decomposition &source() const { return source_; }
  const Decomposition &result() const { return result_; }
  ValueType type() const { return type_; }

  /// A rank whose array has no values may pass a buffer without memory.
  void start(const Buffer &in, const Buffer &out);
  void wait();
  /// Work that is queued afterwards sees the result, and may change `in`.
  void run(const Buffer &in, const Buffer &out);
  void run_host(const void *in, int64_t in_count, void *out, int64_t out_count);

private:
  bool is_started() const;
  /// Makes exchange_, with which each rank does its own part.
  void plan_unmerged();
  void start_unmerged(const Buffer &in, const Buffer &out, const std::function<void()> &check);

  Decomposition source_;
  Decomposition result_;
  ValueType type_;
  Order order_;
  std::unique_ptr<MergedRedistribution> merged_; ///< Null unless one rank drives each card.
  std::unique_ptr<BoxExchange> exchange_;
  HostForm host_form_;
};

/// Refuses a buffer that cannot hold this rank's array.
void require_holds(const Buffer &buffer, const Decomposition &decomposition, ValueType type,
                   std::string_view name);

/// Refuses to start an exchange twice, or to wait for one that was not started.
void require_started(bool is_started, bool expected);

} // namespace ferry::mpi
