// The bounds of particles, and their weighted moments in the six coordinates v:
//
//   mean = sum(w v) / sum(w),  covariance = sum(w (v - mean) (v - mean)^T) / sum(w).
#pragma once

#include "particles/storage/arrays.hpp"

#include <functional>
#include <optional>

namespace ferry::particles {

Source statistics_source(ValueType type, bool for_cpu);

struct Bounds {
  Vector3 low, high;
};

struct Moments {
  double weight = 0;
  std::array<double, 6> mean{};
  std::array<double, 36> covariance{};
};

/// The least x, y, z, -x, -y and -z of some particles.
using Extremes = std::array<double, 6>;
/// The weighted sums of the products of 1 and the six coordinates, as a lower triangle.
using Products = std::array<double, 28>;

/// Each of these combines the results for parts of the particles, in their order.
Extremes combine(std::span<const Extremes> parts);
Products combine(std::span<const Products> parts);

Bounds bounds_of(const Extremes &extremes);
/// `products` takes the centre of the coordinates and a factor for the weights.
Moments moments_of(const std::function<Products(const std::array<double, 6> &, double)> &products);

class Statistics {
public:
  explicit Statistics(const Arrays &arrays) : arrays_(arrays) {}

  Bounds bounds() { return bounds_of(extremes()); }
  Moments moments() { return moments_of(std::bind_front(&Statistics::products, this)); }

  Extremes extremes();
  Products products(const std::array<double, 6> &centre, double weight_scale);

private:
  struct Resources {
    Kernel find_bounds, sum_products;
    Buffer results;
  };

  const Resources &resources();
  template <class Part>
  Part reduce(const Kernel &kernel, const ArgumentList &arguments);

  const Arrays &arrays_;
  std::optional<Resources> resources_;
};

} // namespace ferry::particles
