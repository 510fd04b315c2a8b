// Fourier transforms of any length from those of lengths with small factors.
#pragma once

#include "fft/cpu/recipe.hpp"

namespace ferry::fft::cpu {

/// The length of the two transforms that stand for one of `length` values.
int64_t chirp_length(int64_t length);
/// The phases that replace a Fourier transform.
std::vector<Phase> chirp_phases(const Phase &fourier);

} // namespace ferry::fft::cpu
