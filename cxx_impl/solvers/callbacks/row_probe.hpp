// Estimates the scales and couplings of row_scales.hpp for an operator A whose entries are unknown.
//
// For a vector z of random signs and sizes, (Az)_i / z_i is the diagonal entry a_ii plus a random
// combination of the row's other entries. Over a few such probes, the largest ratio estimates the
// row's scale, and the spread of the ratios its coupling. Compare Bekas, Kokiopoulou and Saad, "An
// estimator for the diagonal of a matrix", Appl. Numer. Math. 57, 2007.
//
// So few probes give only orders of magnitude. That is enough to find penalties, rows of the
// identity and stiff parts. All rows whose estimates are near the geometric mean get that mean, so
// that chance does not make an even operator look uneven.
#pragma once

#include "linalg/operators/operator.hpp"
#include "linalg/vectors/vector_space.hpp"
#include "solvers/programs.hpp"

namespace ferry::solvers {

class RowProbe {
public:
  /// The space outlives this. The constructor is not collective.
  explicit RowProbe(linalg::VectorSpace &space) : space_(space) {}

  /// `probe` and `product` are two vectors to work in. Collective.
  void run(linalg::Operator &matrix, const Buffer &owned_equations, const Buffer &probe,
           const Buffer &product);
  const Buffer &scales() const { return scales_; }
  const Buffer &couplings() const { return couplings_; }

private:
  linalg::VectorSpace &space_;
  Kernel fill_probe_{space_.device(), probe_source(space_.work_groups()), "fill_probe"};
  Kernel record_ratios_{space_.device(), probe_source(space_.work_groups()), "record_ratios"};
  Kernel estimate_rows_{space_.device(), probe_source(space_.work_groups()), "estimate_rows"};
  Kernel level_rows_{space_.device(), probe_source(space_.work_groups()), "level_rows"};
  // While probing, these hold each row's highest and lowest ratio.
  Buffer scales_ = space_.vector();
  Buffer couplings_ = space_.vector();
  Buffer partials_ = space_.doubles(2 * space_.groups().count);
};

} // namespace ferry::solvers
