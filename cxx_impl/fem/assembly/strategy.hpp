// A way to assemble a form's matrix. None uses atomic additions, so each gives the same bits on
// every run.
#pragma once

#include "fem/forms/formulation.hpp"
#include "linalg/sparse/matrix.hpp"

#include <algorithm>

namespace ferry::fem {

/// The local memory that a group of work-items may take. A CPU sums in the matrix itself.
inline int64_t usable_local_bytes(const device::Properties &properties) {
  // CUDA allows this much without a special request, and more does not help where there is more.
  constexpr int64_t most = int64_t{48} * 1024;
  return properties.takes_cpu_paths ? 0 : std::min(properties.local_bytes, most);
}

/// NVIDIA's OpenCL itself uses a few bytes of the local memory that it reports.
inline constexpr int64_t reserved_local_bytes = 64;

/// The memory for temporary element matrices. A GPU wants large chunks of them, which have few
/// elements on their borders; a CPU has less to spare.
inline int64_t scratch_bytes(const device::Properties &properties) {
  return properties.kind == device::Kind::cpu ? int64_t{64} << 20 : properties.memory_bytes / 128;
}

class AssemblyStrategy {
public:
  AssemblyStrategy() = default;
  AssemblyStrategy(const AssemblyStrategy &) = delete;
  AssemblyStrategy &operator=(const AssemblyStrategy &) = delete;
  virtual ~AssemblyStrategy() = default;

  /// Whether it can assemble that term with the fields that are now set.
  virtual bool can_assemble(Term term) const = 0;
  /// Checks the elements, and replaces the matrix's values. The form's inputs have been checked.
  virtual void assemble(Term term, const linalg::Matrix &matrix) = 0;
};

} // namespace ferry::fem
