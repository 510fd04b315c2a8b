// The calls of a Poisson plan, run by one rank of each card. A single driver uses the plan for one
// device, and several use a distributed plan among themselves.
#pragma once

#include "mpi/sharing/merged_grids.hpp"
#include "poisson/equation.hpp"

namespace ferry::poisson {
class Poisson;
}

namespace ferry::mpi {

class Poisson;

/// Creation, each run and destruction are collective over all ranks.
class MergedPoisson {
public:
  enum class Call { solve, solve_fields, field };

  /// Null, on all ranks, if each rank should work for itself.
  static std::unique_ptr<MergedPoisson> create(const Decomposition &grid, ValueType type);
  explicit MergedPoisson(std::unique_ptr<MergedGrids> grids);
  ~MergedPoisson();
  MergedPoisson(const MergedPoisson &) = delete;
  MergedPoisson &operator=(const MergedPoisson &) = delete;

  /// The arrays are the call's, in its order. These return false as MergedGrids::run() does.
  bool run(Call call, const poisson::Equation &equation, std::initializer_list<Buffer> buffers,
           const std::function<void()> &check);
  bool run_host(Call call, const poisson::Equation &equation,
                std::initializer_list<HostArray> arrays);

private:
  void work(Call call, const poisson::Equation &equation, std::span<const Buffer> buffers);

  std::unique_ptr<MergedGrids> grids_;
  // A driver makes one of these in its first call.
  std::unique_ptr<poisson::Poisson> alone_;
  std::unique_ptr<Poisson> among_drivers_;
};

} // namespace ferry::mpi
