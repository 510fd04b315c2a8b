#include "particles/grid/deposit.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ferry::particles {
namespace {

/// Makes the exponent of every double positive.
constexpr int32_t exponent_bias = 1100;
constexpr int32_t not_finite_exponent = 4 * exponent_bias;
/// The smallest weight must be at least 2^least_bits units, or else each node takes its own unit.
constexpr int32_t least_bits = 28;
/// These fill a GPU, and cost little in a kernel that has nothing to do.
constexpr int64_t enough_groups = 4096;

/// A particle's charge is at most 2^bits units. That is exact in a double, and the sum of all fits
/// 64 bits.
int32_t bits_per_particle(int64_t count) {
  return std::min(52, 63 - static_cast<int32_t>(std::bit_width(static_cast<uint64_t>(count))));
}

/// The charge divided by the volume of a cell, as a fraction and a power of 2.
std::tuple<double, int32_t> density_of(double charge, const Vector3 &spacing) {
  int exponent = 0;
  double fraction = std::frexp(charge, &exponent);
  for (const double side : spacing) {
    int side_exponent = 0;
    fraction /= std::frexp(side, &side_exponent);
    exponent -= side_exponent;
  }
  return {fraction, exponent};
}

} // namespace

Source deposit_source(ValueType type, bool for_cpu) {
  return particle_macros(type, for_cpu)
      .define("EXPONENT_BIAS", exponent_bias)
      .define("NOT_FINITE_EXPONENT", not_finite_exponent)
      .define("LEAST_BITS", least_bits)
      .include("particles/density.cl");
}

ArgumentList Deposit::particle_arguments() const {
  return {arrays_.vector(Quantity::x), arrays_.column_or_default(Quantity::weight),
          grid_.arguments(window_), bits_, exponents_};
}

void Deposit::run(const Grid &grid, double charge, const Buffer &rho) {
  begin(grid, grid.whole());
  add_particles(arrays_.count());
  if (is_weighted()) {
    find_units_by_node();
    add_particles_by_node();
  }
  finish(charge, rho, Layout({grid.shape.begin(), grid.shape.end()}));
}

void Deposit::begin(const Grid &grid, const Window &window) {
  arrays_.vector(Quantity::x);
  const Column weights = arrays_.column_or_default(Quantity::weight);
  const Kernels &kernels = this->kernels();
  Device &device = arrays_.device();
  grid_ = grid;
  window_ = window;
  const int64_t nodes = std::max<int64_t>(window.count(), 1);
  // More sums for each node pay only if enough particles go into them.
  const int64_t cores = arrays_.for_cpu() ? device.properties().compute_units : 1;
  copies_ = static_cast<int32_t>(std::clamp<int64_t>(4 * arrays_.count() / nodes, 1, cores));
  by_face_ = !arrays_.for_cpu() && arrays_.count() >= nodes &&
             32 * nodes <= device.properties().max_buffer_bytes;
  reserve(exponents_, device, ValueType::int32, 2);
  reserve(sums_, device, ValueType::int64, copies_ * nodes);
  if (by_face_) {
    reserve(faces_, device, ValueType::int64, 4 * nodes);
  }
  const int32_t exponent = is_weighted() ? 0 : exponent_bias;
  fill(arrays_.queue(), exponents_, run_of(2), &exponent);
  if (is_weighted()) {
    reserve(remainders_, device, ValueType::int64, copies_ * nodes);
    reserve(node_exponents_, device, ValueType::int32, nodes);
    arrays_.launch(kernels.find_weight_exponents, arrays_.groups(arrays_.count(), enough_groups),
                   {weights, exponents_});
  }
}

Deposit::Exponents Deposit::read_exponents() const {
  Exponents exponents{exponent_bias, exponent_bias};
  if (is_weighted()) {
    read(arrays_.queue(), exponents_, exponents.data(), 2);
  }
  return exponents;
}

void Deposit::write_exponents(const Exponents &exponents) const {
  for (int64_t at = 0; at < 2 && is_weighted(); ++at) {
    fill(arrays_.queue(), exponents_, run_of(exponents_, at, 1, "exponents"), &exponents.at(at));
  }
}

bool Deposit::needs_units_by_node(const Exponents &exponents, int64_t total_count) {
  const int32_t range = exponents[0] + exponents[1] - 2 * exponent_bias;
  return exponents[0] != not_finite_exponent &&
         range > std::max(0, bits_per_particle(total_count) - least_bits);
}

void Deposit::add_particles(int64_t total_count) {
  bits_ = bits_per_particle(total_count);
  const Buffer &target = by_face_ ? faces_ : sums_;
  const int64_t zero = 0;
  fill(arrays_.queue(), target,
       run_of(target, 0, (by_face_ ? 4 : copies_) * window_.count(), "sums"), &zero);
  tallies_.launch(kernels().deposit, {particle_arguments(), int32_t{by_face_ ? 1 : 0}, target},
                  particle_groups(INT32_MAX));
  if (by_face_) {
    const auto [nx, ny, nz] = narrowed(window_.held);
    kernels().add_up_faces.launch(arrays_.queue(), node_groups(), nx, ny, nz, faces_, sums_);
  } else if (copies_ > 1) {
    kernels().add_up_copies.launch(arrays_.queue(), node_groups(), window_.count(), copies_, sums_);
  }
}

void Deposit::find_units_by_node() {
  kernels().clear_nodes.launch(arrays_.queue(), node_groups(), window_.count(), copies_, bits_,
                               exponents_, node_exponents_, remainders_);
  arrays_.launch(kernels().find_node_exponents, arrays_.groups(arrays_.count(), enough_groups),
                 {particle_arguments(), node_exponents_});
}

void Deposit::add_particles_by_node() {
  arrays_.launch(kernels().deposit_by_node, particle_groups(enough_groups),
                 {particle_arguments(), node_exponents_, sums_, remainders_});
  if (copies_ > 1) {
    kernels().add_up_by_node.launch(arrays_.queue(), node_groups(), window_.count(), copies_, bits_,
                                    exponents_, sums_, remainders_);
  }
}

void Deposit::finish(double charge, const Buffer &rho, const Layout &layout) {
  if (window_.count() == 0) {
    return;
  }
  const auto [density, density_exponent] = density_of(charge, grid_.spacing);
  const auto held = narrowed(window_.held);
  const auto owned = narrowed(window_.owned);
  kernels().find_density.launch(arrays_.queue(), node_groups(), held[0], held[1], owned[0],
                                owned[1], owned[2], bits_, exponents_,
                                is_weighted() ? node_exponents_ : exponents_, sums_,
                                is_weighted() ? remainders_ : sums_, density, density_exponent, rho,
                                layout.first(), layout.strides()[1], layout.strides()[2]);
}

Groups Deposit::particle_groups(int64_t most_on_gpu) const {
  return arrays_.for_cpu() ? Groups{copies_, 1} : arrays_.groups(arrays_.count(), most_on_gpu);
}

Groups Deposit::node_groups() const {
  return arrays_.groups(window_.count(), enough_groups);
}

const Deposit::Kernels &Deposit::kernels() {
  if (!kernels_) {
    const Source source = deposit_source(arrays_.type(), arrays_.for_cpu());
    const auto kernel = [&](const char *name) { return Kernel(arrays_.device(), source, name); };
    kernels_.emplace(Kernels{
        kernel("find_weight_exponents"), kernel("deposit"), kernel("add_up_faces"),
        kernel("add_up_copies"), kernel("find_density"), kernel("clear_nodes"),
        kernel("find_node_exponents"), kernel("deposit_by_node"), kernel("add_up_by_node")});
  }
  return *kernels_;
}

} // namespace ferry::particles
