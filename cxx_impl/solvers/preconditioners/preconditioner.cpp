#include "solvers/preconditioners/preconditioner.hpp"

#include "solvers/callbacks/own_preconditioner.hpp"
#include "solvers/multigrid/multigrid.hpp"
#include "solvers/preconditioners/chebyshev.hpp"
#include "solvers/preconditioners/jacobi.hpp"

namespace ferry::solvers {
namespace {

template <class Kind>
std::unique_ptr<Preconditioner> construct(const Preconditioner::Inputs &inputs) {
  return std::make_unique<Kind>(inputs);
}

/// One row for each constant of ferry_preconditioner, in their order.
constexpr std::array preconditioner_table{
    &construct<Jacobi>,               // FERRY_JACOBI
    &construct<BlockJacobi>,          // FERRY_BLOCK_JACOBI
    &construct<Chebyshev>,            // FERRY_CHEBYSHEV
    &construct<multigrid::Multigrid>, // FERRY_MULTIGRID
    &construct<multigrid::Multigrid>, // FERRY_AUTOMATIC, unless an AutomaticChoice replaces it
};

} // namespace

std::unique_ptr<Preconditioner> make_preconditioner(const Preconditioner::Inputs &inputs) {
  if (inputs.options.own) {
    return construct<OwnPreconditioner>(inputs);
  }
  return preconditioner_table.at(inputs.options.kind - 1)(inputs);
}

} // namespace ferry::solvers
