// Vectors that are filled once. Most of the time to fill a large one goes into page faults, so
// these ask for huge pages, and take the faults on several threads.
#pragma once

#include <cstdlib>
#include <vector>

namespace ferry {

/// Maps the pages of a range whose contents do not matter, if it is large.
void touch_pages(void *start, size_t bytes);

/// Appends zeros, up to that count.
template <class Value>
void resize_large(std::vector<Value> &values, size_t count) {
  values.reserve(count);
  touch_pages(values.data() + values.size(), (count - values.size()) * sizeof(Value));
  values.resize(count);
}

template <class Value>
std::vector<Value> large_zeros(size_t count) {
  std::vector<Value> values;
  resize_large(values, count);
  return values;
}

} // namespace ferry
