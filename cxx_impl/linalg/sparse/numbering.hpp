// How the caller's equations relate to the unknowns at the nodes. All numbers count from 0.
#pragma once

#include "linalg/sparse/block_pattern.hpp"

#include <functional>

namespace ferry::linalg {

/// The caller's matrix is P'KP with the identity on prescribed equations, where K couples all
/// unknowns and P copies each free equation to its unknowns. Only K is stored.
struct Numbering {
  static constexpr int32_t no_equation = -1;

  /// `given` has the caller's equation of each unknown, and `prescribed` a flag for each equation.
  Numbering(std::vector<int32_t> given, std::vector<int32_t> prescribed, const BlockRows &rows);
  /// The same before the pattern is known. A node is in use if its row will not be empty.
  Numbering(std::vector<int32_t> given, std::vector<int32_t> prescribed, int32_t components,
            const std::function<bool(int64_t node)> &is_in_use);

  int64_t equation_count() const { return std::ssize(is_prescribed); }
  std::span<const int32_t> unknowns_of(int64_t equation) const {
    return {unknowns.data() + unknown_starts[equation],
            unknowns.data() + unknown_starts[equation + 1]};
  }

  std::vector<int32_t> given_equations;
  /// The equation of each unknown, or no_equation if it is prescribed or belongs to no element.
  std::vector<int32_t> equations;
  std::vector<int32_t> is_prescribed;
  /// The inverse of `equations`. An equation's first unknown stands for it in a solver's vectors.
  std::vector<int32_t> unknown_starts;
  std::vector<int32_t> unknowns;
  /// The equations with several unknowns.
  std::vector<int32_t> ties;
  /// Whether the caller's matrix is K itself.
  bool is_identity = true;
};

} // namespace ferry::linalg
