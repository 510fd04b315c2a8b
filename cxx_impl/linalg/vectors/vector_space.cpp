#include "linalg/vectors/vector_space.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::linalg {

Source vector_source(const WorkGroups &work_groups) {
  return work_groups.source().include("linalg/vectors.cl");
}

VectorSpace VectorSpace::resized(int64_t size) const {
  VectorSpace space = *this;
  space.size_ = size;
  if (space.groups().count > groups().count) {
    space.partial_dots_ = doubles(2 * space.groups().count);
  }
  return space;
}

void VectorSpace::combine(const Buffer &out, Term first, Term second, Term third) const {
  combine_.launch(queue(), groups(), size(), first.factor, first.vector, second.factor,
                  second.vector, third.factor, third.vector, out);
}

std::array<double, 2> VectorSpace::dots(const Buffer &x, const Buffer &y, const Buffer &z) {
  dot_products_.launch(queue(), groups(), size(), x, y, z, partial_dots_);
  std::array<double, 2> sums{};
  finish_sums(partial_dots_, sums);
  return sums;
}

void VectorSpace::finish_sums(const Buffer &partials, std::span<double> sums) {
  std::copy_n(finish_on_device(partials, sums.size(), 0), sums.size(), sums.begin());
  partition_.sum(sums);
}

void VectorSpace::reduce(const Buffer &partials, std::span<double> maxima, std::span<double> sums) {
  const double *results = finish_on_device(partials, maxima.size() + sums.size(), maxima.size());
  std::transform(results, results + maxima.size(), maxima.begin(), std::negate());
  std::copy_n(results + maxima.size(), sums.size(), sums.begin());
  partition_.minimum(maxima);
  std::ranges::transform(maxima, maxima.begin(), [](double value) { return std::abs(value); });
  if (!sums.empty()) {
    partition_.sum(sums);
  }
}

const double *VectorSpace::finish_on_device(const Buffer &partials, size_t count,
                                            size_t maximum_count) {
  finish_reduction_.launch(queue(), work_groups_.one_each(static_cast<int64_t>(count)), partials,
                           static_cast<int32_t>(groups().count),
                           static_cast<int32_t>(maximum_count), sums_);
  read(queue(), sums_, host_sums_->data(), static_cast<int64_t>(count));
  return static_cast<const double *>(host_sums_->data());
}

} // namespace ferry::linalg
