#include "mpi/grids/halo.hpp"

#include "mpi/grids/box_change.hpp"
#include "mpi/grids/redistribution.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry::mpi {
namespace {

void require_room(const Layout &layout, const Triple &width) {
  for (size_t axis = 0; axis < 3; ++axis) {
    const int64_t before = layout.offset()[axis];
    const int64_t after = layout.shape()[axis] - before - layout.box()[axis];
    require(layout.is_empty() || std::min(before, after) >= width[axis], "width is ",
            format_shape(width), ", but the array has ", std::min(before, after),
            " ghost cells along ", "xyz"[axis], "; call ferry_mpi_decomposition_set_ghosts first");
  }
}

std::array<bool, 3> to_flags(const Triple &periodic) {
  return {periodic[0] == 1, periodic[1] == 1, periodic[2] == 1};
}

Schedule checked_schedule(const Decomposition &decomposition, ValueType type, const Triple &width,
                          const Triple &periodic) {
  const Communicator &ranks = decomposition.communicator();
  ranks.require_same(type, "type");
  ranks.require_same(width, "width");
  ranks.require_same(periodic, "periodic");
  decomposition.require_same_everywhere("decomposition");
  ranks.agree([&] {
    for (size_t axis = 0; axis < 3; ++axis) {
      require_not_negative(width[axis], "width");
      require(periodic[axis] == 0 || periodic[axis] == 1, "periodic holds ", periodic[axis],
              "; each value must be 1 or 0");
    }
    require_room(decomposition.layout(), width);
  });
  return ranks.agree(
      [&] { return plan_halo(decomposition.tiling(), width, to_flags(periodic), ranks.rank()); });
}

} // namespace

Halo::DeviceExchange::DeviceExchange(const Decomposition &decomposition, ValueType type,
                                     const Schedule &schedule)
    : EarlyMessages(decomposition.communicator()),
      boxes(decomposition.shared_communicator(), type, schedule, decomposition.layout(),
            decomposition.layout(), {}, tag()) {}

Halo::Halo(const Decomposition &decomposition, ValueType type, const Triple &width,
           const Triple &periodic)
    : decomposition_(decomposition), type_(type), width_(width), periodic_(periodic),
      options_(communicator().options()),
      schedule_(checked_schedule(decomposition, type, width, periodic)),
      on_host_(
          std::make_unique<HostExchange>(communicator(), type, schedule_, decomposition.layout())) {
  // A transport that the caller has chosen may not work, which creation must report.
  if (!options_.are_automatic) {
    plan_on_device();
  }
}

Halo Halo::moved(const BoxChange &change) const {
  communicator().agree([this] { require_started(is_started(), false); });
  return {change(decomposition_), type_, width_, periodic_};
}

bool Halo::is_started() const {
  return (merged_ && merged_->is_started()) || (on_device_ && on_device_->boxes.is_started());
}

void Halo::plan_on_device() {
  on_device_ = std::make_unique<DeviceExchange>(decomposition_, type_, schedule_);
}

void Halo::start(const Buffer &values) {
  const Communicator &ranks = communicator();
  const auto check = [&] {
    require_started(is_started(), false);
    require_holds(values, decomposition_, type_, "values");
    ranks.queue().driver(); // Refuses a queue that is recording.
  };
  const TransportScope transports(communicator(), options_);
  if (!on_device_ && !merged_) {
    ranks.agree(check);
    merged_ = MergedHalo::create({decomposition_, type_}, width_, to_flags(periodic_));
  }
  if (merged_ && merged_->start(values, check)) {
    return;
  }
  if (!on_device_) {
    merged_.reset();
    plan_on_device();
  }
  BoxExchange &boxes = on_device_->boxes;
  if (is_collective(options_.within_node) || is_collective(options_.between_nodes)) {
    ranks.agree(check);
    boxes.send(values, values);
  } else {
    ranks.agree_behind(check, *on_device_, [&] { boxes.send(values, values); });
  }
  boxes.copy_own_pieces();
}

void Halo::wait() {
  require_started(is_started(), true);
  merged_ ? merged_->wait() : on_device_->boxes.wait();
}

void Halo::run(const Buffer &values) {
  start(values);
  wait();
}

void Halo::run_host(void *values, int64_t count) {
  const Communicator &ranks = communicator();
  const auto check = [&] {
    HostArray{"values",
              "count",
              values,
              count,
              decomposition_.layout().count(),
              type_,
              HostArray::Access::update}
        .check();
    require_started(is_started(), false);
    ranks.queue().driver().finish(); // Queued work may still use the array.
  };
  auto *const bytes = static_cast<std::byte *>(values);
  ranks.agree_behind(check, *on_host_, [&] { on_host_->send(bytes); });
  on_host_->receive(bytes);
}

} // namespace ferry::mpi
