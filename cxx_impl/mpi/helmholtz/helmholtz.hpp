// A Helmholtz plan on a distributed grid.
#pragma once

#include "mpi/grids/box_change.hpp"
#include "mpi/helmholtz/helmholtz_pipeline.hpp"
#include "mpi/sharing/merged_grids.hpp"

namespace ferry::mpi {

/// Every member but the getters is collective, and an error on one rank is raised on all.
class Helmholtz : public NumberedPlan {
public:
  using Equation = poisson::walls::Equation;
  using WallValues = poisson::walls::WallValues;

  Helmholtz(const Decomposition &grid, const Equation &equation);
  Helmholtz moved(const BoxChange &change) const;

  Communicator &communicator() const { return grid_.communicator(); }
  const Decomposition &grid() const { return grid_; }
  const Equation &equation() const { return equation_; }

  /// The type, the shape and the walls must not change.
  void set_equation(const Equation &equation);
  void set_shift(double shift);
  void set_wall_values(const WallValues::Constants &values);
  void set_wall_profile(int32_t wall, const Buffer &values);
  void set_wall_profile_host(int32_t wall, const void *values, int64_t count);

  /// A rank whose array has no values may pass buffers without memory.
  void solve(const Buffer &f, const Buffer &p);
  void solve_host(const void *f, int64_t f_count, void *p, int64_t p_count);
  void solve_in_place(const Buffer &values);
  void solve_in_place_host(void *values, int64_t count);

private:
  void check_buffers(const Buffer &f, const Buffer &p) const;
  /// Each rank does its own part.
  void solve_unmerged(const Buffer &f, const Buffer &p);
  /// The work of the drivers of ranks that share a card.
  void solve_merged(std::span<const Buffer> buffers);

  Decomposition grid_;
  TransportOptions options_;
  Equation equation_;
  double shift_ = 0;
  WallValues wall_values_;
  std::unique_ptr<MergedGrids> merged_; ///< Null unless one rank drives each card.
  // These are made by the first solve that needs them, when the settings are known.
  std::unique_ptr<HelmholtzPipeline> of_ranks_, of_drivers_;
  HostForm host_form_, profile_form_;
};

} // namespace ferry::mpi
