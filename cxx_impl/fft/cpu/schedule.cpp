// A transform is one of lines along each axis in turn. The first goes from the input to the output,
// and the others work in place. A halved axis is the first forward and the last backward, where the
// axes before it work in place on the input.
#include "fft/cpu/schedule.hpp"

#include "fft/cpu/line_planner.hpp"

#include <algorithm>

namespace ferry::fft::cpu {
namespace {

using device::AxisKind;
using device::FftAxis;
using device::FftProblem;

/// A slab of this size stays in a core's own cache from one axis to the next.
constexpr int64_t max_slab_bytes = int64_t{1} << 20;
/// A smaller array is not worth sharing among threads.
constexpr int64_t small_array_bytes = int64_t{32} << 10;
/// With fewer slabs, threads would be left idle.
constexpr int64_t least_slabs = 32;

/// The transform along one axis.
struct AxisWork {
  size_t axis;
  Recipe recipe;
  /// It has one axis for each of the problem's, where its own holds the parts of complex values
  /// that are transformed separately, or has the length 1.
  LineSet lines;
};

std::vector<size_t> axis_order(const FftProblem &problem) {
  std::vector<size_t> order;
  for (size_t axis = 0; axis < problem.axes.size(); ++axis) {
    if (problem.axes[axis].is_transformed()) {
      const bool is_halved = problem.axes[axis].kind == AxisKind::halved;
      order.insert(is_halved ? order.begin() : order.end(), axis);
    }
  }
  if (problem.backward && problem.is_halved()) {
    std::ranges::reverse(order);
  }
  return order;
}

/// `changes_array` is for the axis that goes from the input to the output.
AxisWork work_along(const FftProblem &problem, size_t along, bool changes_array) {
  const FftAxis &line = problem.axes[along];
  AxisWork work{along, recipe_for(line.kind, line.length, problem.backward), {}};
  work.lines.axes.resize(problem.axes.size());
  for (size_t side = 0; side < 2; ++side) {
    const bool is_input = changes_array ? side == 0 : problem.backward && problem.is_halved();
    const bool is_spectrum = is_input == problem.backward;
    const bool has_parts = is_complex(is_spectrum ? problem.spectrum_type() : problem.type);
    for (size_t index = 0; index < problem.axes.size(); ++index) {
      const FftAxis &axis = problem.axes[index];
      work.lines.axes[index].length = axis.spectrum_length();
      work.lines.axes[index].strides[side] =
          (is_spectrum ? axis.spectrum_stride : axis.signal_stride) * (has_parts ? 2 : 1);
    }
    const int64_t stride = work.lines.axes[along].strides[side];
    const bool takes_pairs = has_parts && !device::is_real_to_real(line.kind);
    work.lines.sides[side] = {is_input && !problem.in_place ? Array::in : Array::out, 0,
                              takes_pairs ? stride : 2 * stride, takes_pairs ? 1 : stride};
  }
  const bool splits_parts =
      is_complex(problem.spectrum_type()) && device::is_real_to_real(line.kind);
  work.lines.axes[along] = {splits_parts ? 2 : 1, {1, 1, 0}};
  return work;
}

/// How many of the first axes make a slab, which one work-item transforms along each of them.
size_t slab_depth(const FftProblem &problem, const std::vector<AxisWork> &works,
                  const LinePlanner &planner, int64_t vector_lanes) {
  int64_t total = 1;
  for (const FftAxis &axis : problem.axes) {
    total *= axis.spectrum_length();
  }
  const int64_t value_bytes = traits(problem.spectrum_type()).bytes;
  const bool is_small = total * value_bytes <= small_array_bytes;
  size_t best = 0;
  int64_t values = 1;
  int64_t longest = 1;
  int64_t passes = 0;
  for (size_t axis = 0; axis < problem.axes.size(); ++axis) {
    values *= problem.axes[axis].spectrum_length();
    if (const auto work = std::ranges::find(works, axis, &AxisWork::axis); work != works.end()) {
      if (!planner.suits_tiles(work->recipe, work->lines.count())) {
        break;
      }
      longest = std::max(longest, problem.axes[axis].spectrum_length());
      ++passes;
    } else if (!is_small) {
      continue;
    }
    const bool fills_lanes = values / longest >= vector_lanes;
    if (passes > 1 && (is_small ? values == total
                                : fills_lanes && values * value_bytes <= max_slab_bytes &&
                                      total / values >= least_slabs)) {
      best = axis + 1;
    }
  }
  return best;
}

} // namespace

Schedule schedule_for(const FftProblem &problem) {
  const std::vector<size_t> order = axis_order(problem);
  const size_t changing = problem.backward && problem.is_halved() ? order.back() : order.front();
  std::vector<AxisWork> works;
  works.reserve(order.size());
  for (const size_t axis : order) {
    works.push_back(work_along(problem, axis, axis == changing));
  }
  works.back().lines.is_scaled = true;

  Schedule schedule;
  const int64_t vector_lanes = 64 / problem.real_bytes();
  LinePlanner planner(schedule, vector_lanes);
  const size_t depth = slab_depth(problem, works, planner, vector_lanes);
  for (auto work = works.begin(); work != works.end();) {
    if (work->axis >= depth) {
      planner.add(work->recipe, work->lines);
      ++work;
      continue;
    }
    std::vector<Pass> passes;
    int64_t slabs = 1;
    for (; work != works.end() && work->axis < depth; ++work) {
      LineSet slab = work->lines;
      slab.axes.resize(depth);
      slabs = work->lines.count() / slab.count();
      passes.push_back(
          planner.slab_pass(work->recipe, slab, std::span(work->lines.axes).subspan(depth)));
    }
    schedule.launches.push_back(
        {false, schedule.tables.add_words(passes), std::ssize(passes), slabs});
  }
  return schedule;
}

} // namespace ferry::fft::cpu
