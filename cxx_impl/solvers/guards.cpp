#include "solvers/guards.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace ferry::solvers {

void require_same_options(linalg::Partition &partition, std::string_view owner,
                          std::initializer_list<NamedOption> options, std::span<double> minima) {
  std::vector<double> bounds;
  for (const NamedOption &option : options) {
    bounds.insert(bounds.end(), {option.value, -option.value});
  }
  bounds.insert(bounds.end(), minima.begin(), minima.end());
  partition.minimum(bounds);
  auto next = bounds.begin();
  for (const NamedOption &option : options) {
    const double least = *next++;
    const double most = -*next++;
    require(least == most, "the ranks differ in the ", owner, "'s ", option.name, ", from ", least,
            " to ", most, "; set the same on all");
  }
  std::copy(next, bounds.end(), minima.begin());
}

} // namespace ferry::solvers
