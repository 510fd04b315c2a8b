// A line that is too long for a tile, or that has no others to fill the lanes with, is split into a
// matrix. With n = n1 n2, j = j1 n2 + j2, k = k1 + n1 k2 and w = exp(-2 pi i / n),
//
//   X(k) = sum over j2 of w^(n1 j2 k2) w^(j2 k1) sum over j1 of w^(n2 j1 k1) x(j),
//
// which is two passes of short lines (Bailey, "FFTs in external or hierarchical memory", Journal of
// Supercomputing 4, 1990). The mixes of such a line are passes of their own.
#include "fft/cpu/line_planner.hpp"

#include "core/sizes.hpp"
#include "fft/cpu/chirp.hpp"
#include "fft/cpu/tile_steps.hpp"

#include <algorithm>
#include <utility>

namespace ferry::fft::cpu {
namespace {

/// Any transform up to this length fits a tile together with its twiddle factors.
constexpr int64_t max_first_length = 1024;
/// Shorter lines are not worth a second pass, however many lanes are idle.
constexpr int64_t least_split_rows = 512;
/// Long lines are taken in parts of about this many rows, which bounds the work array.
constexpr int64_t part_rows = int64_t{1} << 20;

/// The largest factor up to the square root that a first pass can take; 1 if there is none.
int64_t first_factor(int64_t length) {
  int64_t best = 1;
  for (int64_t factor = 2; factor <= max_first_length && factor * factor <= length; ++factor) {
    best = length % factor == 0 ? factor : best;
  }
  return best;
}

/// The lines from the result of `first` to that of `second`.
LineSet between(const LineSet &first, const LineSet &second) {
  LineSet lines = second;
  lines.sides[0] = first.sides[1];
  for (size_t axis = 0; axis < lines.axes.size(); ++axis) {
    lines.axes[axis].strides[0] = first.axes[axis].strides[1];
  }
  return lines;
}

Pass pass_of(const LineSet &lines) {
  return {.sides = lines.sides, .axes = {}, .is_scaled = lines.is_scaled ? 1 : 0};
}

} // namespace

bool LinePlanner::suits_tiles(const Recipe &recipe, int64_t line_count) const {
  const int64_t rows = scratch_rows(recipe);
  return rows <= max_rows &&
         (2 * line_count >= vector_lanes_ || recipe.most_rows() < least_split_rows);
}

Pass LinePlanner::slab_pass(const Recipe &recipe, const LineSet &lines,
                            std::span<const Axis> outer) {
  Pass pass = pass_of(lines);
  add_tile_steps(recipe, 0, pass, schedule_.tables);
  pass.tiles_per_item = choose_tiles(pass, lines.axes, outer, vector_lanes_);
  for (const Axis &axis : outer) {
    pass.tiles_per_item /= axis.length;
  }
  return pass;
}

void LinePlanner::add(const Recipe &recipe, const LineSet &lines) {
  if (suits_tiles(recipe, lines.count())) {
    add_tiles(recipe, lines);
    return;
  }
  // A part has the whole of the nearest axes, and `share` indices of the next.
  LineSet part = lines;
  std::ranges::sort(part.axes, {}, &Axis::strides);
  const bool has_near_lines =
      !part.axes.empty() && part.axes[0].strides[0] < part.sides[0].pair_step;
  int64_t share = std::max(part_rows / recipe.most_rows(), has_near_lines ? vector_lanes_ : 1);
  auto cut = part.axes.begin();
  for (; cut != part.axes.end() && cut->length <= share; ++cut) {
    share /= cut->length;
  }
  if (cut == part.axes.end()) {
    work_used_ = 0;
    add_lines(recipe, part);
    return;
  }
  std::vector<Axis> repeats(cut, part.axes.end());
  part.axes.erase(cut + 1, part.axes.end());
  const Axis whole = repeats.front();

  const auto add_parts = [&](int64_t first, int64_t length, int64_t count) {
    work_used_ = 0;
    part.axes.back().length = length;
    std::vector<Launch> launches = std::exchange(schedule_.launches, {});
    add_lines(recipe, part);
    std::swap(launches, schedule_.launches);
    repeats.front() = {count, {length * whole.strides[0], length * whole.strides[1], 0}};
    for (int64_t index = 0; index < LineSet{.sides = {}, .axes = repeats}.count(); ++index) {
      std::array<int64_t, 2> offsets{};
      for (size_t side = 0; side < 2; ++side) {
        int64_t offset = first * whole.strides[side];
        int64_t rest = index;
        for (const Axis &axis : repeats) {
          offset += rest % axis.length * axis.strides[side];
          rest /= axis.length;
        }
        offsets[part.sides[side].array == Array::in ? 0 : 1] = offset;
      }
      for (Launch launch : launches) {
        launch.offsets = offsets;
        schedule_.launches.push_back(launch);
      }
    }
  };
  add_parts(0, share, whole.length / share);
  if (const int64_t rest = whole.length % share; rest > 0) {
    add_parts(whole.length - rest, rest, 1);
  }
}

void LinePlanner::add_lines(const Recipe &recipe, const LineSet &lines) {
  const int64_t work_before = work_used_;
  const Phase &first = recipe.phases.front();
  if (suits_tiles(recipe, lines.count())) {
    add_tiles(recipe, lines);
  } else if (recipe.phases.size() > 1) {
    add_phases(recipe, lines);
  } else if (const int64_t factor = first_factor(first.count); factor > 1) {
    add_split(first, factor, lines);
  } else {
    add_phases({recipe.rows, chirp_phases(first)}, lines);
  }
  work_used_ = work_before;
}

void LinePlanner::add_tiles(const Recipe &recipe, const LineSet &lines, int64_t fine_count) {
  Pass pass = pass_of(lines);
  add_tile_steps(recipe, fine_count, pass, schedule_.tables);
  const int64_t tiles = choose_tiles(pass, lines.axes, {}, vector_lanes_);
  schedule_.launches.push_back({false, schedule_.tables.add_words(std::vector{pass}), 1, tiles});
}

void LinePlanner::add_phases(const Recipe &recipe, const LineSet &lines) {
  const size_t count = recipe.phases.size();
  std::vector<LineSet> spare;
  while (spare.size() < std::min<size_t>(count - 1, 2)) {
    spare.push_back(to_work(lines, recipe.most_rows()));
  }
  for (size_t at = 0; at < count; ++at) {
    const LineSet &to = at + 1 < count ? spare[at % 2] : lines;
    const LineSet step = at == 0 ? to : between(spare[(at - 1) % 2], to);
    const Phase &phase = recipe.phases[at];
    phase.is_mix() ? add_mix(phase, step) : add_lines({phase.rows, {phase}}, step);
  }
}

void LinePlanner::add_split(const Phase &fourier, int64_t first_length, const LineSet &lines) {
  const int64_t second_length = fourier.count / first_length;
  const auto &[from, to, unused] = lines.sides;
  const bool is_in_place = from.array == to.array && from.first == to.first;
  LineSet first = is_in_place ? to_work(lines, fourier.rows) : lines;
  first.is_scaled = false;
  LineSet second = between(first, lines);
  const int64_t middle_step = first.sides[1].pair_step;

  // w^(j2 k1) is the product of two factors, since a table of them all would be as large as a line.
  const auto fine_count = static_cast<int64_t>(std::ceil(std::sqrt(first_length)));
  const int64_t factor_count = fine_count + divide_up(first_length, fine_count);
  std::vector<double> &numbers = schedule_.tables.numbers;
  const Side factors{Array::numbers, std::ssize(numbers), 2 * second_length, second_length,
                     2 * factor_count};
  numbers.resize(factors.first + factors.rows * second_length);
  const Roots roots(fourier.count);
  for (int64_t index = 0; index < factor_count; ++index) {
    const int64_t k1 = index < fine_count ? index : (index - fine_count) * fine_count;
    for (int64_t j2 = 0; j2 < second_length; ++j2) {
      const std::complex<double> root = roots(j2 * k1).rounded();
      numbers[factors.first + factors.position(2 * index) + j2] = root.real();
      numbers[factors.first + factors.position(2 * index + 1) + j2] =
          fourier.backward ? -root.imag() : root.imag();
    }
  }

  first.sides[0].pair_step *= second_length;
  first.sides[2] = factors;
  first.axes.push_back({second_length, {from.pair_step, first_length * middle_step, 1}});
  add_tiles(recipe_for(device::AxisKind::fourier, first_length, fourier.backward), first,
            fine_count);

  second.sides[0].pair_step *= first_length;
  second.sides[1].pair_step *= first_length;
  second.axes.push_back({first_length, {middle_step, to.pair_step, 0}});
  add_lines(recipe_for(device::AxisKind::fourier, second_length, fourier.backward), second);
}

void LinePlanner::add_mix(const Phase &mix, const LineSet &lines) {
  Tables &tables = schedule_.tables;
  const auto &[from, to, unused] = lines.sides;
  std::vector<Run> runs;
  for (int64_t index = 0; index < mix.count; ++index) {
    const auto [x, y, a, b] = mix.entry(index);
    const std::array positions{from.position(a.x), from.position(a.y), from.position(b.x),
                               from.position(b.y), to.position(x),     to.position(y)};
    bool continues = !runs.empty();
    for (size_t part = 0; continues && part < positions.size(); ++part) {
      Run &run = runs.back();
      const int64_t distance = positions[part] - run.starts[part];
      run.strides[part] = index == run.begin + 1 ? distance : run.strides[part];
      continues = distance == (index - run.begin) * run.strides[part];
    }
    if (!continues) {
      runs.push_back({index, index, mix.terms, std::ssize(tables.numbers), positions, {}});
    }
    ++runs.back().end;
    tables.add_number(a.factor);
    if (mix.terms == 2) {
      tables.add_number(b.factor);
    }
  }
  Pass pass = pass_of(lines);
  pass.sides[0].rows = pass.sides[1].rows = mix.rows;
  pass.pitch = mix_block;
  pass.first_step = tables.add_words(runs);
  pass.step_count = std::ssize(runs);
  const int64_t tiles = choose_tiles(pass, lines.axes, {}, vector_lanes_);
  schedule_.launches.push_back(
      {true, tables.add_words(std::vector{pass}), 1, tiles * divide_up(mix.count, mix_block)});
}

/// The same lines, but going to a new part of the work array. Neighbours stay neighbours.
LineSet LinePlanner::to_work(const LineSet &lines, int64_t rows) {
  LineSet result = lines;
  result.is_scaled = false;
  int64_t size = 2;
  const auto lay_out = [&](bool near) {
    for (Axis &axis : result.axes) {
      if ((axis.strides[0] < lines.sides[0].pair_step) == near) {
        axis.strides[1] = size;
        size *= axis.length;
      }
    }
  };
  lay_out(true);
  result.sides[1] = {Array::work, work_used_, size, 1};
  size *= divide_up(rows, 2);
  lay_out(false);
  work_used_ += divide_up(size, vector_lanes_) * vector_lanes_;
  schedule_.work_count = std::max(schedule_.work_count, work_used_);
  return result;
}

} // namespace ferry::fft::cpu
