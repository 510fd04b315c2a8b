// The timings that FERRY_PROFILE collects. They are reported when the program ends.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace ferry::profile {

enum class Activity { host, compute, upload, download };
inline constexpr std::array activity_names{"host", "compute", "upload", "download"};

struct Totals {
  int64_t calls = 0;
  std::array<double, activity_names.size()> seconds{};
  std::array<int64_t, activity_names.size()> bytes{};
};

/// An interval of one call's work on one track. A track is a host thread or a queue.
struct Span {
  const char *call;
  Activity activity;
  int32_t track;
  double start;
  double seconds;
  int64_t bytes;
};

using TotalsByCall = std::map<std::string_view, Totals>;

class Profile {
public:
  /// A trace keeps only this many spans, so that a long run does not fill the memory.
  static constexpr size_t max_spans = 1000000;

  /// Null unless FERRY_PROFILE is on.
  static Profile *instance();

  int32_t add_track(const std::string &name);
  /// Adds the span of a call that this thread began at `start` and is ending now.
  void add_call(const char *call, double start);
  void add(const Span &span);
  /// Counts an interval of the current call in a further table, which the report prints under
  /// `heading`.
  void add_to_table(const std::string &heading, double seconds);

private:
  explicit Profile(std::string trace_file);
  void report();

  std::string trace_file_;
  int process_;
  std::mutex mutex_;
  TotalsByCall totals_;
  std::map<std::string, TotalsByCall> tables_; ///< By heading.
  int64_t last_tabled_call_ = 0; ///< A call may add several intervals, but counts once.
  std::vector<std::string> tracks_;
  std::deque<Span> spans_;
};

std::string format_table(const TotalsByCall &totals);
/// Formats only the counts and the times on the host.
std::string format_times(const TotalsByCall &totals);
/// Formats the spans in the Trace Event format, which Perfetto opens.
std::string format_trace(int process, const std::vector<std::string> &tracks,
                         const std::deque<Span> &spans);

} // namespace ferry::profile
