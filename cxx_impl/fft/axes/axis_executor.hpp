// Runs a plan's transforms by axis, on the caller's arrays wherever AxisTransform can take them.
#pragma once

#include "fft/axes/axis_transform.hpp"
#include "fft/plans/execution.hpp"

#include <map>
#include <tuple>

namespace ferry::fft {

/// It plans and allocates at first use, and again when the layouts have changed.
class AxisExecutor {
public:
  void run(const std::shared_ptr<Queue> &queue, const Geometry &geometry, const Execution &call);

private:
  struct Plan {
    std::vector<device::FftAxis> axes;
    AxisTransform first;
    /// If there is a second transform, the first one leaves its result in the scratch array.
    std::optional<AxisTransform> second;
  };

  Plan make_plan(const std::shared_ptr<Queue> &queue, const device::FftProblem &problem,
                 bool needs_scratch);

  /// By direction, by in_place, and by whether it uses the scratch array.
  std::map<std::tuple<bool, bool, bool>, Plan> plans_;
  Buffer scratch_;
};

} // namespace ferry::fft
