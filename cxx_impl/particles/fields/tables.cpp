#include "particles/fields/tables.hpp"

#include "core/real_arguments.hpp"
#include "particles/grid/gather.hpp"

namespace ferry::particles {
namespace {

void require_table_axis(int64_t count, std::string_view name, double spacing) {
  require(count >= 2 && count <= INT32_MAX, name, " is ", count, "; a table needs 2 to ", INT32_MAX,
          " nodes along an axis");
  require_positive(spacing, "spacing");
}

} // namespace

Source tables_source(ValueType type, bool for_cpu) {
  return particle_macros(type, for_cpu).include("particles/tables.cl").include("particles/wake.cl");
}

Grid line_table(int64_t count, double origin, double spacing) {
  require_table_axis(count, "count", spacing);
  require_finite(origin, "origin");
  return {{1, 1, count}, {0, 0, origin}, {1, 1, spacing}};
}

Grid rz_table(const std::array<int64_t, 2> &shape, double origin,
              const std::array<double, 2> &spacing) {
  require_table_axis(shape[0], "a value of shape", spacing[0]);
  require_table_axis(shape[1], "a value of shape", spacing[1]);
  checked_multiply(shape[0] * shape[1], 3);
  require_finite(origin, "origin");
  return {{shape[0], 1, shape[1]}, {0, 0, origin}, {spacing[0], 1, spacing[1]}};
}

void Tables::add_line_field(const Grid &nodes, const Buffer &table, double factor,
                            Quantity quantity) {
  require_finite(factor, "factor");
  require(quantity != Quantity::id, "quantity is FERRY_PARTICLE_ID, which is not a real number");
  arrays_.require_grid(table, nodes.count(), "table");
  add_along_z(nodes, table, factor, arrays_.ones(), quantity);
}

void Tables::add_line_field_host(const Grid &nodes, const void *table, double factor,
                                 Quantity quantity) {
  host_form_.run(arrays_.queue(),
                 {{"table", "count", table, nodes.count(), nodes.count(), arrays_.type(),
                   HostArray::Access::read}},
                 [&](std::span<const Buffer> buffers) {
                   add_line_field(nodes, buffers[0], factor, quantity);
                 });
}

void Tables::add_rz_field(const Grid &nodes, const Buffer &table, double factor, Quantity first) {
  require_finite(factor, "factor");
  require_field_start(first);
  arrays_.require_grid(table, 3 * nodes.count(), "table");
  arrays_.launch(kernels().add_rz_field, arrays_.groups(arrays_.count()),
                 {arrays_.vector(Quantity::x), nodes.axis_arguments(0, nodes.whole()),
                  nodes.axis_arguments(2, nodes.whole()), table, factor, arrays_.vector(first)});
}

void Tables::add_rz_field_host(const Grid &nodes, const void *table, int64_t table_count,
                               double factor, Quantity first) {
  host_form_.run(
      arrays_.queue(),
      {{"table", "table_count", table, table_count, 3 * nodes.count(), arrays_.type(),
        HostArray::Access::read}},
      [&](std::span<const Buffer> buffers) { add_rz_field(nodes, buffers[0], factor, first); });
}

void Tables::kick_along_z(const Grid &line, const Buffer &field, double dt) {
  require_finite(dt, "dt");
  arrays_.require_grid(field, line.count(), "field");
  add_along_z(line, field, pusher_.impulse_factor(dt),
              arrays_.column_or_default(Quantity::charge_over_mass), Quantity::pz);
}

void Tables::kick_along_z_host(const Grid &line, const void *field, int64_t field_count,
                               double dt) {
  host_form_.run(arrays_.queue(),
                 {{"field", "field_count", field, field_count, line.count(), arrays_.type(),
                   HostArray::Access::read}},
                 [&](std::span<const Buffer> buffers) { kick_along_z(line, buffers[0], dt); });
}

void Tables::add_along_z(const Grid &nodes, const Buffer &table, double factor,
                         const Column &ratios, Quantity quantity) {
  arrays_.launch(kernels().add_line_field, arrays_.groups(arrays_.count()),
                 {arrays_.column(Quantity::z), ratios, nodes.axis_arguments(2, nodes.whole()),
                  table, factor, arrays_.column(quantity)});
}

const Tables::Kernels &Tables::kernels() {
  if (!kernels_) {
    const Source source = tables_source(arrays_.type(), arrays_.for_cpu());
    kernels_.emplace(Kernels{{arrays_.device(), source, "add_line_field"},
                             {arrays_.device(), source, "add_rz_field"}});
  }
  return *kernels_;
}

} // namespace ferry::particles
