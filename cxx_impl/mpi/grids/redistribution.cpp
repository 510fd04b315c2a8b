#include "mpi/grids/redistribution.hpp"

#include "mpi/comm/collective_host_form.hpp"
#include "mpi/grids/box_change.hpp"
#include "mpi/tuning/tuned_plans.hpp"

namespace ferry::mpi {
namespace {

void require_plan(const Decomposition &source, const Decomposition &result, ValueType type,
                  const Order &order) {
  const Communicator &ranks = source.communicator();
  ranks.agree([&] {
    result.require_on(ranks, "result");
    require_order(order);
  });
  ranks.require_same(type, "type");
  ranks.require_same(Triple{order[0], order[1], order[2]}, "order, counting from 0,");
  source.require_same_everywhere("source");
  result.require_same_everywhere("result");
  require(result.shape() == permuted(source.shape(), order), "result has the shape ",
          format_shape(result.shape()), ", but a source of ", format_shape(source.shape()),
          " in this order needs ", format_shape(permuted(source.shape(), order)));
}

} // namespace

Redistribution::Redistribution(const Decomposition &source, const Decomposition &result,
                               ValueType type, const Order &order)
    : source_(source), result_(result), type_(type), order_(order) {
  require_plan(source, result, type, order);
  merged_ = MergedRedistribution::create(source, result, type, order);
  if (!merged_) {
    plan_unmerged();
  }
}

void Redistribution::plan_unmerged() {
  const Schedule schedule =
      plan_redistribution(source_.tiling(), result_.tiling(), order_, communicator().rank());
  exchange_ = tuned_exchange(source_, result_, type_, schedule);
}

bool Redistribution::is_started() const {
  return (merged_ && merged_->is_started()) || (exchange_ && exchange_->is_started());
}

Redistribution Redistribution::moved(const BoxChange &change) const {
  communicator().agree([this] { require_started(is_started(), false); });
  return {change(source_), change(result_), type_, order_};
}

void Redistribution::start(const Buffer &in, const Buffer &out) {
  const auto check = [&] {
    require_started(is_started(), false);
    require_holds(in, source_, type_, "in");
    require_holds(out, result_, type_, "out");
    require(!in || !out || !overlap(in, source_.layout().count(), out, result_.layout().count()),
            "out overlaps in; a redistribution needs a buffer of its own for the result");
  };
  if (!merged_ || !merged_->start(in, out, check)) {
    start_unmerged(in, out, check);
  }
}

void Redistribution::start_unmerged(const Buffer &in, const Buffer &out,
                                    const std::function<void()> &check) {
  communicator().agree(check);
  if (!exchange_) {
    plan_unmerged();
  }
  exchange_->start(in, out);
}

void Redistribution::wait() {
  require_started(is_started(), true);
  if (merged_ && merged_->is_started()) {
    merged_->wait();
  } else {
    exchange_->wait();
  }
}

void Redistribution::run(const Buffer &in, const Buffer &out) {
  start(in, out);
  wait();
}

void Redistribution::run_host(const void *in, int64_t in_count, void *out, int64_t out_count) {
  using enum HostArray::Access;
  const Layout &result = result_.layout();
  const HostArray from{"in", "in_count", in, in_count, source_.layout().count(), type_, read};
  const HostArray to{"out",
                     "out_count",
                     out,
                     out_count,
                     result.count(),
                     type_,
                     result.is_dense() ? write : update};
  const auto check = [this] { require_started(is_started(), false); };
  if (merged_ && merged_->start_host(from, to, check)) {
    merged_->wait();
    return;
  }
  run_plan_on_host(communicator(), host_form_, {from, to}, [&](std::span<const Buffer> buffers) {
    start_unmerged(buffers[0], buffers[1], check);
    exchange_->wait();
  });
}

void require_holds(const Buffer &buffer, const Decomposition &decomposition, ValueType type,
                   std::string_view name) {
  const int64_t count = decomposition.layout().count();
  if (buffer) {
    buffer.require_holds(decomposition.communicator().device(), type, count, name);
  } else if (count > 0) {
    fail(Status::handle, name, " is a null ferry_buffer, but this rank's array has ", count,
         " values");
  }
}

void require_started(bool is_started, bool expected) {
  require_running();
  if (is_started != expected) {
    fail(Status::state, expected ? "the plan has not been started"
                                 : "the plan has been started; wait for it first");
  }
}

} // namespace ferry::mpi
