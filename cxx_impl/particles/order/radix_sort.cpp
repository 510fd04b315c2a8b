#include "particles/order/radix_sort.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::particles {
namespace {

constexpr int32_t place_bits = 40;
constexpr int32_t digit_bits = 4;
constexpr int64_t digit_values = 1 << digit_bits;

constexpr int64_t tile_length = 2048;
constexpr int64_t run_length = 32;

} // namespace

Source entry_macros(ValueType type, bool for_cpu) {
  return particle_macros(type, for_cpu).define("PLACE_BITS", place_bits);
}

Source radix_sort_source(bool for_cpu) {
  return entry_macros(ValueType::float64, for_cpu)
      .define("DIGITS", digit_values)
      .define("TURNS", copy_turns)
      .define("TILE", tile_length)
      .define("RUN", run_length)
      .include("particles/radix_sort.cl")
      .include("particles/rows.cl");
}

const Buffer &RadixSort::unsorted() {
  return arrays_.reserve(entries_, ValueType::int64, arrays_.count());
}

void RadixSort::sort(int64_t keys) {
  const int64_t count = arrays_.count();
  const Groups tiles{divide_up(count, tile_length), arrays_.groups(count).size};
  const Kernels &kernels = this->kernels();
  arrays_.reserve(spare_, ValueType::int64, count);
  // The later levels of the prefix sum together are shorter than the first.
  arrays_.reserve(levels_, ValueType::int64, 2 * std::min(keys, digit_values) * tiles.count);
  for (int32_t shift = 0; count > 0 && (keys - 1) >> shift > 0; shift += digit_bits) {
    const auto digits = static_cast<int32_t>(std::min(((keys - 1) >> shift) + 1, digit_values));
    const ArgumentList common{entries_, shift, digits, levels_};
    arrays_.launch(kernels.count_digits, tiles, common);
    scan(0, digits * tiles.count);
    arrays_.launch(kernels.place_entries, tiles, {common, spare_});
    std::swap(entries_, spare_);
  }
}

std::vector<int64_t> RadixSort::counts(int64_t keys) {
  arrays_.launch(kernels().find_ends, arrays_.groups(keys),
                 {entries_, keys, arrays_.reserve(ends_, ValueType::int64, keys)});
  std::vector<int64_t> counts(keys);
  read(arrays_.queue(), ends_, counts.data(), keys);
  std::adjacent_difference(counts.begin(), counts.end(), counts.begin());
  return counts;
}

void RadixSort::scan(int64_t first, int64_t count) {
  const int64_t runs = divide_up(count, run_length);
  if (runs > 1) {
    kernels().sum_runs.launch(arrays_.queue(), arrays_.groups(runs), count, levels_, first);
    scan(first + count, runs);
  }
  kernels().scan_runs.launch(arrays_.queue(), arrays_.groups(runs), count, levels_, first);
}

const RadixSort::Kernels &RadixSort::kernels() {
  if (!kernels_) {
    const Source source = radix_sort_source(arrays_.for_cpu());
    const auto kernel = [&](const char *name) { return Kernel(arrays_.device(), source, name); };
    kernels_.emplace(Kernels{kernel("count_digits"), kernel("place_entries"), kernel("sum_runs"),
                             kernel("scan_runs"), kernel("find_ends")});
  }
  return *kernels_;
}

} // namespace ferry::particles
