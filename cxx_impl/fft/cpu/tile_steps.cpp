// The stages of a Fourier transform work in place, on values in digit-reversed order. Whatever
// writes those values puts them in that order, so no step only moves rows. A backward transform is
// the forward one with the two parts of each value exchanged before and after, which is free too.
#include "fft/cpu/tile_steps.hpp"

#include "fft/cpu/chirp.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

namespace ferry::fft::cpu {
namespace {

using Places = std::vector<int32_t>;

/// So many values of a vector's lines stay in the first cache.
constexpr int64_t cached_values = 256;

/// The radix of each stage. None if a prime factor is too large.
std::optional<std::vector<int64_t>> stage_radices(int64_t length) {
  std::vector<int64_t> radices;
  for (int64_t prime = 3; prime <= max_prime; prime += 2) {
    for (; length % prime == 0; length /= prime) {
      radices.push_back(prime);
    }
  }
  if (!std::has_single_bit(static_cast<uint64_t>(length))) {
    return std::nullopt;
  }
  while (length > 1) {
    radices.push_back(length == 16 ? 4 : std::min<int64_t>(length, 8));
    length /= radices.back();
  }
  // The first stage needs no twiddle factors, which saves most if it is the largest.
  std::ranges::sort(radices, std::greater());
  return radices;
}

Places counting(int64_t count, int64_t first) {
  Places places(count);
  std::iota(places.begin(), places.end(), static_cast<int32_t>(first));
  return places;
}

/// Where a Fourier transform that starts at row `base` wants each row of its input.
Places input_places(const Phase &fourier, int64_t base) {
  const std::vector<int64_t> radices = stage_radices(fourier.count).value();
  Places order{0};
  for (const int64_t radix : radices) {
    Places longer;
    for (const int32_t place : order) {
      for (int64_t digit = 0; digit < radix; ++digit) {
        longer.push_back(static_cast<int32_t>(place + digit * std::ssize(order)));
      }
    }
    order = std::move(longer);
  }
  Places places(fourier.rows);
  for (int64_t row = 0; row < fourier.rows; ++row) {
    places[row] = static_cast<int32_t>(base + 2 * int64_t{order[row / 2]} +
                                       (row % 2 == 1 ? !fourier.backward : fourier.backward));
  }
  return places;
}

/// For a mix that only reorders its `rows` rows, the row from which each one comes.
std::optional<Places> as_permutation(const Phase &mix, int64_t rows) {
  if (mix.terms != 1 || 2 * mix.count != rows || mix.rows != rows) {
    return std::nullopt;
  }
  Places sources(rows);
  for (int64_t index = 0; index < mix.count; ++index) {
    const Entry entry = mix.entry(index);
    if (entry.a.factor != Exact{1}) {
      return std::nullopt;
    }
    sources[entry.x] = static_cast<int32_t>(entry.a.x);
    sources[entry.y] = static_cast<int32_t>(entry.a.y);
  }
  return sources;
}

class StepWriter {
public:
  StepWriter(std::vector<Phase> phases, int64_t rows, Tables &tables)
      : phases_(std::move(phases)), half_(Recipe{rows, phases_}.most_rows()), tables_(tables) {
    load(rows);
    for (; next_ < std::ssize(phases_); ++next_) {
      const Phase &phase = phases_[next_];
      phase.is_mix() ? add_mix(phase) : add_fourier(phase);
    }
  }

  std::vector<Step> steps;
  Places loaded;  ///< Where the input's rows go.
  Places current; ///< Where the rows of the last phase's result are.
  int64_t pitch = 0;

private:
  /// Where the phase at `index` wants its `rows` rows.
  Places wanted(int64_t index, int64_t rows) {
    pitch = std::max(pitch, base_ + rows);
    return index < std::ssize(phases_) && !phases_[index].is_mix()
               ? input_places(phases_[index], base_)
               : counting(rows, base_);
  }

  void load(int64_t rows) {
    const std::optional<Places> sources = as_permutation(phases_.front(), rows);
    next_ = sources ? 1 : 0;
    current = loaded = wanted(next_, rows);
    for (int64_t row = 0; sources && row < rows; ++row) {
      loaded[(*sources)[row]] = current[row];
    }
  }

  void add_mix(const Phase &mix) {
    const Places from = current;
    if (next_ + 1 == std::ssize(phases_)) {
      if (const std::optional<Places> sources = as_permutation(mix, std::ssize(from))) {
        std::ranges::transform(*sources, current.begin(), [&](int32_t row) { return from[row]; });
        return;
      }
    }
    base_ = base_ == 0 ? half_ : 0;
    current = wanted(next_ + 1, mix.rows);
    steps.push_back({StepKind::mix, mix.terms, 0, mix.count, std::ssize(tables_.places),
                     std::ssize(tables_.numbers)});
    for (int64_t index = 0; index < mix.count; ++index) {
      const auto [x, y, a, b] = mix.entry(index);
      tables_.add_places(
          std::array{from[a.x], from[a.y], from[b.x], from[b.y], current[x], current[y]});
      tables_.add_number(a.factor);
      if (mix.terms == 2) {
        tables_.add_number(b.factor);
      }
    }
  }

  void add_fourier(const Phase &fourier) {
    const Roots roots(fourier.count);
    const std::vector<int64_t> radices = stage_radices(fourier.count).value();
    std::vector<Step> stages;
    int64_t span = 1;
    for (const int64_t radix : radices) {
      stages.push_back({StepKind::stage, radix, span, 0, 0, std::ssize(tables_.numbers)});
      // odd_stage() takes these first.
      for (int64_t k = 0; radix % 2 == 1 && radix > 5 && k < radix; ++k) {
        tables_.add_number(roots(k * (fourier.count / radix)));
      }
      for (int64_t j = 1; j < span; ++j) {
        for (int64_t k = 1; k < radix; ++k) {
          tables_.add_number(roots(j * k * (fourier.count / (radix * span))));
        }
      }
      span *= radix;
    }
    add_stages(stages, base_, fourier.count);
    for (int64_t row = 0; row < fourier.rows; ++row) {
      current[row] = static_cast<int32_t>(base_ + (fourier.backward ? row ^ 1 : row));
    }
  }

  /// Depth first, so that each part goes through its early stages while it is in the first cache.
  void add_stages(std::span<const Step> stages, int64_t first_row, int64_t length) {
    if (length > cached_values && stages.back().span >= cached_values / 8) {
      const Step &last = stages.back();
      for (int64_t part = 0; part < last.radix; ++part) {
        add_stages(stages.first(stages.size() - 1), first_row + 2 * part * last.span, last.span);
      }
      stages = stages.last(1);
    }
    for (Step stage : stages) {
      stage.count = length / (stage.radix * stage.span);
      stage.places = first_row;
      steps.push_back(stage);
    }
  }

  std::vector<Phase> phases_;
  /// A mix goes from one half of the scratch memory to the other.
  int64_t half_;
  Tables &tables_;
  int64_t base_ = 0;
  int64_t next_ = 0;
};

bool needs_chirp(const Phase &phase) {
  return !phase.is_mix() && !stage_radices(phase.count);
}

} // namespace

int64_t scratch_rows(const Recipe &recipe) {
  const auto chirped = std::ranges::find_if(recipe.phases, needs_chirp);
  if (chirped != recipe.phases.end()) {
    return 4 * chirp_length(chirped->count);
  }
  return (recipe.phases.size() == 1 ? 1 : 2) * recipe.most_rows();
}

void add_tile_steps(const Recipe &recipe, int64_t fine_count, Pass &pass, Tables &tables) {
  std::vector<Phase> phases;
  for (const Phase &phase : recipe.phases) {
    std::ranges::move(needs_chirp(phase) ? chirp_phases(phase) : std::vector{phase},
                      std::back_inserter(phases));
  }
  StepWriter writer(std::move(phases), recipe.rows, tables);
  auto &[from, to, factors] = pass.sides;
  from.rows = std::ssize(writer.loaded);
  from.places = tables.add_places(writer.loaded);
  to.rows = std::ssize(writer.current);
  to.places = tables.add_places(writer.current);
  if (factors.rows > 0) {
    factors.places = tables.add_places(counting(factors.rows, writer.pitch));
    writer.steps.push_back(
        {StepKind::twiddle, writer.pitch, fine_count, to.rows / 2, to.places, 0});
  }
  pass.pitch = writer.pitch + factors.rows;
  pass.first_step = tables.add_words(writer.steps);
  pass.step_count = std::ssize(writer.steps);
}

} // namespace ferry::fft::cpu
