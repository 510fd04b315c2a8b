// Carries the progress of a driver's solve to the callbacks of all ranks that share its card.
#pragma once

#include "core/progress.hpp"
#include "mpi/comm/ranks.hpp"

namespace ferry::mpi {

class ProgressRelay {
public:
  /// Collective over the members, whose first is the driver.
  ProgressRelay(const Ranks &members, ProgressCallback own)
      : members_(members), own_(own), is_used_(members.any(static_cast<bool>(own))) {}

  /// For the driver's solver. It is null if no member has a callback.
  ProgressCallback callback() {
    const auto relay = [](int64_t step, double value, void *self) {
      return int32_t{static_cast<ProgressRelay *>(self)->pass_on({step, value}).value_or(true)};
    };
    return is_used_ ? ProgressCallback{relay, this} : ProgressCallback();
  }
  /// The other members call their callbacks in here, until the driver calls end().
  void listen() const {
    for (bool goes_on = is_used_ && members_.rank() != 0; goes_on;) {
      goes_on = pass_on({}).has_value();
    }
  }
  void end() const {
    if (is_used_) {
      pass_on({});
    }
  }

private:
  struct Report {
    int64_t step = -1; ///< Negative at the end.
    double value = 0;
  };

  /// Whether any member asks to stop; empty at the end.
  std::optional<bool> pass_on(Report report) const {
    members_.broadcast(&report, sizeof report, 0);
    if (report.step < 0) {
      return std::nullopt;
    }
    return members_.any(own_.asks_to_stop(report.step, report.value));
  }

  const Ranks &members_;
  ProgressCallback own_;
  bool is_used_;
};

} // namespace ferry::mpi
