#include "fem/mesh/element_check.hpp"

#include "fem/elements/node_order.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::fem {
namespace {

/// The least, over the Gauss points, of the ratio that `flatness` bounds.
double least_scaled_jacobian(const ReferenceElement &reference,
                             const std::vector<Vector3> &positions) {
  double least = 1;
  auto gradient = reference.gradients.begin();
  for (int64_t point = 0; point < reference.point_count(); ++point) {
    std::array<Vector3, 3> rows{};
    for (const Vector3 &position : positions) {
      for (Vector3 &row : rows) {
        for (size_t axis = 0; axis < 3; ++axis) {
          row[axis] += *gradient * (position[axis] - positions[0][axis]);
        }
        ++gradient;
      }
    }
    rows[2][2] += reference.dimensions == 2 ? 1 : 0;
    double determinant = 0;
    double sizes = 1;
    for (size_t k = 0; k < 3; ++k) {
      const size_t next = (k + 1) % 3;
      const size_t last = (k + 2) % 3;
      determinant += rows[0][k] * (rows[1][next] * rows[2][last] - rows[1][last] * rows[2][next]);
      sizes *= std::abs(rows[k][0]) + std::abs(rows[k][1]) + std::abs(rows[k][2]);
    }
    least = std::min(least, sizes > 0 ? determinant / sizes : 0);
  }
  return least;
}

std::string suggest_order(const ElementGroup &group, const std::vector<Vector3> &positions,
                          const std::vector<int64_t> &numbers) {
  std::string suggestion =
      "check the order of its nodes, and the layout of the coordinates and the connectivity";
  const ReferenceElement &reference = group.reference;
  if (!std::ranges::is_sorted(group.order)) {
    return suggestion;
  }
  double best = flatness;
  for (const auto &[type, convention, origin, nodes] : known_orders()) {
    if (type != reference.type) {
      continue;
    }
    std::vector<Vector3> reordered;
    std::string sequence;
    std::string corrected;
    for (int node = 1; node <= reference.node_count; ++node) {
      const auto position = std::ranges::find(nodes, node) - nodes.begin();
      reordered.push_back(positions[position]);
      sequence += concat(' ', position + 1);
      corrected += concat(' ', numbers[position]);
    }
    if (const double jacobian = least_scaled_jacobian(reference, reordered); jacobian > best) {
      best = jacobian;
      suggestion = concat("it seems to be ", origin, ", and would be valid with nodes", corrected,
                          ", that is with its positions in the order", sequence,
                          "; if not, check the layout of the coordinates");
    }
  }
  return suggestion;
}

[[noreturn]] void report_bad_element(const Mesh &mesh, const ElementGroup &group, int64_t element,
                                     std::span<const double> coordinates, int64_t bad_count) {
  const int32_t dimensions = group.reference.dimensions;
  std::vector<int64_t> numbers(group.order.size());
  std::vector<Vector3> positions;
  std::string fault;
  for (const int64_t node : group.nodes_of(element)) {
    numbers[group.order[positions.size()]] = mesh.node_label(node);
    std::ranges::copy(coordinates.subspan(dimensions * node, dimensions),
                      positions.emplace_back().begin());
    if (!std::ranges::all_of(positions.back(), [](double x) { return std::isfinite(x); })) {
      fault = concat("has a coordinate that is NaN or infinite, at node ", mesh.node_label(node));
    }
  }
  std::string name = concat("element ", mesh.label(group.positions[element]), " (",
                            group.reference.name, ", nodes");
  for (const int64_t node : numbers) {
    name += concat(' ', node);
  }
  if (fault.empty()) {
    const double jacobian = least_scaled_jacobian(group.reference, positions);
    const bool is_across_axis = dimensions == 2 && jacobian > flatness;
    fault = is_across_axis
                ? "has a Gauss point at x <= 0, where axisymmetry needs a positive radius"
                : concat(jacobian < -flatness ? "is inverted; " : "is flat; ",
                         suggest_order(group, positions, numbers));
  }
  fail(Status::inverted_element, name, ") ", fault, " (invalid elements: ", bad_count, " of ",
       mesh.element_count(), ')');
}

} // namespace

void check_elements(Queue &queue, const Mesh &mesh, const Buffer &coordinates, const Buffer &faults,
                    const std::function<void(size_t)> &launch_check) {
  const ElementGroup *first_group = nullptr;
  int64_t first_element = 0;
  int64_t bad_count = 0;
  for (size_t index = 0; index < mesh.groups().size(); ++index) {
    const ElementGroup &elements = mesh.groups()[index];
    const std::array<int32_t, 2> none{std::numeric_limits<int32_t>::max(), 0};
    write(queue, none.data(), faults, faults.count());
    launch_check(index);
    const std::vector<int32_t> found = download<int32_t>(queue, faults);
    bad_count += found[1];
    if (found[1] > 0 && (first_group == nullptr ||
                         elements.positions[found[0]] < first_group->positions[first_element])) {
      first_group = &elements;
      first_element = found[0];
    }
  }
  if (first_group != nullptr) {
    report_bad_element(mesh, *first_group, first_element, download<double>(queue, coordinates),
                       bad_count);
  }
}

} // namespace ferry::fem
