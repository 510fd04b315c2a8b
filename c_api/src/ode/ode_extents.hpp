// The shapes of the host arrays of time integration and of reachability.
#pragma once

#include "extents.hpp"
#include "ode/ode.hpp"

namespace ferry::api {

inline Extents state_extents(const ode::Ode &system) {
  const auto &config = system.config();
  if (config.member_count) {
    return {{config.state_count, *config.member_count}, "that is (state, member)"};
  }
  return {{config.state_count}, "that is the number of states"};
}

/// `times` holds the start too.
inline Extents output_extents(const ode::Ode &system, int64_t time_count) {
  return {repeated(state_extents(system).shape, std::max<int64_t>(time_count - 1, 0)),
          "the output time is the last index"};
}

} // namespace ferry::api
