// The caller's elements, checked and kept by type. Numbers count from 0, except in messages.
#pragma once

#include "core/integer_array.hpp"
#include "fem/elements/reference_element.hpp"
#include "fem/mesh/global_numbers.hpp"

#include <functional>
#include <optional>

namespace ferry::fem {

/// All the elements of one type, Gauss rule and node order, however many calls added them.
struct ElementGroup {
  ReferenceElement reference;
  std::vector<int32_t> order;     ///< The caller's position of each reference node.
  std::vector<int32_t> nodes;     ///< As (node, element), in the reference order.
  std::vector<int32_t> positions; ///< Each element's index in the whole mesh; ascending.

  int64_t size() const { return std::ssize(positions); }
  std::span<const int32_t> nodes_of(int64_t element) const {
    return std::span(nodes).subspan(element * reference.node_count, reference.node_count);
  }
};

/// The distance between runs of `width` values in an array. A leading dimension of 0 means that the
/// array has no padding.
inline int64_t stride_of(int64_t leading_dimension, int64_t width, std::string_view name) {
  require(leading_dimension == 0 || leading_dimension >= width, "the leading dimension of ", name,
          " is ", leading_dimension, ", but it must hold ", width, " values");
  return leading_dimension == 0 ? width : leading_dimension;
}

/// The number of values in such an array, up to the end of its last run.
constexpr int64_t span_of(int64_t runs, int64_t stride, int64_t width) {
  return runs == 0 ? 0 : (runs - 1) * stride + width;
}

class Mesh {
public:
  /// The most unknowns, equations, Gauss points, or entries of all connectivity arrays together.
  static constexpr int64_t max_count = 2'147'483'646;

  Mesh(int64_t node_count, int32_t base) : model_node_count_(node_count), base_(base) {}

  /// A mesh that is a part of a model has only some of the model's nodes.
  bool is_part() const { return global_nodes_.has_value(); }
  int64_t node_count() const { return global_nodes_ ? global_nodes_->size() : model_node_count_; }
  int64_t model_node_count() const { return model_node_count_; }
  /// What the caller calls a node.
  int64_t node_label(int64_t node) const {
    return (global_nodes_ ? global_nodes_->global(node) : node) + base_;
  }
  bool is_in_model(int64_t label) const {
    return label >= base_ && label - base_ < model_node_count_;
  }
  /// The inverse of node_label() for a label in the model, or GlobalNumbers::absent.
  int32_t find_node(int64_t label) const {
    const auto node = static_cast<int32_t>(label - base_);
    return global_nodes_ ? global_nodes_->local(node) : node;
  }
  int32_t base() const { return base_; }
  int64_t element_count() const { return element_count_; }
  /// Elements are only ever added, so their number tells whether they have changed.
  int64_t revision() const { return element_count_; }
  const std::vector<ElementGroup> &groups() const { return groups_; }
  /// What the caller calls the element at that position.
  int64_t label(int64_t position) const {
    return labels_.empty() ? position + base_ : labels_[position];
  }
  bool has_labels() const { return !labels_.empty(); }

  int64_t point_count() const { return point_count_; }
  /// The number of entries in all connectivity arrays together.
  int64_t entry_count() const { return entry_count_; }

  struct Place {
    const ElementGroup *group;
    int64_t element;
  };
  Place locate(int64_t position) const;
  /// Where each element starts in an array by element with `size(group)` values for each, and then
  /// the end of the array.
  std::vector<int64_t> starts(const std::function<int64_t(const ElementGroup &)> &size) const;

  /// Makes a mesh without elements the part that has these nodes of the model.
  void set_part(const IntegerArray &nodes);
  /// Refuses an array that has `width` values for each node of the model, where a part reads its
  /// own nodes.
  void require_not_by_model_node(int64_t count, int64_t width, std::string_view name) const;
  /// `leading_dimension` is 0 for an array without padding.
  void add_elements(const ReferenceElement &reference, const std::vector<int32_t> &order,
                    const IntegerArray &connectivity, int64_t leading_dimension);
  void set_labels(const IntegerArray &labels);
  void require_one_for_each_element(const IntegerArray &array, std::string_view name) const;

private:
  int64_t model_node_count_;
  std::optional<GlobalNumbers> global_nodes_;
  int32_t base_;
  int64_t element_count_ = 0;
  int64_t entry_count_ = 0;
  int64_t point_count_ = 0;
  std::vector<ElementGroup> groups_;
  std::vector<int64_t> labels_;
};

} // namespace ferry::fem
