#include "fem/mesh/equations.hpp"

#include "core/process/large_vectors.hpp"
#include "fem/mesh/element_runs.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ferry::fem {

Equations::Equations(const Mesh &mesh, int32_t components)
    : mesh_(mesh), components_(components), equation_count_(unknown_count()) {}

int32_t Equations::to_equation(int64_t number, int64_t node) const {
  const int32_t base = mesh_.base();
  if (number < base) {
    return linalg::Numbering::no_equation;
  }
  require(number - base < Mesh::max_count, "equations gives node ", mesh_.node_label(node),
          " the number ", number, "; a matrix may have ", Mesh::max_count, " rows");
  return static_cast<int32_t>(number - base);
}

int64_t Equations::label(int64_t equation) const {
  const int32_t base = mesh_.base();
  if (global_numbers_) {
    return global_numbers_->global(equation) + base;
  }
  if (!mesh_.is_part()) {
    return equation + base;
  }
  return (mesh_.node_label(equation / components_) - base) * components_ + equation % components_ +
         base;
}

void Equations::reset_numbers() {
  numbers_.clear();
  global_numbers_.reset();
  equation_count_ = unknown_count();
  vector_extents_ = extents_by_equation({}, components_, equation_count_, mesh_.base());
  ++revision_;
}

void Equations::keep(std::vector<int32_t> numbers) {
  if (mesh_.is_part()) {
    static_assert(GlobalNumbers::absent == linalg::Numbering::no_equation);
    global_numbers_ = GlobalNumbers(numbers);
    for (int32_t &number : numbers) {
      number = global_numbers_->local(number);
    }
  }
  equation_count_ = numbers.empty() ? 0 : std::ranges::max(numbers) + 1;
  vector_extents_ = extents_by_equation(numbers, components_, equation_count_, mesh_.base());
  numbers_ = std::move(numbers);
  ++revision_;
  reset_lifting();
}

void Equations::set_numbers(const IntegerArray &numbers, int64_t leading_dimension) {
  const int64_t nodes = mesh_.node_count();
  const int64_t stride = stride_of(leading_dimension, components_, "equations");
  require(numbers.size() >= span_of(nodes, stride, components_) && numbers.size() <= nodes * stride,
          "equations has ", numbers.size(), " values (count), but ", nodes, " nodes with ", stride,
          " values each need ", nodes * stride);
  std::vector<int32_t> checked = large_zeros<int32_t>(unknown_count());
  for (int64_t node = 0; node < nodes; ++node) {
    for (int32_t component = 0; component < components_; ++component) {
      checked[node * components_ + component] =
          to_equation(numbers[node * stride + component], node);
    }
  }
  keep(std::move(checked));
}

void Equations::set_element_numbers(const IntegerArray &numbers, int64_t leading_dimension) {
  constexpr int32_t unseen = linalg::Numbering::no_equation - 1;
  const ElementRuns runs(mesh_, components_, leading_dimension, numbers.size(), "equations");
  std::vector<int32_t> checked(unknown_count(), unseen);
  runs.for_each_node([&](int64_t position, int64_t start, int32_t, int32_t place, int64_t node) {
    for (int32_t component = 0; component < components_; ++component) {
      const int64_t number = numbers[start + int64_t{place} * components_ + component];
      const int32_t equation = to_equation(number, node);
      int32_t &kept = checked[node * components_ + component];
      if (kept != unseen && kept != equation) {
        fail(Status::argument, "equations gives component ", component + mesh_.base(), " of node ",
             mesh_.node_label(node), " the number ", number, " in element ", mesh_.label(position),
             ", but ", kept + mesh_.base(), " in another");
      }
      kept = equation;
    }
  });
  std::ranges::replace(checked, unseen, linalg::Numbering::no_equation);
  keep(std::move(checked));
}

void Equations::set_prescribed(const IntegerArray &nodes, const IntegerArray &components,
                               const double *values, const linalg::Numbering *fixed) {
  const int32_t base = mesh_.base();
  std::vector<Prescribed> list;
  for (int64_t index = 0; index < nodes.size(); ++index) {
    const int64_t node = nodes[index];
    const int64_t component = components[index];
    require(mesh_.is_in_model(node), "nodes has ", node, " at position ", index + base,
            ", but the plan has ", mesh_.model_node_count(), " nodes that count from ", base);
    require(component >= base && component - base < components_, "components has ", component,
            " at position ", index + base, "; it must be from ", base, " to ",
            base + components_ - 1);
    require(std::isfinite(values[index]), "values is NaN or infinite at position ", index + base);
    // Each part of a model may be given the list for the whole.
    if (const int64_t own = mesh_.find_node(node); own != GlobalNumbers::absent) {
      list.push_back({static_cast<int32_t>(own * components_ + component - base), values[index]});
    }
  }
  if (fixed != nullptr) {
    const std::vector<int32_t> flags = flag_equations(list);
    const auto differing = std::ranges::mismatch(flags, fixed->is_prescribed).in1;
    if (differing != flags.end()) {
      fail(Status::state, "the list ", *differing != 0 ? "adds" : "leaves out", " equation ",
           label(differing - flags.begin()),
           ", but the pattern is built; only the values can change, or else make a new plan");
    }
  }
  if (list != prescribed_) {
    prescribed_ = std::move(list);
    revision_ += fixed == nullptr ? 1 : 0;
    reset_lifting();
  }
}

std::vector<int32_t> Equations::flag_equations(const std::vector<Prescribed> &list) const {
  std::vector<int32_t> flags = large_zeros<int32_t>(equation_count_);
  for (const Prescribed &entry : list) {
    if (const int32_t equation = equation_of(entry.unknown);
        equation != linalg::Numbering::no_equation) {
      flags[equation] = 1;
    }
  }
  return flags;
}

linalg::Numbering Equations::numbering(const std::function<bool(int64_t)> &is_in_use) const {
  std::vector<int32_t> given = large_zeros<int32_t>(unknown_count());
  if (numbers_.empty()) {
    std::iota(given.begin(), given.end(), 0);
  } else {
    std::ranges::copy(numbers_, given.begin());
  }
  return {std::move(given), flag_equations(prescribed_), components_, is_in_use};
}

void Equations::reset_lifting() {
  double largest = 0;
  for (const Prescribed &entry : prescribed_) {
    largest = std::max(largest, std::abs(entry.value));
  }
  lifting_->reset(largest);
}

linalg::Lifting &Equations::lifting_on(Queue &queue) const {
  if (lifting_->has_values()) {
    return *lifting_;
  }
  std::vector<double> by_unknown(unknown_count());
  std::vector<double> by_equation(equation_count_);
  for (const auto &[unknown, value] : prescribed_) {
    const int32_t equation = equation_of(unknown);
    (equation == linalg::Numbering::no_equation ? by_unknown[unknown] : by_equation[equation]) =
        value;
  }
  // Unknowns that share an equation with a prescribed unknown get its value too.
  for (int32_t unknown = 0; unknown < unknown_count(); ++unknown) {
    if (const int32_t equation = equation_of(unknown); equation != linalg::Numbering::no_equation) {
      by_unknown[unknown] = by_equation[equation];
    }
  }
  lifting_->set_values({upload(queue, by_unknown), upload(queue, by_equation)});
  return *lifting_;
}

} // namespace ferry::fem
