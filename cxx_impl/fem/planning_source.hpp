// The kernels that build plans, in one program for all meshes.
#pragma once

#include "runtime/programs/source.hpp"

namespace ferry::fem {

Source planning_source();

} // namespace ferry::fem
