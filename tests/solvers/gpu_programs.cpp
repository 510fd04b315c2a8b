#include "kernels/gpu_programs.hpp"

#include "solvers/eigen/blocks.hpp"
#include "solvers/multigrid/programs.hpp"
#include "solvers/programs.hpp"

namespace ferry::solvers {

void add_gpu_programs(Sources &sources) {
  const linalg::WorkGroups gpu(false);
  sources.emplace_back("krylov", krylov_source(gpu));
  sources.emplace_back("row_probe", probe_source(gpu));
  sources.emplace_back("eigen", eigen::eigen_source(gpu));
  sources.emplace_back("multigrid", multigrid::common_source(gpu));
  sources.emplace_back("multigrid_3_6", multigrid::coarsening_source(gpu, {3, 6}, true));
  sources.emplace_back("multigrid_1_1", multigrid::coarsening_source(gpu, {1, 1}, false));
  for (const int32_t components : {1, 3, 8}) {
    for (const bool is_definite : {false, true}) {
      sources.emplace_back(concat("preconditioner_", components, '_', is_definite),
                           jacobi_source(gpu, components, components, is_definite));
    }
  }
}

} // namespace ferry::solvers
