// Runs transforms whose arguments have been checked. The device's FFT library does the plain ones.
// It gets the caller's arrays where it can take them as they are, and copies where it cannot.
#pragma once

#include "fft/axes/axis_executor.hpp"
#include "fft/plans/copy_kernels.hpp"
#include "fft/plans/engine_plan.hpp"

#include <map>

namespace ferry::fft {

/// Runs transforms of one type, shape and batch on one queue. It plans and allocates at first use.
class Executor {
public:
  void run(const std::shared_ptr<Queue> &queue, const Geometry &geometry, const Execution &call);

private:
  struct Arrays {
    StridedArray source;
    StridedArray result;
  };

  void run_library(Queue &queue, const Geometry &geometry, const Execution &call);
  EnginePlan &plan_for(Device &device, const Geometry &geometry, const Execution &call);
  Arrays arrays_for(Device &device, const EnginePlan &plan, const Execution &call,
                    bool overwrites_source);

  AxisExecutor by_axis_;
  std::map<std::pair<bool, bool>, EnginePlan> plans_; ///< By direction and by in_place.
  std::unique_ptr<CopyKernels> kernels_;
  Buffer source_copy_, result_copy_, work_;
};

} // namespace ferry::fft
