#include "solvers/multigrid/aggregation.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::solvers::multigrid {
namespace {

/// An unknown whose scaled couplings sum to less is left to the smoother.
constexpr double least_coupling = 0.01;
/// The opposite corners of a brick have 0.033, and a part that is 1,000 times stiffer has less.
constexpr double least_strength = 0.02;
constexpr int32_t no_aggregate = -1;

/// Gives the rows of a pattern in ascending order, through a buffer that stays in the cache.
class RowReader {
public:
  RowReader(Queue &queue, const Pattern &pattern)
      : queue_(queue), columns_(pattern.columns),
        starts_(download<int64_t>(queue, pattern.starts)) {}

  std::span<const int32_t> row(int64_t node) {
    constexpr int64_t window = int64_t{1} << 19;
    const int64_t start = starts_[node];
    const int64_t end = starts_[node + 1];
    if (end > first_ + std::ssize(part_)) {
      first_ = start;
      part_.resize(std::min(std::max(window, end - start), columns_.count() - start));
      read_async(queue_, columns_, run_of(columns_, start, std::ssize(part_), "columns"),
                 part_.data(), run_of(std::ssize(part_)));
      queue_.finish();
    }
    return std::span(part_).subspan(start - first_, end - start);
  }

private:
  Queue &queue_;
  const Buffer &columns_;
  std::vector<int64_t> starts_;
  std::vector<int32_t> part_;
  int64_t first_ = 0;
};

} // namespace

Weights::Weights(Context &context, const LevelSystem &system) {
  const Launcher &common = context.common;
  const int64_t count = system.space.size();
  const Buffer couplings = context.agree([&] {
    Buffer sums = common.doubles(count);
    if (system.eliminations != nullptr && !system.eliminations->independents.empty()) {
      // What others depend on is coupled through them.
      std::vector<double> given(count);
      for (const int32_t unknown : system.eliminations->independents) {
        given[unknown] = least_coupling;
      }
      write(common.queue(), given.data(), sums, count);
    } else {
      fill_with_zeros(common.queue(), sums);
    }
    common.kernel("sum_scaled_couplings")(common.for_items(count), count, system.block_size,
                                          system.local, system.scales, least_coupling, sums);
    return sums;
  });
  if (system.is_distributed()) {
    system.ghosts->collect(couplings);
  }
  context.agree([&] {
    const int64_t nodes = system.node_count();
    roots = common.doubles(count);
    is_active = common.integers(nodes);
    common.kernel("find_weights")(common.for_items(nodes), nodes, system.block_size, system.scales,
                                  couplings, least_coupling, int32_t{system.depth == 0}, roots,
                                  is_active);
  });
}

StrongConnections::StrongConnections(Context &context, LevelSystem &system,
                                     const Weights &weights) {
  const Launcher &common = context.common;
  const Buffer partials = context.agree([&] {
    const Pattern &all = system.local.pattern;
    const Groups groups = system.space.groups();
    Buffer counts = common.doubles(groups.count);
    pattern = {all.starts, common.integers(all.block_count())};
    common.kernel("find_strong")(groups, system.node_count(), common.teams(all).lane_bits,
                                 system.block_size, system.local, system.scales, weights.is_active,
                                 least_strength, pattern.columns, counts);
    return counts;
  });
  system.space.finish_sums(partials, {&count, 1});
}

// The greedy pass is sequential, so it runs on the host. It looks at few rows in full, and its
// aggregates need a third fewer iterations than those from parallel independent sets.
Aggregates aggregate(Context &context, const Weights &weights, const StrongConnections &strong) {
  const Launcher &common = context.common;
  const int64_t nodes = strong.pattern.row_count();
  std::vector<int32_t> seeds(nodes, no_aggregate);
  const std::vector<int32_t> is_active = download<int32_t>(common.queue(), weights.is_active);
  RowReader reader(common.queue(), strong.pattern);
  int32_t count = 0;
  for (int64_t node = 0; node < nodes; ++node) {
    if (is_active[node] == 0 || seeds[node] != no_aggregate) {
      continue;
    }
    const std::span<const int32_t> row = reader.row(node);
    if (std::ranges::all_of(row, [&](int32_t other) { return other < 0 || seeds[other] < 0; })) {
      for (const int32_t other : row) {
        seeds[other < 0 ? node : other] = count;
      }
      seeds[node] = count++;
    }
  }
  Aggregates aggregates{common.integers(nodes), common.integers(nodes), count};
  common.kernel("join_aggregates")(common.for_items(nodes), nodes, strong.pattern,
                                   upload(common.queue(), seeds), aggregates.of_nodes,
                                   aggregates.has_aggregate);
  return aggregates;
}

Aggregates single_nodes(Context &context, const Weights &weights, const Buffer &edge_ends) {
  Queue &queue = context.queue();
  std::vector<int32_t> is_kept = download<int32_t>(queue, weights.is_active);
  const auto ends = edge_ends ? download<int32_t>(queue, edge_ends) : std::vector<int32_t>();
  std::vector<int32_t> numbers(is_kept.size());
  int32_t count = 0;
  for (size_t node = 0; node < numbers.size(); ++node) {
    is_kept[node] = ends.empty() || static_cast<size_t>(ends[2 * node]) == node ? is_kept[node] : 0;
    numbers[node] = is_kept[node] != 0 ? count++ : no_aggregate;
  }
  return {upload(queue, numbers), upload(queue, is_kept), count};
}

} // namespace ferry::solvers::multigrid
