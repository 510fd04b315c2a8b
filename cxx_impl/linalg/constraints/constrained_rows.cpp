#include "linalg/constraints/constrained_rows.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::linalg {
namespace {

/// The independent unknowns of all nodes that T or E reaches, ascending. Whole nodes are taken, so
/// that their diagonal blocks stay symmetric.
std::vector<int32_t> changed_unknowns(const Structure &s, const Eliminations &eliminations,
                                      const ExtraCouplings &extra,
                                      const std::vector<int32_t> &places) {
  std::vector<bool> is_changed(s.node_count());
  for (const std::vector<int32_t> *list : {&eliminations.independents, &extra.rows}) {
    for (const int32_t unknown : *list) {
      is_changed[unknown / s.components] = true;
    }
  }
  std::vector<int32_t> unknowns;
  for (int32_t unknown = 0; unknown < s.unknown_count(); ++unknown) {
    if (is_changed[unknown / s.components] && places[unknown] < 0 &&
        s.numbering.equations[unknown] != Numbering::no_equation) {
      unknowns.push_back(unknown);
    }
  }
  return unknowns;
}

} // namespace

ConstrainedRows::ConstrainedRows(const Structure &structure, Buffer values,
                                 const Eliminations &eliminations, const ExtraCouplings &extra)
    : structure_(structure), values_(std::move(values)),
      find_parts_(structure.device(), sparse_rows_source(structure.work_groups()),
                  "find_row_parts") {
  const Eliminations &e = eliminations;
  std::vector<int32_t> places(structure.unknown_count(), -1);
  std::vector<double> row_sizes(e.dependents.size());
  for (int32_t place = 0; place < std::ssize(e.dependents); ++place) {
    places[e.dependents[place]] = place;
    for (int64_t entry = e.starts[place]; entry < e.starts[place + 1]; ++entry) {
      row_sizes[place] += std::abs(e.coefficients[entry]);
    }
  }

  const SparseRows columns =
      SparseRows{e.dependents, e.starts, e.independents, e.coefficients}.transposed();
  std::vector<int32_t> sources;
  std::vector<int32_t> targets;
  std::vector<double> factors;
  std::vector<int64_t> extra_ranges;
  SparseRows sums;
  const auto add_term = [&](int32_t source, int32_t target, double factor) {
    require(sources.size() < std::numeric_limits<int32_t>::max(),
            "the constraints have more than 2^31 terms");
    sums.add_entry(static_cast<int32_t>(sources.size()), 1);
    sources.push_back(source);
    targets.push_back(target);
    factors.push_back(factor);
    const auto [first, end] = std::equal_range(extra.rows.begin(), extra.rows.end(), source);
    extra_ranges.insert(extra_ranges.end(), {first - extra.rows.begin(), end - extra.rows.begin()});
  };
  size_t next = 0;
  for (const int32_t unknown : changed_unknowns(structure, e, extra, places)) {
    sums.add_row(unknown);
    add_term(unknown, unknown, 1);
    if (next < columns.rows.size() && columns.rows[next] == unknown) {
      for (int64_t entry = columns.starts[next]; entry < columns.starts[next + 1]; ++entry) {
        add_term(columns.columns[entry], unknown, columns.values[entry]);
      }
      ++next;
    }
    // The first unknown of a tie has the whole sum, so the others get zero.
    const Numbering &numbering = structure.numbering;
    for (const int32_t tied : numbering.unknowns_of(numbering.equations[unknown]).subspan(1)) {
      sums.add_row(tied);
    }
  }

  Queue &queue = *structure.queue;
  sources_ = upload(queue, sources);
  targets_ = upload(queue, targets);
  factors_ = upload(queue, factors);
  extra_ranges_ = upload(queue, extra_ranges);
  extra_columns_ = upload(queue, extra.columns);
  extra_values_ = upload(queue, extra.values);
  places_ = upload(queue, places);
  starts_ = upload(queue, e.starts);
  independents_ = upload(queue, e.independents);
  coefficients_ = upload(queue, e.coefficients);
  row_sizes_ = upload(queue, row_sizes);
  parts_ = Buffer(structure.device(), ValueType::float64, sources_.count());
  sum_parts_.emplace(queue, sums);
}

void ConstrainedRows::correct_block_column(int32_t block_size, int32_t column,
                                           const Buffer &entries) const {
  const Structure &s = structure_;
  find_parts_.launch(*s.queue, s.groups_for(parts_.count()), parts_.count(), block_size, column,
                     sources_, targets_, factors_, s.components, s.row_starts, s.columns, values_,
                     extra_ranges_, extra_columns_, extra_values_, s.unknown_starts, s.equations,
                     places_, starts_, independents_, coefficients_, row_sizes_, parts_);
  sum_parts_->multiply(parts_, entries);
}

} // namespace ferry::linalg
