#include "solvers/multigrid/coarse_nodes.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::solvers::multigrid {
namespace {

/// A level is gathered if it has at most this many unknowns, since messages would then take longer
/// than the work that they divide.
constexpr int64_t max_gathered_on_gpus = 8000;
constexpr int64_t max_gathered_on_cpus = 1000;
/// So is one that has too few nodes on a rank to form aggregates there.
constexpr int64_t min_nodes_of_rank = 16;

void append_unknowns(std::vector<int32_t> &list, int64_t node, int32_t block_size) {
  for (int32_t component = 0; component < block_size; ++component) {
    list.push_back(static_cast<int32_t>(node * block_size + component));
  }
}

} // namespace

CoarseNodes::CoarseNodes(Context &context, bool is_shared, int64_t own_count, int32_t block_size)
    : context_(context), block_size_(block_size), own_count_(own_count) {
  if (!is_shared) {
    return;
  }
  const linalg::Peers &peers = *context.partition().peers();
  std::vector<double> counts(peers.size());
  counts[context.partition().rank()] = static_cast<double>(own_count);
  context.partition().sum(counts);
  rank_starts_.push_back(0);
  for (const double count : counts) {
    rank_starts_.push_back(rank_starts_.back() + static_cast<int64_t>(count));
  }
  first_global_ = rank_starts_[context.partition().rank()];
  global_count_ = rank_starts_.back();
  if (global_count_ >= std::numeric_limits<int32_t>::max()) {
    fail(Status::unsupported, "a coarse level of multigrid would have 2^31 nodes or more");
  }
  const bool has_cpu = context.total(context.space.work_groups().is_for_cpu() ? 1 : 0) > 0;
  const int64_t max_gathered = has_cpu ? max_gathered_on_cpus : max_gathered_on_gpus;
  const bool is_small = global_count_ * block_size <= std::max(max_gathered, context.dense_limit) ||
                        global_count_ <= min_nodes_of_rank * peers.size();
  way_ = is_small ? Way::gathered : Way::distributed;
}

void CoarseNodes::find_ghosts(const Pattern &pattern) {
  if (!is_distributed() || ghosts_) {
    return;
  }
  linalg::Peers &peers = *context_.partition().peers();
  const linalg::IntegerMessages wanted = peers.deliver(context_.agree([&] {
    for (const int32_t node : download<int32_t>(context_.queue(), pattern.columns)) {
      if (node < first_global_ || node >= first_global_ + own_count_) {
        ghost_nodes_.push_back(node);
      }
    }
    std::ranges::sort(ghost_nodes_);
    ghost_nodes_.erase(std::unique(ghost_nodes_.begin(), ghost_nodes_.end()), ghost_nodes_.end());
    linalg::IntegerMessages requests;
    for (int64_t index = 0; index < std::ssize(ghost_nodes_); ++index) {
      const int64_t node = ghost_nodes_[index];
      const auto owner =
          static_cast<int>(std::ranges::upper_bound(rank_starts_, node) - rank_starts_.begin()) - 1;
      requests[owner].push_back(node);
      append_unknowns(sharing_.ghosts[owner], node < first_global_ ? index : index + own_count_,
                      block_size_);
    }
    return requests;
  }));
  context_.agree([&] {
    const int64_t shift = first_own() - first_global_;
    for (const auto &[peer, nodes] : wanted) {
      for (const int64_t node : nodes) {
        append_unknowns(sharing_.owned[peer], node + shift, block_size_);
      }
    }
  });
  sharing_.is_summed = true;
  ghosts_ = peers.share(sharing_);
}

int64_t CoarseNodes::local_count() const {
  return is_distributed() ? own_count_ + std::ssize(ghost_nodes_) : global_count_;
}

int64_t CoarseNodes::first_own() const {
  return is_distributed()
             ? std::ranges::lower_bound(ghost_nodes_, first_global_) - ghost_nodes_.begin()
             : first_global_;
}

Pattern CoarseNodes::to_local(const Pattern &pattern) const {
  if (!is_distributed()) {
    return pattern;
  }
  std::vector<int32_t> columns = download<int32_t>(context_.queue(), pattern.columns);
  for (int32_t &node : columns) {
    const int64_t ghosts_before =
        std::ranges::lower_bound(ghost_nodes_, node) - ghost_nodes_.begin();
    node = static_cast<int32_t>(ghosts_before +
                                std::clamp<int64_t>(node - first_global_, 0, own_count_));
  }
  return {pattern.starts, upload(context_.queue(), columns)};
}

std::vector<int32_t> CoarseNodes::ownership() const {
  std::vector<int32_t> marks(local_count() * block_size_, is_distributed() ? -1 : 0);
  std::fill_n(marks.begin() + first_own() * block_size_, own_count_ * block_size_, 0);
  return marks;
}

Buffer CoarseNodes::place(const Buffer &own, int64_t width) {
  if (way_ == Way::whole) {
    return own;
  }
  std::vector<double> values;
  Buffer all = context_.agree([&] {
    Buffer placed = context_.common.doubles(local_count() * width);
    fill_with_zeros(context_.queue(), placed);
    copy(context_.queue(), own, run_of(own.count()), placed,
         run_of(placed, first_own() * width, own.count(), "coarse modes"));
    values.resize(way_ == Way::gathered ? placed.count() : 0);
    return placed;
  });
  if (way_ == Way::gathered) {
    sum_on_host(all, values);
  }
  return all;
}

BlockMatrix CoarseNodes::gather(const BlockMatrix &part) {
  if (way_ != Way::gathered) {
    return part;
  }
  if (!to_all_ || !sums_) {
    linalg::Peers &peers = *context_.partition().peers();
    linalg::IndexLists sent;
    const linalg::IntegerMessages lists = peers.deliver(context_.agree([&] {
      sums_.emplace(context_, BlockSizes{block_size_, block_size_},
                    std::numeric_limits<int64_t>::max());
      host_vector_.resize(global_count_ * block_size_);
      const auto starts = download<int64_t>(context_.queue(), part.pattern.starts);
      std::vector<int32_t> unknowns;
      for (int64_t node = 0; node < global_count_; ++node) {
        if (starts[node] < starts[node + 1]) {
          append_unknowns(unknowns, node, block_size_);
        }
      }
      linalg::IntegerMessages messages;
      for (int peer = 0; peer < (unknowns.empty() ? 0 : peers.size()); ++peer) {
        sent[peer] = unknowns;
        messages[peer].assign(unknowns.begin(), unknowns.end());
      }
      return messages;
    }));
    const linalg::IndexLists received = context_.agree([&] {
      linalg::IndexLists rows;
      for (const auto &[peer, unknowns] : lists) {
        rows[peer].assign(unknowns.begin(), unknowns.end());
      }
      return rows;
    });
    to_all_.emplace(context_, block_size_, sent, received, global_count_);
  }
  // NOLINTBEGIN(bugprone-unchecked-optional-access): both have just been made.
  sums_->rewind();
  return (*to_all_)(*sums_, part, nullptr);
  // NOLINTEND(bugprone-unchecked-optional-access)
}

void CoarseNodes::sum_parts(const Buffer &vector) {
  if (way_ == Way::gathered) {
    sum_on_host(vector, host_vector_);
  } else if (is_distributed()) {
    ghosts_->collect(vector);
  }
}

void CoarseNodes::spread(const Buffer &vector) const {
  if (is_distributed()) {
    ghosts_->spread(vector);
  }
}

void CoarseNodes::sum_on_host(const Buffer &vector, std::vector<double> &values) const {
  read(context_.queue(), vector, values.data(), std::ssize(values));
  context_.partition().sum(values);
  write(context_.queue(), values.data(), vector, std::ssize(values));
}

} // namespace ferry::solvers::multigrid
