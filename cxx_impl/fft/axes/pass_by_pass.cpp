#include "fft/axes/pass_by_pass.hpp"

#include "fft/axes/library_pass.hpp"
#include "fft/axes/local_pass.hpp"

#include <algorithm>

namespace ferry::fft {
namespace {

using device::FftAxis;
using device::FftProblem;

/// Which of the caller's arrays a pass reads and writes.
enum class Route { within_in, in_to_out, within_out };

LinePlaces places_along(const FftProblem &problem, const FftAxis &along, Route route) {
  const int64_t signal_parts = problem.is_real() ? 1 : 2;
  const int64_t spectrum_parts = is_complex(problem.spectrum_type()) ? 2 : 1;
  const auto placed = [&](const FftAxis &axis) -> LinePlaces::Axis {
    const int64_t signal = signal_parts * axis.signal_stride;
    const int64_t spectrum = spectrum_parts * axis.spectrum_stride;
    const int64_t in = problem.backward ? spectrum : signal;
    const int64_t out = problem.backward ? signal : spectrum;
    return {axis.spectrum_length(), route == Route::within_out ? out : in,
            route == Route::within_in ? in : out};
  };
  std::vector<LinePlaces::Axis> others;
  if (is_real_to_real(along.kind) && spectrum_parts == 2) {
    others.push_back({2, 1, 1});
  }
  for (const FftAxis &axis : problem.axes) {
    if (&axis != &along) {
      others.push_back(placed(axis));
    }
  }
  std::ranges::stable_sort(others, {}, &LinePlaces::Axis::in_stride);
  LinePlaces places{placed(along), {}};
  for (const LinePlaces::Axis &axis : others) {
    places.add(axis);
  }
  return places;
}

class PassByPass final : public AxisEngine {
public:
  // The halved axis is next to the signal, so that all other passes work on the spectrum in place.
  PassByPass(const std::shared_ptr<Queue> &queue, const FftProblem &problem) {
    auto moving = std::ranges::find(problem.axes, AxisKind::halved, &FftAxis::kind);
    const bool moves_last = problem.backward && moving != problem.axes.end();
    if (moving == problem.axes.end()) {
      moving = std::ranges::find_if(problem.axes, &FftAxis::is_transformed);
    }
    if (!moves_last) {
      add(queue, problem, *moving, Route::in_to_out);
    }
    for (const FftAxis &axis : problem.axes) {
      if (axis.is_transformed() && &axis != &*moving) {
        add(queue, problem, axis, moves_last ? Route::within_in : Route::within_out);
      }
    }
    if (moves_last) {
      add(queue, problem, *moving, Route::in_to_out);
    }
  }

  void run(Queue &queue, const ArrayStart &in, const ArrayStart &out, double scale) override {
    for (const auto &[route, pass] : passes_) {
      pass->run(queue, route == Route::within_out ? out : in, route == Route::within_in ? in : out,
                route == Route::in_to_out ? scale : 1);
    }
  }

private:
  void add(const std::shared_ptr<Queue> &queue, const FftProblem &problem, const FftAxis &axis,
           Route route) {
    const ValueType real_type = traits(problem.type).component;
    const LineForm form(axis.kind, problem.backward, axis.length);
    const LinePlaces places = places_along(problem, axis, route);
    if (const auto method =
            LocalMethod::choose(queue->device().properties(), real_type, form, places)) {
      passes_.emplace_back(route, std::make_unique<LocalPass>(*queue, form, places, *method));
    } else {
      passes_.emplace_back(route, std::make_unique<LibraryPass>(queue, real_type, form, places));
    }
  }

  std::vector<std::pair<Route, std::unique_ptr<AxisEngine>>> passes_;
};

} // namespace

std::unique_ptr<AxisEngine> plan_pass_by_pass(const std::shared_ptr<Queue> &queue,
                                              const FftProblem &problem) {
  return std::make_unique<PassByPass>(queue, problem);
}

} // namespace ferry::fft
