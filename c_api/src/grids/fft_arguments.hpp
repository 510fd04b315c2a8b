// The arguments that the serial and the distributed FFT share.
#pragma once

#include "device/fft_engine.hpp"
#include "handles.hpp"

namespace ferry::api {

static_assert(to_constant(device::AxisKind::dst4, FERRY_AXIS_NONE) == FERRY_AXIS_DST4);

inline std::vector<device::AxisKind> to_axis_kinds(int32_t ndim, const ferry_axis_kind *kinds) {
  not_null(kinds, "kinds");
  std::vector<device::AxisKind> result;
  for (const ferry_axis_kind kind : std::span(kinds, ndim)) {
    result.push_back(to_enum(kind, device::AxisKind::none, device::AxisKind::dst4,
                             "a value of kinds", "ferry_axis_kind"));
  }
  return result;
}

} // namespace ferry::api
