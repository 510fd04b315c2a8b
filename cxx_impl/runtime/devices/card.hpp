// Tells which devices of different processes are the same piece of hardware.
#pragma once

#include "device/card.hpp"
#include "runtime/devices/device.hpp"

namespace ferry {

/// Empty for a CPU, and for a device whose driver does not tell. It creates no context.
std::optional<device::CardId> card_id(const Device &device);

} // namespace ferry
