// Catches an integrand that indexes past an array, or that gives NaN or infinity.
//
// OpenCL C cannot overload a subscript, so the checks are written into the caller's text. The
// compiler drops those whose outcome it knows, which is nearly all.
#pragma once

#include "fem/forms/formulation.hpp"
#include "fem/mesh/mesh.hpp"
#include "linalg/vectors/device_minima.hpp"

namespace ferry::fem {

struct IntegrandText {
  std::string_view functions;
  std::string_view statements;
  int64_t first_line; ///< Of the statements.
};

/// Splits the source at the line "#pragma ferry statements". Without it, all are statements.
IntegrandText split_integrand(std::string_view source);

/// The integrand's statements, with a call of ferry_index of integrand.cl around its subscripts.
std::string checked_integrand(const Formulation &formulation);

/// Where kernels note the first element with each kind of fault.
class IntegrandFaults {
public:
  /// The index of the fault of a value that is NaN or infinite. Those of the arrays follow.
  static constexpr int32_t not_finite = 0;
  /// The arrays whose subscripts are checked.
  static constexpr int32_t array_count = 12;
  /// After those of the arrays, each site of translated Fortran has an element and a line.
  static constexpr int32_t first_site = not_finite + 1 + array_count;

  /// All three outlive this.
  IntegrandFaults(Queue &queue, const Mesh &mesh, const Formulation &formulation)
      : queue_(queue), mesh_(mesh), formulation_(formulation) {}

  const Buffer &buffer() { return first_elements().buffer(); }
  /// Call this when the integrand changes, since it may have other faults.
  void forget() { first_elements_.reset(); }
  /// Runs `launch`. If the plan has an integrand, it then waits, and fails if the kernels noted a
  /// fault.
  void watch(const std::function<void()> &launch);

private:
  const linalg::DeviceMinima &first_elements();

  Queue &queue_;
  const Mesh &mesh_;
  const Formulation &formulation_;
  std::optional<linalg::DeviceMinima> first_elements_;
  bool is_clear_ = false;
};

} // namespace ferry::fem
