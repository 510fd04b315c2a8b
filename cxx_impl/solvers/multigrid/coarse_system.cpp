#include "solvers/multigrid/coarse_system.hpp"

#include "runtime/memory/transfer.hpp"
#include "solvers/programs.hpp"

namespace ferry::solvers::multigrid {

CoarseSystem::CoarseSystem(Context &context, const Coarsening &coarsening, int32_t depth)
    : context_(context), system_(context.space.resized(coarsening.nodes().local_count() *
                                                       coarsening.coarse_block_size()),
                                 coarsening.coarse_block_size(), depth),
      multiply_(coarsening.launcher().kernel("multiply")),
      ownership_(upload(context.queue(), coarsening.nodes().ownership())),
      never_stop_(upload(context.queue(), std::vector{0.0})) {
  const linalg::WorkGroups &groups = system_.space.work_groups();
  const int32_t size = system_.block_size;
  const int64_t nodes = system_.node_count();
  product_groups_ = context.common.for_rows(nodes * product_lanes(groups, size));
  unused_dots_ = system_.space.doubles(product_groups_.count);
  system_.product = this;
  system_.ghosts = coarsening.nodes().ghosts();
  system_.sharing = coarsening.nodes().sharing();
  system_.inverses = {jacobi_source(groups, size, size, context.is_definite), nodes,
                      groups.for_items(nodes), system_.space.doubles(nodes * size * size)};
}

void CoarseSystem::set_values(Coarsening::Result result) {
  system_.local = std::move(result.matrix);
  system_.modes = std::move(result.modes);
  linalg::VectorSpace &space = system_.space;
  const int64_t count = space.size();
  const auto [column, diagonal, extract] = context_.agree([&] {
    return std::tuple(space.vector(), space.doubles(count * system_.block_size),
                      context_.common.kernel("extract_diagonal_column"));
  });
  for (int32_t index = 0; index < system_.block_size; ++index) {
    extract(space.groups(), count, system_.block_size, system_.local, index, column);
    if (system_.is_distributed()) {
      system_.ghosts->collect(column);
    }
    copy(space.queue(), column, run_of(count), diagonal,
         run_of(diagonal, index * count, count, "block columns"));
  }
  find_scales(context_, system_, diagonal, ownership_, null_energy);
  context_.agree([&, &entries = diagonal] {
    // A block that is not definite shows in the iteration, which reports it.
    const Buffer unread_fault = upload(space.queue(), std::vector{0});
    const BlockInverses &inverses = system_.inverses;
    Kernel(space.device(), inverses.source, "invert_blocks")
        .launch(space.queue(), inverses.groups, inverses.count, system_.owned, entries,
                inverses.values, unread_fault);
  });
}

void CoarseSystem::apply(const Buffer &in, const Buffer &out) {
  if (system_.is_distributed()) {
    system_.ghosts->spread(in);
  }
  multiply_(product_groups_, system_.local, system_.node_count(), in, out, unused_dots_,
            never_stop_);
  if (system_.is_distributed()) {
    system_.ghosts->collect(out);
  }
}

void find_scales(Context &context, LevelSystem &system, const Buffer &diagonal,
                 const Buffer &ownership, double least) {
  context.agree([&] {
    const int64_t count = system.space.size();
    if (!system.owned) {
      system.scales = context.common.doubles(count);
      system.owned = context.common.integers(count);
    }
    context.common.kernel("find_inverse_roots")(system.space.groups(), count, system.block_size,
                                                diagonal, least, ownership, system.scales,
                                                system.owned);
  });
  if (system.is_distributed()) {
    system.ghosts->spread(system.scales);
  }
}

} // namespace ferry::solvers::multigrid
