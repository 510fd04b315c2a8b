#include "runtime/memory/transfer.hpp"

#include "core/sizes.hpp"
#include "runtime/programs/kernel.hpp"

#include <algorithm>

namespace ferry {
namespace {

/// NVIDIA's OpenCL hangs or fails on fills that reach 2 GiB, so Ferry's own kernel does those.
constexpr int64_t driver_fill_limit = int64_t{1} << 31;

/// The region that copies a box between two arrays. Axes that are contiguous in both are merged.
device::Region region_between(const Layout &from, const Layout &to, int64_t value_bytes) {
  struct Axis {
    int64_t length, from_pitch, to_pitch;
  };
  std::vector<Axis> axes{{from.box()[0] * value_bytes, 1, 1}};
  for (size_t index = 1; index < 3; ++index) {
    const Axis axis{from.box()[index], from.strides()[index] * value_bytes,
                    to.strides()[index] * value_bytes};
    Axis &last = axes.back();
    if (axis.from_pitch == last.length * last.from_pitch &&
        axis.to_pitch == last.length * last.to_pitch) {
      last.length *= axis.length;
    } else if (axis.length > 1) {
      axes.push_back(axis);
    }
  }
  // Pad to three axes with axes of length 1, whose pitch is the size of the whole array.
  axes.resize(3, {1, from.count() * value_bytes, to.count() * value_bytes});
  return {axes[0].length,
          axes[1].length,
          axes[2].length,
          {from.first() * value_bytes, axes[1].from_pitch, axes[2].from_pitch},
          {to.first() * value_bytes, axes[1].to_pitch, axes[2].to_pitch}};
}

void require_box_in(const Queue &queue, const Buffer &buffer, const Layout &layout,
                    std::string_view name) {
  buffer.require_holds(queue.device(), buffer.type(), layout.count(), name);
}

bool copy_overlaps(const Buffer &in, const Layout &in_layout, const Buffer &out,
                   const Layout &out_layout, const device::Region &region) {
  if (!overlap(in, in.count(), out, out.count())) {
    return false;
  }
  if (const int64_t shift = distance(in, out).value_or(0); shift != 0) {
    const int64_t from = region.from.offset;
    const int64_t to = region.to.offset + shift;
    return std::max(from, to) <
           std::min(from + region.span(region.from), to + region.span(region.to));
  }
  if (in_layout.count() == in_layout.shape()[0] && out_layout.count() == out_layout.shape()[0]) {
    return std::abs(region.from.offset - region.to.offset) < region.row_bytes;
  }
  require(in_layout.shape() == out_layout.shape(),
          "in and out are one buffer, so in_shape and out_shape must be equal");
  for (size_t axis = 0; axis < 3; ++axis) {
    if (std::abs(in_layout.offset()[axis] - out_layout.offset()[axis]) >= in_layout.box()[axis]) {
      return false;
    }
  }
  return true;
}

} // namespace

Layout run_of(const Buffer &buffer, int64_t offset, int64_t count, std::string_view name) {
  require_not_negative(count, "count");
  require(offset >= 0 && offset <= buffer.count() - count, count, " values at offset ", offset,
          " do not lie within ", name, ", which holds ", buffer.count(), " (offsets count from 0)");
  return {{count, 1, 1}, {buffer.count(), 1, 1}, {offset, 0, 0}};
}

Layout run_of(int64_t count) {
  require_not_negative(count, "count");
  return Layout({count, 1, 1});
}

void write_async(Queue &queue, const void *host, const Layout &host_layout, const Buffer &buffer,
                 const Layout &buffer_layout) {
  require_box_in(queue, buffer, buffer_layout, "buffer");
  if (!buffer_layout.is_empty()) {
    queue.device().staging().write(
        queue.driver(), host, buffer.memory(),
        region_between(host_layout, buffer_layout, buffer.value_bytes()));
  }
}

void read_async(Queue &queue, const Buffer &buffer, const Layout &buffer_layout, void *host,
                const Layout &host_layout) {
  require_box_in(queue, buffer, buffer_layout, "buffer");
  if (!buffer_layout.is_empty()) {
    queue.device().staging().read(queue.driver(), buffer.memory(), host,
                                  region_between(buffer_layout, host_layout, buffer.value_bytes()));
  }
}

void copy(Queue &queue, const Buffer &in, const Layout &in_layout, const Buffer &out,
          const Layout &out_layout) {
  require_box_in(queue, in, in_layout, "in");
  out.require_on(queue.device(), "out");
  require(out.type() == in.type(), "in holds ", traits(in.type()).name, " and out holds ",
          traits(out.type()).name, "; a copy needs one type");
  out.require_holds(queue.device(), in.type(), out_layout.count(), "out");
  if (in_layout.is_empty()) {
    return;
  }
  const device::Region region = region_between(in_layout, out_layout, in.value_bytes());
  require(!copy_overlaps(in, in_layout, out, out_layout, region),
          "the values to read from in overlap those to write to out; copy through another buffer");
  queue.driver().copy(in.memory(), out.memory(), region);
}

void fill(Queue &queue, const Buffer &buffer, const Layout &layout, const void *value) {
  require_box_in(queue, buffer, layout, "buffer");
  if (layout.is_empty()) {
    return;
  }
  const int64_t value_bytes = buffer.value_bytes();
  const device::Region region = region_between(layout, layout, value_bytes);
  std::vector<uint32_t> words(value_bytes / 4);
  std::memcpy(words.data(), value, value_bytes);
  if (region.is_one_row() && region.to.offset + region.row_bytes < driver_fill_limit &&
      std::ranges::count(words, words[0]) == std::ssize(words)) {
    queue.driver().fill(buffer.memory(), region.to.offset, region.row_bytes, words[0]);
    return;
  }
  const Shape &box = layout.box();
  const int64_t count = box[0] * box[1] * box[2];
  Kernel(queue.device(), fill_source(value_bytes), "fill_box")
      .launch(queue, Groups::covering(count), Kernel::untyped(buffer), layout.first(),
              layout.strides()[1], layout.strides()[2], box[0], box[1], count,
              device::Argument::of_bytes(value, value_bytes));
}

void write(Queue &queue, const void *host, const Buffer &buffer, int64_t count) {
  write_async(queue, host, run_of(count), buffer, run_of(count));
  queue.finish();
}

void read(Queue &queue, const Buffer &buffer, void *host, int64_t count) {
  read_async(queue, buffer, run_of(count), host, run_of(count));
  queue.finish();
}

void copy(Queue &queue, const Buffer &in, const Buffer &out, int64_t count) {
  copy(queue, in, run_of(count), out, run_of(count));
}

void fill_with_zeros(Queue &queue, const Buffer &buffer) {
  const std::array<std::byte, max_value_bytes> zero{};
  fill(queue, buffer, run_of(buffer.count()), zero.data());
}

Buffer upload_rounded(Queue &queue, ValueType type, std::span<const double> parts) {
  const ValueType part_type = traits(type).component;
  Buffer buffer(queue.device(), type, std::ssize(parts) / (part_type == type ? 1 : 2));
  if (part_type == ValueType::float32) {
    write(queue, std::vector<float>(parts.begin(), parts.end()).data(), buffer, buffer.count());
  } else {
    write(queue, parts.data(), buffer, buffer.count());
  }
  return buffer;
}

Source fill_source(int64_t value_bytes) {
  return Source().define("VALUE", opaque_kernel_name(value_bytes)).include("runtime/fill.cl");
}

} // namespace ferry
