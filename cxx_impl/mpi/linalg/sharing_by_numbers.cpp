// Finds the shared equations from global numbers, by a rendezvous. A hash assigns each number to a
// rank. That rank learns which ranks hold the number, chooses the owner, and tells them of each
// other. So no rank ever stores more than its share of the numbers.
#include "mpi/linalg/sharing.hpp"
#include "mpi/linalg/sparse_all_to_all.hpp"

#include <algorithm>

namespace ferry::mpi {
namespace {

/// A rank that has an equation with that global number. The least holder of a number is its owner.
struct Holder {
  int64_t number;
  bool lacks_element;
  int rank;
  int64_t equation;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the ordering's 0 for a pointer
  auto operator<=>(const Holder &) const = default;
};

/// For each equation, a message has its number, the equation, and whether it lacks an element.
IntegerMessages list_holdings(const linalg::Structure &structure, const IntegerArray &numbers,
                              int rank_count) {
  require(numbers.size() >= structure.equation_count(), "numbers has ", numbers.size(),
          " values (count), but the matrix has ", structure.equation_count(), " rows");
  IntegerMessages messages;
  for (int64_t equation = 0; equation < structure.equation_count(); ++equation) {
    if (const int64_t number = numbers[equation]; number >= structure.base) {
      std::vector<int64_t> &message = messages[rendezvous_rank(number, rank_count)];
      message.insert(message.end(),
                     {number, equation, structure.numbering.unknowns_of(equation).empty()});
    }
  }
  return messages;
}

/// Each answer is an equation, a peer, and whether the receiver is the owner.
IntegerMessages choose_owners(const IntegerMessages &messages) {
  std::vector<Holder> holders;
  for (const auto &[rank, message] : messages) {
    for (size_t at = 0; at < message.size(); at += 3) {
      holders.push_back({message[at], message[at + 2] != 0, rank, message[at + 1]});
    }
  }
  std::ranges::sort(holders);
  IntegerMessages answers;
  for (auto owner = holders.begin(), holder = owner; holder != holders.end(); ++holder) {
    if (holder->number != owner->number) {
      owner = holder;
    } else if (holder != owner) {
      std::vector<int64_t> &to_owner = answers[owner->rank];
      std::vector<int64_t> &to_other = answers[holder->rank];
      to_owner.insert(to_owner.end(), {owner->equation, holder->rank, 1});
      to_other.insert(to_other.end(), {holder->equation, owner->rank, 0});
    }
  }
  return answers;
}

void require_distinct(const IntegerMessages &holdings, int32_t base) {
  for (const auto &[rendezvous, message] : holdings) {
    std::vector<std::pair<int64_t, int64_t>> pairs;
    for (size_t at = 0; at < message.size(); at += 3) {
      pairs.emplace_back(message[at], message[at + 1] + base);
    }
    std::ranges::sort(pairs);
    const auto twin =
        std::ranges::adjacent_find(pairs, {}, [](const auto &pair) { return pair.first; });
    if (twin != pairs.end()) {
      fail(Status::argument, "numbers gives ", twin->first, " to both equation ", twin->second,
           " and ", twin[1].second, "; to tie unknowns, give them one equation");
    }
  }
}

} // namespace

Sharing sharing_by_numbers(const Ranks &ranks, const linalg::Structure &structure,
                           const IntegerArray &numbers) {
  const IntegerMessages holdings = sparse_all_to_all(ranks, ranks.agree([&] {
    IntegerMessages messages = list_holdings(structure, numbers, ranks.size());
    require_distinct(messages, structure.base);
    return messages;
  }));
  const IntegerMessages answers =
      sparse_all_to_all(ranks, ranks.agree([&] { return choose_owners(holdings); }));
  return ranks.agree([&] {
    Sharing sharing{.owned = {}, .ghosts = {}, .is_summed = true};
    for (const auto &[rendezvous, message] : answers) {
      for (size_t at = 0; at < message.size(); at += 3) {
        IndexLists &lists = message[at + 2] != 0 ? sharing.owned : sharing.ghosts;
        lists[static_cast<int>(message[at + 1])].push_back(static_cast<int32_t>(message[at]));
      }
    }
    for (IndexLists *lists : {&sharing.owned, &sharing.ghosts}) {
      for (auto &[peer, list] : *lists) {
        std::ranges::sort(list, {}, [&](int32_t equation) { return numbers[equation]; });
      }
    }
    return sharing;
  });
}

} // namespace ferry::mpi
