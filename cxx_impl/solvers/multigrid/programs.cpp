#include "solvers/multigrid/programs.hpp"

#include "runtime/programs/program.hpp"

#include <bit>

namespace ferry::solvers::multigrid {

Source common_source(const linalg::WorkGroups &work_groups) {
  return work_groups.source()
      .define("CHUNK", scan_chunk)
      .define("PANEL", dense_panel)
      .include("solvers/multigrid/common.cl");
}

Source coarsening_source(const linalg::WorkGroups &work_groups, BlockSizes sizes,
                         bool is_definite) {
  return work_groups.source()
      .define("FINE", sizes.fine)
      .define("COARSE", sizes.coarse)
      .define("BLOCK", sizes.fine)
      .define("DEFINITE", is_definite)
      .define("COMPONENTS", sizes.coarse)
      .define("LANES", product_lanes(work_groups, sizes.coarse))
      .define("LOADS_IN_FLIGHT", 3)
      .include("solvers/multigrid/coarsening.cl");
}

// A coarse level has 30 to 100 blocks in a row.
int64_t product_lanes(const linalg::WorkGroups &work_groups, int32_t block_size) {
  if (work_groups.is_for_cpu()) {
    return 1;
  }
  return block_size == 1 ? 8 : block_size <= 3 ? 16 : 32;
}

void MatrixKernel::append(std::vector<device::Argument> &packed, const Pattern &pattern) {
  packed.insert(packed.end(), {Kernel::pack(pattern.starts), Kernel::pack(pattern.columns)});
}

void MatrixKernel::append(std::vector<device::Argument> &packed, const BlockMatrix &matrix) {
  append(packed, matrix.pattern);
  append(packed, matrix.values);
}

void MatrixKernel::append(std::vector<device::Argument> &packed, const Transposed &transposed) {
  append(packed, transposed.pattern);
  append(packed, transposed.slots);
}

Launcher::Launcher(Queue &queue, const Source &source)
    : queue_(&queue), work_groups_(queue.device()),
      program_(queue.device().program(source.text())) {}

Groups Launcher::for_rows(int64_t count) const {
  constexpr int64_t cost_on_cpu = 16;
  return for_items(work_groups_.is_for_cpu() ? count * cost_on_cpu : count);
}

Teams Launcher::teams(const Pattern &pattern, int64_t share) const {
  constexpr int64_t max_lanes = 128;
  const int64_t rows = pattern.row_count();
  const int64_t wanted = pattern.block_count() / std::max<int64_t>(rows * share, 1);
  const int64_t lanes = work_groups_.is_for_cpu() ? 1 : std::clamp<int64_t>(wanted, 1, max_lanes);
  const auto bits = static_cast<int32_t>(std::bit_width(static_cast<uint64_t>(lanes - 1)));
  return {for_rows(rows << bits), bits};
}

} // namespace ferry::solvers::multigrid
