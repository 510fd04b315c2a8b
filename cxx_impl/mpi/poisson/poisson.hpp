// A Poisson plan on a distributed grid.
#pragma once

#include "mpi/poisson/merged_poisson.hpp"
#include "mpi/poisson/poisson_pipeline.hpp"
#include "poisson/pointwise_kernels.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry::mpi {

/// Every member but the getters is collective, and an error on one rank is raised on all.
class Poisson : public NumberedPlan {
public:
  Poisson(const Decomposition &grid, const poisson::Equation &equation);
  /// The same plan on changed boxes.
  Poisson moved(const BoxChange &change) const;

  Communicator &communicator() const { return grid_.communicator(); }
  const Decomposition &grid() const { return grid_; }
  const poisson::Equation &equation() const { return equation_; }
  /// The type and the shape must not change.
  void set_equation(const poisson::Equation &equation);

  /// A rank whose array has no values may pass buffers without memory.
  void solve(const Buffer &rho, const Buffer &phi);
  void solve_host(const void *rho, int64_t rho_count, void *phi, int64_t phi_count);
  void solve_fields(const Buffer &rho, const Buffer &electric, const Buffer &magnetic);
  void solve_fields_host(const void *rho, int64_t rho_count, void *electric, int64_t electric_count,
                         void *magnetic, int64_t magnetic_count);
  void field(const Buffer &phi, const Buffer &field);
  void field_host(const void *phi, int64_t phi_count, void *field, int64_t field_count);

private:
  /// The potential on this rank's box, with ghost cells that hold its neighbours' values.
  struct GhostedPotentials {
    GhostedPotentials(const Decomposition &grid, const poisson::Equation &equation);

    Layout layout;
    Buffer phi;
    Buffer bunch_phi; ///< Without the image; it has no memory until there is one.
    BoxExchange halo;
  };

  using Check = std::function<void()>;

  // In these, each rank does its own part. `check` may refuse the buffers.
  void solve_unmerged(const Buffer &rho, const Buffer &phi, const Check &check);
  void solve_fields_unmerged(const Buffer &rho, const Buffer &electric, const Buffer &magnetic,
                             const Check &check);
  void field_unmerged(const Buffer &phi, const Buffer &field, const Check &check);
  /// `equation` is the plan's, perhaps without its image. The buffers have been checked.
  void find_potential(const poisson::Equation &equation, const Buffer &rho, const Buffer &phi);
  GhostedPotentials &ghosted();
  /// Copies this rank's box into one of the ghosted arrays, and fills its ghost cells.
  void fill_ghosted(const Buffer &phi, const Buffer &with_ghosts);
  /// Not collective.
  const poisson::PointwiseKernels &kernels();
  void require_field(const Buffer &field, std::string_view name) const;
  HostArray::Access result_access() const;

  Decomposition grid_;
  poisson::Equation equation_;
  std::unique_ptr<MergedPoisson> merged_; ///< Null unless one rank drives each card.
  // Both are made when they are first needed, for one kind of boundary.
  std::unique_ptr<PoissonPipeline> pipeline_;
  std::unique_ptr<GhostedPotentials> ghosted_;
  std::unique_ptr<poisson::PointwiseKernels> kernels_;
  Buffer phi_; ///< The potential that solve_fields() differentiates.
  HostForm host_form_;
};

} // namespace ferry::mpi
