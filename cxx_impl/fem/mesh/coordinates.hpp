// A mesh's coordinates on the device, as (axis, node), from any of the ways that callers hold them.
#pragma once

#include "fem/mesh/mesh.hpp"
#include "fem/vector_kernels.hpp"

namespace ferry::fem {

/// In the order of ferry_coordinate_layout.
enum class CoordinateLayout : int32_t { axes_first = 1, nodes_first };

class Coordinates {
public:
  /// The kernels and the mesh outlive this.
  Coordinates(VectorKernels &kernels, const Mesh &mesh, int32_t dimensions)
      : kernels_(kernels), queue_(kernels.queue()), mesh_(mesh), dimensions_(dimensions) {}

  int32_t dimensions() const { return dimensions_; }
  int64_t leading_dimension() const { return leading_dimension_; }
  void set_leading_dimension(int64_t leading_dimension) { leading_dimension_ = leading_dimension; }
  void set(const Buffer &coordinates);
  void set_host(const double *coordinates, int64_t given);
  /// Both take an array for each of the dimensions.
  void set_axes(std::span<const Buffer> axes);
  void set_axes_host(std::span<const std::span<const double>> axes);
  void set_by_element(CoordinateLayout layout, std::span<const double> coordinates);

  void require_set() const;
  const Buffer &values() const {
    require_set();
    return *values_;
  }
  /// For the matrices, which may outlive the plan. The buffer is null until it is set.
  std::shared_ptr<const Buffer> shared_values() const { return values_; }
  int64_t revision() const { return revision_; }

private:
  int64_t count() const { return dimensions_ * mesh_.node_count(); }
  const Buffer &to_overwrite();

  VectorKernels &kernels_;
  Queue &queue_;
  const Mesh &mesh_;
  int32_t dimensions_;
  int64_t leading_dimension_ = 0;
  std::shared_ptr<Buffer> values_ = std::make_shared<Buffer>();
  int64_t revision_ = 0;
};

} // namespace ferry::fem
