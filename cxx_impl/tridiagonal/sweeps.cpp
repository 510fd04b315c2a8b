#include "tridiagonal/sweeps.hpp"

#include <algorithm>

namespace ferry::tridiagonal {
namespace {

constexpr int64_t cpu_lanes = 32;
/// A group that reads fewer bytes than this from each row wastes most of what the GPU fetches.
constexpr int64_t sector_bytes = 32;
/// With this many lines, a work-item for each is enough to keep a GPU busy.
constexpr int64_t many_lines = 32768;

/// The `__local` arrays of scan.cl.
int64_t scan_local_bytes(const Method &method) {
  const int64_t value = traits(method.type).bytes;
  const int64_t staging = method.is_contiguous ? (method.segment + 1) * value + 12 : 0;
  return method.group_size * (value + traits(traits(method.type).component).bytes + staging);
}

std::optional<Method> scan_method(const device::Properties &device, Method method,
                                  const Lines &lines) {
  const int64_t value_bytes = traits(method.type).bytes;
  method.is_contiguous = lines.stride == 1;
  // Small groups are faster, as long as their accesses stay wide.
  method.group_size = lines.length <= (method.is_contiguous ? 1024 : 256) ? 128 : 256;
  if (value_bytes > 8 || scan_local_bytes(method) > device.local_bytes) {
    method.segment = std::min<int64_t>(method.segment, 8);
  }
  int64_t width = method.group_size / divide_up(lines.length, method.segment);
  const int64_t per_sector = sector_bytes / value_bytes;
  if (width >= per_sector) {
    width -= width % per_sector;
  } else if (!method.is_contiguous && lines.count >= many_lines) {
    return std::nullopt;
  }
  if (width == 0 || method.group_size > device.max_group_size ||
      scan_local_bytes(method) > device.local_bytes) {
    return std::nullopt;
  }
  method.width = static_cast<int32_t>(width);
  return method;
}

} // namespace

Lines::Lines(const Layout &layout, size_t axis)
    : length(layout.box()[axis]), stride(layout.strides()[axis]), first(layout.first()) {
  size_t place = 0;
  for (size_t other = 0; other < layout.box().size(); ++other) {
    if (other != axis) {
      counts.at(place) = layout.box()[other];
      strides.at(place++) = layout.strides()[other];
      count *= layout.box()[other];
    }
  }
}

void Lines::launch(Queue &queue, const Kernel &kernel, Groups groups,
                   std::initializer_list<device::Argument> before,
                   std::initializer_list<device::Argument> after) const {
  std::vector<device::Argument> arguments(before);
  for (const int64_t value :
       {length, stride, count, first, counts[0], strides[0], counts[1], strides[1], strides[2]}) {
    arguments.push_back(Kernel::pack(value));
  }
  arguments.insert(arguments.end(), after);
  kernel.launch_packed(queue, groups, arguments);
}

Method Method::choose(const device::Properties &device, ValueType type, const Lines &lines,
                      bool is_cyclic) {
  Method method{type, is_cyclic};
  // Plane grids are common, and whole segments would multiply their work.
  method.segment = lines.length == 1 ? 1 : method.segment;
  method.unrolls = device.kind != device::Kind::cpu;
  if (device.takes_cpu_paths) {
    method.lanes = lines.count >= cpu_lanes / 4 ? cpu_lanes : 1;
    return method;
  }
  if (const auto scan = scan_method(device, method, lines)) {
    return *scan;
  }
  method.group_size = std::min<int64_t>(64, device.max_group_size);
  return method;
}

Source Method::source(Source macros, std::string_view factors_file) const {
  return macros.define("REAL", traits(traits(type).component).kernel_name)
      .define("VALUE", traits(type).kernel_name)
      .define("ZERO", is_complex(type) ? concat("make_", traits(type).kernel_name, "(0, 0)") : "0")
      .define("SEGMENT", segment)
      .define("LANES", lanes)
      .define("CYCLIC", is_cyclic ? 1 : 0)
      .define("UNROLLS", unrolls ? 1 : 0)
      .define("GROUP_SIZE", group_size)
      .define("CONTIGUOUS", is_contiguous ? 1 : 0)
      .include(factors_file)
      .include(scans() ? "tridiagonal/scan.cl" : "tridiagonal/sweeps.cl");
}

Sweeps::Sweeps(Device &device, const Method &method, const Source &source)
    : method_(method),
      kernel_(device, source, method.scans() ? "tridiagonal_scan" : "tridiagonal_sweep") {}

void Sweeps::run(Queue &queue, const Lines &lines, const Factors &factors, const Buffer &in,
                 const Buffer &out, double scale) const {
  const std::initializer_list<device::Argument> arrays{Kernel::pack(in), Kernel::pack(out)};
  const device::Argument rows = Kernel::pack(factors.rows);
  const device::Argument table = Kernel::pack(factors.table);
  const device::Argument pitch = Kernel::pack(factors.pitch);
  const device::Argument factor = Kernel::pack_real(method_.type, scale);
  if (method_.scans()) {
    lines.launch(queue, kernel_, {divide_up(lines.count, method_.width), method_.group_size},
                 arrays, {rows, table, pitch, factor, Kernel::pack(method_.width)});
  } else {
    lines.launch(queue, kernel_, method_.groups_for(lines.count), arrays,
                 {rows, table, pitch, factor});
  }
}

} // namespace ferry::tridiagonal
