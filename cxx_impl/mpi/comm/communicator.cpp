#include "mpi/comm/communicator.hpp"

#include "mpi/comm/mpi_library.hpp"
#include "mpi/sharing/card_group.hpp"
#include "mpi/transports/transport.hpp"
#include "runtime/devices/selector.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <utility>

namespace ferry::mpi {
namespace {

int largest_node_size() {
  const std::string text = environment("FERRY_MPI_NODE_SIZE");
  int size = text.empty() ? INT_MAX : 0;
  const char *end = text.data() + text.size();
  require(std::from_chars(text.data(), end, size).ptr == end && size > 0,
          "FERRY_MPI_NODE_SIZE is \"", text, "\"; it must be a positive number of ranks");
  return size;
}

Ranks find_node(const Ranks &ranks) {
  const int size = ranks.agree(largest_node_size);
  const Ranks machine = ranks.on_this_node();
  return machine.split(machine.rank() / size);
}

} // namespace

Communicator::Communicator(Ranks ranks, std::shared_ptr<Queue> queue, Merging merging)
    : Ranks(std::move(ranks)), queue_(std::move(queue)), node_(find_node(*this)),
      node_members_(node_.gather_all(rank())) {
  if (merging == Merging::by_card) {
    group_ = std::make_shared<const CardGroup>(*this, node_, queue_);
  }
  const bool is_all_cuda = !any(device().backend() != device::Backend::cuda);
  if (!any(device().properties().kind != device::Kind::cpu) || !merges()) {
    has_ipc();
  } else if (!is_all_cuda) {
    has_probed_ipc_ = true;
    ipc_problem_ = "a device that is not CUDA's cannot share its memory with other processes";
  }
  set_transports(TransportKind::automatic, TransportKind::automatic);
  const bool is_aware = agree(mpi_takes_cuda_memory);
  options_.cuda_aware = !any(!is_aware) && is_all_cuda;
}

bool Communicator::has_ipc() {
  if (!std::exchange(has_probed_ipc_, true)) {
    try {
      agree([this] { require_ipc(node_, device()); });
    } catch (const Error &error) {
      ipc_problem_ = error.what();
    }
  }
  if (!ipc_problem_.empty() && options_.within_node == TransportKind::ipc) {
    options_.within_node = TransportKind::shared_window;
  }
  return ipc_problem_.empty();
}

bool Communicator::shares_cards() const {
  return group_ && group_->any_is_shared();
}

bool Communicator::merges() const {
  return shares_cards() && !options_.names_within_node;
}

const std::shared_ptr<Communicator> &Communicator::drivers() const {
  const std::shared_ptr<Communicator> &drivers = group_->among_drivers_;
  if (drivers) {
    // The drivers have found their own best transport within a node.
    const TransportKind within_node = drivers->options_.within_node;
    drivers->options_ = options_;
    drivers->options_.within_node = within_node;
    drivers->options_.names_within_node = false;
  }
  return drivers;
}

std::optional<int> Communicator::node_rank_of(int rank) const {
  const auto found = std::ranges::lower_bound(node_members_, rank);
  if (found == node_members_.end() || *found != rank) {
    return std::nullopt;
  }
  return static_cast<int>(found - node_members_.begin());
}

void Communicator::set_transports(TransportKind within_node, TransportKind between_nodes) {
  using enum TransportKind;
  require(between_nodes != ipc && between_nodes != shared_window,
          "between_nodes names a transport that works only within a node");
  if (within_node == ipc && !has_ipc()) {
    fail(Status::unsupported, "FERRY_MPI_IPC cannot be used: ", ipc_problem_);
  }
  const TransportKind best_within = ipc_problem_.empty() ? ipc : shared_window;
  options_.within_node = within_node == automatic ? best_within : within_node;
  options_.between_nodes = between_nodes == automatic ? point_to_point : between_nodes;
  options_.are_automatic = within_node == automatic && between_nodes == automatic;
  options_.names_within_node = within_node != automatic;
}

void Communicator::set_cuda_aware(bool is_aware) {
  require_same(is_aware ? 1 : 0, "enabled");
  agree([&] {
    if (is_aware && device().backend() != device::Backend::cuda) {
      fail(Status::unsupported, "MPI cannot be given the memory of ", device().label(),
           ", which is no CUDA device");
    }
  });
  options_.cuda_aware = is_aware;
  options_.names_cuda_aware = true;
}

void Communicator::set_message_limit(int64_t bytes) {
  constexpr int64_t largest = int64_t{1} << 30;
  require_same(bytes, "bytes");
  require(bytes >= message_alignment && bytes <= largest, "bytes is ", bytes, "; it must be from ",
          message_alignment, " to ", largest);
  options_.message_limit = bytes / message_alignment * message_alignment;
}

Device &select_device_by_rank(const Ranks &ranks, std::string_view selector) {
  const int node_rank = ranks.on_this_node().rank();
  const std::vector<Device *> devices = ranks.agree([&] { return select_equal_devices(selector); });
  return *devices[node_rank % devices.size()];
}

} // namespace ferry::mpi
