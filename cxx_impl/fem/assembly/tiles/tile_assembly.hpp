// Assembly by tiles, the fastest strategy for small 3-D elements. It stores no element matrices.
// tiling.hpp describes the method; this class lets the tuner choose the size of the tiles.
#pragma once

#include "fem/assembly/strategy.hpp"
#include "fem/assembly/tiles/tile_plan.hpp"

namespace ferry::fem {

class TileAssembly final : public AssemblyStrategy {
public:
  /// The first three outlive this, and the mesh's elements stay as they are.
  TileAssembly(Discretisation &discretisation, Form &form, Quadrature &quadrature,
               const linalg::DevicePattern &pattern, std::span<const Incidences> incidences);

  bool can_assemble(Term term) const override;
  void assemble(Term term, const linalg::Matrix &matrix) override;

private:
  tuning::Problem candidates() const;
  void launch(TilePlan &plan, const linalg::Matrix &matrix);
  /// May replace the plan. It needs valid elements and materials, so the first assembly calls it.
  void tune();

  Discretisation &discretisation_;
  Form &form_;
  Quadrature &quadrature_;
  /// The choice that the plan was made with, until the tuner has had its turn.
  std::optional<tuning::Choice> provisional_choice_;
  std::unique_ptr<TilePlan> plan_;
};

} // namespace ferry::fem
