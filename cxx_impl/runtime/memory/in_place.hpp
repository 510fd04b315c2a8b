// For operations whose result has the layout of their input, and may replace it.
#pragma once

#include "core/error.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry {

/// Refuses an overlap of the first `count` values of two buffers, unless they start together.
inline void require_in_place_or_apart(const Buffer &in, std::string_view in_name, const Buffer &out,
                                      std::string_view out_name, int64_t count) {
  require(!overlap(in, count, out, count) || distance(in, out) == 0, out_name, " overlaps ",
          in_name, "; give it the same start, to work in place, or memory of its own");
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
