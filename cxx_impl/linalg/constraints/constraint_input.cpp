#include "linalg/constraints/constraint_input.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::linalg {
namespace {

struct Coupling {
  std::pair<int32_t, int32_t> position;
  double value;
};

/// Terms at one position are summed in the order of the list.
ExtraCouplings summed_couplings(std::vector<Coupling> terms) {
  std::ranges::stable_sort(terms, {}, &Coupling::position);
  ExtraCouplings sums;
  for (size_t index = 0; index < terms.size(); ++index) {
    if (index > 0 && terms[index].position == terms[index - 1].position) {
      sums.values.back() += terms[index].value;
    } else {
      sums.rows.push_back(terms[index].position.first);
      sums.columns.push_back(terms[index].position.second);
      sums.values.push_back(terms[index].value);
    }
  }
  return sums;
}

double finite_value(const double *array, int64_t index, std::string_view name, int32_t base) {
  require(std::isfinite(array[index]), name, " is NaN or infinite at position ", index + base);
  return array[index];
}

/// The number must not be below the base.
int32_t checked_equation(const Structure &s, const IntegerArray &array, int64_t index,
                         std::string_view name) {
  require(array[index] - s.base < s.equation_count(), name, " has ", array[index], " at position ",
          index + s.base, ", but the matrix has ", s.equation_count(), " rows that count from ",
          s.base);
  return static_cast<int32_t>(array[index] - s.base);
}

void require_list_length(int64_t count, std::string_view name) {
  constexpr int64_t most = std::numeric_limits<int32_t>::max();
  require(count <= most, name, " has ", count, " values; the most is ", most);
}

/// The first unknown of each equation, free or prescribed, or no_equation. Numbering has only those
/// of the free equations, so the others are found at first use.
class FirstUnknowns {
public:
  explicit FirstUnknowns(const Numbering &numbering) : numbering_(numbering) {}

  int32_t of(int32_t equation) {
    if (numbering_.is_prescribed[equation] == 0) {
      const std::span<const int32_t> unknowns = numbering_.unknowns_of(equation);
      return unknowns.empty() ? Numbering::no_equation : unknowns.front();
    }
    if (firsts_.empty()) {
      firsts_.resize(numbering_.equation_count(), Numbering::no_equation);
      for (auto unknown = static_cast<int32_t>(numbering_.given_equations.size()); unknown-- > 0;) {
        if (const int32_t given = numbering_.given_equations[unknown];
            given != Numbering::no_equation) {
          firsts_[given] = unknown;
        }
      }
    }
    return firsts_[equation];
  }

private:
  const Numbering &numbering_;
  std::vector<int32_t> firsts_;
};

} // namespace

ConstraintList read_constraints(const Structure &structure, Dependence dependence,
                                const IntegerArray &starts, const IntegerArray &equations,
                                const double *coefficients, std::span<const double> values) {
  const int32_t base = structure.base;
  const int64_t count = std::max<int64_t>(starts.size() - 1, 0);
  require_list_length(count, "starts");
  require(std::ssize(values) == count, "values has ", values.size(),
          " values, but starts describes ", count, " constraints");
  ConstraintList list{dependence, {}, {}};
  if (count == 0) {
    return list;
  }
  const int64_t first = starts[0];
  require(first == 0 || first == 1, "starts begins with ", first, "; it must begin with 0 or 1");
  for (int32_t place = 0; place < count; ++place) {
    require(starts[place + 1] > starts[place], "starts goes from ", starts[place], " to ",
            starts[place + 1], " at constraint ", place + base, ", which must have a term");
  }
  require(equations.size() >= starts[count] - first, "equations and coefficients have ",
          equations.size(), " values (term_count), but starts describes ", starts[count] - first);
  for (int32_t place = 0; place < count; ++place) {
    list.left_sides.add_row(place);
    list.values.push_back(finite_value(values.data(), place, "values", base));
    const int64_t start = starts[place] - first;
    require(dependence != Dependence::first || equations[start] >= base, "constraint ",
            place + base, " starts with equation ", equations[start],
            ", which is below the index base and so cannot be dependent");
    for (int64_t term = start; term < starts[place + 1] - first; ++term) {
      if (equations[term] >= base) {
        const int32_t equation = checked_equation(structure, equations, term, "equations");
        list.left_sides.add_entry(equation, finite_value(coefficients, term, "coefficients", base));
      }
    }
  }
  return list;
}

ConstraintList read_supports(const Structure &structure, const IntegerArray &nodes,
                             std::span<const double> directions, const double *values) {
  const int32_t base = structure.base;
  const int32_t components = structure.components;
  require_list_length(nodes.size(), "nodes");
  require(std::ssize(directions) >= nodes.size() * components, "directions has ", directions.size(),
          " values (directions_count), but ", nodes.size(), " supports with ", components,
          " components need ", nodes.size() * components);
  ConstraintList list;
  for (int32_t place = 0; place < nodes.size(); ++place) {
    const int64_t node = nodes[place];
    require(node >= base && node - base < structure.node_count(), "nodes has ", node,
            " at position ", place + base, ", but the matrix has ", structure.node_count(),
            " nodes that count from ", base);
    list.left_sides.add_row(place);
    list.values.push_back(finite_value(values, place, "values", base));
    for (int32_t component = 0; component < components; ++component) {
      const double coefficient = finite_value(
          directions.data(), int64_t{place} * components + component, "directions", base);
      const int32_t equation =
          structure.numbering.given_equations[(node - base) * components + component];
      if (coefficient != 0) {
        require(equation != Numbering::no_equation, "support ", place + base, " acts on component ",
                component + base, " of node ", node,
                ", which has no equation; give the direction a zero there");
        list.left_sides.add_entry(equation, coefficient);
      }
    }
    require(list.left_sides.starts[place + 1] > list.left_sides.starts[place], "support ",
            place + base, " has a direction of zeros");
  }
  return list;
}

ExtraCouplings read_couplings(const Structure &structure, const IntegerArray &rows,
                              const IntegerArray &columns, const double *values) {
  const int32_t base = structure.base;
  FirstUnknowns firsts(structure.numbering);
  const auto unknown_at = [&](const IntegerArray &array, int64_t index, std::string_view name) {
    const int32_t unknown = firsts.of(checked_equation(structure, array, index, name));
    require(unknown != Numbering::no_equation, name, " has ", array[index], " at position ",
            index + base, ", but that equation belongs to no element");
    return unknown;
  };
  std::vector<Coupling> terms;
  for (int64_t index = 0; index < rows.size(); ++index) {
    if (rows[index] >= base && columns[index] >= base) {
      terms.push_back({{unknown_at(rows, index, "rows"), unknown_at(columns, index, "columns")},
                       finite_value(values, index, "values", base)});
    }
  }
  return summed_couplings(std::move(terms));
}

ExtraCouplings combined(double alpha, const ExtraCouplings &a, double beta,
                        const ExtraCouplings &b) {
  std::vector<Coupling> terms;
  for (const auto &[factor, list] : {std::pair(alpha, &a), std::pair(beta, &b)}) {
    for (size_t index = 0; index < list->rows.size() && factor != 0; ++index) {
      terms.push_back({{list->rows[index], list->columns[index]}, factor * list->values[index]});
    }
  }
  return summed_couplings(std::move(terms));
}

} // namespace ferry::linalg
