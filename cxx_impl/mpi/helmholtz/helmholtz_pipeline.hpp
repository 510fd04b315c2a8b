// Runs the stages of a Helmholtz solve on a decomposition, with an exchange between each two, and
// then the same way back.
#pragma once

#include "mpi/grids/box_exchange.hpp"
#include "mpi/grids/decomposition.hpp"
#include "poisson/walls/stage.hpp"
#include "poisson/walls/wall_values.hpp"

namespace ferry::mpi {

/// Creation, each solve and destruction are collective.
class HelmholtzPipeline {
public:
  /// The grid must not be empty.
  HelmholtzPipeline(const Decomposition &grid, const poisson::walls::Equation &equation);

  /// The buffers have been checked.
  void solve(double shift, poisson::walls::WallValues &wall_values, const Buffer &f,
             const Buffer &p);

private:
  /// A stage after the first, with the exchanges from the one before it and back.
  struct Leg {
    Buffer values;
    std::optional<poisson::walls::Stage> stage;
    std::unique_ptr<BoxExchange> there, back;
  };

  std::shared_ptr<Communicator> ranks_;
  poisson::walls::Equation equation_;
  poisson::walls::Part own_;
  std::optional<poisson::walls::Stage> first_; ///< Empty if the caller's boxes span no useful axis.
  std::vector<Leg> legs_;
};

} // namespace ferry::mpi
