// Checks on the parts of a model that the ranks give in its global numbers.
#pragma once

#include "core/extents.hpp"
#include "fem/mesh/discretisation.hpp"
#include "mpi/comm/ranks.hpp"

namespace ferry::mpi {

/// Refuses parts that give one unknown different equation numbers. Each node is checked on the rank
/// that a hash assigns it to. Collective.
void require_same_equations(const Ranks &ranks, const fem::Discretisation &part);

/// The extents of the part's vectors, which refuse a vector of the whole model. Collective.
Extents extents_of_part(const Ranks &ranks, const fem::Discretisation &part);

} // namespace ferry::mpi
