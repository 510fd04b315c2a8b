// A group of ranks, each with its queue, and the choice of transports for their messages.
#pragma once

#include "mpi/comm/ranks.hpp"
#include "runtime/devices/queue.hpp"

namespace ferry::mpi {

/// The enumerators are in the order of the ferry_mpi_transport constants.
enum class TransportKind : int32_t {
  automatic,
  ipc,
  shared_window,
  point_to_point,
  all_to_all,
  one_sided,
};

/// These are equal on all ranks. A plan keeps the options that applied when it was created.
struct TransportOptions {
  TransportKind within_node = TransportKind::automatic;
  TransportKind between_nodes = TransportKind::automatic;
  bool are_automatic = true; ///< The caller chose neither transport, so the tuner may choose both.
  /// The caller chose `within_node`, so no other transport may be substituted for it.
  bool names_within_node = false;
  bool cuda_aware = false;
  bool names_cuda_aware = false; ///< The caller set `cuda_aware`; it was not detected.
  /// Longer messages are sent in parts of this many bytes, so that the first part is on the network
  /// while later ones are still being copied from the device.
  int64_t message_limit = int64_t{16} << 20;
};

class CardGroup;

/// The constructor and the setters are collective.
class Communicator : public Ranks {
public:
  enum class Merging { by_card, never };

  Communicator(Ranks ranks, std::shared_ptr<Queue> queue, Merging merging = Merging::by_card);

  Queue &queue() const { return *queue_; }
  const std::shared_ptr<Queue> &shared_queue() const { return queue_; }
  Device &device() const { return queue_->device(); }

  const Ranks &node() const { return node_; }
  /// A rank's number in node(); empty if it is on another node.
  std::optional<int> node_rank_of(int rank) const;

  /// Whether any card has several ranks.
  bool shares_cards() const;
  /// Whether a plan that is created now lets one rank drive each card. It is equal on all ranks.
  bool merges() const;
  /// The ranks that share this one's card. The communicator of the drivers has no groups.
  const CardGroup &group() const { return *group_; }
  /// One rank of each card, with this communicator's options. It is null on a rank that is no
  /// driver, and on all ranks if no card is shared.
  const std::shared_ptr<Communicator> &drivers() const;

  const TransportOptions &options() const { return options_; }
  void set_transports(TransportKind within_node, TransportKind between_nodes);
  /// Whether the ranks of each node can open each other's device memory. Finding out makes a
  /// context on every rank, so where cards are shared it is left to the first call. Collective.
  bool has_ipc();
  void set_cuda_aware(bool is_aware);
  void set_message_limit(int64_t bytes);

private:
  friend class TransportScope;

  std::shared_ptr<Queue> queue_;
  Ranks node_;
  std::vector<int> node_members_;
  std::string ipc_problem_; ///< Why CUDA IPC cannot be used; empty if it works on every node.
  bool has_probed_ipc_ = false;
  TransportOptions options_;
  std::shared_ptr<const CardGroup> group_;
};

/// Overrides the transports for the plans that are created within the scope. The caller must ensure
/// that both can be used.
class TransportScope {
public:
  TransportScope(Communicator &ranks, TransportKind within_node, TransportKind between_nodes)
      : options_(ranks.options_), saved_(options_) {
    options_.within_node = within_node;
    options_.between_nodes = between_nodes;
  }
  /// Restores the options that applied when a plan was created, for a part that it makes later.
  TransportScope(Communicator &ranks, const TransportOptions &options)
      : options_(ranks.options_), saved_(options_) {
    options_ = options;
  }
  ~TransportScope() { options_ = saved_; }
  TransportScope(const TransportScope &) = delete;
  TransportScope &operator=(const TransportScope &) = delete;

private:
  TransportOptions &options_;
  TransportOptions saved_;
};

/// Assigns the devices that match the selector to the ranks of each node, round-robin. Collective.
Device &select_device_by_rank(const Ranks &ranks, std::string_view selector);

} // namespace ferry::mpi
