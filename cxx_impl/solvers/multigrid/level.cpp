#include "solvers/multigrid/level.hpp"

#include "core/log.hpp"
#include "runtime/memory/transfer.hpp"

#include <cmath>

namespace ferry::solvers::multigrid {
namespace {

using Kind = Coarsening::Kind;

/// Coarsening has stalled if a level keeps more than this share of the unknowns.
constexpr double max_kept_share = 0.8;
/// Aggregates are formed anew if the number of strong connections changes by more than this share.
constexpr double max_strong_change = 0.1;
/// A level gets two cycles if its matrix has at most this share of the finer one's values.
constexpr double max_share_for_two_cycles = 0.1;
/// Each of the two is a step of Richardson's iteration with this weight. Any weight below 2 keeps
/// the preconditioner definite, and one above 1 gains on the modes that a cycle damps least.
constexpr double two_cycle_weight = 1.4;

} // namespace

void Level::set_up() {
  smoother_.set_up();
  log_at(LogLevel::info, "multigrid level ", system_.depth, " has ", system_.space.size(),
         " unknowns and ", system_.local.values.count(), " values");
  std::optional<Coarsening::Result> result = coarsen();
  system_.modes = {};
  if (!result) {
    coarser_.reset();
    return;
  }
  if (context_.direct == Context::Direct::measured) {
    const Fronts plan = context_.agree([&] { return plan_fronts(result->matrix); });
    context_.direct_operations = plan.operation_count();
    context_.direct_values = plan.value_count();
    return;
  }
  if (!coarser_->rhs) {
    const double ratio = context_.total(result->matrix.values.count()) /
                         context_.total(system_.local.values.count());
    context_.agree([&] { allocate_coarser(result->matrix, ratio < max_share_for_two_cycles); });
  }
  if (coarser_->direct) {
    context_.agree([&] {
      coarser_->direct->factor(result->matrix, coarser_->coarsening.coarse_block_size());
    });
  } else {
    coarser_->system->set_values(*std::move(result));
    coarser_->level->set_up();
  }
}

double Level::total(int64_t count) const {
  const linalg::Peers *peers = context_.partition().peers();
  return context_.total(count) / (peers == nullptr || system_.is_distributed() ? 1 : peers->size());
}

std::optional<Coarsening::Result> Level::coarsen() {
  const Weights weights(context_, system_);
  if (coarser_ && coarser_->system) {
    coarser_->system->system().local = {};
  }
  const double unknowns = total(system_.space.size() - system_.ghost_count());
  const bool is_small = unknowns <= static_cast<double>(context_.dense_limit);
  if (is_small || context_.total(system_.edge_ends ? 1 : 0) > 0) {
    const Aggregates kept = context_.agree(
        [&] { return single_nodes(context_, weights, is_small ? Buffer() : system_.edge_ends); });
    if (coarser_ &&
        total(kept.count) == static_cast<double>(coarser_->coarsening.nodes().global_count())) {
      return coarser_->coarsening.compute(weights, smoother_.largest_eigenvalue());
    }
    return try_coarsening(is_small ? Kind::all_nodes : Kind::corners, weights, kept);
  }

  std::optional<StrongConnections> strong(std::in_place, context_, system_, weights);
  if (coarser_ && std::abs(strong->count - strong_count_) <= max_strong_change * strong_count_) {
    strong.reset();
    return coarser_->coarsening.compute(weights, smoother_.largest_eigenvalue());
  }
  coarser_.reset();
  strong_count_ = strong->count;
  const Aggregates aggregates =
      context_.agree([&] { return aggregate(context_, weights, *strong); });
  strong.reset();
  if (total(aggregates.count) * context_.mode_count > max_kept_share * unknowns) {
    return std::nullopt;
  }
  try {
    return try_coarsening(Kind::smoothed, weights, aggregates);
  } catch (const Error &error) {
    if (error.status() != Status::unsupported) {
      throw;
    }
  }
  return try_coarsening(Kind::unsmoothed, weights, aggregates);
}

std::optional<Coarsening::Result> Level::try_coarsening(Kind kind, const Weights &weights,
                                                        const Aggregates &aggregates) {
  coarser_.reset();
  if (total(aggregates.count) == 0) {
    return std::nullopt;
  }
  coarser_ = std::make_unique<Coarser>(context_, system_, kind, aggregates);
  return coarser_->coarsening.compute(weights, smoother_.largest_eigenvalue());
}

Fronts Level::plan_fronts(const BlockMatrix &matrix) const {
  const int32_t size = coarser_->coarsening.coarse_block_size();
  if (context_.direct == Context::Direct::dense) {
    return Fronts::dense(matrix.pattern.row_count() * size);
  }
  return Fronts::banded({{size, download<int64_t>(context_.queue(), matrix.pattern.starts)},
                         download<int32_t>(context_.queue(), matrix.pattern.columns)});
}

void Level::allocate_coarser(const BlockMatrix &matrix, bool is_cheap) {
  Coarser &next = *coarser_;
  const CoarseNodes &nodes = next.coarsening.nodes();
  const int64_t size = next.coarsening.coarse_block_size();
  const int64_t count = nodes.local_count() * size;
  if (nodes.global_count() * size <= context_.dense_limit) {
    const Fronts plan = plan_fronts(matrix);
    if (plan.value_count() > max_direct_values) {
      fail(Status::memory, "the matrix's band has become too wide to factor");
    }
    next.direct = std::make_unique<DirectSolver>(context_, plan);
  } else {
    next.system = std::make_unique<CoarseSystem>(context_, next.coarsening, system_.depth + 1);
    next.level = std::make_unique<Level>(context_, next.system->system());
    if (is_cheap && next.coarsening.kind() != Kind::corners) {
      next.residual = context_.common.doubles(count);
      next.correction = context_.common.doubles(count);
    }
  }
  next.solution = context_.common.doubles(count);
  next.rhs = context_.common.doubles(count);
}

void Level::cycle(const Buffer &rhs, const Buffer &x) {
  smoother_.smooth(rhs, x, true);
  if (coarser_) {
    coarser_->coarsening.restrict_residual(rhs, smoother_.multiply(x), coarser_->rhs);
    solve_coarser();
    coarser_->coarsening.prolong(coarser_->solution, x);
  }
  smoother_.smooth(rhs, x, false);
}

void Level::solve_coarser() {
  Coarser &next = *coarser_;
  if (next.direct) {
    next.direct->apply(next.rhs, next.solution);
    return;
  }
  next.level->cycle(next.rhs, next.solution);
  if (next.residual) {
    const double weight = two_cycle_weight;
    const linalg::VectorSpace &space = next.system->system().space;
    space.combine(next.residual, {1, next.rhs},
                  {-weight, next.level->smoother_.multiply(next.solution)});
    next.level->cycle(next.residual, next.correction);
    space.combine(next.solution, {weight, next.solution}, {weight, next.correction});
  }
}

} // namespace ferry::solvers::multigrid
