// Turns a recipe into the steps that a tile goes through in a work-item's scratch memory.
#pragma once

#include "fft/cpu/recipe.hpp"
#include "fft/cpu/tables.hpp"

namespace ferry::fft::cpu {

/// The rows of scratch memory that a recipe needs at most.
int64_t scratch_rows(const Recipe &recipe);

/// Sets a pass's steps and pitch, and its sides' rows and places. If the third side has rows, the
/// result is multiplied by them: `fine_count` fine factors and then the coarse ones.
void add_tile_steps(const Recipe &recipe, int64_t fine_count, Pass &pass, Tables &tables);

} // namespace ferry::fft::cpu
