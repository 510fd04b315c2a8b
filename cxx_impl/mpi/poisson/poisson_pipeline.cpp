#include "mpi/poisson/poisson_pipeline.hpp"

namespace ferry::mpi {
namespace {

/// The caller's boxes if they have whole rows; otherwise as few cuts along y as z allows.
Tiling rows_of(const Tiling &grid) {
  if (grid.is_whole_along(0)) {
    return grid;
  }
  const int64_t ranks = std::ssize(grid.boxes);
  int64_t along_z = std::min(ranks, grid.shape[2]);
  while (ranks % along_z != 0) {
    --along_z;
  }
  return regular_tiling(grid.shape, {1, ranks / along_z, along_z});
}

Tiling with_row_length(Tiling rows, int64_t length) {
  rows.shape[0] = length;
  for (Box &box : rows.boxes) {
    box.shape[0] = box.is_empty() ? 0 : length;
  }
  return rows;
}

/// Each frequency is `parts` values along x, which stay together.
Tiling planes_of(const Triple &shape, int64_t frequencies, int64_t parts, int ranks) {
  Tiling planes = regular_tiling({frequencies, shape[1], shape[2]}, {ranks, 1, 1});
  planes.shape[0] *= parts;
  for (Box &box : planes.boxes) {
    box.offset[0] *= parts;
    box.shape[0] *= parts;
  }
  return planes;
}

void run(BoxExchange &exchange, const Buffer &in, const Buffer &out) {
  exchange.start(in, out);
  exchange.wait();
}

} // namespace

PoissonPipeline::Exchanges::Exchanges(const Decomposition &from, const Decomposition &to,
                                      ValueType type, const Order &order)
    : forward(from.shared_communicator(), type,
              plan_redistribution(from.tiling(), to.tiling(), order, from.communicator().rank()),
              from.layout(), to.layout()),
      backward(from.shared_communicator(), type,
               plan_redistribution(to.tiling(), from.tiling(), inverse(order),
                                   from.communicator().rank()),
               to.layout(), from.layout()) {}

PoissonPipeline::PoissonPipeline(const Decomposition &grid, const poisson::Equation &equation)
    : ranks_(grid.shared_communicator()) {
  const SpectrumForm form = spectrum_form(equation);
  const Decomposition rows(ranks_, rows_of(grid.tiling()));
  const Decomposition spectra(ranks_,
                              with_row_length(rows.tiling(), form.frequencies * form.parts));
  const Tiling by_frequency = planes_of(grid.shape(), form.frequencies, form.parts, ranks_->size());
  const Decomposition planes(ranks_, permuted(by_frequency, form.order));
  const bool moves_rows = rows.tiling() != grid.tiling() || ranks_->any(!grid.layout().is_dense());

  ranks_->agree([&] {
    const auto allocate = [&](ValueType type, const Decomposition &part) {
      return part.box().is_empty() ? Buffer() : Buffer(ranks_->device(), type, part.box().count());
    };
    rows_ = moves_rows ? allocate(equation.type, rows) : Buffer();
    spectra_ = allocate(form.type, spectra);
    planes_ = allocate(form.type, planes);
    const Box &held = by_frequency.boxes[ranks_->rank()];
    steps_ = make_poisson_steps(ranks_->shared_queue(), equation,
                                {rows.box().count() / equation.shape[0],
                                 held.offset[0] / form.parts, held.shape[0] / form.parts});
  });
  if (moves_rows) {
    to_rows_ = std::make_unique<Exchanges>(grid, rows, equation.type, same_order);
  }
  to_planes_ = std::make_unique<Exchanges>(spectra, planes, form.type, form.order);
}

void PoissonPipeline::solve(const poisson::Equation &equation, const Buffer &rho,
                            const Buffer &phi) {
  // A step compiles and allocates at its first run, so it may fail on one rank alone.
  const auto step = [&](const Buffer &values, const auto &work) {
    ranks_->step([&] {
      if (values) {
        work();
      }
    });
  };
  if (to_rows_) {
    run(to_rows_->forward, rho, rows_);
  }
  step(spectra_, [&] { steps_->rows_forward(to_rows_ ? rows_ : rho, spectra_); });
  run(to_planes_->forward, spectra_, planes_);
  step(planes_, [&] { steps_->solve_planes(equation, planes_); });
  run(to_planes_->backward, planes_, spectra_);
  step(spectra_, [&] { steps_->rows_backward(spectra_, to_rows_ ? rows_ : phi); });
  if (to_rows_) {
    run(to_rows_->backward, rows_, phi);
  }
}

} // namespace ferry::mpi
