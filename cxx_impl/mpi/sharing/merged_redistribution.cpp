#include "mpi/sharing/merged_redistribution.hpp"

#include "mpi/sharing/card_group.hpp"
#include "mpi/sharing/driving.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry::mpi {

std::unique_ptr<MergedRedistribution> MergedRedistribution::create(const Decomposition &source,
                                                                   const Decomposition &result,
                                                                   ValueType type,
                                                                   const Order &order) {
  const std::array<GridRole, 2> roles{{{source, type}, {result, type}}};
  return GridHandover::suits(roles) ? std::make_unique<MergedRedistribution>(roles, order)
                                    : nullptr;
}

MergedRedistribution::MergedRedistribution(std::span<const GridRole> roles, const Order &order)
    : handover_(roles) {
  const Communicator &all = handover_.communicator();
  drive(all, [&] {
    const std::shared_ptr<Communicator> &drivers = all.drivers();
    GroupSchedule schedule = drivers->agree([&] {
      return plan_group_redistribution({roles[0].decomposition.tiling(), all.group().groups()},
                                       {roles[1].decomposition.tiling(), all.group().groups()},
                                       order, drivers->rank());
    });
    exchange_ = std::make_unique<GroupExchange>(drivers, roles[0].type, std::move(schedule));
  });
}

MergedRedistribution::~MergedRedistribution() {
  if (is_started_ && is_running()) {
    ignoring_errors([this] { wait(); });
  }
}

bool MergedRedistribution::start(const Buffer &in, const Buffer &out,
                                 const std::function<void()> &check) {
  return start({{0, HostArray::Access::read, in}, {1, HostArray::Access::write, out}}, check);
}

bool MergedRedistribution::start_host(const HostArray &in, const HostArray &out,
                                      const std::function<void()> &check) {
  return start(
      {{0, HostArray::Access::read, {}, in.data}, {1, HostArray::Access::write, {}, out.data}},
      [&] {
        in.check();
        out.check();
        require_apart(std::array{in, out});
        check();
      });
}

bool MergedRedistribution::start(std::vector<GridOperand> operands,
                                 const std::function<void()> &check) {
  is_started_ = handover_.hand_in(std::move(operands), check);
  if (is_started_ && exchange_) {
    // The members hear of a failure when they wait.
    failure_ = failure_of([this] {
      among_drivers(handover_.communicator(), [this] {
        Sites from = handover_.collect(0);
        exchange_->aim(std::move(from), handover_.collect(1));
      });
      exchange_->start();
    });
  }
  return is_started_;
}

void MergedRedistribution::wait() {
  is_started_ = false;
  handover_.hand_back([this] {
    const std::exception_ptr failure =
        failure_ ? std::exchange(failure_, nullptr) : failure_of([this] { exchange_->wait(); });
    exchange_->forget();
    if (failure) {
      std::rethrow_exception(failure);
    }
  });
}

} // namespace ferry::mpi
