// The global numbers of the nodes or the equations of a part of a model. The part numbers them
// locally in ascending order, which keeps neighbours together. All numbers count from 0, and memory
// is proportional to the part.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace ferry::fem {

class GlobalNumbers {
public:
  static constexpr int32_t absent = -1;

  /// `numbers` may be in any order and have repeats. Negative ones are left out.
  explicit GlobalNumbers(std::span<const int32_t> numbers);

  int64_t size() const { return std::ssize(sorted_); }
  int32_t global(int64_t local) const { return sorted_[local]; }
  /// `absent` if the part does not have the number.
  int32_t local(int32_t global) const {
    if (sorted_.empty() || global < sorted_.front() || global > sorted_.back()) {
      return absent;
    }
    const size_t bucket = bucket_of(global);
    const auto found = std::lower_bound(sorted_.begin() + bucket_starts_[bucket],
                                        sorted_.begin() + bucket_starts_[bucket + 1], global);
    return *found == global ? static_cast<int32_t>(found - sorted_.begin()) : absent;
  }

private:
  size_t bucket_of(int32_t global) const { return (global - sorted_.front()) >> shift_; }

  std::vector<int32_t> sorted_;
  /// A bucket spans 2^shift_ numbers, and shortens the search to about one of them.
  std::vector<int32_t> bucket_starts_;
  int shift_ = 0;
};

} // namespace ferry::fem
