// Linear combinations, dot products and norms of the caller's vectors.
#pragma once

#include "linalg/vectors/vector_space.hpp"

namespace ferry::linalg {

/// In the order of ferry_norm.
enum class Norm : int32_t { one = 1, two, max };

/// kernels/linalg/norms.cl
Source norms_source(const WorkGroups &work_groups);

class VectorAlgebra {
public:
  VectorAlgebra(std::shared_ptr<Queue> queue, int64_t size);
  /// For vectors that ranks share. A shared value counts once, and dot products and norms are
  /// collective. The partition outlives this. The constructor is not collective.
  VectorAlgebra(std::shared_ptr<Queue> queue, int64_t size, Partition &partition);

  /// y = a x + b y
  void axpby(double a, const Buffer &x, double b, const Buffer &y) const;
  double dot(const Buffer &x, const Buffer &y);
  double norm(Norm kind, const Buffer &x);

  void axpby_host(double a, const double *x, int64_t x_count, double b, double *y, int64_t y_count);
  double dot_host(const double *x, int64_t x_count, const double *y, int64_t y_count);
  double norm_host(Norm kind, const double *x, int64_t count);

private:
  struct Measures {
    double largest; ///< Of |x|, leaving out NaN.
    double sum;     ///< Of |x|.
    double dot;     ///< (scale x).(scale y)
  };

  void begin_measures(const Buffer &x, const Buffer &y, double scale);
  Measures measure(const Buffer &x, double scale);
  void require_vectors(const Buffer &x, const Buffer &y) const;
  HostArray input(std::string_view name, std::string_view count_name, const double *values,
                  int64_t count) const;

  std::shared_ptr<Queue> queue_;
  Partition alone_;
  VectorSpace space_;
  Kernel measure_{space_.device(), norms_source(space_.work_groups()), "measure_vectors"};
  Buffer partials_ = space_.doubles(3 * space_.groups().count);
  /// A flag for each value; empty on one rank.
  Buffer is_owned_{space_.device(), ValueType::int32, 0};
  HostForm host_form_;
};

} // namespace ferry::linalg
