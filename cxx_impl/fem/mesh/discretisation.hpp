// The discretisation of a plan: its elements, the coordinates of their nodes, the equation numbers
// and the sparsity pattern. It knows nothing of the physics but the number of components.
#pragma once

#include "fem/cached.hpp"
#include "fem/elements/catalogue.hpp"
#include "fem/mesh/coordinates.hpp"
#include "fem/mesh/equation_map.hpp"
#include "fem/mesh/pattern.hpp"
#include "fem/planning_source.hpp"
#include "linalg/sparse/structure.hpp"

#include <variant>

namespace ferry::fem {

/// In the order of ferry_mesh_array.
enum class MeshArray : int32_t { connectivity = 1, coordinates, equations };

/// In the order of ferry_element_array.
enum class ElementArray : int32_t { stiffness_matrices = 1, mass_matrices, load_vectors };

class Discretisation {
public:
  /// Queues a kernel that checks one group of elements; see check_elements().
  using LaunchCheck = std::function<void(size_t group, const Buffer &faults)>;

  Discretisation(std::shared_ptr<Queue> queue, int32_t dimensions, int32_t components,
                 int64_t node_count, int32_t base);
  Discretisation(const Discretisation &) = delete;
  Discretisation &operator=(const Discretisation &) = delete;

  Queue &queue() const { return *queue_; }
  VectorKernels &kernels() { return kernels_; }
  VectorKernels &planning_kernels() { return planning_kernels_; }
  int32_t components() const { return components_; }
  const Mesh &mesh() const { return mesh_; }
  Catalogue &catalogue() { return catalogue_; }
  Coordinates &coordinates() { return coordinates_; }
  const Equations &equations() const { return equations_; }
  const EquationMap &equation_map();
  /// The number of values in such an array.
  int64_t count_of(ElementArray array) const;

  /// 0 if the array has no padding.
  int64_t leading_dimension(MeshArray array) const;
  void set_leading_dimension(MeshArray array, int64_t leading_dimension);
  /// Fails once anything has been given for the nodes.
  void set_part(const IntegerArray &nodes);
  void add_elements(ElementType type, int32_t gauss_points, const IntegerArray &connectivity);
  void set_element_labels(const IntegerArray &labels) { mesh_.set_labels(labels); }
  void set_equations(const IntegerArray &numbers, bool by_element);
  void set_prescribed(const IntegerArray &nodes, const IntegerArray &components,
                      const double *values);

  /// Changes with the elements and with the coordinates.
  Revisions geometry_revisions() const { return {mesh_.revision(), coordinates_.revision()}; }
  /// Fails if an element is invalid. It checks, and waits, only if the geometry has changed.
  void require_valid_elements(const LaunchCheck &launch_check);

  /// That of a group of elements, which is uploaded at its first use.
  const Buffer &connectivity(size_t group);
  Incidences find_incidences(size_t group);
  /// Those of each group.
  std::vector<Incidences> find_incidences();
  std::shared_ptr<const linalg::Structure> make_structure(const linalg::DevicePattern &pattern,
                                                          linalg::Numbering numbering) const;
  /// From then on, the elements and the equation numbers cannot change.
  void fix_structure(std::shared_ptr<const linalg::Structure> structure) {
    structure_ = std::move(structure);
  }
  /// What the plan's matrices share. It is null until the first is made.
  const std::shared_ptr<const linalg::Structure> &structure() const { return structure_; }

private:
  /// Fails if the structure is fixed. The message names `subject` as what cannot change.
  void require_no_structure(std::string_view subject) const;

  std::shared_ptr<Queue> queue_;
  VectorKernels kernels_{*queue_, vectors_source};
  VectorKernels planning_kernels_{*queue_, planning_source};
  int32_t components_;
  Mesh mesh_;
  Catalogue catalogue_;
  Coordinates coordinates_;
  Equations equations_{mesh_, components_};
  int64_t connectivity_dimension_ = 0;
  int64_t equations_dimension_ = 0;
  std::shared_ptr<const linalg::Structure> structure_;
  Cached<std::vector<Buffer>> connectivities_;
  Cached<EquationMap> equation_map_;
  Cached<std::monostate> passed_check_;
  Buffer element_faults_;
};

} // namespace ferry::fem
