#include "particles/storage/arrays.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::particles {
namespace {

constexpr int64_t cpu_items_per_group = 1024;
/// This keeps the words of a group's particles within 32 bits.
constexpr int64_t max_rows = 1 << 16;

} // namespace

Column column_in(const Buffer &buffer, int64_t offset, int64_t stride) {
  return {buffer, offset, stride};
}

Source particle_macros(ValueType type, bool for_cpu, int64_t gpu_group_size) {
  return Source()
      .define("REAL", traits(type).kernel_name)
      .define("GROUP_SIZE", for_cpu ? 1 : gpu_group_size);
}

Arrays::Arrays(std::shared_ptr<Queue> queue, ValueType type, int64_t count)
    : queue_(std::move(queue)), type_(type) {
  require(type == ValueType::float32 || type == ValueType::float64, "type is ", traits(type).name,
          "; it must be FERRY_FLOAT or FERRY_DOUBLE");
  set_range(0, count);
  device().require_double("work on particles");
  zero_and_one_ = Buffer(device(), type, 2);
  if (type == ValueType::float32) {
    write(*queue_, std::array{0.0F, 1.0F}.data(), zero_and_one_, 2);
  } else {
    write(*queue_, std::array{0.0, 1.0}.data(), zero_and_one_, 2);
  }
}

void Arrays::set_location(Quantity first, Quantity last,
                          const std::shared_ptr<const Buffer> &buffer, int64_t offset,
                          int64_t stride) {
  require(first <= last, "first is ", name_of(first), ", which comes after last, ", name_of(last));
  const int32_t rows = index_of(last) - index_of(first) + 1;
  if (buffer) {
    require_not_negative(offset, "offset");
    require(stride >= rows, "the stride or leading dimension is ", stride, "; it must be at least ",
            rows);
    for (Quantity quantity = first; quantity <= last; quantity = quantity + 1) {
      buffer->require_holds(device(), quantity == Quantity::id ? ValueType::int64 : type_, 0,
                            concat("the buffer of ", name_of(quantity)));
    }
  }
  for (int32_t row = 0; row < rows; ++row) {
    locations_.at(index_of(first) + row) =
        buffer ? Location{buffer, offset + row, stride} : Location{};
  }
}

void Arrays::add_rows(const std::shared_ptr<const Buffer> &buffer, int64_t offset, int64_t rows,
                      int64_t stride) {
  if (!buffer) {
    further_rows_.clear();
    return;
  }
  buffer->require_on(device(), "buffer");
  require_not_negative(offset, "offset");
  require(rows >= 1 && rows <= max_rows, "rows is ", rows, "; it must be 1 to ", max_rows);
  require(stride >= rows, "stride is ", stride, "; it must be at least rows, ", rows);
  std::erase_if(further_rows_, [&](const Location &earlier) {
    return earlier.buffer.lock() == buffer && earlier.offset == offset;
  });
  further_rows_.push_back({buffer, offset, stride, rows});
}

void Arrays::set_range(int64_t offset, int64_t count) {
  require_not_negative(offset, "offset");
  require_not_negative(count, "count");
  require(offset <= INT64_MAX - count, "offset is ", offset, " and count is ", count,
          "; their sum does not fit 64 bits");
  offset_ = offset;
  count_ = count;
}

std::vector<Arrays::Location> Arrays::locations() const {
  std::vector<Location> all(locations_.begin(), locations_.end());
  all.insert(all.end(), further_rows_.begin(), further_rows_.end());
  return all;
}

void Arrays::set_locations(std::span<const Location> locations) {
  std::ranges::copy(locations.first(quantity_count), locations_.begin());
  further_rows_.assign(locations.begin() + quantity_count, locations.end());
}

bool Arrays::are_adjacent(Quantity first, Quantity last) const {
  const auto rows =
      std::span(locations_).subspan(index_of(first), index_of(last) - index_of(first) + 1);
  return are_packed(first, last) && std::ranges::is_sorted(rows, {}, &Location::offset);
}

bool Arrays::are_packed(Quantity first, Quantity last) const {
  const auto rows =
      std::span(locations_).subspan(index_of(first), index_of(last) - index_of(first) + 1);
  const int64_t top = std::ranges::min(rows, {}, &Location::offset).offset;
  for (int64_t row = 0; row < std::ssize(rows); ++row) {
    const auto is_there = [&](const Location &location) {
      return location.offset - top == row && location.stride == rows[0].stride &&
             location.buffer.lock() == rows[0].buffer.lock();
    };
    if (std::ranges::none_of(rows, is_there)) {
      return false;
    }
  }
  return true;
}

Column Arrays::column(Quantity quantity) const {
  const Location &location = locations_.at(index_of(quantity));
  const std::shared_ptr<const Buffer> buffer = location.buffer.lock();
  if (!buffer) {
    fail(Status::state, name_of(quantity),
         has(quantity) ? " lay in a buffer that has been destroyed" : " is needed and not given",
         "; call ferry_particles_set_quantity");
  }
  if (count_ == 0) {
    return column_in(*buffer, 0, 0);
  }
  const int64_t last =
      checked_add(location.offset, checked_multiply(offset_ + count_ - 1, location.stride));
  require(last < buffer->count(), "the buffer of ", name_of(quantity), " holds ", buffer->count(),
          " values, but ", offset_ + count_, " particles need ", checked_add(last, 1));
  require_no_overlap(quantity);
  return column_in(*buffer, location.offset + offset_ * location.stride, location.stride);
}

Column Arrays::column_or_default(Quantity quantity) const {
  if (has(quantity)) {
    return column(quantity);
  }
  return quantity >= Quantity::weight ? ones() : column_in(zero_and_one_, 0, 0);
}

ArgumentList Arrays::vector(Quantity x) const {
  return {column(x), column(x + 1), column(x + 2)};
}

ArgumentList Arrays::vector_or_default(Quantity x) const {
  return {column_or_default(x), column_or_default(x + 1), column_or_default(x + 2)};
}

void Arrays::launch(const Kernel &kernel, Groups groups, const ArgumentList &arguments) const {
  arguments.launch(kernel, *queue_, groups, {Kernel::pack(count_)});
}

void Arrays::require_no_overlap(Quantity quantity) const {
  const Location &own = locations_.at(index_of(quantity));
  for (int32_t index = 0; index < quantity_count; ++index) {
    const Location &other = locations_.at(index);
    if (&other != &own && other.stride == own.stride && other.buffer.lock() == own.buffer.lock()) {
      const int64_t distance = std::abs(other.offset - own.offset);
      require(distance % own.stride != 0 || distance / own.stride >= count_, name_of(quantity),
              " overlaps ", name_of(Quantity::x + index), "; check their offsets and strides");
    }
  }
}

void Arrays::require_grid(const Buffer &grid, int64_t count, std::string_view name) const {
  grid.require_holds(device(), type_, count, name);
  for (int32_t index = 0; index < quantity_count; ++index) {
    const std::shared_ptr<const Buffer> buffer = locations_.at(index).buffer.lock();
    require(!buffer || !overlap(*buffer, buffer->count(), grid, count), name,
            " overlaps the buffer of ", name_of(Quantity::x + index),
            "; a grid needs a buffer of its own");
  }
}

std::vector<RowBlock> Arrays::joined_blocks(Rows rows) const {
  std::vector<RowBlock> blocks;
  const auto add = [&](const Location &location, std::string_view name, std::string_view cure) {
    if (location.buffer.expired()) {
      fail(Status::state, name, " lay in a buffer that has been destroyed; call ", cure);
    }
    blocks.push_back({location.buffer.lock(), location.offset, location.rows, location.stride,
                      std::string(name)});
  };
  for (int32_t index = 0; index < quantity_count; ++index) {
    if (has(Quantity::x + index)) {
      add(locations_.at(index), name_of(Quantity::x + index), "ferry_particles_set_quantity");
    }
  }
  for (const Location &location : further_rows_) {
    add(location, "a further row", "ferry_particles_add_rows with a null buffer");
    blocks.back().has_quantity = false;
  }
  return join_blocks(blocks, rows);
}

std::vector<RowBlock> Arrays::blocks(Rows rows) const {
  std::vector<RowBlock> blocks = joined_blocks(rows);
  if (blocks.empty()) {
    fail(Status::state, "the particles have no quantities; call ferry_particles_set_quantity");
  }
  const Capacity capacity = capacity_of(blocks);
  require(offset_ + count_ <= capacity.count, "the buffer of ", capacity.limit, " has room for ",
          capacity.count, " particles, but the range needs ", offset_ + count_);
  for (const RowBlock &block : blocks) {
    require(block.rows <= max_rows, "the array of ", block.name, " has ", block.rows,
            " rows; at most ", max_rows, " can move with a particle");
    for (const RowBlock &other : blocks) {
      const Buffer &a = *block.buffer;
      const Buffer &b = *other.buffer;
      require(&a == &b || (rows == Rows::declared && further_rows_.empty()) ||
                  !overlap(a, a.count(), b, b.count()),
              "the buffers of ", block.name, " and ", other.name,
              " share memory; give both as one buffer with two offsets");
    }
  }
  return blocks;
}

int64_t Arrays::capacity() const {
  return std::max<int64_t>(capacity_of(joined_blocks(Rows::all)).count - offset_, 0);
}

void Arrays::require_room(int64_t count, std::string_view lead) const {
  if (count > capacity()) {
    fail(Status::memory, lead, count, " particles, but the buffer of ",
         capacity_of(joined_blocks(Rows::all)).limit, " has room for ", capacity());
  }
}

std::string Arrays::describe_rows() const {
  std::string text;
  for (const RowBlock &block : joined_blocks(Rows::all)) {
    text += concat(text.empty() ? "" : ", ", block.rows, " of ", traits(block.buffer->type()).name);
    for (int32_t index = 0; index < quantity_count; ++index) {
      const Location &location = locations_.at(index);
      const int64_t row = location.offset - block.offset;
      if (location.buffer.lock() == block.buffer && row >= 0 && row < block.rows) {
        constexpr size_t prefix = std::string_view("FERRY_PARTICLE_").size();
        text += concat(' ', name_of(Quantity::x + index).substr(prefix), '@', row);
      }
    }
  }
  return text;
}

const Buffer &Arrays::reserve(Buffer &buffer, ValueType type, int64_t count) const {
  const bool grows = buffer && buffer.count() < count;
  return ferry::reserve(buffer, device(), type, grows ? count + count / 8 : count);
}

Groups Arrays::groups(int64_t items, int64_t max_count) const {
  const int64_t per_group = for_cpu() ? cpu_items_per_group : particles_per_gpu_group;
  return {std::clamp<int64_t>(divide_up(items, per_group), 1, max_count),
          for_cpu() ? 1 : particles_per_gpu_group};
}

} // namespace ferry::particles
