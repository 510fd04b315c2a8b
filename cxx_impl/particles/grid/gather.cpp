#include "particles/grid/gather.hpp"

#include "core/real_arguments.hpp"

#include <algorithm>

namespace ferry::particles {
namespace {

constexpr int64_t max_row_groups = 8192;

} // namespace

Source gather_source(ValueType type, bool for_cpu) {
  return particle_macros(type, for_cpu).include("particles/gather.cl");
}

void require_field_start(Quantity first) {
  require(first == Quantity::ex || first == Quantity::bx, "first is ", name_of(first),
          "; it must be FERRY_PARTICLE_EX or FERRY_PARTICLE_BX");
}

Fields Gather::interleave(const Window &window, const Fields &fields, const Layout &layout) {
  arrays_.reserve(interleaved_, arrays_.type(),
                  fields.components * std::max<int64_t>(window.count(), 1));
  if (window.count() > 0) {
    const auto held = narrowed(window.held);
    const Groups groups =
        arrays_.groups(window.count(), std::min(window.owned[1] * window.owned[2], max_row_groups));
    const ArgumentList arguments{held[0],
                                 held[1],
                                 narrowed(window.owned),
                                 fields.arguments(),
                                 layout.first(),
                                 layout.strides()[1],
                                 layout.strides()[2],
                                 interleaved_};
    arguments.launch(kernels().interleave, arrays_.queue(), groups);
  }
  return {interleaved_, interleaved_, 3, fields.components, fields.components, 1};
}

Fields Gather::arranged(const Grid &grid, const Fields &fields) {
  // On a GPU, a particle gains about as much time as the copy takes for this many nodes.
  const int64_t nodes_per_particle = arrays_.for_cpu() ? 1 : 6;
  const int64_t bytes = fields.components * grid.count() * traits(arrays_.type()).bytes;
  const bool pays = arrays_.count() >= grid.count() / nodes_per_particle &&
                    bytes <= arrays_.device().properties().max_buffer_bytes / 2;
  return pays ? interleave(grid.whole(), fields, Layout({grid.shape.begin(), grid.shape.end()}))
              : fields;
}

void Gather::count_strays(const Grid &grid, const Window &window) {
  const ArgumentList arguments{arrays_.vector(Quantity::x), grid.arguments(window)};
  tallies_.launch(kernels().count_strays, arguments, arrays_.groups(arrays_.count()));
}

void Gather::gather(const Grid &grid, const Window &window, const Fields &field, Quantity first) {
  const ArgumentList arguments{arrays_.vector(Quantity::x), arrays_.vector(first),
                               grid.arguments(window), field.arguments()};
  tallies_.launch(kernels().gather, arguments, arrays_.groups(arrays_.count()));
}

void Gather::check_advance(double kick_time, double drift_time) const {
  require_finite(kick_time, "kick_time");
  require_finite(drift_time, "drift_time");
  arrays_.vector(Quantity::x);
  arrays_.vector(Quantity::px);
  pusher_.field_arguments(kick_time);
}

void Gather::advance(const Grid &grid, const Window &window, const Fields &fields, double kick_time,
                     double drift_time) {
  check_advance(kick_time, drift_time);
  const int32_t are_packed = arrays_.are_packed(Quantity::x, Quantity::pz) ? 1 : 0;
  const ArgumentList arguments{
      arrays_.vector(Quantity::x),        arrays_.vector(Quantity::px), are_packed,
      pusher_.field_arguments(kick_time), grid.arguments(window),       fields.arguments(),
      speed_of_light * drift_time};
  tallies_.launch(kernels().advance, arguments, arrays_.groups(arrays_.count()));
}

const Gather::Kernels &Gather::kernels() {
  if (!kernels_) {
    const Source source = gather_source(arrays_.type(), arrays_.for_cpu());
    const auto kernel = [&](const char *name) { return Kernel(arrays_.device(), source, name); };
    kernels_.emplace(
        Kernels{kernel("interleave"), kernel("count_strays"), kernel("gather"), kernel("advance")});
  }
  return *kernels_;
}

} // namespace ferry::particles
