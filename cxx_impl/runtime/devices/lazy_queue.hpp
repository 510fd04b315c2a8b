// A queue that is opened by its first command. Opening the first queue on a card creates the
// process's context there, which takes some tenths of a second and some hundred MiB of the card's
// memory. An MPI rank whose work another rank launches never needs one.
#pragma once

#include "device/device.hpp"

#include <functional>

namespace ferry {

std::shared_ptr<device::Queue> lazy_queue(std::function<std::shared_ptr<device::Queue>()> open);

} // namespace ferry
