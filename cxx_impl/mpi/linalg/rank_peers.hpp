// The messages and exchanges that the coarse levels of multigrid need on a partition.
#pragma once

#include "linalg/vectors/partition.hpp"
#include "mpi/linalg/ghost_exchange.hpp"
#include "mpi/linalg/sparse_all_to_all.hpp"

namespace ferry::mpi {

/// Destruction is collective.
class RankPeers final : public linalg::Peers {
public:
  /// The partition outlives this.
  RankPeers(std::shared_ptr<Communicator> communicator, linalg::Partition &partition,
            Sharing unknowns)
      : communicator_(std::move(communicator)), partition_(partition),
        unknowns_(std::move(unknowns)) {}

  int size() const override { return communicator_->size(); }
  const Sharing &unknowns() const override { return unknowns_; }
  IntegerMessages deliver(const IntegerMessages &outgoing) override;
  std::shared_ptr<linalg::Constraint> share(const Sharing &sharing) override;

private:
  /// All ranks must destroy an exchange together, but a solver is released by each rank alone. So
  /// the exchanges are kept here, until no rank has a user for them.
  struct Lent {
    std::unique_ptr<GhostExchange> exchange;
    std::weak_ptr<linalg::Constraint> user;
  };

  void release_unused();

  std::shared_ptr<Communicator> communicator_;
  linalg::Partition &partition_;
  Sharing unknowns_;
  std::vector<Lent> lent_;
};

} // namespace ferry::mpi
