#include "runtime/profile/profile.hpp"

#include "core/current_call.hpp"
#include "core/error.hpp"
#include "core/files/files.hpp"
#include "core/log.hpp"
#include "core/process/host_state.hpp"

#include <unistd.h>
#include <utility>

namespace ferry::profile {
namespace {

/// Replaces %p by the process id. The result is absolute, since the program may change its folder.
std::string trace_path(std::string name) {
  if (const size_t mark = name.find("%p"); mark != std::string::npos) {
    name.replace(mark, 2, concat(getpid()));
  }
  return std::filesystem::absolute(name);
}

} // namespace

Profile::Profile(std::string trace_file) : trace_file_(std::move(trace_file)), process_(getpid()) {
  (void)std::atexit([] { ignoring_errors([] { instance()->report(); }); });
}

Profile *Profile::instance() {
  // Never destroyed: the program's own exit handlers may still call Ferry.
  static Profile *const profile = []() -> Profile * {
    const std::string setting = environment("FERRY_PROFILE");
    // Any value that is not a switch is the name of a trace file.
    const std::optional<bool> is_on = parse_switch(setting);
    if (setting.empty() || !is_on.value_or(true)) {
      return nullptr;
    }
    return new Profile(is_on.has_value() ? "" : trace_path(setting));
  }();
  return profile;
}

int32_t Profile::add_track(const std::string &name) {
  const std::lock_guard lock(mutex_);
  if (!trace_file_.empty() && spans_.size() < max_spans) {
    tracks_.push_back(name);
  }
  return static_cast<int32_t>(tracks_.size());
}

void Profile::add_call(const char *call, double start) {
  thread_local const int32_t track = add_track(concat("Thread ", gettid()));
  add({call, Activity::host, track, start, seconds_since_start() - start, 0});
}

void Profile::add(const Span &span) {
  const auto activity = static_cast<size_t>(span.activity);
  const std::lock_guard lock(mutex_);
  Totals &totals = totals_[span.call];
  totals.calls += span.activity == Activity::host ? 1 : 0;
  totals.seconds[activity] += span.seconds;
  totals.bytes[activity] += span.bytes;
  if (!trace_file_.empty() && spans_.size() < max_spans) {
    spans_.push_back(span);
  }
}

void Profile::add_to_table(const std::string &heading, double seconds) {
  const std::lock_guard lock(mutex_);
  Totals &totals = tables_[heading][current_call.name];
  totals.calls +=
      std::exchange(last_tabled_call_, current_call.serial) != current_call.serial ? 1 : 0;
  totals.seconds[static_cast<size_t>(Activity::host)] += seconds;
}

void Profile::report() {
  if (getpid() != process_) {
    return; // A forked child has only a copy of its parent's profile.
  }
  const FloatingPointScope floating_point;
  const std::lock_guard lock(mutex_);
  std::string text = concat("Ferry's profile of process ", process_, '\n', format_table(totals_));
  for (const auto &[heading, totals] : tables_) {
    text += concat(heading, ":\n", format_times(totals));
  }
  if (!trace_file_.empty()) {
    try {
      replace_file(trace_file_, format_trace(process_, tracks_, spans_));
      text += concat("The trace", spans_.size() < max_spans ? "" : " of the first million spans",
                     " is in ", trace_file_, '\n');
    } catch (const Error &error) {
      text += concat("There is no trace: ", error.what(), '\n');
    }
  }
  (void)std::fputs(text.c_str(), stderr);
}

} // namespace ferry::profile
