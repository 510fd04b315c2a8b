#include "linalg/merging/merge_plan.hpp"

#include "core/error.hpp"
#include "core/process/large_vectors.hpp"
#include "linalg/sparse/numbering.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace ferry::linalg {
namespace {

constexpr int32_t unmapped = -1;

} // namespace

MergePlan::MergePlan(std::vector<MatrixOfRank> matrices, int32_t components, bool sums_copies,
                     const std::function<int(int)> &driver_of)
    : parts(matrices.size()) {
  pattern.components = components;
  sharing.is_summed = sums_copies;
  number_equations(matrices, driver_of);
  list_exports(matrices, driver_of);
  number_nodes(matrices);
  merge_edge_ends(matrices);
  for (size_t part = 0; part < parts.size(); ++part) {
    parts[part].blocks = std::move(matrices[part].pattern);
  }
  merge_rows();
}

void MergePlan::number_equations(Matrices matrices, const std::function<int(int)> &driver_of) {
  const auto add = [&](int32_t part, int32_t equation) {
    parts[part].equations.roles[equation] |= merge_role::primary;
    origins.push_back({part, equation});
    is_prescribed.push_back(matrices[part].is_prescribed[equation]);
    return static_cast<int32_t>(origins.size() - 1);
  };
  for (int32_t part = 0; part < std::ssize(parts); ++part) {
    const MatrixOfRank &matrix = matrices[part];
    auto &[places, roles] = parts[part].equations;
    places.resize(matrix.is_prescribed.size());
    roles.resize(places.size());
    for (const MatrixOfRank::Ghost &ghost : matrix.ghosts) {
      places[ghost.equation] = unmapped;
    }
    for (int32_t equation = 0; equation < std::ssize(places); ++equation) {
      const bool is_owned = places[equation] != unmapped;
      if (matrix.is_prescribed[equation] != 0) {
        roles[equation] = (is_owned ? merge_role::term : 0) |
                          (is_owned || sharing.is_summed ? merge_role::support : 0);
      } else if (is_owned || sharing.is_summed) {
        roles[equation] = merge_role::term;
      }
      if (is_owned) {
        places[equation] = add(part, equation);
      }
    }
  }

  std::map<RankEquation, int32_t> imports;
  for (int32_t part = 0; part < std::ssize(parts); ++part) {
    for (const auto &[equation, original] : matrices[part].ghosts) {
      int32_t &place = parts[part].equations.places[equation];
      const auto owner = std::ranges::lower_bound(matrices, original.rank, {}, &MatrixOfRank::rank);
      if (owner != matrices.end() && owner->rank == original.rank) {
        place = parts[owner - matrices.begin()].equations.places[original.equation];
      } else if (const auto known = imports.find(original); known != imports.end()) {
        place = known->second;
      } else {
        place = imports[original] = add(part, equation);
      }
    }
  }
  // Both drivers list the equations by their numbers on their owners.
  for (const auto &[original, place] : imports) {
    sharing.ghosts[driver_of(original.rank)].push_back(place);
  }
}

void MergePlan::list_exports(Matrices matrices, const std::function<int(int)> &driver_of) {
  for (size_t part = 0; part < parts.size(); ++part) {
    for (const auto &[peer, equation] : matrices[part].exports) {
      if (driver_of(peer) != driver_of(matrices[part].rank)) {
        sharing.owned[driver_of(peer)].push_back(parts[part].equations.places[equation]);
      }
    }
  }
  // Owned equations are numbered by rank and then by their own numbers, so this is that order.
  for (auto &[driver, list] : sharing.owned) {
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
  }
}

void MergePlan::number_nodes(Matrices matrices) {
  const int32_t components = pattern.components;
  std::vector<int32_t> first_nodes(origins.size(), unmapped); // Of each equation.
  std::vector<size_t> latest_parts;
  std::vector<bool> has_primary;
  std::array<int32_t, BlockRows::max_components> storage{};
  const std::span equations(storage.data(), components);
  for (size_t part = 0; part < parts.size(); ++part) {
    const MatrixOfRank &matrix = matrices[part];
    PartMap &map = parts[part];
    for (int64_t node = 0; node < matrix.pattern.node_count(); ++node) {
      int32_t place = unmapped;
      for (int32_t component = 0; component < components; ++component) {
        const int32_t own = matrix.given_equations[node * components + component];
        const bool has_equation = own != Numbering::no_equation;
        equations[component] = has_equation ? map.equations.places[own] : own;
        place = has_equation && place == unmapped ? first_nodes[equations[component]] : place;
        map.row_counts.push_back(int32_t{!has_equation || sharing.is_summed ||
                                         (map.equations.roles[own] & merge_role::term) != 0});
      }
      // Two nodes of one rank stay apart, so that no two of its blocks have the same place.
      if (place == unmapped || latest_parts[place] == part ||
          !std::equal(equations.begin(), equations.end(),
                      given_equations.begin() + int64_t{place} * components)) {
        place = static_cast<int32_t>(node_count());
        given_equations.insert(given_equations.end(), equations.begin(), equations.end());
        latest_parts.emplace_back();
        has_primary.emplace_back();
      }
      latest_parts[place] = part;
      for (const int32_t equation : equations) {
        if (equation != Numbering::no_equation && first_nodes[equation] == unmapped) {
          first_nodes[equation] = place;
        }
      }
      // A node that is in no element of a rank may lack its coordinates there.
      const bool is_primary = !has_primary[place] && matrix.pattern.row_length(node) > 0;
      has_primary[place] = has_primary[place] || is_primary;
      map.nodes.places.push_back(place);
      map.nodes.roles.push_back(is_primary ? merge_role::primary : 0);
    }
  }
}

// A node that is a corner on any rank is a corner, so the ends of an edge are always corners.
void MergePlan::merge_edge_ends(Matrices matrices) {
  if (std::ranges::all_of(matrices, &std::vector<int32_t>::empty, &MatrixOfRank::edge_ends)) {
    return;
  }
  edge_ends.resize(2 * node_count());
  for (size_t index = 0; index < edge_ends.size(); ++index) {
    edge_ends[index] = static_cast<int32_t>(index / 2);
  }
  for (size_t part = 0; part < parts.size(); ++part) {
    const MatrixOfRank &matrix = matrices[part];
    const auto &[places, roles] = parts[part].nodes;
    for (int64_t node = 0; node < std::ssize(places); ++node) {
      const bool is_corner = matrix.edge_ends.empty() || matrix.edge_ends[2 * node] == node;
      if (is_corner ? matrix.pattern.row_length(node) > 0 : roles[node] != 0) {
        for (const int64_t end : {0, 1}) {
          edge_ends[int64_t{2} * places[node] + end] =
              places[is_corner ? node : matrix.edge_ends[2 * node + end]];
        }
      }
    }
  }
}

void MergePlan::merge_rows() {
  // The rows of the ranks that make up each merged row.
  std::vector<int64_t> starts(node_count() + 1);
  int64_t block_count = 0;
  for (const PartMap &map : parts) {
    block_count += map.blocks.block_count();
    for (const int32_t place : map.nodes.places) {
      ++starts[place];
    }
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::pair<PartMap *, int64_t>> sources(starts.back());
  for (PartMap &map : parts) {
    for (int64_t node = 0; node < map.blocks.node_count(); ++node) {
      sources[--starts[map.nodes.places[node]]] = {&map, node};
    }
  }

  const auto blocks_of = [](PartMap &map, int64_t node) {
    return std::span(map.blocks.columns.data() + map.blocks.row_starts[node],
                     map.blocks.row_length(node));
  };
  pattern.columns = large_zeros<int32_t>(block_count);
  for (int64_t place = 0; place < node_count(); ++place) {
    const std::span rows(sources.data() + starts[place], sources.data() + starts[place + 1]);
    int32_t *const first = pattern.columns.data() + pattern.block_count();
    int32_t *end = first;
    for (const auto &[map, node] : rows) {
      for (int32_t &column : blocks_of(*map, node)) {
        *end++ = column = map->nodes.places[column];
      }
    }
    // Most rows are far from the other ranks, and keep their order.
    if (rows.size() == 1 && std::is_sorted(first, end)) {
      const std::span blocks = blocks_of(*rows[0].first, rows[0].second);
      std::iota(blocks.begin(), blocks.end(), 0);
    } else {
      std::sort(first, end);
      end = std::unique(first, end);
      for (const auto &[map, node] : rows) {
        for (int32_t &column : blocks_of(*map, node)) {
          column = static_cast<int32_t>(std::lower_bound(first, end, column) - first);
        }
      }
    }
    pattern.row_starts.push_back(end - pattern.columns.data());
  }
  pattern.columns.resize(pattern.block_count());
}

} // namespace ferry::linalg
