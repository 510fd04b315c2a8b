#include "fem/mesh/global_numbers.hpp"

#include <iterator>
#include <numeric>

namespace ferry::fem {
namespace {

std::vector<int32_t> sorted_without_repeats(std::span<const int32_t> numbers) {
  int64_t least = INT32_MAX;
  int64_t greatest = -1;
  for (const int32_t number : numbers) {
    least = number >= 0 ? std::min<int64_t>(least, number) : least;
    greatest = std::max<int64_t>(greatest, number);
  }
  std::vector<int32_t> sorted;
  // Marking is much faster than sorting, and takes little memory unless the numbers are far apart.
  if (greatest >= least && greatest - least < 32 * std::ssize(numbers)) {
    std::vector<bool> is_present(greatest - least + 1);
    for (const int32_t number : numbers) {
      if (number >= 0) {
        is_present[number - least] = true;
      }
    }
    for (int64_t number = least; number <= greatest; ++number) {
      if (is_present[number - least]) {
        sorted.push_back(static_cast<int32_t>(number));
      }
    }
  } else {
    std::ranges::copy_if(numbers, std::back_inserter(sorted), [](int32_t n) { return n >= 0; });
    std::ranges::sort(sorted);
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  }
  sorted.shrink_to_fit();
  return sorted;
}

} // namespace

GlobalNumbers::GlobalNumbers(std::span<const int32_t> numbers)
    : sorted_(sorted_without_repeats(numbers)) {
  if (sorted_.empty()) {
    return;
  }
  while (bucket_of(sorted_.back()) > sorted_.size()) {
    ++shift_;
  }
  bucket_starts_.resize(bucket_of(sorted_.back()) + 2);
  for (const int32_t number : sorted_) {
    ++bucket_starts_[bucket_of(number) + 1];
  }
  std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
}

} // namespace ferry::fem
