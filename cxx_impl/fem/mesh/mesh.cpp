#include "fem/mesh/mesh.hpp"

#include "core/process/large_vectors.hpp"
#include "core/process/threads.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::fem {
namespace {

constexpr int64_t entries_per_thread = int64_t{1} << 19;

/// Grows by a factor, so that adding elements one at a time takes linear time.
void make_room(std::vector<int32_t> &values, size_t more) {
  if (values.size() + more > values.capacity()) {
    values.reserve(std::max(values.size() + more, 2 * values.size()));
  }
}

} // namespace

Mesh::Place Mesh::locate(int64_t position) const {
  for (const ElementGroup &group : groups_) {
    const auto found = std::ranges::lower_bound(group.positions, position);
    if (found != group.positions.end() && *found == position) {
      return {&group, found - group.positions.begin()};
    }
  }
  fail(Status::internal, "no element is at position ", position);
}

std::vector<int64_t> Mesh::starts(const std::function<int64_t(const ElementGroup &)> &size) const {
  std::vector<int64_t> starts(element_count_ + 1);
  for (const ElementGroup &group : groups_) {
    const int64_t each = size(group);
    for (const int32_t position : group.positions) {
      starts[position + 1] = each;
    }
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  return starts;
}

void Mesh::set_part(const IntegerArray &nodes) {
  std::vector<int32_t> numbers(nodes.size());
  for (int64_t index = 0; index < nodes.size(); ++index) {
    const int64_t node = nodes[index];
    if (node >= base_ && !is_in_model(node)) {
      fail(Status::argument, "nodes has ", node, " at position ", index + base_,
           ", but the model has ", model_node_count_, " nodes that count from ", base_);
    }
    numbers[index] = node < base_ ? GlobalNumbers::absent : static_cast<int32_t>(node - base_);
  }
  global_nodes_ = GlobalNumbers(numbers);
}

void Mesh::require_not_by_model_node(int64_t count, int64_t width, std::string_view name) const {
  require(node_count() == model_node_count_ || node_count() == 0 || width == 0 ||
              count / width < model_node_count_,
          name, " has values for all ", model_node_count_, " nodes of the model, but a part reads ",
          "only its own ", node_count(), ", in the order of ferry_fem_get_global_nodes");
}

void Mesh::add_elements(const ReferenceElement &reference, const std::vector<int32_t> &order,
                        const IntegerArray &connectivity, int64_t leading_dimension) {
  const int64_t nodes_each = reference.node_count;
  const int64_t stride = stride_of(leading_dimension, nodes_each, "connectivity");
  const int64_t given = connectivity.size();
  require(given % stride == 0 || given % stride >= nodes_each, "connectivity has ", given,
          " values (count), but each ", reference.name, " takes ", stride);
  const int64_t count = divide_up(given, stride);
  require(count <= (max_count - entry_count_) / nodes_each, "connectivity has ", given,
          " values (count); all of a plan's together may have ", max_count);
  require(count * reference.point_count() <= max_count - point_count_, "connectivity has ", count,
          " elements; all of a plan's together may have ", max_count, " Gauss points");
  const int64_t grain = entries_per_thread / nodes_each;
  parallel_for(count, grain, [&](int64_t begin, int64_t end) {
    for (int64_t element = begin; element < end; ++element) {
      for (int64_t index = element * stride; index < element * stride + nodes_each; ++index) {
        const int64_t node = connectivity[index];
        if (!is_in_model(node)) {
          fail(Status::argument, "connectivity gives element ", element_count_ + element + base_,
               " the node ", node, ", but the plan has ", model_node_count_,
               " nodes that count from ", base_);
        }
        if (find_node(node) == GlobalNumbers::absent) {
          fail(Status::argument, "connectivity gives element ", element_count_ + element + base_,
               " the node ", node, ", which was not given to ferry_fem_set_part");
        }
      }
    }
  });
  if (count == 0) {
    return;
  }

  auto group = std::ranges::find_if(groups_, [&](const ElementGroup &candidate) {
    return candidate.reference.type == reference.type &&
           candidate.reference.point_order == reference.point_order && candidate.order == order;
  });
  if (group == groups_.end()) {
    group = groups_.insert(group, {reference, order, {}, {}});
  }
  make_room(group->nodes, count * nodes_each);
  make_room(group->positions, count);
  const int64_t first = group->size();
  resize_large(group->nodes, (first + count) * nodes_each);
  try {
    parallel_for(count, grain, [&](int64_t begin, int64_t end) {
      auto next = group->nodes.begin() + (first + begin) * nodes_each;
      for (int64_t element = begin; element < end; ++element) {
        for (const int32_t place : order) {
          *next++ = find_node(connectivity[element * stride + place]);
        }
      }
    });
  } catch (...) {
    group->nodes.resize(first * nodes_each);
    throw;
  }
  for (int64_t element = 0; element < count; ++element) {
    group->positions.push_back(static_cast<int32_t>(element_count_++));
  }
  entry_count_ += count * nodes_each;
  point_count_ += count * reference.point_count();
}

void Mesh::set_labels(const IntegerArray &labels) {
  require_one_for_each_element(labels, "labels");
  labels_.resize(element_count_);
  for (int64_t position = 0; position < element_count_; ++position) {
    labels_[position] = labels[position];
  }
}

void Mesh::require_one_for_each_element(const IntegerArray &array, std::string_view name) const {
  require(array.size() == element_count_, name, " has ", array.size(),
          " values (count), but the plan has ", element_count_, " elements");
}

} // namespace ferry::fem
