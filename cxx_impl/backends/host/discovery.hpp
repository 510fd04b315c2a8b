// The host back end's entry point. This back end compiles kernels with the system's C++ compiler
// and runs them on OpenMP's threads.
#pragma once

#include "device/device.hpp"

namespace ferry::host {

/// One platform with one device. Fails with Status::no_device if there is no compiler.
std::vector<device::Platform> find_platforms();

} // namespace ferry::host
