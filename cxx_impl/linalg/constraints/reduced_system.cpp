#include "linalg/constraints/reduced_system.hpp"

#include "linalg/vectors/vector_space.hpp"
#include "runtime/memory/transfer.hpp"

#include <cmath>
#include <random>

namespace ferry::linalg {
namespace {

/// Ranks that resolve one constraint in different orders may differ by this share of its terms.
constexpr double rank_difference_share = 1e-10;

} // namespace

void ReducedSystem::update() {
  const Structure &s = matrix_.structure();
  const auto &present = matrix_.constraints().imposed();
  std::array<double, 2> flags{is_checked_ && present == imposed_ ? 0.0 : -1.0,
                              present ? -1.0 : 0.0};
  partition_.minimum(flags);
  if (flags[0] == 0) {
    return;
  }
  is_checked_ = false;
  imposed_ = present;
  is_constrained_on_any_rank_ = flags[1] < 0;
  if (is_constrained_on_any_rank_) {
    partition_.agree([&] {
      if (!combine_) {
        reduced_ = Buffer(s.device(), ValueType::float64, s.equation_count());
        offsets_ = Buffer(s.device(), ValueType::float64, s.equation_count());
        by_unknown_ = Buffer(s.device(), ValueType::float64, s.unknown_count());
        combine_.emplace(s.device(), vector_source(s.work_groups()), "linear_combination");
      }
      matrix_.prepare_forces();
      require_owned_together();
    });
    if (!partition_.is_alone()) {
      require_same_on_all_ranks();
    }
  }
  is_checked_ = true;
}

// T' is linear, so each rank can apply it to its own part of b - A u0 before the parts are summed.
void ReducedSystem::reduce(const Buffer &rhs, Operator *product) {
  update();
  if (!is_constrained_on_any_rank_) {
    return;
  }
  const Structure &s = matrix_.structure();
  const int64_t count = s.equation_count();
  copy(*s.queue, rhs, reduced_, count);
  partition_.spread(Partition::Over::equations, reduced_);
  fill_with_zeros(*s.queue, by_unknown_);
  if (imposed_) {
    matrix_.to_equations(1, by_unknown_, 1, reduced_, offsets_);
    imposed_->complete.multiply(offsets_, imposed_->constants, offsets_);
    matrix_.to_unknowns(s.equations, 1, offsets_, by_unknown_);
  }
  if (product != nullptr) {
    matrix_.to_equations(1, by_unknown_, 0, reduced_, offsets_);
    partition_.call_back([&] { product->apply(offsets_, reduced_); });
    matrix_.to_unknowns(s.equations, 1, reduced_, by_unknown_);
  }
  if (!imposed_) {
    return;
  }
  const Buffer &forces = product != nullptr ? by_unknown_ : matrix_.forces_of(by_unknown_);
  matrix_.to_equations(1, forces, 0, rhs, offsets_);
  combine_->launch(*s.queue, s.groups_for(count), count, 1.0, rhs, -1.0, offsets_, 0.0, rhs,
                   reduced_);
  imposed_->transfer.add_product(reduced_, reduced_);
  imposed_->zero_dependents.multiply(reduced_, reduced_);
}

void ReducedSystem::complete(const Buffer &solution) const {
  if (imposed_) {
    imposed_->complete.multiply(solution, imposed_->constants, solution);
  }
  if (is_constrained_on_any_rank_) {
    partition_.spread(Partition::Over::equations, solution);
  }
}

void ReducedSystem::complete_homogeneous(const Buffer &vector) const {
  if (imposed_) {
    imposed_->complete.multiply(vector, vector);
  }
  if (is_constrained_on_any_rank_) {
    partition_.spread(Partition::Over::equations, vector);
  }
}

// If copies are not summed, only the owner has an equation's whole row, and T' cannot carry that
// row to another rank.
void ReducedSystem::require_owned_together() const {
  if (!imposed_ || partition_.sums_copies()) {
    return;
  }
  const Structure &s = matrix_.structure();
  const SparseRows &terms = imposed_->resolution.terms;
  for (size_t place = 0; place < terms.rows.size(); ++place) {
    for (int64_t entry = terms.starts[place]; entry < terms.starts[place + 1]; ++entry) {
      const int32_t other = terms.columns[entry];
      if (partition_.owns(terms.rows[place]) && !partition_.owns(other) &&
          s.numbering.is_prescribed[other] == 0) {
        fail(Status::unsupported, "a constraint makes equation ", terms.rows[place] + s.base,
             " depend on equation ", other + s.base,
             ", which another rank owns; in a listed partition, one rank must own both");
      }
    }
  }
}

// The ranks' constraints agree if they keep a random vector the same on all ranks.
void ReducedSystem::require_same_on_all_ranks() const {
  const Structure &s = matrix_.structure();
  Queue &queue = *s.queue;
  std::vector<double> own;
  std::vector<double> sizes;
  partition_.agree([&] {
    std::mt19937_64 generator(partition_.rank());
    own.resize(s.equation_count());
    for (double &value : own) {
      value = 1 + std::ldexp(static_cast<double>(generator()), -64);
    }
    write(queue, own.data(), offsets_, std::ssize(own));
  });
  partition_.spread(Partition::Over::equations, offsets_);
  partition_.agree([&] {
    sizes = own = download<double>(queue, offsets_);
    for (size_t place = 0; imposed_ && place < imposed_->resolution.constants.size(); ++place) {
      const SparseRows &terms = imposed_->resolution.terms;
      const int32_t row = terms.rows[place];
      own[row] = imposed_->resolution.constants[place];
      sizes[row] = std::abs(own[row]);
      for (int64_t entry = terms.starts[place]; entry < terms.starts[place + 1]; ++entry) {
        const double term = terms.values[entry] * own[terms.columns[entry]];
        own[row] += term;
        sizes[row] += std::abs(term);
      }
    }
    write(queue, own.data(), offsets_, std::ssize(own));
  });
  partition_.spread(Partition::Over::equations, offsets_);
  partition_.agree([&] {
    const std::vector<double> owners = download<double>(queue, offsets_);
    for (int64_t equation = 0; equation < s.equation_count(); ++equation) {
      if (std::abs(own[equation] - owners[equation]) > rank_difference_share * sizes[equation]) {
        fail(Status::unsupported, "equation ", equation + s.base,
             " is not constrained here as it is on the rank that owns it; every rank that has a "
             "dependent equation needs the same constraint or support, with all its equations");
      }
    }
  });
}

} // namespace ferry::linalg
