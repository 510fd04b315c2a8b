#include "mpi/linalg/rank_peers.hpp"

#include "runtime/devices/postponed_failure.hpp"

namespace ferry::mpi {
namespace {

class SharedValues final : public linalg::Constraint {
public:
  explicit SharedValues(GhostExchange &exchange) : exchange_(exchange) {}

  void spread(const Buffer &vector) override { exchange_.spread(vector); }
  void collect(const Buffer &vector) override { exchange_.collect(vector); }
  bool is_local() const override { return false; }

private:
  GhostExchange &exchange_;
};

} // namespace

IntegerMessages RankPeers::deliver(const IntegerMessages &outgoing) {
  return sparse_all_to_all(*communicator_, outgoing);
}

std::shared_ptr<linalg::Constraint> RankPeers::share(const Sharing &sharing) {
  release_unused();
  const PostponedFailure::Scope at_once(nullptr);
  auto exchange = std::make_unique<GhostExchange>(communicator_, sharing);
  auto user = std::make_shared<SharedValues>(*exchange);
  lent_.push_back({std::move(exchange), user});
  return user;
}

void RankPeers::release_unused() {
  std::vector<double> is_unused;
  is_unused.reserve(lent_.size());
  for (const Lent &lent : lent_) {
    is_unused.push_back(lent.user.expired() ? 1 : 0);
  }
  partition_.minimum(is_unused);
  for (size_t index = 0; index < lent_.size(); ++index) {
    if (is_unused[index] != 0) {
      lent_[index].exchange.reset();
    }
  }
  std::erase_if(lent_, [](const Lent &lent) { return !lent.exchange; });
}

} // namespace ferry::mpi
