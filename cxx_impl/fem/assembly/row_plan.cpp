#include "fem/assembly/row_plan.hpp"

#include <algorithm>

namespace ferry::fem {
namespace {

/// If the average element is integrated more often than this, the caller's node numbering has too
/// little locality, and another order is tried.
constexpr double tolerable_integrations = 1.3;

/// The group's nodes in the order of a breadth-first search, in which neighbours are close.
std::vector<int32_t> in_breadth_first_order(const ElementGroup &group,
                                            const HostIncidences &incidences, int64_t node_count) {
  std::vector<int32_t> nodes;
  std::vector<bool> has_node(node_count);
  std::vector<bool> has_element(group.size());
  const auto take = [&](int64_t element) {
    if (!has_element[element]) {
      has_element[element] = true;
      for (const int32_t node : group.nodes_of(element)) {
        if (!has_node[node]) {
          has_node[node] = true;
          nodes.push_back(node);
        }
      }
    }
  };
  size_t next = 0;
  for (int64_t seed = 0; seed < group.size(); ++seed) {
    for (take(seed); next < nodes.size(); ++next) {
      for (const int32_t entry : incidences.of(nodes[next])) {
        take(entry / group.reference.node_count);
      }
    }
  }
  return nodes;
}

void cut_chunks(RowPlan &plan, const ElementGroup &group, const HostIncidences &incidences,
                int64_t max_incidences) {
  plan.incidence_starts.assign(1, 0);
  plan.entries.clear();
  plan.elements.clear();
  plan.chunks.clear();
  std::vector<int32_t> latest_chunk(group.size());
  for (const int32_t node : plan.row_nodes) {
    const std::span<const int32_t> entries = incidences.of(node);
    if (plan.chunks.empty() ||
        plan.chunks.back().incidence_count + std::ssize(entries) > max_incidences) {
      plan.chunks.push_back({static_cast<int32_t>(plan.incidence_starts.size() - 1), 0,
                             plan.incidence_starts.back(), 0, std::ssize(plan.elements), 0});
    }
    RowPlan::Chunk &chunk = plan.chunks.back();
    int32_t previous = -1;
    int32_t repeats = 0;
    for (const int32_t entry : entries) {
      const int32_t element = entry / group.reference.node_count;
      repeats = element == previous ? repeats + 1 : 1;
      previous = element;
      plan.repeats = std::max(plan.repeats, repeats);
      if (latest_chunk[element] != std::ssize(plan.chunks)) {
        latest_chunk[element] = static_cast<int32_t>(plan.chunks.size());
        plan.elements.push_back(element);
        ++chunk.element_count;
      }
      plan.entries.push_back(entry);
    }
    ++chunk.row_count;
    chunk.incidence_count += static_cast<int32_t>(entries.size());
    plan.incidence_starts.push_back(static_cast<int32_t>(plan.entries.size()));
  }
}

} // namespace

RowPlan::RowPlan(const ElementGroup &group, const HostIncidences &incidences,
                 int64_t max_incidences)
    : incidence_of_entry(group.nodes.size()) {
  const int64_t node_count = std::ssize(incidences.starts) - 1;
  for (int32_t node = 0; node < node_count; ++node) {
    if (!incidences.of(node).empty()) {
      row_nodes.push_back(node);
    }
  }
  entries.reserve(group.nodes.size());
  cut_chunks(*this, group, incidences, max_incidences);
  if (double(elements.size()) > tolerable_integrations * double(group.size())) {
    RowPlan other = *this;
    other.row_nodes = in_breadth_first_order(group, incidences, node_count);
    cut_chunks(other, group, incidences, max_incidences);
    if (other.elements.size() < elements.size()) {
      *this = std::move(other);
    }
  }
  for (int32_t incidence = 0; incidence < std::ssize(entries); ++incidence) {
    incidence_of_entry[entries[incidence]] = incidence;
  }
}

} // namespace ferry::fem
