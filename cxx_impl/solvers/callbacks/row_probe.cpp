#include "solvers/callbacks/row_probe.hpp"

#include <cmath>

namespace ferry::solvers {
namespace {

/// The limits in kernels/solvers/row_probe.cl are chosen for this many.
constexpr int32_t probe_count = 3;

} // namespace

void RowProbe::run(linalg::Operator &matrix, const Buffer &owned_equations, const Buffer &probe,
                   const Buffer &product) {
  Queue &queue = space_.queue();
  const Groups groups = space_.groups();
  const int64_t size = space_.size();
  for (int32_t index = 0; index < probe_count; ++index) {
    fill_probe_.launch(queue, groups, size, owned_equations, index, probe);
    matrix.apply(probe, product);
    record_ratios_.launch(queue, groups, size, owned_equations, int32_t{index == 0}, probe, product,
                          scales_, couplings_);
  }
  estimate_rows_.launch(queue, groups, size, scales_, couplings_, partials_);
  std::array<double, 2> sums{};
  space_.finish_sums(partials_, sums);
  const auto [logarithms, coupled_rows] = sums;
  if (!std::isfinite(logarithms)) {
    fail(Status::breakdown, "the operator gives NaN or infinite values for a vector of numbers "
                            "near 1; it must set every value of its result");
  }
  if (coupled_rows > 0) {
    level_rows_.launch(queue, groups, size, std::exp(logarithms / coupled_rows), scales_,
                       couplings_);
  }
}

} // namespace ferry::solvers
