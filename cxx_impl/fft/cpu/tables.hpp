// What the kernels of kernels/fft/lines/passes_cpu.cl read, whose structs mirror these.
//
// A pass reads lines from one array and writes lines to another or the same. It takes them in
// tiles, with one line in each lane of the vector registers. A tile is loaded into a work-item's
// scratch memory, goes through the pass's steps there, and is stored. Positions and strides in
// arrays count real numbers, and places in the scratch memory count rows.
#pragma once

#include "fft/cpu/roots.hpp"

#include <array>
#include <bit>
#include <span>

namespace ferry::fft::cpu {

/// Four axes and the two parts of a complex value, and one more for each split of a long line.
inline constexpr int64_t max_axes = 12;
/// A work-item's stack holds 64 bytes for each row.
inline constexpr int64_t max_rows = 10240;
/// Lengths with a larger prime factor are quicker as convolutions.
inline constexpr int64_t max_prime = 61;
inline constexpr int64_t mix_block = 256;

enum class Array : int64_t { in, out, work, numbers };

/// The first line that a pass reads, writes, or takes twiddle factors from.
struct Side {
  Array array = Array::in;
  int64_t first = 0;
  int64_t pair_step = 0; ///< From row r to row r + 2.
  int64_t part_step = 0; ///< From an even row to the next.
  int64_t rows = 0;
  int64_t places = 0; ///< Where Tables::places lists the place of each row.

  int64_t position(int64_t row) const { return row / 2 * pair_step + row % 2 * part_step; }
};

/// An axis along which lines repeat, with a stride for each side.
struct Axis {
  int64_t length = 1;
  std::array<int64_t, 3> strides{};
};

struct Pass {
  std::array<Side, 3> sides;
  std::array<Axis, max_axes> axes; ///< The first runs across the lanes.
  int64_t lanes = 1;               ///< The lines of a tile. The last tile takes all that are left.
  int64_t lane_tiles = 1;          ///< Along the first axis.
  int64_t tiles_per_item = 1;
  int64_t pitch = 0; ///< The rows of scratch memory that a vector's lines need.
  int64_t is_scaled = 0;
  int64_t first_step = 0; ///< Where Tables::words has the steps, or the runs of a long mix.
  int64_t step_count = 0;
};

enum class StepKind : int64_t { stage, mix, twiddle };

/// |         | radix                  | span         | count   | places                  |
/// | stage   | the radix              | see kernel   | blocks  | the first row itself    |
/// | mix     | the terms of an entry  |              | entries | six rows for each entry |
/// | twiddle | the factors' first row | fine factors | values  | two rows for each value |
struct Step {
  StepKind kind;
  int64_t radix;
  int64_t span;
  int64_t count;
  int64_t places;
  int64_t numbers; ///< Where Tables::numbers has the factors.
};

/// Entries of a long mix whose six positions are evenly spaced.
struct Run {
  int64_t begin;
  int64_t end;
  int64_t terms;
  int64_t numbers;
  std::array<int64_t, 6> starts;
  std::array<int64_t, 6> strides;
};

struct Tables {
  std::vector<int64_t> words;
  std::vector<int32_t> places;
  std::vector<double> numbers;

  // Each of these gives the position of the first thing that it adds.
  template <class Struct>
  int64_t add_words(const std::vector<Struct> &structs) {
    const int64_t first = std::ssize(words);
    for (const Struct &each : structs) {
      const auto parts = std::bit_cast<std::array<int64_t, sizeof each / sizeof(int64_t)>>(each);
      words.insert(words.end(), parts.begin(), parts.end());
    }
    return first;
  }
  int64_t add_places(std::span<const int32_t> more) {
    places.insert(places.end(), more.begin(), more.end());
    return std::ssize(places) - std::ssize(more);
  }
  void add_number(Exact number) {
    numbers.push_back(static_cast<double>(number.x));
    numbers.push_back(static_cast<double>(number.y));
  }
};

} // namespace ferry::fft::cpu
