// The elements and the material passes of a body, for one mesh and one choice of routines.
#pragma once

#include "solids/material_pass.hpp"
#include "solids/tangent_tiles.hpp"

#include <deque>
#include <set>

namespace ferry::solids {

class Model {
public:
  /// The arguments outlive this. Refuses elements and materials that do not suit the options.
  Model(fem::Fem &fem, const Options &options, MaterialTable &table, fem::VectorKernels &kernels);
  Model(const Model &) = delete;
  Model &operator=(const Model &) = delete;

  /// Whether the plan still has the elements and their materials that this was made for.
  bool fits_plan();
  /// The materials that some element has.
  const std::set<int32_t> &used_materials() const { return used_materials_; }
  /// Whether the stiffness is that of plain elements under Hooke's law at small strain.
  bool is_linear() const { return is_linear_; }
  /// A number that differs between models whose histories mean different things.
  double fingerprint() const;
  std::deque<ElementSet> &sets() { return sets_; }

  /// Allocates the records and compiles the materials, once. The calls below need that.
  void complete();
  /// Finds the trial history.
  std::optional<Fault> update(const Buffer &displacement, const Clock &clock, double dt);
  /// Makes the trial history the committed one.
  void commit();
  /// Finds the geometry of the committed history, and spoils the trial one.
  void restore_geometry(const Buffer &displacement);

  void assemble(History history, linalg::Matrix &matrix);
  /// Calls `integrate` for each set, and sums the vectors that it leaves.
  void sum_vectors(const std::function<void(ElementSet &)> &integrate, const Buffer &by_unknown);
  /// Launches a kernel of vectors.cl that takes POINT_PARAMETERS, and then `more`.
  template <class... More>
  void launch_at_points(const std::string &name, History history, int32_t width,
                        const Buffer &values, const More &...more) {
    for (const ElementSet &set : sets_) {
      kernels_.launch(name, set.group().size() * set.points(), set.points(), set.history_points(),
                      set.history_width(), history_slot::state(options_.is_large),
                      set.group().first_points, set.point_order(), set.materials(),
                      table_.on_device().state_counts, set.history(history), width, values,
                      more...);
    }
  }

private:
  std::vector<int32_t> plan_materials() const;
  /// The material of each element of a group.
  std::vector<int32_t> materials_of(const fem::ElementGroup &group) const;
  void check_material(int32_t index, const ElementSet &set) const;
  void find_kinematics(const Buffer &displacement, bool restarts_modes);

  fem::Fem &fem_;
  Queue &queue_ = fem_.discretisation().queue();
  const Options &options_;
  MaterialTable &table_;
  fem::VectorKernels &kernels_;
  int64_t mesh_revision_ = fem_.mesh().revision();
  int64_t materials_revision_ = fem_.form().fields().element_materials_revision();
  /// That of each element in the mesh.
  std::vector<int32_t> element_materials_ = plan_materials();
  std::set<int32_t> used_materials_;
  bool is_linear_;
  double fingerprint_ = 0; ///< Of all but the mesh.
  std::deque<ElementSet> sets_;
  std::deque<MaterialPass> passes_;
  std::optional<TangentTiles> tiles_;
  FaultRecord faults_{queue_, fem_.mesh(), {}};
  bool is_complete_ = false;
  /// That of the coordinates for which the sets are prepared.
  std::optional<int64_t> coordinates_revision_;
};

} // namespace ferry::solids
