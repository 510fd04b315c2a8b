#include "harness/timing.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace bench {

double Rounds::quantile(double share) const {
  std::vector<double> sorted = ms;
  std::ranges::sort(sorted);
  const double rank = share * static_cast<double>(sorted.size() - 1);
  const double below = std::floor(rank);
  return std::lerp(sorted.at(static_cast<size_t>(below)),
                   sorted.at(static_cast<size_t>(std::ceil(rank))), rank - below);
}

double Rounds::spread() const {
  return median() == 0 ? 0 : 100 * (quantile(0.75) - quantile(0.25)) / std::abs(median());
}

Rounds Rounds::scaled(double factor) const {
  Rounds result = *this;
  for (double &time : result.ms) {
    time *= factor;
  }
  return result;
}

Timing Timing::with_bytes(int64_t count) const {
  Timing result = *this;
  result.bytes = count;
  return result;
}

Timing time_on_device(const Bench &bench, const Work &work, const Baseline &baseline) {
  const int turns = baseline.work ? 2 : 1;
  const int warm_up_runs = bench.size(3, 1) * turns;
  const int runs = warm_up_runs + bench.size(15, 3) * turns;
  std::vector<Event> events;
  events.reserve(runs + 1);
  events.emplace_back(ferry_event_create, bench.queue());
  for (int run = 0; run < runs; ++run) {
    (run % turns == 0 ? work : baseline.work)();
    events.emplace_back(ferry_event_create, bench.queue());
  }
  Timing timing{{}, {}, baseline.name};
  for (int run = warm_up_runs; run < runs; ++run) {
    const auto seconds = ask<double>(ferry_event_get_elapsed, events[run], events[run + 1]);
    (run % turns == 0 ? timing.ferry : timing.baseline).ms.push_back(1e3 * seconds);
  }
  return timing;
}

Rounds time_once(const Bench &bench, const Work &work) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  work();
  bench.finish();
  return {{std::chrono::duration<double, std::milli>(Clock::now() - start).count()}};
}

Timing time_on_host(const Bench &bench, int rounds, const Work &work, const Baseline &baseline) {
  const int turns = baseline.work ? 2 : 1;
  const int warm_up_runs = bench.size(turns, 0);
  Timing timing{{}, {}, baseline.name};
  bench.finish();
  for (int run = 0; run < warm_up_runs + bench.size(rounds, 1) * turns; ++run) {
    const Rounds round = time_once(bench, run % turns == 0 ? work : baseline.work);
    if (run >= warm_up_runs) {
      (run % turns == 0 ? timing.ferry : timing.baseline).ms.push_back(round.ms[0]);
    }
  }
  return timing;
}

Timing slower(const Timing &a, const Timing &b) {
  return a.ferry.median() > b.ferry.median() ? a : b;
}

Timing per_iteration(const Timing &short_solve, const Timing &long_solve,
                     int64_t extra_iterations) {
  Timing result = long_solve;
  for (const auto side : {&Timing::ferry, &Timing::baseline}) {
    std::vector<double> &times = (result.*side).ms;
    for (size_t round = 0; round < times.size(); ++round) {
      times[round] -= (short_solve.*side).ms.at(round);
      times[round] /= static_cast<double>(extra_iterations);
    }
  }
  return result;
}

double measure_copy_speed(Bench &bench) {
  const Buffer in = bench.random(FERRY_DOUBLE, bench.size(1 << 26, 1 << 16));
  const Buffer out = bench.zeros(FERRY_DOUBLE, length(in));
  const Timing copy = time_on_device(bench, [&] { bench.copy(in, out); });
  return static_cast<double>(2 * byte_count(in)) / copy.ferry.median();
}

} // namespace bench
