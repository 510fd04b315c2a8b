#include "mpi/sharing/merged_grids.hpp"

#include "mpi/sharing/card_group.hpp"
#include "mpi/sharing/driving.hpp"
#include "runtime/memory/host_form.hpp"

#include <numeric>

namespace ferry::mpi {
namespace {

std::vector<GridRole> arrays_of(const std::vector<MergedRole> &roles) {
  std::vector<GridRole> arrays;
  std::ranges::transform(roles, std::back_inserter(arrays), &MergedRole::array);
  return arrays;
}

} // namespace

std::unique_ptr<MergedGrids> MergedGrids::create(std::vector<MergedRole> roles) {
  return GridHandover::suits(arrays_of(roles)) ? std::make_unique<MergedGrids>(std::move(roles))
                                               : nullptr;
}

MergedGrids::MergedGrids(std::vector<MergedRole> roles)
    : roles_(std::move(roles)), handover_(arrays_of(roles_)) {
  const Communicator &all = handover_.communicator();
  const CardGroup &group = all.group();
  all.agree([&] {
    if (!group.is_driver()) {
      return;
    }
    for (const MergedRole &role : roles_) {
      const Tiling &members = role.array.decomposition.tiling();
      const Order back = inverse(role.order);
      const std::optional<Tiling> joined =
          join_boxes({members, group.groups()}, group.group_count());
      const Decomposition boxes(all.drivers(), joined ? permuted(*joined, back)
                                                      : cut_evenly(permuted(members.shape, back),
                                                                   group.group_count(), role.cuts));
      driven_.push_back({boxes,
                         joined && role.order == same_order,
                         {{boxes.layout(), 0, boxes.layout().count()}}});
    }
  });
}

bool MergedGrids::has_one_driver() const {
  return handover_.communicator().group().group_count() == 1;
}

void MergedGrids::on_drivers(const std::function<void()> &work) const {
  drive(handover_.communicator(), work);
}

bool MergedGrids::run(const std::vector<GridOperand> &operands, const std::function<void()> &check,
                      const Work &work) {
  if (!handover_.hand_in(operands, check)) {
    return false;
  }
  handover_.hand_back([&] {
    const std::exception_ptr failure = failure_of(
        [&] { handover_.communicator().drivers()->run_batch([&] { work_on(operands, work); }); });
    for (Driven &driven : driven_) {
      for (const auto &exchange : driven.exchanges) {
        if (exchange) {
          exchange->forget();
        }
      }
    }
    if (failure) {
      std::rethrow_exception(failure);
    }
  });
  return true;
}

bool MergedGrids::run_host(const std::vector<size_t> &roles,
                           std::initializer_list<HostArray> arrays, const Work &work,
                           bool allows_in_place) {
  using Access = HostArray::Access;
  const std::span all(arrays);
  std::vector<GridOperand> operands;
  for (const size_t role : roles) {
    const HostArray &array = all[operands.size()];
    const bool is_result = array.access != Access::read && all.size() > 1;
    operands.push_back({role, is_result ? Access::write : array.access, {}, array.data});
  }
  const auto check = [&] {
    for (const HostArray &array : arrays) {
      array.check();
    }
    require_apart(all.subspan(allows_in_place && all[0].data == all[1].data ? 1 : 0));
  };
  return run(operands, check, work);
}

void MergedGrids::work_on(const std::vector<GridOperand> &operands, const Work &work) {
  for (const GridOperand &operand : operands) {
    if (operand.is_read()) {
      make_exchange(operand.role, Way::to_driver);
    }
    if (operand.is_written()) {
      make_exchange(operand.role, Way::to_member);
    }
  }
  std::vector<Buffer> buffers;
  among_drivers(handover_.communicator(), [&] {
    for (const GridOperand &operand : operands) {
      buffers.push_back(aim_exchanges(buffers.size(), operand));
    }
  });
  for (size_t position = 0; position < operands.size(); ++position) {
    if (operands[position].is_read()) {
      move(position, operands[position], Way::to_driver);
    }
  }
  work(buffers);
  for (size_t position = 0; position < operands.size(); ++position) {
    if (operands[position].is_written()) {
      move(position, operands[position], Way::to_member);
    }
  }
}

void MergedGrids::make_exchange(size_t role, Way way) {
  std::unique_ptr<GroupExchange> &exchange = driven_[role].exchanges[static_cast<size_t>(way)];
  if (exchange) {
    return;
  }
  const std::shared_ptr<Communicator> &drivers = driven(role).shared_communicator();
  const GridRole &array = roles_[role].array;
  const Order &order = roles_[role].order;
  GroupSchedule schedule = drivers->agree([&] {
    std::vector<int> each(drivers->size());
    std::iota(each.begin(), each.end(), 0);
    const GroupedTiling of_members{array.decomposition.tiling(),
                                   handover_.communicator().group().groups()};
    const GroupedTiling of_drivers{driven(role).tiling(), each};
    return way == Way::to_driver
               ? plan_group_redistribution(of_members, of_drivers, inverse(order), drivers->rank())
               : plan_group_redistribution(of_drivers, of_members, order, drivers->rank());
  });
  exchange = std::make_unique<GroupExchange>(drivers, array.type, std::move(schedule), pools_);
}

Buffer MergedGrids::aim_exchanges(size_t position, const GridOperand &operand) {
  Driven &driven = driven_[operand.role];
  GroupArray &array = handover_.array(operand.role);
  const Sites members = handover_.collect(position);
  if (!driven.buffer) {
    driven.buffer = driven.is_stage ? array.stage()
                                    : Buffer(handover_.communicator().device(), array.type(),
                                             array.components() * driven.place[0].pitch);
  }
  if (!driven.is_stage || !handover_.is_staged(position)) {
    const Sites own{&driven.place, {driven.buffer}};
    if (operand.is_read()) {
      driven.exchanges[static_cast<size_t>(Way::to_driver)]->aim(members, own);
    }
    if (operand.is_written()) {
      driven.exchanges[static_cast<size_t>(Way::to_member)]->aim(own, members);
    }
  }
  return driven.buffer;
}

void MergedGrids::move(size_t position, const GridOperand &operand, Way way) {
  const Driven &driven = driven_[operand.role];
  GroupExchange &exchange = *driven.exchanges[static_cast<size_t>(way)];
  // Drivers may differ in whether their boxes are in place, but all must wait equally often.
  const bool is_in_place = driven.is_stage && handover_.is_staged(position);
  for (int64_t component = 0; component < roles_[operand.role].array.components; ++component) {
    if (!is_in_place) {
      exchange.start(component);
    }
    exchange.wait();
  }
}

} // namespace ferry::mpi
