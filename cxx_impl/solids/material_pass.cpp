#include "solids/material_pass.hpp"

#include "solids/programs.hpp"

#include <algorithm>

namespace ferry::solids {

Kernel compile_material(Device &device, const Routine &routine, const Options &options,
                        bool is_fixed) {
  try {
    return {device, material_source(routine, options, is_fixed), "run_material"};
  } catch (const Error &error) {
    const std::string_view message = error.what();
    const size_t log = message.find('\n');
    if (error.status() != Status::build || routine.source.empty() ||
        log == std::string_view::npos) {
      throw;
    }
    fail(Status::build, "the material's source does not compile for ", device.label(), ':',
         message.substr(log));
  }
}

MaterialPass::MaterialPass(fem::Fem &fem, const Options &options, ElementSet &set,
                           const fem::ElementGroup &group, const Routine &routine,
                           const std::vector<int32_t> &elements)
    : fem_(fem), options_(options), set_(set), routine_(routine),
      kernel_(compile_material(queue_.device(), routine, options, set.is_fixed())),
      faults_(queue_, fem.mesh(), routine), elements_(upload(queue_, elements)) {
  std::vector<int32_t> labels;
  for (const int32_t position : group.positions) {
    labels.push_back(static_cast<int32_t>(fem.mesh().label(position)));
  }
  labels_ = upload(queue_, labels);
  if (routine.on_host.function != nullptr) {
    const std::vector<int32_t> starts = download<int32_t>(queue_, set.group().first_points);
    for (const int32_t element : elements) {
      first_points_.push_back(starts[element]);
    }
    strains_.resize(6 * elements.size() * set.points());
    responses_.resize(7 * strains_.size());
  }
  exchange_ = Buffer(queue_.device(), ValueType::float64, std::ssize(responses_));
}

void MaterialPass::run(const MaterialTable::OnDevice &table, const Buffer &displacement,
                       const Clock &clock, double dt) {
  const fem::DeviceGroup &group = set_.group();
  const int64_t count = elements_.count();
  const auto launch = [&](const auto &...more) {
    kernel_.launch(queue_, Groups::covering(divide_up(count, tile) * tile * set_.points()), count,
                   int32_t{options_.is_large}, int32_t{options_.space == fem::Space::plane_stress},
                   options_.tangent_width(), options_.dimensions(),
                   int32_t{options_.space == fem::Space::axisymmetric}, options_.base,
                   group.nodes_each(), set_.points(), set_.history_points(), set_.history_width(),
                   set_.geometry_width(), elements_, set_.materials(), labels_, group.first_points,
                   set_.point_order(), group.connectivity,
                   group.rule(fem::Term::stiffness).by_point,
                   fem_.discretisation().coordinates().values(), displacement, set_.geometry(),
                   table.property_starts, table.properties, set_.history(History::committed),
                   set_.history(History::trial), set_.tangents(), faults_.buffer(), clock.time,
                   clock.step_time, dt, clock.step, clock.increment, more...);
  };
  faults_.clear();
  host_fault_.reset();
  if (routine_.law == Law::umat) {
    launch(table.names);
  } else if (routine_.law == Law::vumat) {
    const fem::Fields &fields = fem_.form().fields();
    fields.require_complete(fem::Field::density);
    launch(table.names, group.positions, fields.values(fem::Field::density),
           static_cast<int32_t>(fields.location(fem::Field::density)));
  } else {
    if (routine_.on_host.function != nullptr) {
      launch(static_cast<int32_t>(routine_.law), 1, exchange_);
      run_on_host(clock);
    }
    launch(static_cast<int32_t>(routine_.law), 0, exchange_);
  }
}

void MaterialPass::run_on_host(const Clock &clock) {
  read(queue_, exchange_, strains_.data(), std::ssize(strains_));
  std::ranges::fill(responses_, 0);
  const size_t points = set_.points();
  for (size_t place = 0; place < strains_.size() / 6 && !host_fault_; ++place) {
    const int64_t point = first_points_[place / points] + static_cast<int64_t>(place % points);
    const int32_t outcome = routine_.on_host.function(
        point + options_.base, clock.commits + 1, &strains_[6 * place], &responses_[6 * place],
        &responses_[strains_.size() + 36 * place], routine_.on_host.data);
    if (outcome != 0) {
      host_fault_ =
          outcome < 0 ? routine_failed(fem_.mesh(), point) : cutback_asked(fem_.mesh(), point, 0.5);
    }
  }
  write(queue_, responses_.data(), exchange_, std::ssize(responses_));
}

std::optional<Fault> MaterialPass::find_fault() {
  faults_.read();
  return host_fault_ ? host_fault_ : faults_.of_routine();
}

} // namespace ferry::solids
