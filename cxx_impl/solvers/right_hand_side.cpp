#include "solvers/right_hand_side.hpp"

#include "linalg/vectors/device_minima.hpp"
#include "runtime/memory/transfer.hpp"
#include "solvers/programs.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::solvers {
namespace {

constexpr int32_t max_scale_exponent = 1000;

} // namespace

RightHandSide::RightHandSide(linalg::SystemMatrix &matrix, linalg::Partition &partition)
    : matrix_(matrix), partition_(partition),
      inspect_(matrix.local().structure().device(),
               krylov_source(matrix.local().structure().work_groups()), "inspect_rhs") {
  if (!partition.is_alone()) {
    const linalg::Structure &s = matrix.local().structure();
    summed_ = Buffer(s.device(), ValueType::float64, s.equation_count());
  }
}

void RightHandSide::take(const Buffer &rhs, linalg::Operator *product) {
  constraints_.reduce(rhs, product);
  if (summed_) {
    linalg::Matrix &local = matrix_.local();
    local.lifting().require_same_on_all_ranks(local, partition_);
    copy(*local.structure().queue, constraints_.reduced(rhs), summed_, summed_.count());
    partition_.collect(linalg::Partition::Over::equations, summed_);
  }
  double exponent = 0;
  partition_.agree([&] { exponent = inspect(summed(rhs)); });
  partition_.minimum({&exponent, 1});
  scale_ = std::ldexp(
      1.0, std::clamp(static_cast<int32_t>(exponent), -max_scale_exponent, max_scale_exponent));
}

void RightHandSide::load(const Buffer &rhs, const Buffer &out) const {
  matrix_.local().to_unknowns(matrix_.owned_equations(), scale_, summed(rhs), out);
}

void RightHandSide::load_guess(const Buffer &guess, const Buffer &out) const {
  matrix_.local().to_unknowns(matrix_.owned_equations(), scale_, guess, out);
}

void RightHandSide::store_solution(const Buffer &scaled, const Buffer &rhs,
                                   const Buffer &solution) const {
  matrix_.local().to_equations(1 / scale_, scaled, 1, rhs, solution);
  partition_.spread(linalg::Partition::Over::equations, solution);
  constraints_.complete(solution);
}

void RightHandSide::load_residual(const Buffer &residual, const Buffer &out) {
  linalg::Matrix &local = matrix_.local();
  constraints_.update();
  if (!constraints_.is_constrained_on_any_rank()) {
    local.to_unknowns(matrix_.owned_equations(), 1, residual, out);
    return;
  }
  partition_.agree([&] {
    if (!loaded_equations_) {
      const linalg::Structure &s = local.structure();
      std::vector<int32_t> equations(s.unknown_count(), linalg::Numbering::no_equation);
      for (int32_t equation = 0; equation < s.equation_count(); ++equation) {
        const std::span<const int32_t> unknowns = s.numbering.unknowns_of(equation);
        if (!unknowns.empty() && partition_.owns(equation)) {
          equations[unknowns.front()] = equation;
        }
      }
      loaded_equations_ = upload(*s.queue, equations);
    }
  });
  local.to_unknowns(loaded_equations_, 1, residual, out);
  local.constraints().collect(out);
  matrix_.collect(out);
}

void RightHandSide::store_correction(const Buffer &by_unknown, const Buffer &residual,
                                     const Buffer &correction) const {
  using enum linalg::Partition::Over;
  if (constraints_.is_constrained_on_any_rank()) {
    partition_.spread(unknowns, by_unknown);
    matrix_.local().constraints().spread(by_unknown);
  }
  matrix_.local().to_equations(1, by_unknown, 1, residual, correction);
  partition_.spread(equations, correction);
}

double RightHandSide::inspect(const Buffer &rhs) const {
  const linalg::Matrix &local = matrix_.local();
  const linalg::Structure &s = local.structure();
  const linalg::DeviceMinima findings(*s.queue, rhs_finding::count);
  inspect_.launch(*s.queue, s.groups_for(s.equation_count()), s.equation_count(), s.is_prescribed,
                  s.unknown_starts, rhs, findings.buffer());
  const std::vector<std::optional<int32_t>> found = findings.read();
  if (const auto equation = found[rhs_finding::not_finite]) {
    s.fail_at(Status::breakdown, "rhs is NaN or infinite at equation ", *equation);
  }
  if (const auto equation = found[rhs_finding::in_no_element]) {
    s.fail_at(Status::breakdown, "rhs is not zero at equation ", *equation,
              ", which belongs to no element; remove that load or prescribe the unknown");
  }
  if (const auto equation = found[rhs_finding::on_support];
      equation && !local.lifting().accepts_values_on_supports(local)) {
    linalg::Lifting::refuse_load_on_support(s, *equation);
  }
  return found[rhs_finding::negated_exponent].value_or(max_scale_exponent);
}

} // namespace ferry::solvers
