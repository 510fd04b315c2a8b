// Plans the stages of a distributed transform by axis. Each stage transforms every axis that its
// boxes span and whose turn has come, so the caller's own boxes serve wherever they can.
#pragma once

#include "device/fft_engine.hpp"
#include "mpi/planning/fft_stages.hpp"

#include <span>

namespace ferry::mpi {

/// As plan_fft_stages() with `any_axis`, for these three kinds. There is at least one stage. No
/// Fourier axis comes in an earlier stage than a halved one, since the values are real until then.
std::vector<FftStage> plan_axis_stages(const Tiling &signal, const Tiling &spectrum,
                                       const Order &order, std::span<const device::AxisKind> kinds,
                                       FftMethod method, int64_t layers = 0);

} // namespace ferry::mpi
