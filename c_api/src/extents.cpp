#include "boundary.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace ferry::api {
namespace {

constexpr int32_t max_rank = 15; // The most axes that a Fortran array can have.
constexpr int64_t unknown_length = -1;

struct Record {
  std::array<char, 64> name;
  int32_t rank;
  std::array<int64_t, max_rank> extents;
};

// The storage has a fixed size, since an allocation that failed on one rank would leave the others
// waiting.
thread_local std::array<Record, 16> records;
thread_local size_t record_count = 0;

void add_record(std::string_view name, std::span<const int64_t> extents) {
  require(record_count < records.size(), "one call cannot have more than ", records.size(),
          " arrays with extents");
  Record &record = records.at(record_count);
  require(name.size() < record.name.size(), "name is longer than that of any argument");
  for (const int64_t extent : extents) {
    require(extent >= 0 || (extent == unknown_length && extents.size() == 1), "extents holds ",
            extent, "; an extent must not be negative");
  }
  *std::ranges::copy(name, record.name.begin()).out = '\0';
  record.rank = static_cast<int32_t>(extents.size());
  std::ranges::copy(extents, record.extents.begin());
  ++record_count;
}

int64_t count_of(std::span<const int64_t> extents) {
  return std::reduce(extents.begin(), extents.end(), int64_t{1}, std::multiplies());
}

std::string format_extents(std::span<const int64_t> extents) {
  std::string text;
  for (const int64_t extent : extents) {
    text += concat(text.empty() ? "(" : ", ", extent == Extents::any ? ":" : concat(extent));
  }
  return text + ')';
}

bool starts_at_zero(std::span<const int64_t> given, const Extents &wanted) {
  const auto first = std::ranges::find_if(given, [](int64_t extent) { return extent > 1; });
  return first != given.end() && *first == wanted.length_from_zero;
}

} // namespace

std::span<const int64_t> given_extents(std::string_view name) noexcept {
  for (Record &record : std::span(records).first(record_count)) {
    if (name == record.name.data()) {
      // Clear the name, so that a nested call from a callback does not find this record.
      record.name.front() = '\0';
      return std::span(record.extents).first(record.rank);
    }
  }
  return {};
}

void forget_extents() noexcept {
  record_count = 0;
}

void require_extents(std::string_view name, std::span<const int64_t> given, const Extents &wanted) {
  if (given.front() == unknown_length) {
    require(std::ranges::any_of(wanted.shape, [](int64_t length) { return length <= 0; }), name,
            " is an assumed-size array or an empty expression, which look alike here; pass a "
            "section such as a(0:n - 1), or a variable");
  } else if (starts_at_zero(given, wanted)) {
    fail(Status::argument, name, " has the shape ", format_extents(given),
         ", with one value more than the ", wanted.length_from_zero - 1,
         " equations, as an array a(0:neq) has; pass a(1:neq", given.size() > 1 ? ", :)" : ")");
  } else if (!fits_extents(given, wanted)) {
    fail(Status::argument, name, " has the shape ", format_extents(given), ", but this call needs ",
         format_extents(wanted.shape), wanted.advice.empty() ? "" : "; ", wanted.advice);
  } else if (!wanted.mistaken_shape.empty() && given.size() >= wanted.mistaken_shape.size() &&
             count_of(given) == count_of(wanted.mistaken_shape) &&
             count_of(given) > count_of(wanted.shape) && count_of(wanted.shape) > 0) {
    fail(Status::argument, name, " has the shape ", format_extents(given), ", but this call needs ",
         format_extents(wanted.shape), "; ", wanted.mistake);
  }
}

void require_known_length(std::string_view name) {
  require_extents(name, [] { return Extents{{1}}; });
}

Shape repeated(Shape shape, int64_t count) {
  shape.push_back(count);
  return shape;
}

} // namespace ferry::api

// This entry point does not use guarded(), which would forget the extents on return.
ferry_status ferry_set_extents(const char *name, int32_t ndim, const int64_t *extents) {
  using namespace ferry::api;
  try {
    add_record(not_null(name, "name"), to_axes(ndim, max_rank, extents, "extents"));
    return FERRY_SUCCESS;
  } catch (...) {
    forget_extents();
    return report_current_exception(__func__);
  }
}
