#pragma once

#include "harness/timing.hpp"

namespace bench {

/// A solve of the bracket after new values, on a partition that is already made.
Timing time_solve(bool small);

} // namespace bench
