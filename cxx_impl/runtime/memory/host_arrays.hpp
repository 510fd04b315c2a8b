// The check on a call's host arrays that HostForm makes, for calls that move them in another way.
#pragma once

#include "runtime/memory/host_form.hpp"

namespace ferry {

/// Refuses an array that is written and overlaps another.
void require_apart(std::span<const HostArray> arrays);

} // namespace ferry
