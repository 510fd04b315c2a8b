// The space-charge solve of a linac code: host arrays, and a new spacing in every step.
#pragma once

#include "harness/timing.hpp"

namespace bench {

/// The baseline is the plan for one device, which rank 0 runs while the others wait.
Timing time_poisson(bool small);

} // namespace bench
