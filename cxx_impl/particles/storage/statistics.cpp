#include "particles/storage/statistics.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::particles {
namespace {

/// This does not depend on the device, so that sums do not change with the number of cores.
constexpr int64_t max_groups = 512;

constexpr size_t triangle_index(size_t a, size_t b) {
  return std::max(a, b) * (std::max(a, b) + 1) / 2 + std::min(a, b);
}

template <class Part, class Fold>
Part fold_parts(std::span<const Part> parts, Fold fold) {
  Part total = parts.front();
  for (const Part &part : parts.subspan(1)) {
    std::ranges::transform(total, part, total.begin(), fold);
  }
  return total;
}

Moments moments_about(const std::array<double, 6> &centre, double weight_scale,
                      const Products &sums) {
  Moments moments{.weight = sums[0] / weight_scale};
  if (moments.weight == 0) {
    return moments;
  }
  const auto average = [&](size_t a, size_t b) { return sums[triangle_index(a, b)] / sums[0]; };
  for (size_t a = 0; a < 6; ++a) {
    moments.mean[a] = centre[a] + average(a + 1, 0);
    for (size_t b = 0; b < 6; ++b) {
      moments.covariance[6 * a + b] = average(a + 1, b + 1) - average(a + 1, 0) * average(b + 1, 0);
    }
  }
  return moments;
}

} // namespace

Source statistics_source(ValueType type, bool for_cpu) {
  return particle_macros(type, for_cpu).include("particles/statistics.cl");
}

Extremes combine(std::span<const Extremes> parts) {
  return fold_parts(parts, std::ranges::min);
}

Products combine(std::span<const Products> parts) {
  return fold_parts(parts, std::plus());
}

Bounds bounds_of(const Extremes &extremes) {
  return {{extremes[0], extremes[1], extremes[2]}, {-extremes[3], -extremes[4], -extremes[5]}};
}

Moments moments_of(const std::function<Products(const std::array<double, 6> &, double)> &products) {
  double weight_scale = 1;
  const auto about = [&](const std::array<double, 6> &centre) {
    return moments_about(centre, weight_scale, products(centre, weight_scale));
  };
  Moments first = about({});
  // Products with extreme weights underflow or overflow, so those are scaled to a sum near 1.
  if (first.weight != 0 && std::abs(std::logb(first.weight)) > 100) {
    weight_scale = std::ldexp(1.0, -std::clamp(std::ilogb(first.weight), -1000, 1000));
    first = about({});
  }
  // A second pass, about the mean, keeps the digits of a small bunch that is far from the origin.
  return about(first.mean);
}

template <class Part>
Part Statistics::reduce(const Kernel &kernel, const ArgumentList &arguments) {
  const Buffer &results = resources().results;
  const Groups groups = arrays_.groups(arrays_.count(), max_groups);
  arrays_.launch(kernel, groups, {arguments, results});
  std::vector<Part> parts(groups.count);
  read(arrays_.queue(), results, parts.data(), groups.count * std::ssize(parts[0]));
  return combine(std::span<const Part>(parts));
}

Extremes Statistics::extremes() {
  return reduce<Extremes>(resources().find_bounds, arrays_.vector(Quantity::x));
}

Products Statistics::products(const std::array<double, 6> &centre, double weight_scale) {
  return reduce<Products>(resources().sum_products,
                          {arrays_.vector(Quantity::x), arrays_.vector(Quantity::px),
                           arrays_.column_or_default(Quantity::weight), weight_scale, centre});
}

const Statistics::Resources &Statistics::resources() {
  if (!resources_) {
    Device &device = arrays_.device();
    const Source source = statistics_source(arrays_.type(), arrays_.for_cpu());
    resources_.emplace(
        Resources{{device, source, "find_bounds"},
                  {device, source, "sum_products"},
                  {device, ValueType::float64, max_groups * std::ssize(Products{})}});
  }
  return *resources_;
}

} // namespace ferry::particles
