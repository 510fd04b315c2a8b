#include "linalg/constraints/resolution.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

namespace ferry::linalg {
namespace {

/// A sum that is below this share of its terms is rounding error, and is dropped.
constexpr double cancellation_share = 1e-14;
/// A coefficient that is below this share of those that it came from cannot be a pivot.
constexpr double least_pivot_share = 1e-10;
/// The caller's order decides among the coefficients that have this share of the largest.
constexpr double preferred_pivot_share = 0.5;
/// An equation in no element is the pivot only if the others have less than this share of its.
constexpr double least_stiff_pivot_share = 1e-6;
/// Chains can make the number of terms grow as the square of the list. These two limit it.
constexpr int64_t terms_per_given_term = 64;
constexpr int64_t spare_terms = int64_t{1} << 24;
constexpr size_t max_named_equations = 12;

class Resolver {
public:
  Resolver(const Numbering &numbering, int32_t base, int64_t given_terms)
      : numbering_(numbering), base_(base), row_of_(numbering.equation_count(), no_row),
        max_terms_(spare_terms + terms_per_given_term * given_terms) {}

  /// `kind` is what messages call an item of the list.
  void add(const ConstraintList &list, std::string_view kind) {
    const SparseRows &sides = list.left_sides;
    for (size_t place = 0; place < sides.rows.size(); ++place) {
      Row row{.constant = -list.values[place]};
      for (int64_t entry = sides.starts[place]; entry < sides.starts[place + 1]; ++entry) {
        row.terms.push_back({sides.columns[entry], sides.values[entry]});
      }
      const Name name{kind, sides.rows[place] + int64_t{base_}};
      if (list.dependence == Dependence::first) {
        add_with_first_dependent(std::move(row), name);
      } else {
        add_with_pivot(std::move(row), name);
      }
    }
    update_all();
  }

  /// An independent equation in no element, such as the rotation of a rigid body, has no row in the
  /// matrix and no place in a preconditioner. So it changes places with the dependent equation on
  /// which it has the largest effect.
  void eliminate_loose_equations() {
    struct Uses {
      std::vector<int32_t> rows;
      double largest = 0;
    };
    std::map<int32_t, Uses> loose;
    const auto note_uses = [&](int32_t place) {
      for (const Term &term : rows_[place].terms) {
        if (is_loose(term.equation)) {
          Uses &uses = loose[term.equation];
          uses.rows.push_back(place);
          uses.largest = std::max(uses.largest, std::abs(term.coefficient));
        }
      }
    };
    for (int32_t place = 0; place < std::ssize(rows_); ++place) {
      note_uses(place);
    }
    while (!loose.empty()) {
      auto node = loose.extract(loose.begin());
      std::vector<int32_t> &places = node.mapped().rows;
      std::ranges::sort(places);
      places.erase(std::unique(places.begin(), places.end()), places.end());
      exchange(node.key(), places, node.mapped().largest);
      for (const int32_t place : places) {
        update(place);
        note_uses(place);
      }
    }
  }

  /// This is the last call.
  Resolution finish() {
    Resolution result;
    std::ranges::sort(rows_, {}, &Row::dependent);
    for (const Row &row : rows_) {
      bool is_finite = std::isfinite(row.constant);
      result.terms.add_row(row.dependent);
      for (const Term &term : row.terms) {
        result.terms.add_entry(term.equation, term.coefficient);
        is_finite = is_finite && std::isfinite(term.coefficient);
      }
      require(is_finite, "the constraints on equation ", row.dependent + base_,
              " overflow double precision; check their coefficients");
      result.constants.push_back(row.constant);
    }
    return result;
  }

private:
  static constexpr int32_t no_row = -1;

  struct Term {
    int32_t equation;
    double coefficient;
  };

  /// The constant plus the terms equal the dependent unknown, or zero while there is none.
  struct Row {
    int32_t dependent = Numbering::no_equation;
    std::vector<Term> terms{};
    double constant = 0;
    bool is_being_updated = false;
  };

  struct Name {
    std::string_view kind;
    int64_t number;
  };

  bool is_prescribed(int32_t equation) const { return numbering_.is_prescribed[equation] != 0; }
  bool is_loose(int32_t equation) const {
    return !is_prescribed(equation) && numbering_.unknowns_of(equation).empty();
  }

  /// The terms must be sorted.
  static double coefficient_of(const Row &row, int32_t equation) {
    const auto found = std::ranges::lower_bound(row.terms, equation, {}, &Term::equation);
    return found != row.terms.end() && found->equation == equation ? found->coefficient : 0;
  }

  /// Sorts the terms, and sums those of one equation.
  static void merge(std::vector<Term> &terms) {
    std::ranges::stable_sort(terms, {}, &Term::equation);
    auto kept = terms.begin();
    for (auto next = terms.begin(); next != terms.end();) {
      Term sum{next->equation, 0};
      double largest = 0;
      for (; next != terms.end() && next->equation == sum.equation; ++next) {
        sum.coefficient += next->coefficient;
        largest = std::max(largest, std::abs(next->coefficient));
      }
      if (!(std::abs(sum.coefficient) <= cancellation_share * largest) || std::isinf(largest)) {
        *kept++ = sum;
      }
    }
    terms.erase(kept, terms.end());
  }

  /// Solves a row that has no dependent unknown for one of its terms.
  void solve_for(int32_t equation, int32_t place) {
    Row &row = rows_[place];
    const double divisor = -coefficient_of(row, equation);
    std::erase_if(row.terms, [&](const Term &term) { return term.equation == equation; });
    for (Term &term : row.terms) {
      term.coefficient /= divisor;
    }
    row.constant /= divisor;
    row.dependent = equation;
    row_of_[equation] = place;
    largest_constant_ = std::max(largest_constant_, std::abs(row.constant));
  }

  void append(Row row, int32_t dependent) {
    rows_.push_back(std::move(row));
    solve_for(dependent, static_cast<int32_t>(rows_.size() - 1));
  }

  void add_with_first_dependent(Row row, const Name &name) {
    const int32_t first = row.terms.front().equation;
    merge(row.terms);
    const auto refuse_unless = [&](bool is_valid, std::string_view reason) {
      require(is_valid, name.kind, ' ', name.number, " starts with equation ", first + base_,
              reason, "; put another term first, or pass FERRY_ANY_DEPENDENT");
    };
    refuse_unless(coefficient_of(row, first) != 0, ", whose coefficient is zero");
    refuse_unless(!is_prescribed(first), ", which is prescribed");
    refuse_unless(row_of_[first] == no_row, ", as an earlier one does");
    append(std::move(row), first);
  }

  void add_with_pivot(Row row, const Name &name) {
    const std::vector<Term> given = row.terms;
    for (const Term &term : given) {
      if (row_of_[term.equation] != no_row) {
        update(row_of_[term.equation]);
      }
    }
    const double size = substitute(row);
    if (const std::optional<int32_t> pivot = find_pivot(row, given, least_pivot_share * size)) {
      append(std::move(row), *pivot);
      return;
    }
    // Nothing free is left, so the earlier constraints either imply this one or contradict it.
    for (const Term &term : row.terms) {
      require(std::abs(term.coefficient) <= least_pivot_share * size, name.kind, ' ', name.number,
              " acts only on prescribed equations, such as ", term.equation + base_,
              "; leave it out, or replace those prescribed values by supports");
    }
    if (std::abs(row.constant) > least_pivot_share * size * largest_constant_) {
      require(!given.empty(), name.kind, ' ', name.number, " has a value but no terms");
      fail(Status::argument, name.kind, ' ', name.number, ", which acts on equation ",
           given.front().equation + base_,
           ", contradicts the other constraints and supports: they miss its value by ",
           std::abs(row.constant));
    }
  }

  std::optional<int32_t> find_pivot(const Row &row, const std::vector<Term> &given,
                                    double least) const {
    Term stiff{0, 0};
    Term loose{0, 0};
    for (const Term &term : row.terms) {
      Term &best = is_loose(term.equation) ? loose : stiff;
      if (!is_prescribed(term.equation) && std::abs(term.coefficient) > best.coefficient) {
        best = {term.equation, std::abs(term.coefficient)};
      }
    }
    if (stiff.coefficient <= std::max(least, least_stiff_pivot_share * loose.coefficient)) {
      return loose.coefficient > least ? std::optional(loose.equation) : std::nullopt;
    }
    const auto preferred = std::ranges::find_if(given, [&](const Term &term) {
      return !is_prescribed(term.equation) && !is_loose(term.equation) &&
             std::abs(coefficient_of(row, term.equation)) >=
                 preferred_pivot_share * stiff.coefficient;
    });
    return preferred != given.end() ? preferred->equation : stiff.equation;
  }

  /// Replaces each dependent unknown by its row. It gives the largest coefficient on the way.
  double substitute(Row &row) {
    std::vector<Term> terms;
    double size = 0;
    for (const Term &term : row.terms) {
      size = std::max(size, std::abs(term.coefficient));
      if (row_of_[term.equation] == no_row) {
        terms.push_back(term);
        continue;
      }
      const Row &other = rows_[row_of_[term.equation]];
      row.constant += term.coefficient * other.constant;
      for (const Term &inner : other.terms) {
        terms.push_back({inner.equation, term.coefficient * inner.coefficient});
        size = std::max(size, std::abs(terms.back().coefficient));
      }
      require(term_count_ + std::ssize(terms) <= max_terms_,
              "the chain of constraints through equation ", term.equation + base_,
              " expands to more than ", max_terms_,
              " terms; make the constraints depend on independent unknowns directly");
    }
    merge(terms);
    terms.shrink_to_fit();
    term_count_ += std::ssize(terms) - std::ssize(row.terms);
    row.terms = std::move(terms);
    return size;
  }

  /// Rids a row of dependent unknowns, depth first. The stack is explicit, since chains are long.
  void update(int32_t place) {
    const auto enter = [this](int32_t entered) {
      if (rows_[entered].is_being_updated) {
        report_cycle(entered);
      }
      rows_[entered].is_being_updated = true;
      visits_.push_back({entered, 0, false});
    };
    for (enter(place); !visits_.empty();) {
      Visit &visit = visits_.back();
      Row &row = rows_[visit.place];
      if (visit.next_term == row.terms.size()) {
        if (visit.has_dependents) {
          substitute(row);
        }
        row.is_being_updated = false;
        visits_.pop_back();
      } else if (const int32_t other = row_of_[row.terms[visit.next_term++].equation];
                 other != no_row) {
        visit.has_dependents = true;
        enter(other);
      }
    }
  }

  void update_all() {
    for (int32_t place = 0; place < std::ssize(rows_); ++place) {
      update(place);
    }
  }

  [[noreturn]] void report_cycle(int32_t place) const {
    const std::span cycle(std::ranges::find(visits_, place, &Visit::place), visits_.end());
    std::string path;
    for (const Visit &visit : cycle.first(std::min(cycle.size(), max_named_equations))) {
      path += concat(rows_[visit.place].dependent + base_, " -> ");
    }
    fail(Status::argument, "the constraints form a cycle of ", cycle.size(),
         " equations, each of which depends on the next: ", path,
         cycle.size() > max_named_equations ? "... -> " : "", rows_[place].dependent + base_,
         "; remove one of those constraints, or pass FERRY_ANY_DEPENDENT");
  }

  /// Makes a loose equation dependent, in place of that of one of the rows that use it.
  void exchange(int32_t equation, const std::vector<int32_t> &places, double size) {
    const auto effect = [&](int32_t place) {
      const Row &row = rows_[place];
      return is_loose(row.dependent) ? 0 : std::abs(coefficient_of(row, equation));
    };
    const int32_t place = std::ranges::max(places, {}, effect);
    require(effect(place) > least_pivot_share * size, "equation ", equation + base_,
            " belongs to no element, and the constraints do not determine it; give it a support");
    Row &row = rows_[place];
    row_of_[row.dependent] = no_row;
    row.terms.push_back({row.dependent, -1});
    merge(row.terms);
    solve_for(equation, place);
  }

  struct Visit {
    int32_t place;
    size_t next_term;
    bool has_dependents;
  };

  const Numbering &numbering_;
  int32_t base_;
  std::vector<Row> rows_;
  /// For each equation, the place of the row in which it is dependent.
  std::vector<int32_t> row_of_;
  std::vector<Visit> visits_;
  double largest_constant_ = 0;
  /// By how many terms substitution has lengthened the rows.
  int64_t term_count_ = 0;
  int64_t max_terms_;
};

} // namespace

Resolution resolve(const ConstraintList &constraints, const ConstraintList &supports,
                   const Numbering &numbering, int32_t base) {
  Resolver resolver(numbering, base,
                    constraints.left_sides.starts.back() + supports.left_sides.starts.back());
  resolver.add(constraints, "constraint");
  resolver.add(supports, "support");
  resolver.eliminate_loose_equations();
  return resolver.finish();
}

} // namespace ferry::linalg
