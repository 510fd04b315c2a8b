#include "solvers/multigrid/dependent_rows.hpp"

namespace ferry::solvers::multigrid {

DependentRows::Constraints::Constraints(Queue &queue, const LevelSystem &system) {
  constexpr int32_t most_dependents = 32;
  const linalg::Eliminations &rows = *system.eliminations;
  const int32_t size = system.block_size;
  std::vector<int32_t> dependent_counts(system.space.size());
  std::vector<bool> is_hub(system.node_count());
  std::vector<Entry> hub_entries;
  for (const int32_t unknown : rows.independents) {
    if (++dependent_counts[unknown] == most_dependents) {
      is_hub[unknown / size] = true;
      hub_entries.push_back({unknown, unknown, 1});
    }
  }
  std::vector<Entry> entries;
  std::vector<Entry> transposed;
  for (size_t row = 0; row < rows.dependents.size(); ++row) {
    for (int64_t term = rows.starts[row]; term < rows.starts[row + 1]; ++term) {
      const int32_t independent = rows.independents[term];
      entries.push_back({rows.dependents[row], independent, rows.coefficients[term]});
      if (!is_hub[independent / size]) {
        transposed.push_back({independent, rows.dependents[row], rows.coefficients[term]});
      }
    }
  }
  spreading = matrix_of_entries(queue, system.node_count(), size, std::move(entries));
  collecting = matrix_of_entries(queue, system.node_count(), size, std::move(transposed));
  hubs = matrix_of_entries(queue, system.node_count(), size, std::move(hub_entries));
}

DependentRows::DependentRows(Context &context, const LevelSystem &system) : context_(context) {
  context.agree([&] {
    if (system.eliminations != nullptr && !system.eliminations->independents.empty()) {
      constraints_.emplace(context.queue(), system);
    }
  });
  if (system.is_distributed()) {
    const linalg::Sharing &sharing = system.sharing;
    to_ghosts_.emplace(context, system.block_size, sharing.owned, sharing.ghosts,
                       system.node_count());
    if (sharing.is_summed) {
      to_owners_.emplace(context, system.block_size, sharing.ghosts, sharing.owned,
                         system.node_count());
    }
  }
}

BlockMatrix DependentRows::spread_to_ghosts(Products &products, const BlockMatrix &matrix) const {
  return to_ghosts_ ? (*to_ghosts_)(products, matrix, &matrix) : matrix;
}

BlockMatrix DependentRows::spread_to_dependents(Products &products,
                                                const BlockMatrix &matrix) const {
  return context_.agree([&] {
    return constraints_ ? products.multiply(constraints_->spreading, matrix, 1, &matrix) : matrix;
  });
}

BlockMatrix DependentRows::collect(Products &products, const BlockMatrix &matrix) const {
  const BlockMatrix on_rank = context_.agree([&] {
    return constraints_ ? products.multiply(constraints_->collecting, matrix, 1, &matrix) : matrix;
  });
  return to_owners_ ? (*to_owners_)(products, on_rank, &on_rank) : on_rank;
}

} // namespace ferry::solvers::multigrid
