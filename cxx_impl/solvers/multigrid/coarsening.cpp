#include "solvers/multigrid/coarsening.hpp"

#include <utility>

namespace ferry::solvers::multigrid {

Coarsening::Coarsening(Context &context, const LevelSystem &system, Kind kind,
                       const Aggregates &aggregates)
    : context_(context), system_(system), kind_(kind),
      nodes_(context, system.is_distributed(), aggregates.count, sizes_.coarse),
      parts_(context.agree([&] { return make_parts(aggregates); })) {}

Coarsening::Parts Coarsening::make_parts(const Aggregates &aggregates) const {
  // The products of a mesh have up to 20 terms for each block of its matrix.
  constexpr int64_t max_terms_of_block = 100;
  constexpr int64_t always_allowed = int64_t{1} << 24;
  const int64_t nodes = system_.node_count();
  const int64_t max_terms =
      kind_ == Kind::smoothed
          ? max_terms_of_block * system_.local.pattern.block_count() + always_allowed
          : std::numeric_limits<int64_t>::max();
  Parts parts{{context_, sizes_, max_terms},
              context_.symbolic.allocate_rows(aggregates.has_aggregate, nodes)};
  context_.common.kernel("list_aggregates")(context_.common.for_items(nodes), nodes,
                                            aggregates.of_nodes, nodes_.first_global(),
                                            parts.tentative);
  return parts;
}

Coarsening::Result Coarsening::compute(const Weights &weights, double largest_eigenvalue) {
  Products &products = parts_.products;
  products.rewind();
  prolongator_ = {};
  Result tentative = context_.agree([&] { return find_tentative(weights); });
  BlockMatrix owned =
      find_owned_rows(std::exchange(tentative.matrix, {}), weights, largest_eigenvalue);
  BlockMatrix right = spread(owned);
  // If the ghosts' rows of the matrix are ignored, so must theirs in the left factor be.
  const bool has_one_factor = !system_.is_distributed() || system_.sharing.is_summed;
  BlockMatrix left = has_one_factor ? right : dependents_.spread_to_dependents(products, owned);
  owned = {};
  nodes_.find_ghosts(right.pattern);
  const BlockMatrix part = context_.agree([&] {
    right.pattern = products.remembered([&] { return nodes_.to_local(right.pattern); });
    left.pattern = has_one_factor
                       ? right.pattern
                       : products.remembered([&] { return nodes_.to_local(left.pattern); });
    transposed_ = products.remembered(
        [&] { return context_.symbolic.transpose(left.pattern, 0, nodes_.local_count()); });
    return products.galerkin(left, transposed_, system_.local, right);
  });
  prolongator_ = std::move(left);
  return {nodes_.gather(part),
          nodes_.place(tentative.modes, int64_t{sizes_.coarse} * context_.mode_count)};
}

Coarsening::Result Coarsening::find_tentative(const Weights &weights) {
  const Launcher &common = context_.common;
  const int64_t count = nodes_.own_count();
  Result result{parts_.products.allocate(parts_.tentative),
                common.doubles(count * sizes_.coarse * context_.mode_count)};
  if (has_aggregates()) {
    const Transposed &members = parts_.products.remembered([&] {
      return context_.symbolic.transpose(parts_.tentative, nodes_.first_global(), count);
    });
    launcher().kernel("orthonormalise_modes")(common.for_rows(count), count, members.pattern,
                                              parts_.tentative, weights.roots, system_.modes,
                                              result.matrix.values, result.modes);
  } else {
    common.kernel("keep_nodes")(system_.space.groups(), system_.space.size(), sizes_.fine,
                                parts_.tentative, nodes_.first_global(), weights.roots,
                                context_.mode_count, system_.modes, result.matrix.values,
                                result.modes);
  }
  return result;
}

BlockMatrix Coarsening::find_owned_rows(const BlockMatrix &tentative, const Weights &weights,
                                        double largest_eigenvalue) {
  if (kind_ == Kind::all_nodes || kind_ == Kind::unsmoothed) {
    return tentative;
  }
  const Launcher &common = context_.common;
  Products &products = parts_.products;
  const int64_t nodes = system_.node_count();
  const BlockMatrix everywhere = spread(tentative);
  if (kind_ == Kind::corners) {
    return context_.agree([&] {
      if (!system_.edge_ends) { // This rank has only linear elements.
        return tentative;
      }
      const int64_t count = system_.space.size();
      const BlockMatrix means{{common.offsets(nodes + 1), system_.edge_ends},
                              common.doubles(count * 2 * sizes_.fine)};
      common.kernel("average_edge_ends")(system_.space.groups(), count, sizes_.fine, weights.roots,
                                         means.pattern.starts, means.values);
      return products.multiply(means, everywhere);
    });
  }
  BlockMatrix smoothed = dependents_.collect(products, context_.agree([&] {
    return products.multiply(system_.local, everywhere, 0, &tentative);
  }));
  context_.agree([&] {
    const Teams teams = common.teams(smoothed.pattern);
    const Pattern *hubs = dependents_.hubs();
    launcher().kernel("smooth_prolongator")(
        teams.groups, nodes, teams.lane_bits, system_.inverses.values, 4 / (3 * largest_eigenvalue),
        tentative, hubs != nullptr ? *hubs : tentative.pattern, int32_t{hubs != nullptr}, smoothed);
  });
  return smoothed;
}

BlockMatrix Coarsening::spread(const BlockMatrix &matrix) {
  return dependents_.spread_to_dependents(parts_.products,
                                          dependents_.spread_to_ghosts(parts_.products, matrix));
}

void Coarsening::restrict_residual(const Buffer &rhs, const Buffer &product, const Buffer &coarse) {
  const Teams teams = launcher().teams(transposed_.pattern, 4);
  parts_.restrict_residual(teams.groups, nodes_.local_count(), teams.lane_bits, prolongator_,
                           transposed_, rhs, product, coarse);
  nodes_.sum_parts(coarse);
}

void Coarsening::prolong(const Buffer &coarse, const Buffer &fine) const {
  nodes_.spread(coarse);
  parts_.prolong(system_.space.groups(), system_.space.size(), prolongator_, coarse, fine);
}

} // namespace ferry::solvers::multigrid
