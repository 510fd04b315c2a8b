// What the caller gives over the mesh: materials, loads and state. The values are on the device.
#pragma once

#include "fem/cached.hpp"
#include "fem/forms/formulation.hpp"
#include "fem/mesh/mesh.hpp"
#include "fem/vector_kernels.hpp"

#include <optional>

namespace ferry::fem {

/// In the order of ferry_field.
enum class Field : int32_t {
  coefficients = 1,
  density,
  body_load,
  expansion,
  temperature,
  parameters,
  state
};

/// In the order of ferry_location.
enum class Location : int32_t { nowhere, uniform, by_material, by_element, by_point, by_node };

class Fields {
public:
  /// All three outlive this.
  Fields(VectorKernels &kernels, const Mesh &mesh, const Formulation &formulation);

  void set_element_materials(const IntegerArray &materials);
  void set(Field field, Location location, const Buffer &values);
  /// Messages call the array `name`.
  void set_host(Field field, Location location, std::span<const double> values,
                std::string_view name);
  /// Exchanges the state with `next`, which has the same size.
  void swap_state(Buffer &next);
  /// Drops the fields whose width has changed with the integrand.
  void drop_resized();

  /// Whether anything is set that has a value for each of the present elements.
  bool depends_on_elements() const;
  bool depends_on_nodes() const;
  /// Refuses a table by material that is too short for the elements' materials.
  void require_complete(Field field) const;
  /// The same for every field that the stiffness needs, each of which must be set. A state that
  /// is not set becomes zero.
  void require_coefficients();
  /// The same for thermal strain, which needs both of its fields.
  void require_thermal() const;

  /// The number of values that a field has at one place.
  int64_t width(Field field) const;
  Location location(Field field) const { return entry(field).location; }
  const Buffer &values(Field field) const { return entry(field).values; }
  /// The material of each element, from 0; or empty, if all have the first.
  const std::vector<int32_t> &element_materials() const { return element_materials_; }
  const Buffer &element_materials_on_device();
  int64_t element_materials_revision() const { return element_materials_revision_; }

private:
  struct Entry {
    Buffer values;
    Location location = Location::nowhere;
    int64_t width = 0;
  };

  const Entry &entry(Field field) const { return entries_.at(static_cast<size_t>(field) - 1); }
  Entry &entry(Field field) { return entries_.at(static_cast<size_t>(field) - 1); }
  /// How many of `given` values the field takes. Refuses too few, and a location it cannot have.
  int64_t count_needed(Field field, Location location, int64_t given, std::string_view name) const;
  /// Refuses values that the field cannot have, and converts materials to coefficients.
  void check(Field field, Location location, std::span<double> checked,
             std::string_view name) const;
  /// Whether check() would pass. It waits for the device.
  bool is_valid(Field field, const Buffer &values, int64_t count);
  /// Compiles a kernel of properties_source() at its first use.
  const Kernel &material_kernel(std::optional<Kernel> &kernel, const std::string &name);
  const Buffer &to_overwrite(Field field, Location location, int64_t count);

  VectorKernels &kernels_;
  Queue &queue_;
  const Mesh &mesh_;
  const Formulation &formulation_;
  std::array<Entry, static_cast<size_t>(Field::state)> entries_;
  std::vector<int32_t> element_materials_;
  int64_t element_materials_revision_ = 0;
  Cached<Buffer> element_materials_on_device_;
  std::optional<Kernel> check_materials_;
  std::optional<Kernel> convert_materials_;
  Buffer fault_;
  int64_t highest_material_at_ = 0; ///< An element's position.
};

} // namespace ferry::fem
