#include "linalg/constraints/constraint_set.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::linalg {
namespace {

/// The rows without their prescribed columns. With `by_unknown`, an equation is named by its first
/// unknown, and the rows of equations in no element are left out.
SparseRows free_terms(const SparseRows &terms, const Numbering &numbering, bool by_unknown) {
  const auto name = [&](int32_t equation) {
    return by_unknown ? numbering.unknowns_of(equation).front() : equation;
  };
  SparseRows result;
  for (size_t place = 0; place < terms.rows.size(); ++place) {
    if (by_unknown && numbering.unknowns_of(terms.rows[place]).empty()) {
      continue;
    }
    result.add_row(name(terms.rows[place]));
    for (int64_t entry = terms.starts[place]; entry < terms.starts[place + 1]; ++entry) {
      if (numbering.is_prescribed[terms.columns[entry]] == 0) {
        result.add_entry(name(terms.columns[entry]), terms.values[entry]);
      }
    }
  }
  return result;
}

SparseRows without_entries(const SparseRows &rows) {
  return {rows.rows, std::vector<int64_t>(rows.starts.size()), {}, {}};
}

} // namespace

ConstraintSet::Imposed::Imposed(std::shared_ptr<const Structure> pattern, Resolution resolved)
    : structure(std::move(pattern)), resolution(std::move(resolved)),
      spread(*structure->queue, free_terms(resolution.terms, structure->numbering, true)),
      collect(*structure->queue,
              free_terms(resolution.terms, structure->numbering, true).transposed()),
      complete(*structure->queue, resolution.terms),
      constants(upload(*structure->queue, resolution.constants)),
      transfer(*structure->queue,
               free_terms(resolution.terms, structure->numbering, false).transposed()),
      zero_dependents(*structure->queue, without_entries(resolution.terms)) {}

void ConstraintSet::set_constraints(const std::shared_ptr<const Structure> &structure,
                                    ConstraintList list) {
  impose(structure, list, supports_);
  constraints_ = std::move(list);
}

void ConstraintSet::set_supports(const std::shared_ptr<const Structure> &structure,
                                 ConstraintList list) {
  impose(structure, constraints_, list);
  supports_ = std::move(list);
}

void ConstraintSet::impose(const std::shared_ptr<const Structure> &structure,
                           const ConstraintList &constraints, const ConstraintList &supports) {
  Resolution resolution =
      constraints.values.empty() && supports.values.empty()
          ? Resolution()
          : resolve(constraints, supports, structure->numbering, structure->base);
  const bool is_empty = resolution.terms.rows.empty();
  const bool keeps_terms = imposed_ ? imposed_->resolution.terms == resolution.terms : is_empty;
  imposed_ = is_empty ? nullptr : std::make_shared<Imposed>(structure, std::move(resolution));
  revision_ += keeps_terms ? 0 : 1;
}

Eliminations ConstraintSet::eliminations(const Structure &structure) const {
  const Numbering &numbering = structure.numbering;
  const SparseRows rows =
      imposed_ ? free_terms(imposed_->resolution.terms, numbering, true) : SparseRows();
  // Each dependent unknown, with its place in `rows`, or -1 if it only follows a tie.
  std::vector<std::pair<int32_t, int32_t>> dependents;
  for (int32_t place = 0; place < std::ssize(rows.rows); ++place) {
    for (const int32_t unknown : numbering.unknowns_of(numbering.equations[rows.rows[place]])) {
      dependents.emplace_back(unknown, place);
    }
  }
  for (const int32_t equation : numbering.ties) {
    if (!imposed_ || !std::ranges::binary_search(imposed_->resolution.terms.rows, equation)) {
      for (const int32_t unknown : numbering.unknowns_of(equation).subspan(1)) {
        dependents.emplace_back(unknown, -1);
      }
    }
  }
  std::ranges::sort(dependents);

  Eliminations result;
  std::vector<std::pair<int32_t, double>> terms;
  for (const auto &[unknown, place] : dependents) {
    terms.clear();
    if (place < 0) {
      terms.emplace_back(numbering.unknowns_of(numbering.equations[unknown]).front(), 1);
    } else {
      for (int64_t entry = rows.starts[place]; entry < rows.starts[place + 1]; ++entry) {
        terms.emplace_back(rows.columns[entry], rows.values[entry]);
      }
    }
    std::ranges::sort(terms);
    for (const auto &[independent, coefficient] : terms) {
      result.independents.push_back(independent);
      result.coefficients.push_back(coefficient);
    }
    result.dependents.push_back(unknown);
    result.starts.push_back(std::ssize(result.independents));
  }
  return result;
}

void ConstraintSet::spread(const Buffer &vector) {
  if (imposed_) {
    imposed_->spread.multiply(vector, vector);
  }
}

void ConstraintSet::collect(const Buffer &vector) {
  if (imposed_) {
    imposed_->collect.add_product(vector, vector);
  }
}

} // namespace ferry::linalg
