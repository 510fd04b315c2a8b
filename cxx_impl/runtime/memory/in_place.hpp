// For operations whose result has the layout of their input, and may replace it.
#pragma once

#include "core/error.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry {

/// Whether two buffers start together. Refuses any other overlap of their first `count` values.
inline bool is_in_place(const Buffer &in, std::string_view in_name, const Buffer &out,
                        std::string_view out_name, int64_t count) {
  if (!overlap(in, count, out, count)) {
    return false;
  }
  require(distance(in, out) == 0, out_name, " overlaps ", in_name,
          "; give it the same start, to work in place, or memory of its own");
  return true;
}

/// Calls `run` with the list of the two arrays, or of just one if they have the same address.
template <class Run>
void with_arrays_in_place(const HostArray &in, HostArray out, const Run &run) {
  if (in.data != out.data) {
    run({in, out});
    return;
  }
  if (in.count < out.count) {
    out = in;
  }
  out.access = HostArray::Access::update;
  run({out});
}

} // namespace ferry
