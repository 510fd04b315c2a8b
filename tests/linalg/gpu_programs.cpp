#include "kernels/gpu_programs.hpp"

#include "linalg/merging/merged_parts.hpp"
#include "linalg/operators/sparse_rows.hpp"
#include "linalg/sparse/product_scheme.hpp"
#include "linalg/storage/rearrange.hpp"
#include "linalg/vectors/vector_algebra.hpp"

namespace ferry::linalg {

void add_gpu_programs(Sources &sources) {
  const WorkGroups gpu(false);
  sources.emplace_back("rearrange", rearrange_source());
  sources.emplace_back("vectors", vector_source(gpu));
  sources.emplace_back("sparse_rows", sparse_rows_source(gpu));
  sources.emplace_back("merging", merging_source(gpu));
  sources.emplace_back("norms", norms_source(gpu));
  for (const int32_t components : {1, 3, 8}) {
    const ProductScheme scheme(components, 1000, components == 8 ? 1000 : 27000, gpu);
    sources.emplace_back(concat("matrix_", components), scheme.source());
  }
  const ProductScheme sparse(3, 1000, 27000, gpu);
  add_candidates(sources, "matrix", sparse.tuning_problem(),
                 [&](const auto &choice) { return sparse.source(choice); });
}

} // namespace ferry::linalg
