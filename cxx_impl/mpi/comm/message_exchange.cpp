#include "mpi/comm/message_exchange.hpp"

#include "core/log.hpp"
#include "runtime/devices/postponed_failure.hpp"

#include <algorithm>

namespace ferry::mpi {
namespace {

/// Falls back from a shared window to point-to-point messages if /dev/shm is too small for it.
TransportKind with_fallback(TransportKind kind, const Route &route) {
  const std::string problem =
      kind == TransportKind::shared_window ? shared_window_problem(route) : "";
  if (problem.empty()) {
    return kind;
  }
  if (route.options.names_within_node) {
    fail(Status::memory, problem, "; enlarge it, or choose FERRY_MPI_POINT_TO_POINT");
  }
  log_at(LogLevel::info, problem, ", so this plan sends its messages point to point");
  return TransportKind::point_to_point;
}

std::unique_ptr<Transport> make_transport(TransportKind wanted, Route route) {
  const TransportKind kind = with_fallback(wanted, route);
  // An MPI that reports being CUDA-aware may not be so in its collectives and windows.
  if (kind != TransportKind::point_to_point && !route.options.names_cuda_aware) {
    route.options.cuda_aware = false;
  }
  switch (kind) {
  case TransportKind::ipc:
    return make_ipc(std::move(route));
  case TransportKind::shared_window:
    return make_shared_window(std::move(route));
  case TransportKind::all_to_all:
    return make_all_to_all(std::move(route));
  case TransportKind::one_sided:
    return make_one_sided(route);
  default:
    return make_point_to_point(std::move(route));
  }
}

/// Orders the messages so that each rank starts with the next rank, and not all with rank 0.
void stagger(std::vector<Message> &messages, const Ranks &ranks) {
  std::ranges::sort(messages, {}, [&](const Message &message) {
    return (message.peer - ranks.rank() + ranks.size()) % ranks.size();
  });
}

} // namespace

MessageExchange::MessageExchange(std::shared_ptr<Communicator> communicator, ValueType type,
                                 const std::vector<Message> &sends,
                                 const std::vector<Message> &receives, const MessagePools &pools,
                                 int tag)
    : communicator_(std::move(communicator)),
      shares_device_memory_(communicator_->options().cuda_aware) {
  const Communicator &all = *communicator_;
  const TransportOptions &options = all.options();
  if (options.within_node == TransportKind::ipc) {
    communicator_->has_ipc(); // Without it, the options now name another transport.
  }
  const auto current = make_device_current();
  Route between_nodes{all, all.queue(), type, options, {}, {}, pools.between_nodes, tag};
  Route within_node{all.node(), all.queue(), type, options, {}, {}, pools.within_node, tag};
  const auto assign_to_routes = [&](const std::vector<Message> &messages,
                                    std::vector<Message> Route::*list) {
    for (const Message &message : messages) {
      const std::optional<int> neighbour = all.node_rank_of(message.peer);
      if (neighbour && options.within_node != options.between_nodes) {
        (within_node.*list).push_back({*neighbour, message.count, message.id});
      } else {
        (between_nodes.*list).push_back(message);
      }
    }
  };
  assign_to_routes(sends, &Route::sends);
  assign_to_routes(receives, &Route::receives);
  add(options.between_nodes, std::move(between_nodes));
  all.agree([&] { add(options.within_node, std::move(within_node)); });
}

MessageExchange::~MessageExchange() {
  ignoring_errors([this] { communicator_->queue().finish(); });
}

void MessageExchange::send(const Payload &payload) {
  const auto current = make_device_current();
  for (const auto &transport : transports_) {
    transport->send(payload);
  }
}

void MessageExchange::receive(const Payload &payload) {
  const auto current = make_device_current();
  // All ranks use the same order. A rank that waited for its own node first could hold up a peer on
  // another node.
  for (const auto &transport : transports_) {
    transport->receive(payload);
  }
}

void MessageExchange::release() {
  for (const auto &transport : transports_) {
    // A failure here is known only to this rank, so it is postponed until all ranks can agree.
    PostponedFailure::catching([&] { transport->release(); });
  }
}

std::shared_ptr<void> MessageExchange::make_device_current() const {
  return shares_device_memory_ ? communicator_->device().driver().make_current() : nullptr;
}

void MessageExchange::add(TransportKind kind, Route route) {
  if (route.ranks.any(!route.sends.empty())) {
    stagger(route.sends, route.ranks);
    stagger(route.receives, route.ranks);
    transports_.push_back(make_transport(kind, std::move(route)));
  }
}

} // namespace ferry::mpi
