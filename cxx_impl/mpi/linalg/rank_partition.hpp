// A system of equations that MPI ranks share.
#pragma once

#include "linalg/sparse/matrix.hpp"
#include "linalg/vectors/partition.hpp"
#include "linalg/vectors/vector_algebra.hpp"
#include "mpi/linalg/rank_merger.hpp"
#include "mpi/linalg/rank_peers.hpp"
#include "runtime/devices/postponed_failure.hpp"

namespace ferry::mpi {

/// Creation, destruction and all but the getters are collective.
class RankPartition final : public linalg::Partition {
public:
  RankPartition(std::shared_ptr<Communicator> communicator,
                std::shared_ptr<const linalg::Structure> structure, const Sharing &sharing);

  const Communicator &communicator() const { return *communicator_; }
  int64_t equation_count() const { return structure_->equation_count(); }
  const Extents &vector_extents() const { return vector_extents_; }
  void set_vector_extents(Extents extents) { vector_extents_ = std::move(extents); }
  void require_serves(const linalg::Matrix &matrix, std::string_view name) const;

  void exchange(const Buffer &values);
  void exchange_host(double *values, int64_t count);
  void multiply(linalg::Matrix &matrix, const Buffer &in, const Buffer &out);
  void multiply_host(linalg::Matrix &matrix, const double *in, int64_t in_count, double *out,
                     int64_t out_count);
  /// For the caller's vectors over the equations.
  linalg::VectorAlgebra &algebra();

  bool is_alone() const override { return communicator_->size() == 1; }
  int32_t rank() const override { return communicator_->rank(); }
  bool sums_copies() const override { return sums_copies_; }
  linalg::Peers *peers() override { return is_alone() ? nullptr : &peers_; }
  linalg::Merger *merger() override { return merger_ ? &*merger_ : nullptr; }
  bool owns(int64_t equation) const override { return !is_ghost_[equation]; }
  void spread(Over over, const Buffer &vector) override { exchange_over(over).spread(vector); }
  void collect(Over over, const Buffer &vector) override { exchange_over(over).collect(vector); }
  void sum(std::span<double> values) override;
  void minimum(std::span<double> values) override;
  void agree(const std::function<void()> &step) override;
  void together(const std::function<void()> &work) override;
  void run_on_host(HostForm &form, Queue &queue, std::initializer_list<HostArray> arrays,
                   const HostForm::Operation &operation) override;

private:
  /// The values, and then a flag that is below zero if this rank's queue has failed.
  std::vector<double> with_failure_flag(std::span<const double> values) const;
  /// Takes the values back after the reduction, or fails on all ranks if the flag was set on one.
  void take_reduced(std::span<const double> combined, std::span<double> values);

  GhostExchange &exchange_over(Over over) {
    return over == Over::equations ? equations_ : unknowns_;
  }

  std::shared_ptr<Communicator> communicator_;
  std::shared_ptr<const linalg::Structure> structure_;
  Extents vector_extents_ = structure_->vector_extents;
  /// First, since it checks the lists that both exchanges rely on.
  RankPeers peers_;
  GhostExchange unknowns_;
  GhostExchange equations_;
  std::vector<bool> is_ghost_;
  bool sums_copies_;
  std::optional<RankMerger> merger_;
  // For products, over the unknowns.
  Buffer factors_;
  Buffer products_;
  std::unique_ptr<linalg::VectorAlgebra> algebra_;
  HostForm host_form_;
  PostponedFailure failure_;
};

} // namespace ferry::mpi
