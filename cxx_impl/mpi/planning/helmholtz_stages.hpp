// Plans the stages of a distributed Helmholtz solve. It needs whole lines along x and along y, in
// either order, and then along z. The axes keep their order in memory throughout.
#pragma once

#include "mpi/planning/tiling.hpp"

namespace ferry::mpi {

struct HelmholtzStage {
  Tiling tiling;
  std::array<bool, 3> axes; ///< Those that the stage works on. Its boxes span the grid along them.
};

/// The first stage has the caller's boxes, and may have no axes. The grid must not be empty.
std::vector<HelmholtzStage> plan_helmholtz_stages(const Tiling &grid);

} // namespace ferry::mpi
