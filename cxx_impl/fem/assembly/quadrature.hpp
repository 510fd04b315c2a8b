// Gauss quadrature on each element, for any element and physics: element matrices, element vectors
// and results at the Gauss points. Arrays by element are in the caller's layout.
#pragma once

#include "fem/assembly/device_group.hpp"
#include "fem/forms/form.hpp"
#include "runtime/programs/argument_list.hpp"

#include <map>

namespace ferry::fem {

enum class ElementVector { loads, lumped_masses };

class Quadrature {
public:
  /// Both outlive this.
  Quadrature(Discretisation &discretisation, Form &form)
      : discretisation_(discretisation), form_(form) {}

  /// The mesh's groups of elements, which are uploaded at their first use.
  std::vector<DeviceGroup> &groups();
  void require_valid_elements();

  // Each of these first checks that the form has its inputs, and that the elements are valid.
  void get_point_results(PointResult result, const Buffer &results);
  /// Replaces the state by the one that the integrand leaves.
  void advance_state();
  void integrate_vectors(ElementVector which, const Buffer &vectors);
  void integrate_matrices(Term term, const Buffer &matrices);

  // The callers of these have made those checks.
  /// The rule with which that term of the group's matrices is integrated.
  const DeviceRule &matrix_rule(const DeviceGroup &group, Term term);
  /// Writes the values of a chunk's incidences; see row_plan.hpp.
  void integrate_chunk(Term term, DeviceGroup &group, const RowPlan::Chunk &chunk,
                       const Buffer &scratch) {
    launch_matrices(term, group, &chunk, scratch);
  }
  /// Launches a kernel whose parameters are INPUT_PARAMETERS of gauss_point.cl, and then `more`.
  void launch(const Kernel &kernel, Groups work, const DeviceGroup &group, const DeviceRule &rule,
              const ArgumentList &more);

private:
  struct Kernels {
    std::map<std::string, Kernel> of_points;
    std::map<std::pair<const DeviceRule *, Term>, Kernel> of_matrices;
  };

  Kernels &kernels();
  const Kernel &point_kernel(const std::string &name);
  const Kernel &matrix_kernel(const DeviceRule &rule, Term term);
  const DeviceRule &rule_of(const DeviceGroup &group, Term term) const;
  /// Whether the group's standard rule gives the same stiffness as the caller's rule.
  bool can_take_standard_rule(const DeviceGroup &group);
  /// Whether each element that has two rules has a constant Jacobian. It waits for the device.
  bool find_if_affine();
  void evaluate(PointResult result, const Buffer &results);
  /// Without a chunk, it writes the whole group's matrices in the caller's layout.
  void launch_matrices(Term term, DeviceGroup &group, const RowPlan::Chunk *chunk,
                       const Buffer &out);

  Discretisation &discretisation_;
  Form &form_;
  Queue &queue_ = discretisation_.queue();
  const Mesh &mesh_ = discretisation_.mesh();
  Cached<std::vector<DeviceGroup>> groups_;
  Cached<Kernels> kernels_;
  Cached<bool> is_affine_;
  Buffer is_curved_;
  Buffer next_state_;
};

} // namespace ferry::fem
