// What the levels of one multigrid hierarchy have in common.
#pragma once

#include "linalg/vectors/vector_space.hpp"
#include "solvers/multigrid/symbolic.hpp"

#include <limits>
#include <optional>

namespace ferry::solvers::multigrid {

/// A level's unknowns are scaled so that the finest level's diagonal would give each the energy 1.
/// The rounding of an assembly gives a null vector up to this much.
inline constexpr double null_energy = 16 * std::numeric_limits<double>::epsilon();

/// The factors of a band matrix may take 1 GiB, on all ranks together.
inline constexpr double max_direct_values = 0x1p27;

struct Context {
  /// The space is that of the finest level, and outlives this.
  Context(linalg::VectorSpace &finest, bool is_for_cg) : space(finest), is_definite(is_for_cg) {}

  Queue &queue() const { return space.queue(); }
  linalg::Partition &partition() const { return space.partition(); }

  /// Partition::agree(), for a step with a result. Whatever allocates, compiles or acts on what it
  /// reads from the device must run within it.
  template <class Step>
  auto agree(const Step &step) const {
    if constexpr (std::is_void_v<decltype(step())>) {
      partition().agree(step);
    } else {
      std::optional<decltype(step())> result;
      partition().agree([&] { result.emplace(step()); });
      return std::move(*result); // NOLINT(bugprone-unchecked-optional-access): or it has thrown.
    }
  }
  /// The sum over all ranks.
  double total(int64_t count) const {
    auto sum = static_cast<double>(count);
    partition().sum({&sum, 1});
    return sum;
  }

  linalg::VectorSpace &space;
  bool is_definite;
  Launcher common{space.queue(), common_source(space.work_groups())};
  Symbolic symbolic{common};
  /// The number of vectors in the near null space.
  int32_t mode_count = 0;
  /// A level with at most this many unknowns is solved directly.
  int64_t dense_limit = 0;
  /// Whether that level is taken as a band matrix. If it is only to be measured, it is not
  /// factored.
  enum class Direct { dense, banded, measured } direct = Direct::dense;
  /// What its factorisation takes.
  double direct_operations = 0;
  double direct_values = 0;
};

} // namespace ferry::solvers::multigrid
