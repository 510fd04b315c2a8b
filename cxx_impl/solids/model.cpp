#include "solids/model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ferry::solids {
namespace {

/// Newton's method for the incompatible modes takes two passes if the material is linear.
constexpr int32_t max_mode_passes = 40;

/// A polynomial hash, whose values a double holds exactly.
double hashed(double hash, int64_t value) {
  return static_cast<double>((static_cast<int64_t>(hash) * 8191 + value) % 549'755'813'881);
}

} // namespace

Model::Model(fem::Fem &fem, const Options &options, MaterialTable &table,
             fem::VectorKernels &kernels)
    : fem_(fem), options_(options), table_(table), kernels_(kernels), is_linear_(!options.is_large),
      fingerprint_(hashed(options.is_large ? 1 : 2, static_cast<int64_t>(options.space))) {
  for (size_t index = 0; index < fem.mesh().groups().size(); ++index) {
    const std::vector<int32_t> materials = materials_of(fem.mesh().groups()[index]);
    const std::set<int32_t> distinct(materials.begin(), materials.end());
    int32_t kept_count = 0;
    for (const int32_t material : distinct) {
      kept_count = std::max(kept_count, table.find(material)->routine.kept_count());
    }
    const ElementSet &set = sets_.emplace_back(queue_, options, fem.quadrature().groups()[index],
                                               materials, table.on_device().moduli, kept_count);
    for (const int32_t material : distinct) {
      check_material(material, set);
      const Routine &routine = table.find(material)->routine;
      is_linear_ &= routine.law == Law::hooke && set.formulation() == Formulation::plain;
      fingerprint_ = hashed(hashed(fingerprint_, static_cast<int64_t>(routine.law)), material);
      used_materials_.insert(material);
    }
    fingerprint_ = hashed(fingerprint_, static_cast<int64_t>(set.formulation()));
    fingerprint_ = hashed(hashed(fingerprint_, set.group().size()), set.history_count());
  }
}

double Model::fingerprint() const {
  double hash = fingerprint_;
  for (const fem::ElementGroup &group : fem_.mesh().groups()) {
    for (const std::vector<int32_t> *numbers : {&group.nodes, &group.positions}) {
      hash = std::accumulate(numbers->begin(), numbers->end(), hash, hashed);
    }
  }
  return std::accumulate(element_materials_.begin(), element_materials_.end(), hash, hashed);
}

std::vector<int32_t> Model::plan_materials() const {
  std::vector<int32_t> materials = fem_.form().fields().element_materials();
  materials.resize(fem_.mesh().element_count());
  return materials;
}

bool Model::fits_plan() {
  // The caller may give the same numbers again, or take back a change that was refused.
  const int64_t revision = fem_.form().fields().element_materials_revision();
  if (revision != materials_revision_ && plan_materials() == element_materials_) {
    materials_revision_ = revision;
  }
  return revision == materials_revision_ && fem_.mesh().revision() == mesh_revision_;
}

std::vector<int32_t> Model::materials_of(const fem::ElementGroup &group) const {
  std::vector<int32_t> materials;
  for (const int32_t position : group.positions) {
    const int32_t material = element_materials_[position];
    if (table_.find(material) == nullptr) {
      fail(Status::state, "element ", fem_.mesh().label(position), " has material ",
           int64_t{material} + options_.base, ", which has no law; call ferry_body_set_material");
    }
    materials.push_back(material);
  }
  return materials;
}

void Model::check_material(int32_t index, const ElementSet &set) const {
  if (table_.find(index)->routine.law == Law::vumat && options_.tangent != Tangent::none) {
    fail(Status::state, "material ", index + options_.base,
         " is a VUMAT, which gives no tangent; call ferry_body_set_tangent with FERRY_NO_TANGENT");
  }
  if (set.formulation() == Formulation::incompatible_modes && options_.tangent == Tangent::none) {
    fail(Status::state, "FERRY_INCOMPATIBLE_MODES cannot be used with FERRY_NO_TANGENT, since the "
                        "modes are found from the tangent");
  }
  if (set.formulation() == Formulation::one_point) {
    table_.require_moduli(index, "the hourglass control of bricks with one point");
  }
}

void Model::complete() {
  if (is_complete_) {
    return;
  }
  passes_.clear();
  for (size_t index = 0; index < sets_.size(); ++index) {
    const fem::ElementGroup &group = fem_.mesh().groups()[index];
    const std::vector<int32_t> materials = materials_of(group);
    std::vector<Routine> routines;
    std::vector<std::vector<int32_t>> lists;
    std::map<int32_t, size_t> list_of_material;
    for (int32_t element = 0; element < group.size(); ++element) {
      const auto [entry, is_new] = list_of_material.try_emplace(materials[element]);
      if (is_new) {
        const Routine &routine = table_.find(materials[element])->routine;
        entry->second = std::ranges::find(routines, routine) - routines.begin();
        if (entry->second == routines.size()) {
          routines.push_back(routine);
          lists.emplace_back();
        }
      }
      lists[entry->second].push_back(element);
    }
    for (size_t list = 0; list < lists.size(); ++list) {
      passes_.emplace_back(fem_, options_, sets_[index], group, routines[list], lists[list]);
    }
    sets_[index].allocate();
  }
  is_complete_ = true;
}

void Model::find_kinematics(const Buffer &displacement, bool restarts_modes) {
  const fem::Coordinates &coordinates = fem_.discretisation().coordinates();
  const bool is_new = coordinates_revision_ != coordinates.revision();
  faults_.clear();
  for (ElementSet &set : sets_) {
    if (is_new) {
      set.prepare(coordinates.values());
    }
    set.find_kinematics(coordinates.values(), displacement, is_new || options_.is_large,
                        restarts_modes, faults_.buffer());
  }
  coordinates_revision_ = coordinates.revision();
}

void Model::restore_geometry(const Buffer &displacement) {
  find_kinematics(displacement, true);
}

std::optional<Fault> Model::update(const Buffer &displacement, const Clock &clock, double dt) {
  const bool has_modes = std::ranges::any_of(sets_, [](const ElementSet &set) {
    return set.formulation() == Formulation::incompatible_modes;
  });
  for (int32_t pass = 1;; ++pass) {
    find_kinematics(displacement, pass == 1);
    for (MaterialPass &each : passes_) {
      each.run(table_.on_device(), displacement, clock, dt);
    }
    for (ElementSet &set : sets_) {
      set.balance_modes(pass == 1, faults_.buffer());
    }
    const bool has_element_faults = options_.is_large || has_modes;
    if (has_element_faults) {
      faults_.read();
      if (std::optional<Fault> fault = faults_.inversion()) {
        return fault;
      }
    }
    std::optional<Fault> gravest;
    for (MaterialPass &each : passes_) {
      if (std::optional<Fault> fault = each.find_fault();
          fault && (!gravest || fault->gravity() < gravest->gravity())) {
        gravest = std::move(fault);
      }
    }
    if (gravest || !has_modes || !faults_.has_imbalance()) {
      return gravest;
    }
    if (pass == max_mode_passes) {
      return faults_.imbalance();
    }
  }
}

void Model::commit() {
  for (ElementSet &set : sets_) {
    set.commit();
  }
}

void Model::assemble(History history, linalg::Matrix &matrix) {
  if (TangentTiles::suit(sets_, options_)) {
    (tiles_ ? *tiles_ : tiles_.emplace(fem_, options_, sets_)).assemble(history, matrix);
    return;
  }
  fem_.matrix_assembler().sum_rows(
      [&](fem::DeviceGroup &group, const fem::RowPlan::Chunk &chunk, const Buffer &out) {
        sets_[&group - fem_.quadrature().groups().data()].integrate_tangent(history, chunk, out);
      },
      matrix);
}

void Model::sum_vectors(const std::function<void(ElementSet &)> &integrate,
                        const Buffer &by_unknown) {
  if (sets_.empty()) {
    const double zero = 0;
    fill(queue_, by_unknown, run_of(fem_.unknown_count()), &zero);
  }
  for (ElementSet &set : sets_) {
    integrate(set);
    set.sum_at_nodes(kernels_, &set != &sets_.front(), by_unknown);
  }
}

} // namespace ferry::solids
