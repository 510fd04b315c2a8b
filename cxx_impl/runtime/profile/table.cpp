// Formats the profile's table, which has a row for each function of the C interface.
#include "core/text.hpp"
#include "runtime/profile/profile.hpp"

#include <algorithm>
#include <iomanip>

namespace ferry::profile {
namespace {

using Row = std::pair<std::string_view, Totals>;

double seconds(const Totals &totals, Activity activity) {
  return totals.seconds[static_cast<size_t>(activity)];
}

double transfer_seconds(const Row &row) {
  return seconds(row.second, Activity::upload) + seconds(row.second, Activity::download);
}

double weight(const Row &row) {
  return std::max(seconds(row.second, Activity::host),
                  seconds(row.second, Activity::compute) + transfer_seconds(row));
}

template <class Count, class Time, class Size>
std::string line(std::string_view call, size_t width, Count calls, Time host, Time compute,
                 Time transfer, Size up, Size down) {
  using std::setw;
  return concat(std::fixed, std::setprecision(3), std::left, setw(static_cast<int>(width)), call,
                std::right, ' ', setw(8), calls, ' ', setw(11), host, ' ', setw(11), compute, ' ',
                setw(11), transfer, ' ', setw(13), up, ' ', setw(13), down, '\n');
}

std::string line(const Row &row, size_t width) {
  const auto &[call, totals] = row;
  return line(call, width, totals.calls, 1e3 * seconds(totals, Activity::host),
              1e3 * seconds(totals, Activity::compute), 1e3 * transfer_seconds(row),
              totals.bytes[static_cast<size_t>(Activity::upload)],
              totals.bytes[static_cast<size_t>(Activity::download)]);
}

std::string advice(const std::vector<Row> &rows, const Row &sum) {
  const double transfer = transfer_seconds(sum);
  const double compute = seconds(sum.second, Activity::compute);
  if (transfer <= compute) {
    return "";
  }
  return concat("Transfers dominate: ", static_cast<int>(100 * transfer / (transfer + compute)),
                "% of the device's time, most of all in ",
                std::ranges::max(rows, {}, transfer_seconds).first,
                ".\nKeep the data in buffers between operations, and pin the arrays that must "
                "move.\n");
}

} // namespace

std::string format_table(const TotalsByCall &totals) {
  std::vector<Row> rows(totals.begin(), totals.end());
  std::ranges::stable_sort(rows, std::greater(), weight);
  Row sum{"total", {}};
  size_t width = sum.first.size();
  for (const auto &[call, row] : rows) {
    width = std::max(width, call.size());
    sum.second.calls += row.calls;
    for (size_t activity = 0; activity < activity_names.size(); ++activity) {
      sum.second.seconds[activity] += row.seconds[activity];
      sum.second.bytes[activity] += row.bytes[activity];
    }
  }
  std::string text = line("call", width, "calls", "host ms", "compute ms", "transfer ms",
                          "bytes up", "bytes down");
  for (const Row &row : rows) {
    text += line(row, width);
  }
  return text + line(sum, width) + advice(rows, sum);
}

std::string format_times(const TotalsByCall &totals) {
  std::string text;
  for (const auto &[call, row] : totals) {
    text += concat("  ", call, ": ", row.calls, row.calls == 1 ? " time, " : " times, ", std::fixed,
                   std::setprecision(3), 1e3 * seconds(row, Activity::host), " ms\n");
  }
  return text;
}

} // namespace ferry::profile
