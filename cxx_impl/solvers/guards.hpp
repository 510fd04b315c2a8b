// The checks with which a call of the linear solver or of the eigensolver begins.
#pragma once

#include "linalg/vectors/partition.hpp"

namespace ferry::solvers {

/// Sets the flag until the result is destroyed.
inline auto hold_flag(bool &flag) {
  const auto clear = [](bool *held) { *held = false; };
  return std::unique_ptr<bool, decltype(clear)>(&(flag = true), clear);
}

struct NamedOption {
  std::string_view name;
  double value;
};

/// Refuses options on which the ranks differ. `owner` is the message's word for what has them. The
/// same reduction gives each of `minima` its least value over the ranks. Collective.
void require_same_options(linalg::Partition &partition, std::string_view owner,
                          std::initializer_list<NamedOption> options,
                          std::span<double> minima = {});

} // namespace ferry::solvers
