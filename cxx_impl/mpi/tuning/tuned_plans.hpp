// Creates exchanges and FFTs with the transports and process grids that the tuner chooses. Both
// calls are collective.
#pragma once

#include "mpi/fft/fft_pipeline.hpp"

namespace ferry::mpi {

std::unique_ptr<BoxExchange> tuned_exchange(const Decomposition &source,
                                            const Decomposition &result, ValueType type,
                                            const Schedule &schedule);

/// The tuner chooses between slabs and grids of pencils only for FftMethod::tuned, since that
/// choice changes the rounding.
std::unique_ptr<FftPipeline> tuned_pipeline(const Decomposition &signal,
                                            const Decomposition &spectrum,
                                            const fft::Geometry &whole, const Order &order,
                                            FftMethod method);

} // namespace ferry::mpi
