// Assembly by teams, the fastest strategy on a GPU for isotropic systems on quadratic elements. It
// stores no element matrices. team_division.hpp describes the method.
#pragma once

#include "fem/assembly/quadrature.hpp"
#include "fem/assembly/strategy.hpp"
#include "fem/assembly/teams/team_division.hpp"

namespace ferry::fem {

class TeamAssembly final : public AssemblyStrategy {
public:
  /// The first three outlive this, and the mesh's elements stay as they are.
  TeamAssembly(Discretisation &discretisation, Form &form, Quadrature &quadrature,
               const linalg::DevicePattern &pattern, std::span<const Incidences> incidences);

  bool can_assemble(Term term) const override;
  void assemble(Term term, const linalg::Matrix &matrix) override;

private:
  struct Kernels {
    Kernel find_geometry;
    Kernel assemble;
  };
  struct Group {
    TeamDivision division;
    Groups work;
    int32_t turns;
    Buffer tiles;
    Buffer entries;
    Buffer places;
    Cached<Kernels> kernels = {};
  };

  Queue &queue_;
  Form &form_;
  Quadrature &quadrature_;
  std::vector<Group> groups_;
  Buffer geometry_; ///< Of one group at a time.
};

} // namespace ferry::fem
