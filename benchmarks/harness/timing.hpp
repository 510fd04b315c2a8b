// Times of repeated runs, called rounds, after a warm-up. Ferry and its baseline take turns, so
// that a drifting clock or another program on the machine slows both alike.
#pragma once

#include "harness/bench.hpp"

#include <functional>
#include <optional>

namespace bench {

/// The time of each round.
struct Rounds {
  double median() const { return quantile(0.5); }
  /// The interquartile range, as a percentage of the median.
  double spread() const;
  Rounds scaled(double factor) const;

  std::vector<double> ms = {};

private:
  double quantile(double share) const;
};

struct Timing {
  bool has_baseline() const { return !baseline.ms.empty(); }
  Timing with_bytes(int64_t count) const;

  Rounds ferry;
  Rounds baseline = {};
  std::string baseline_name = {};
  /// What the baseline really ran, if its times were scaled up from a sample.
  std::string baseline_sample = {};
  /// The size of the inputs and outputs together, where moving them limits the speed.
  std::optional<int64_t> bytes = {};
};

/// One run of what is timed.
using Work = std::function<void()>;

/// Its work is empty on a device that does not have this baseline.
struct Baseline {
  std::string name;
  Work work;
};

/// Times work that is only queued, by events. The queue stays full, so no gaps are counted.
Timing time_on_device(const Bench &bench, const Work &work, const Baseline &baseline = {});

/// Times work that the host takes part in, by the host's clock, until the queue has finished.
Timing time_on_host(const Bench &bench, int rounds, const Work &work,
                    const Baseline &baseline = {});

/// One round by the host's clock, without a warm-up, for work that takes many seconds.
Rounds time_once(const Bench &bench, const Work &work);

/// The one in which Ferry took longer.
Timing slower(const Timing &a, const Timing &b);

/// The difference between two solves, over the extra iterations of the long one. This leaves out
/// what a solve does only once.
Timing per_iteration(const Timing &short_solve, const Timing &long_solve, int64_t extra_iterations);

/// The bytes that a large copy on the device reads and writes in a millisecond.
double measure_copy_speed(Bench &bench);

} // namespace bench
