#include "linalg/merging/merged_parts.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::linalg {

Source merging_source(const WorkGroups &work_groups) {
  return work_groups.source().include("linalg/merging.cl");
}

MergedParts::MergedParts(const std::shared_ptr<Queue> &queue, MergePlan plan,
                         std::vector<Structure::Origin> origins)
    : source_(merging_source(WorkGroups(queue->device()))),
      add_values_(queue->device(), source_, "add_part_values"),
      add_items_(queue->device(), source_, "add_part_items"),
      take_items_(queue->device(), source_, "take_part_items") {
  auto structure = std::make_shared<Structure>(
      queue, upload_pattern(*queue, plan.pattern),
      Numbering(std::move(plan.given_equations), std::move(plan.is_prescribed), plan.pattern), 0);
  structure->origin_of = [firsts = std::move(origins),
                          copies = std::move(plan.origins)](int32_t equation) {
    const auto [part, own] = copies[equation];
    return Structure::Origin{firsts[part].rank, firsts[part].number + own};
  };
  structure_ = std::move(structure);
  if (!plan.edge_ends.empty()) {
    edge_ends_ = upload(*queue, plan.edge_ends);
  }
  const auto upload_map = [&](const ItemMap &map) {
    return DeviceItemMap{upload(*queue, map.places), upload(*queue, map.roles)};
  };
  for (PartMap &map : plan.parts) {
    value_count_ += map.blocks.block_count() * plan.pattern.components * plan.pattern.components;
    const DeviceItemMap equations = upload_map(map.equations);
    parts_.push_back({std::move(map.equations.places), equations, upload_map(map.nodes),
                      upload(*queue, map.blocks.row_starts), upload(*queue, map.blocks.columns),
                      upload(*queue, map.row_counts)});
  }
}

void MergedParts::add_values(int part, Run values, const Buffer &merged) const {
  const Structure &s = *structure_;
  const Part &map = parts_[part];
  const int64_t count = map.nodes.places.count();
  const int32_t lanes = s.work_groups().is_for_cpu() ? 1 : s.components > 1 ? 32 : 8;
  add_values_.launch(*s.queue, s.groups_for(count * lanes), count, s.components, lanes,
                     map.row_starts, map.block_places, map.nodes.places, map.row_counts,
                     values.buffer, values.first, s.row_starts, merged);
}

void MergedParts::add_vectors(int part, Run vectors, int64_t vector_count, int32_t added,
                              const Buffer &merged, int32_t refused, const Buffer &finding) const {
  const Structure &s = *structure_;
  const auto &[places, roles] = parts_[part].equations;
  add_items_.launch(*s.queue, s.groups_for(places.count() * vector_count), places.count(),
                    int32_t{1}, vector_count, places, roles, added, refused, vectors.buffer,
                    vectors.first, s.equation_count(), merged, refused != 0 ? finding : s.ties);
}

void MergedParts::add_coordinates(int part, Run coordinates, int32_t dimensions,
                                  const Buffer &merged) const {
  const Structure &s = *structure_;
  const auto &[places, roles] = parts_[part].nodes;
  add_items_.launch(*s.queue, s.groups_for(places.count() * dimensions), places.count(), dimensions,
                    int64_t{1}, places, roles, merge_role::primary, int32_t{0}, coordinates.buffer,
                    coordinates.first, s.node_count(), merged, s.ties);
}

void MergedParts::take_vectors(int part, const Buffer &merged, int64_t vector_count,
                               Run vectors) const {
  const Structure &s = *structure_;
  const Buffer &places = parts_[part].equations.places;
  take_items_.launch(*s.queue, s.groups_for(places.count() * vector_count), places.count(),
                     vector_count, places, s.equation_count(), merged, vectors.buffer,
                     vectors.first);
}

} // namespace ferry::linalg
