// Where the caller's particles are stored, and the launch of kernels over them.
#pragma once

#include "particles/storage/quantity.hpp"
#include "particles/storage/row_blocks.hpp"
#include "runtime/programs/argument_list.hpp"

namespace ferry::particles {

using Vector3 = std::array<double, 3>;

/// The arguments of a kernel's COLUMN: the buffer, the first particle's offset, and the stride.
using Column = ArgumentList;
Column column_in(const Buffer &buffer, int64_t offset, int64_t stride);

inline constexpr int64_t particles_per_gpu_group = 256;

/// The macros that kernels/particles/particles.cl needs.
Source particle_macros(ValueType type, bool for_cpu,
                       int64_t gpu_group_size = particles_per_gpu_group);

class Arrays {
public:
  struct Location {
    /// Weak, so that destroying a buffer frees its memory.
    std::weak_ptr<const Buffer> buffer;
    int64_t offset = 0;
    int64_t stride = 0; ///< 0 if the quantity is not given.
    int64_t rows = 1;
  };

  Arrays(std::shared_ptr<Queue> queue, ValueType type, int64_t count);

  Queue &queue() const { return *queue_; }
  const std::shared_ptr<Queue> &shared_queue() const { return queue_; }
  Device &device() const { return queue_->device(); }
  bool for_cpu() const { return device().properties().takes_cpu_paths; }
  ValueType type() const { return type_; }
  int64_t offset() const { return offset_; }
  int64_t count() const { return count_; }

  /// The quantities from `first` to `last` follow each other from `offset`. A null buffer removes
  /// them.
  void set_location(Quantity first, Quantity last, const std::shared_ptr<const Buffer> &buffer,
                    int64_t offset, int64_t stride);
  /// Values that only move with their particles. A null buffer removes all of them.
  void add_rows(const std::shared_ptr<const Buffer> &buffer, int64_t offset, int64_t rows,
                int64_t stride);
  void set_range(int64_t offset, int64_t count);
  /// Those of all quantities, and then of the further rows. Setting them checks nothing.
  std::vector<Location> locations() const;
  void set_locations(std::span<const Location> locations);

  bool has(Quantity quantity) const { return locations_.at(index_of(quantity)).stride > 0; }
  /// Whether those quantities of a particle lie side by side.
  bool are_adjacent(Quantity first, Quantity last) const;
  /// The same, but in any order.
  bool are_packed(Quantity first, Quantity last) const;
  /// Refuses a quantity that is not given, does not cover the range, or overlaps another.
  Column column(Quantity quantity) const;
  /// For reading only. A quantity that is not given reads as 0, or as 1 for the weight and the
  /// charge over mass.
  Column column_or_default(Quantity quantity) const;
  Column ones() const { return column_in(zero_and_one_, 1, 0); }
  ArgumentList vector(Quantity x) const;
  ArgumentList vector_or_default(Quantity x) const;
  /// Refuses a grid that lacks `count` values of the particles' type, or overlaps a quantity's
  /// buffer.
  void require_grid(const Buffer &grid, int64_t count, std::string_view name) const;

  /// All that moves with a particle. Refuses buffers that do not hold the range, or that overlap.
  std::vector<RowBlock> blocks(Rows rows) const;
  /// The greatest count that the range can have.
  int64_t capacity() const;
  /// Refuses a greater one, as a lack of memory. In the message, the count follows `lead`.
  void require_room(int64_t count, std::string_view lead = "there would be ") const;
  /// The types of the blocks and the rows of the quantities in them, as text. Particles can be
  /// copied between sets for which it is the same.
  std::string describe_rows() const;

  /// Makes a work array hold `count` values, with a margin for a number of particles that varies.
  const Buffer &reserve(Buffer &buffer, ValueType type, int64_t count) const;

  /// The groups for a FOR_EACH over `items`. There is at least one.
  Groups groups(int64_t items, int64_t max_count = INT32_MAX) const;

  /// Passes the number of particles, then the arguments.
  void launch(const Kernel &kernel, Groups groups, const ArgumentList &arguments) const;

private:
  std::vector<RowBlock> joined_blocks(Rows rows) const;
  void require_no_overlap(Quantity quantity) const;

  std::shared_ptr<Queue> queue_;
  ValueType type_;
  int64_t offset_ = 0;
  int64_t count_ = 0;
  std::array<Location, quantity_count> locations_;
  std::vector<Location> further_rows_;
  Buffer zero_and_one_;
};

} // namespace ferry::particles
