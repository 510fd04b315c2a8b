#include "mpi/grids/redistribution.hpp"

#include "mpi/comm/collective_host_form.hpp"
#include "mpi/grids/box_change.hpp"
#include "mpi/tuning/tuned_plans.hpp"

namespace ferry::mpi {
namespace {

Schedule checked_schedule(const Decomposition &source, const Decomposition &result, ValueType type,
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
  return plan_redistribution(source.tiling(), result.tiling(), order, ranks.rank());
}

} // namespace

Redistribution::Redistribution(const Decomposition &source, const Decomposition &result,
                               ValueType type, const Order &order)
    : source_(source), result_(result), type_(type), order_(order),
      exchange_(
          tuned_exchange(source, result, type, checked_schedule(source, result, type, order))) {}

Redistribution Redistribution::moved(const BoxChange &change) const {
  communicator().agree([this] { require_started(exchange_->is_started(), false); });
  return {change(source_), change(result_), type_, order_};
}

void Redistribution::start(const Buffer &in, const Buffer &out) {
  communicator().agree([&] {
    require_started(exchange_->is_started(), false);
    require_holds(in, source_, type_, "in");
    require_holds(out, result_, type_, "out");
    require(!in || !out || !overlap(in, source_.layout().count(), out, result_.layout().count()),
            "out overlaps in; a redistribution needs a buffer of its own for the result");
  });
  exchange_->start(in, out);
}

void Redistribution::wait() {
  require_started(exchange_->is_started(), true);
  exchange_->wait();
}

void Redistribution::run(const Buffer &in, const Buffer &out) {
  start(in, out);
  wait();
}

void Redistribution::run_host(const void *in, int64_t in_count, void *out, int64_t out_count) {
  using enum HostArray::Access;
  const Layout &result = result_.layout();
  run_plan_on_host(communicator(), host_form_,
                   {{"in", "in_count", in, in_count, source_.layout().count(), type_, read},
                    {"out", "out_count", out, out_count, result.count(), type_,
                     result.is_dense() ? write : update}},
                   [this](std::span<const Buffer> buffers) { run(buffers[0], buffers[1]); });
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
