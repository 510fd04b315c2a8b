#include "solvers/multigrid/fronts.hpp"

#include "solvers/multigrid/programs.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::solvers::multigrid {
namespace {

/// Fewer pivots in a front would leave a GPU waiting for its launches.
constexpr int64_t least_pivots = 8 * dense_panel;

/// Appends the nodes that `start` reaches, breadth first, and gives them the mark.
void search_from(const linalg::BlockPattern &pattern, int32_t start, int32_t mark,
                 std::vector<int32_t> &marks, std::vector<int32_t> &nodes) {
  size_t next = nodes.size();
  nodes.push_back(start);
  marks[start] = mark;
  for (; next < nodes.size(); ++next) {
    const auto first_new = std::ssize(nodes);
    for (const int32_t other : pattern.row(nodes[next])) {
      if (marks[other] < mark) {
        marks[other] = mark;
        nodes.push_back(other);
      }
    }
    std::stable_sort(nodes.begin() + first_new, nodes.end(), [&](int32_t a, int32_t b) {
      return pattern.row_length(a) < pattern.row_length(b);
    });
  }
}

/// Each search starts where the one before it ended, which leads to an end of a long part.
std::vector<int32_t> order_nodes(const linalg::BlockPattern &pattern) {
  constexpr int32_t searches = 3;
  std::vector<int32_t> marks(pattern.node_count());
  std::vector<int32_t> nodes;
  for (int32_t node = 0; node < pattern.node_count(); ++node) {
    // If the pattern is not symmetric, the last search may miss the node.
    for (int32_t mark = marks[node] + 1, start = node; marks[node] < searches; ++mark) {
      const size_t done = nodes.size();
      search_from(pattern, start, std::min(mark, searches), marks, nodes);
      start = mark < searches ? nodes.back() : node;
      nodes.resize(mark < searches ? done : nodes.size());
    }
  }
  return nodes;
}

} // namespace

int64_t Front::padded_count() const {
  return divide_up(count, dense_panel) * dense_panel;
}

Fronts Fronts::dense(int64_t unknown_count) {
  Fronts plan{std::vector<int32_t>(unknown_count), {{0, unknown_count, unknown_count}}};
  std::iota(plan.order.begin(), plan.order.end(), 0);
  return plan;
}

Fronts Fronts::banded(const linalg::BlockPattern &pattern) {
  const int32_t size = pattern.components;
  const std::vector<int32_t> nodes = order_nodes(pattern);
  Fronts plan;
  std::vector<int64_t> places(nodes.size());
  for (int64_t place = 0; place < std::ssize(nodes); ++place) {
    places[nodes[place]] = place;
    for (int32_t component = 0; component < size; ++component) {
      plan.order.push_back(nodes[place] * size + component);
    }
  }
  // The end of the unknowns that are coupled to each place, or to any before it.
  std::vector<int64_t> reach(nodes.size());
  for (int64_t place = 0; place < std::ssize(nodes); ++place) {
    reach[place] = std::max(reach[place], (place + 1) * size);
    for (const int32_t other : pattern.row(nodes[place])) {
      const auto [low, high] = std::minmax(place, places[other]);
      reach[low] = std::max(reach[low], (high + 1) * size);
    }
  }
  std::partial_sum(reach.begin(), reach.end(), reach.begin(),
                   [](int64_t a, int64_t b) { return std::max(a, b); });
  for (int64_t first = 0, total = std::ssize(plan.order); first < total;) {
    // More pivots cost more operations, and fewer cost more memory.
    const int64_t wanted = std::max(least_pivots, (reach[first / size] - first) / 2);
    const int64_t pivots = std::min(divide_up(wanted, dense_panel) * dense_panel, total - first);
    const int64_t count = reach[(first + pivots - 1) / size] - first;
    plan.fronts.push_back({first, first + count == total ? count : pivots, count});
    first += plan.fronts.back().pivot_count;
  }
  return plan;
}

double Fronts::operation_count() const {
  double sum = 0;
  for (const Front &front : fronts) {
    const auto count = static_cast<double>(front.count);
    const auto pivots = static_cast<double>(front.pivot_count);
    sum += 2 * pivots * (count * count - pivots * pivots / 3);
  }
  return sum;
}

double Fronts::value_count() const {
  double sum = 0;
  for (const Front &front : fronts) {
    sum += static_cast<double>(front.padded_count() * front.padded_count());
  }
  return sum;
}

} // namespace ferry::solvers::multigrid
