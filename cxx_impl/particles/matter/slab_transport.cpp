#include "particles/matter/slab_transport.hpp"

#include "core/real_arguments.hpp"
#include "random/random.hpp"
#include "runtime/memory/transfer.hpp"

#include <iomanip>

namespace ferry::particles {
namespace {

enum ProtonStatus : int64_t { inside, out, stopped, status_count };
constexpr int64_t max_status_groups = 1024;
constexpr int64_t max_step = int64_t{1} << random::step_bits;
/// The relative tolerance within which a caller's rest energy is taken for the proton's.
constexpr double rest_energy_tolerance = 1e-3;

std::string in_mev(double energy) {
  return concat(std::scientific, std::setprecision(16), energy / 1e6);
}

} // namespace

Source slab_transport_source(ValueType type, bool for_cpu) {
  return entry_macros(type, for_cpu)
      .define("PROTON_MASS", in_mev(proton_rest_energy))
      .define("ELECTRON_MASS", in_mev(electron_rest_energy))
      .define("BETHE_LEAST_ENERGY", in_mev(bethe_least_energy))
      .define("STRAGGLING", bit_of(Effect::straggling))
      .define("SCATTERING", bit_of(Effect::scattering))
      .define("LARGE_ANGLES", bit_of(Effect::large_angles))
      .define("INSIDE", inside)
      .define("OUT", out)
      .define("STOPPED", stopped)
      .define("STEP_BITS", random::step_bits)
      .include("particles/statuses.cl")
      .include("particles/slab_transport.cl");
}

ArgumentList SlabTransport::status_arguments(const Slab &slab) const {
  return {arrays_.column(Quantity::z), arrays_.vector(Quantity::px), slab_arguments(slab)};
}

void SlabTransport::step(const Slab &slab, double dt, int64_t first_step, int64_t step_count) {
  require_positive(dt, "dt");
  require_not_negative(first_step, "first_step");
  require_not_negative(step_count, "step_count");
  require(step_count <= max_step - first_step, "first_step is ", first_step, " and step_count is ",
          step_count, "; their sum must not pass 2^", random::step_bits);
  const Resources &resources = this->resources();
  const Column ids = arrays_.has(Quantity::id) ? arrays_.column(Quantity::id)
                                               : column_in(resources.counts, arrays_.offset(), 0);
  const auto &[z, a, density, radiation_length, excitation, coefficients] = slab.material();
  arrays_.launch(resources.step, arrays_.groups(arrays_.count()),
                 {arrays_.vector(Quantity::x), arrays_.vector(Quantity::px), ids,
                  slab_arguments(slab), z, a, density, radiation_length, excitation, coefficients,
                  slab.effect_bits(), slab.seed(), speed_of_light * dt, first_step,
                  first_step + step_count});
}

StatusCounts SlabTransport::count_statuses(const Slab &slab) {
  const Resources &resources = this->resources();
  const Groups groups = arrays_.groups(arrays_.count(), max_status_groups);
  arrays_.launch(resources.count_statuses, groups, {status_arguments(slab), resources.counts});
  std::vector<std::array<int64_t, 2>> counts(groups.count);
  read(arrays_.queue(), resources.counts, counts.data(), 2 * groups.count);
  StatusCounts totals{arrays_.count(), 0, 0};
  for (const auto &[are_out, have_stopped] : counts) {
    totals.inside -= are_out + have_stopped;
    totals.out += are_out;
    totals.stopped += have_stopped;
  }
  return totals;
}

StatusCounts SlabTransport::partition(const Slab &slab) {
  const Resources &resources = this->resources();
  const ArgumentList arguments = status_arguments(slab);
  const std::vector<RowBlock> blocks = arrays_.blocks(Rows::declared);
  RadixSort &order = selection_.order();
  arrays_.launch(resources.keys_by_status, arrays_.groups(arrays_.count()),
                 {arguments, order.unsorted()});
  order.sort(status_count);
  const std::vector<int64_t> counts = order.counts(status_count);
  selection_.mover().permute(blocks, order.sorted());
  return {counts[inside], counts[out], counts[stopped]};
}

ArgumentList SlabTransport::slab_arguments(const Slab &slab) const {
  // The faces are rounded as positions are, so that a proton on a face is still there once stored.
  const auto stored = [&](double z) {
    return arrays_.type() == ValueType::float32 ? static_cast<float>(z) : z;
  };
  return {stored(slab.z_low()), stored(slab.z_high()), slab.threshold() / 1e6};
}

const SlabTransport::Resources &SlabTransport::resources() {
  require(pusher_.settings().charge == 1 &&
              std::abs(pusher_.settings().rest_energy / proton_rest_energy - 1) <
                  rest_energy_tolerance,
          "particles have the charge ", pusher_.settings().charge, " and the rest energy ",
          pusher_.settings().rest_energy, " eV, but slabs are for protons");
  require(!arrays_.has(Quantity::charge_over_mass),
          "the particles have their own charge over mass, but slabs are for protons; remove that "
          "quantity");
  if (!resources_) {
    Device &device = arrays_.device();
    const Source source = slab_transport_source(arrays_.type(), arrays_.for_cpu());
    const auto kernel = [&](const char *name) { return Kernel(device, source, name); };
    resources_.emplace(Resources{kernel("step_through_slab"),
                                 kernel("count_statuses"),
                                 kernel("keys_by_status"),
                                 {device, ValueType::int64, 2 * max_status_groups}});
  }
  return *resources_;
}

} // namespace ferry::particles
