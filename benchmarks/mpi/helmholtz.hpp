#pragma once

#include "harness/timing.hpp"

namespace bench {

/// The pressure solve of harness/channel.hpp on 2 x 2 pencils along x. The baseline is the plan for
/// one device, which rank 0 runs while the others wait.
Timing time_helmholtz(bool small);

} // namespace bench
