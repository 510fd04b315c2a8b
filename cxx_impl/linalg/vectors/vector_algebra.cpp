#include "linalg/vectors/vector_algebra.hpp"

#include "core/array_length.hpp"
#include "runtime/memory/transfer.hpp"

#include <cmath>

namespace ferry::linalg {
namespace {

/// If the largest value is within this factor of 1, no square that matters overflows or underflows.
constexpr double safe_range = 0x1p400;
/// Brings any other largest value into that range, or near enough for the same.
constexpr double rescaling = 0x1p600;

int64_t checked_vector_length(const Queue &queue, int64_t size) {
  require_array_length(size, "count");
  queue.device().require_double("vectors");
  return size;
}

} // namespace

Source norms_source(const WorkGroups &work_groups) {
  return work_groups.source().include("linalg/norms.cl");
}

VectorAlgebra::VectorAlgebra(std::shared_ptr<Queue> queue, int64_t size)
    : queue_(std::move(queue)), space_(*queue_, checked_vector_length(*queue_, size), alone_) {}

VectorAlgebra::VectorAlgebra(std::shared_ptr<Queue> queue, int64_t size, Partition &partition)
    : queue_(std::move(queue)), space_(*queue_, size, partition) {
  std::vector<int32_t> is_owned;
  for (int64_t equation = 0; equation < size && !partition.is_alone(); ++equation) {
    is_owned.push_back(partition.owns(equation) ? 1 : 0);
  }
  is_owned_ = upload(*queue_, is_owned);
}

void VectorAlgebra::axpby(double a, const Buffer &x, double b, const Buffer &y) const {
  require(std::isfinite(a), "a is ", a, "; it must be finite");
  require(std::isfinite(b), "b is ", b, "; it must be finite");
  require_vectors(x, y);
  require(overlap(x, 1, y, 1) || !overlap(x, space_.size(), y, space_.size()),
          "y overlaps a part of x; give the same buffer or one apart from it");
  space_.combine(y, {a, x}, {b, y});
}

double VectorAlgebra::dot(const Buffer &x, const Buffer &y) {
  // Adding up the first measure is useless, but spares the ranks a meeting for its maximum.
  std::array<double, 3> sums{};
  begin_measures(x, y, 1);
  space_.partition().together([&] { space_.finish_sums(partials_, sums); });
  return sums[2];
}

double VectorAlgebra::norm(Norm kind, const Buffer &x) {
  const auto [largest, sum, square] = measure(x, 1);
  if (kind == Norm::one || std::isnan(sum)) {
    return sum;
  }
  if (kind == Norm::max || largest == 0) {
    return largest;
  }
  if (largest >= 1 / safe_range && largest <= safe_range) {
    return std::sqrt(square);
  }
  const double scale = largest < 1 ? rescaling : 1 / rescaling;
  return std::sqrt(measure(x, scale).dot) / scale;
}

void VectorAlgebra::axpby_host(double a, const double *x, int64_t x_count, double b, double *y,
                               int64_t y_count) {
  host_form_.run(
      *queue_,
      {input("x", "x_count", x, x_count),
       {"y", "y_count", y, y_count, space_.size(), ValueType::float64, HostArray::Access::update}},
      [&](std::span<const Buffer> buffers) { axpby(a, buffers[0], b, buffers[1]); });
}

double VectorAlgebra::dot_host(const double *x, int64_t x_count, const double *y, int64_t y_count) {
  double result = 0;
  space_.partition().run_on_host(
      host_form_, *queue_, {input("x", "x_count", x, x_count), input("y", "y_count", y, y_count)},
      [&](std::span<const Buffer> buffers) { result = dot(buffers[0], buffers[1]); });
  return result;
}

double VectorAlgebra::norm_host(Norm kind, const double *x, int64_t count) {
  double result = 0;
  space_.partition().run_on_host(
      host_form_, *queue_, {input("x", "count", x, count)},
      [&](std::span<const Buffer> buffers) { result = norm(kind, buffers[0]); });
  return result;
}

void VectorAlgebra::begin_measures(const Buffer &x, const Buffer &y, double scale) {
  space_.partition().agree([&] {
    require_vectors(x, y);
    measure_.launch(*queue_, space_.groups(), space_.size(), int32_t{is_owned_.count() > 0},
                    is_owned_, scale, x, y, partials_);
  });
}

VectorAlgebra::Measures VectorAlgebra::measure(const Buffer &x, double scale) {
  begin_measures(x, x, scale);
  double largest = 0;
  std::array<double, 2> sums{};
  space_.partition().together([&] { space_.reduce(partials_, {&largest, 1}, sums); });
  return {largest, sums[0], sums[1]};
}

void VectorAlgebra::require_vectors(const Buffer &x, const Buffer &y) const {
  x.require_holds(space_.device(), ValueType::float64, space_.size(), "x");
  y.require_holds(space_.device(), ValueType::float64, space_.size(), "y");
}

HostArray VectorAlgebra::input(std::string_view name, std::string_view count_name,
                               const double *values, int64_t count) const {
  return {
      name, count_name, values, count, space_.size(), ValueType::float64, HostArray::Access::read};
}

} // namespace ferry::linalg
