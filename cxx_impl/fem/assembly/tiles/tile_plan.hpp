// One tiling of a mesh on the device, with its kernels.
#pragma once

#include "fem/assembly/quadrature.hpp"
#include "fem/assembly/tiles/tiling.hpp"
#include "linalg/sparse/matrix.hpp"

namespace ferry::fem {

class TilePlan {
public:
  /// The first two outlive this, and the mesh's elements stay as they are.
  TilePlan(Discretisation &discretisation, Form &form, const linalg::DevicePattern &pattern,
           std::span<const Incidences> incidences, const tuning::Choice &choice);

  // For an isotropic physics. It reads only coordinates and materials, so these two do without
  // Quadrature, which would upload the whole mesh and compile another program.
  void require_valid_elements();
  void assemble_isotropic(const linalg::Matrix &matrix);

  /// For any other scalar physics.
  void assemble_scalar(Quadrature &quadrature, const linalg::Matrix &matrix);

private:
  struct Group {
    Buffer tile_starts;
    Buffer records;
    Buffer shapes; ///< The reference element's gradients, then its values.
    std::optional<Kernel> check = {};
    Cached<Buffer> materials = {};
    Cached<std::vector<Kernel>> kernels = {};
  };

  Source source(size_t group, bool in_local_memory) const;
  const std::vector<Kernel> &kernels(size_t group);
  /// Each element's index in the table of coefficients; or empty, if all have the first.
  const Buffer &materials(size_t group);

  Discretisation &discretisation_;
  Form &form_;
  Queue &queue_ = discretisation_.queue();
  const Mesh &mesh_ = discretisation_.mesh();
  Tiling tiling_;
  Buffer tile_nodes_;
  Groups tiles_;
  std::vector<Group> groups_;
};

} // namespace ferry::fem
