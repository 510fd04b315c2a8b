#include "mpi/poisson/merged_poisson.hpp"

#include "mpi/poisson/poisson.hpp"
#include "poisson/poisson.hpp"

namespace ferry::mpi {
namespace {

enum PoissonRole : size_t { charge_role, potential_role, electric_role, magnetic_role };

std::vector<size_t> roles_of(MergedPoisson::Call call) {
  switch (call) {
  case MergedPoisson::Call::solve:
    return {charge_role, potential_role};
  case MergedPoisson::Call::solve_fields:
    return {charge_role, electric_role, magnetic_role};
  default:
    return {potential_role, electric_role};
  }
}

template <class Plan>
void make_call(Plan &plan, MergedPoisson::Call call, const poisson::Equation &equation,
               std::span<const Buffer> buffers) {
  if (plan.equation() != equation) {
    plan.set_equation(equation);
  }
  switch (call) {
  case MergedPoisson::Call::solve:
    plan.solve(buffers[0], buffers[1]);
    break;
  case MergedPoisson::Call::solve_fields:
    plan.solve_fields(buffers[0], buffers[1], buffers[2]);
    break;
  default:
    plan.field(buffers[0], buffers[1]);
  }
}

} // namespace

std::unique_ptr<MergedPoisson> MergedPoisson::create(const Decomposition &grid, ValueType type) {
  const MergedRole scalar{{grid, type}};
  const MergedRole vector{{grid, type, 3}};
  std::unique_ptr<MergedGrids> grids = MergedGrids::create({scalar, scalar, vector, vector});
  return grids ? std::make_unique<MergedPoisson>(std::move(grids)) : nullptr;
}

MergedPoisson::MergedPoisson(std::unique_ptr<MergedGrids> grids) : grids_(std::move(grids)) {}

MergedPoisson::~MergedPoisson() = default;

bool MergedPoisson::run(Call call, const poisson::Equation &equation,
                        std::initializer_list<Buffer> buffers, const std::function<void()> &check) {
  std::vector<GridOperand> operands;
  for (const size_t role : roles_of(call)) {
    operands.push_back({role, operands.empty() ? HostArray::Access::read : HostArray::Access::write,
                        std::span(buffers)[operands.size()]});
  }
  return grids_->run(operands, check, [&](auto driven) { work(call, equation, driven); });
}

bool MergedPoisson::run_host(Call call, const poisson::Equation &equation,
                             std::initializer_list<HostArray> arrays) {
  return grids_->run_host(
      roles_of(call), arrays, [&](auto driven) { work(call, equation, driven); },
      call == Call::solve);
}

void MergedPoisson::work(Call call, const poisson::Equation &equation,
                         std::span<const Buffer> buffers) {
  const Decomposition &boxes = grids_->driven(charge_role);
  if (grids_->has_one_driver()) {
    if (!alone_) {
      alone_ = std::make_unique<poisson::Poisson>(boxes.communicator().shared_queue(), equation);
    }
    make_call(*alone_, call, equation, buffers);
  } else {
    if (!among_drivers_) {
      among_drivers_ = std::make_unique<Poisson>(boxes, equation);
    }
    make_call(*among_drivers_, call, equation, buffers);
  }
}

} // namespace ferry::mpi
