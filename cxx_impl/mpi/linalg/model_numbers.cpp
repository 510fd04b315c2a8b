#include "mpi/linalg/model_numbers.hpp"

#include "mpi/linalg/sparse_all_to_all.hpp"

#include <algorithm>
#include <tuple>

namespace ferry::mpi {
namespace {

/// A message has a node, a component and an equation for each unknown of the part's elements.
IntegerMessages list_unknowns(const fem::Discretisation &part, int rank_count) {
  const fem::Mesh &mesh = part.mesh();
  std::vector<bool> is_in_use(mesh.node_count());
  for (const fem::ElementGroup &group : mesh.groups()) {
    for (const int32_t node : group.nodes) {
      is_in_use[node] = true;
    }
  }
  IntegerMessages messages;
  for (int32_t node = 0; node < mesh.node_count(); ++node) {
    if (!is_in_use[node]) {
      continue;
    }
    const int64_t label = mesh.node_label(node);
    std::vector<int64_t> &message = messages[rendezvous_rank(label, rank_count)];
    for (int32_t component = 0; component < part.components(); ++component) {
      const int32_t equation = part.equations().equation_of(node * part.components() + component);
      message.insert(message.end(),
                     {label, component + mesh.base(),
                      equation < 0 ? mesh.base() - 1 : part.equations().label(equation)});
    }
  }
  return messages;
}

} // namespace

void require_same_equations(const Ranks &ranks, const fem::Discretisation &part) {
  const IntegerMessages received = sparse_all_to_all(ranks, ranks.agree([&] {
    return part.mesh().is_part() && ranks.size() > 1 ? list_unknowns(part, ranks.size())
                                                     : IntegerMessages();
  }));
  ranks.agree([&] {
    std::vector<std::tuple<int64_t, int64_t, int, int64_t>> unknowns;
    for (const auto &[rank, message] : received) {
      for (size_t at = 0; at < message.size(); at += 3) {
        unknowns.emplace_back(message[at], message[at + 1], rank, message[at + 2]);
      }
    }
    std::ranges::sort(unknowns);
    for (size_t index = 1; index < unknowns.size(); ++index) {
      const auto [node, component, rank, equation] = unknowns[index - 1];
      const auto [next_node, next_component, next_rank, next_equation] = unknowns[index];
      require(node != next_node || component != next_component || equation == next_equation,
              "fem gives component ", component, " of node ", node, " the equation ", equation,
              " on rank ", rank, ", but ", next_equation, " on rank ", next_rank,
              "; the numbers of a part must be global");
    }
  });
}

Extents extents_of_part(const Ranks &ranks, const fem::Discretisation &part) {
  const fem::Equations &equations = part.equations();
  const bool has_numbers = part.mesh().is_part() && equations.count() > 0;
  const int64_t model_count = ranks.maximum(
      has_numbers ? equations.label(equations.count() - 1) - part.mesh().base() + 1 : 0);
  return ranks.agree([&] {
    Extents extents = part.structure()->vector_extents;
    extents.mistaken_shape = {model_count};
    extents.mistake = "it takes this rank's own values, and not those of the whole model";
    return extents;
  });
}

} // namespace ferry::mpi
